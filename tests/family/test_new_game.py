"""New game, from its first press to the game on the table."""

import pytest

from tests.visit import Visit
from war import Rules, link
from war.family.new_game.lasting import for_a_crowd
from war.family.new_game.tiles import TILES, tile_rules
from war.ui.intents import NEW_GAME


def dealt(visit):
    """Presses Deal, and gives the rules, seed and seating that reach the table."""
    moment = visit.click('[data-intent="deal"]').session.saved.moment
    assert visit.dialog is None
    return moment.record.rules, moment.record.seed, moment.seating


def house_rules(tile="Classic", fragment=""):
    return Visit(fragment).press("New game", tile, "House rules")


@pytest.mark.parametrize("name", TILES)
def test_each_game_is_dealt_in_two_presses(name):
    tile, visit = TILES[name], Visit().press("New game")
    assert visit.text(f'[data-value="{name}"] small') == tile.blurb
    visit.click(f'[data-value="{name}"]')
    assert visit.text("h2") == "Who plays?"
    assert bool(visit.screen.select(".setup-seat select")) == tile.rules.has_choices
    rules, _, seating = dealt(visit)
    assert (rules, seating.mode) == (tile_rules(name, "add-10", 2), tile.mode)


def test_every_house_rule_can_be_set_and_is_said_and_remembered():
    visit = house_rules().fill("With")
    assert "Jokers are in." in visit.text("#setup-house")
    visit.tick('#setup-face_down [value="5"]').fill("One pass").fill("Minutes").fill(
        "Time limit", "10"
    )
    visit.fill("Rounds").fill("Round limit", "0").press("More rules")
    for label, value in {
        "Decks": "3",
        "Too few for a war": "Last card fights",
        "What starts a war": "A tie for best",
        "Pick-up order": "In turn",
        "Score": "Add two",
        "After each flip": "Who won?",
        "Deal number": "1 234",
    }.items():
        visit.fill(label, value)
    visit.fill("Underdog").fill("Reshuffle").fill("King").fill("Deal by suit")
    assert visit.field("Won cards go").has_attr("disabled")
    assert visit.press("Back").field("With").has_attr("disabled")
    visit.press("Back", "Deal")
    assert visit.text(".mistake").strip().startswith("Round limit must be a whole number from 1")
    assert visit.app.dialogs[-1].focus == "#setup-round_limit"
    assert not visit.fill("Round limit", "1,000").text(".mistake").strip()
    wanted = link.read_link(
        "decks=3&face_down=5&short=last-card&ties=best&pickup=in-turn&score=sum&reshuffle&by_suit"
        "&underdog&one_pass&ranks=23456789TJQA&time_limit=600&round_limit=1000&mode=who"
    )
    assert dealt(visit) == (wanted.record.rules, 1234, wanted.seating)
    rules, seed, seating = dealt(visit.paste("seed=1").press("New game"))
    assert (rules, seating) == (wanted.record.rules, wanted.seating)
    assert seed != 1234


def test_house_rules_lead_with_pictures_and_few_words():
    visit = house_rules()
    legends = [each.get_text() for each in visit.screen.select("legend")]
    assert legends == ["Ace", "Jokers", "Face-down cards", "How the game ends"]
    assert not visit.screen.select('select, input[type="text"]')
    assert dealt(visit.fill("Low"))[0] == Rules(ace="low")


def test_a_limit_stays_on_view_while_it_is_retyped_and_goes_with_its_mistake():
    visit = house_rules("Quick").fill("Round limit", "").fill("Round limit", "x")
    visit.fill("Wars won").fill("All the cards")
    assert not visit.screen.select(".mistake")
    assert dealt(visit)[0] == Rules()


def test_a_mistyped_deal_number_is_pointed_out_on_its_own_page():
    visit = house_rules().press("More rules").fill("Deal number", "1.5").press("Back", "Deal")
    assert visit.field("Deal number")["aria-invalid"] == "true"


def test_only_card_limits_above_the_deal_are_offered():
    visit = house_rules().fill("Cards won")
    offered = visit.field("Cards to win").select("option")
    assert [int(each["value"]) for each in offered] == list(range(27, 53))
    assert "hold 40 cards" in visit.text("#setup-house")
    visit.press("More rules").fill("Decks", "2")
    assert "hold 79 cards" in visit.text("#setup-house")
    assert dealt(visit.fill("Decks", "1"))[0] == Rules(card_limit=40)


def test_a_seven_is_made_to_beat_the_court_cards_by_picking_cards():
    visit = house_rules().press("More rules")
    visit.tick('#setup-beats [value="7"]')
    assert [each["value"] for each in visit.screen.select("#setup-beats-victims input")] == [
        *"89TJQKA"
    ]
    for rank in "JQKAA":
        visit.tick(f"#setup-beats-7{rank}")
    visit.tick('#setup-beats [value="4"]').tick("#setup-beats-4A")
    assert dealt(visit)[0] == Rules(beats="4-A.7-JQK")


def test_a_refused_mix_is_not_offered_and_says_why():
    visit = house_rules("Pyanitsa").press("More rules").fill("Score", "Two digits")
    for name, why in (("Upset", "one card against"), ("King", "one digit")):
        assert visit.field(name).has_attr("disabled")
        assert not visit.field(name).has_attr("checked")
        assert why in visit.text(".is-ruled-out")
    assert visit.fill("Score", "One card").field("Upset").has_attr("checked")
    assert not visit.screen.select(".is-ruled-out")
    assert dealt(visit)[0] == Rules.preset("pyanitsa")


def test_tactics_seats_any_number_and_a_hand_joins_other_games():
    visit = Visit().press("New game", "Tactics", *["Add a player"] * 3)
    assert dealt(visit)[0] == for_a_crowd(Rules.preset("tactics", players=5, by_suit=False))
    visit = house_rules("Peace").press("More rules").fill("Cards in hand", "3")
    assert dealt(visit)[0] == Rules(peace=True, hand=3, one_pass=True)


@pytest.mark.parametrize(
    ("tile", "sizes", "rules"),
    [
        ("Classic", "54", Rules(hand=4, one_pass=True)),
        ("Classic", "50", Rules()),
        ("Quick", "5", Rules(hand=5, round_limit=40)),
        ("Tactics", "0", Rules.preset("tactics", hand=0)),
    ],
)
def test_a_hand_brings_one_pass_to_a_game_with_no_limit(tile, sizes, rules):
    visit = house_rules(tile).press("More rules")
    for size in sizes:
        visit.fill("Cards in hand", size)
    assert dealt(visit)[0] == rules


def test_a_hand_may_be_played_for_all_the_cards_after_a_warning():
    visit = house_rules().press("More rules").fill("Cards in hand", "5").press("Back")
    assert not visit.text("#setup-warning")
    assert "can go on for hours" in visit.fill("All the cards").text("#setup-warning")
    assert dealt(visit)[0] == Rules(hand=5)


def test_another_tile_says_what_it_leaves_out_and_can_keep_it():
    visit = Visit("jokers&seed=1").press("New game", "Peace")
    assert visit.text("#setup-aside p") == "Not in this game: Jokers are in."
    assert dealt(visit.press("Keep them"))[0] == Rules(peace=True, jokers=True)
    assert not visit.press("New game", "Peace", "Put back").screen.select(".setup-note")
    assert dealt(visit)[0] == Rules(peace=True)


def test_a_big_table_is_suited_visibly_and_reversibly():
    visit = Visit().press("New game", "Classic", *["Add a player"] * 6, "Remove player 2")
    assert "4 decks" in visit.text("#setup-suited")
    assert not visit.text("#setup-warning")
    assert "within three rounds" in visit.fill("Suit a big table").text("#setup-warning")
    assert dealt(visit)[0] == Rules(players=7)


def test_names_characters_and_levels_are_chosen_once():
    visit = Visit().press("New game", "Prisoners", "Character of player 1", "Penguin")
    visit.fill("Name of player 1", '"><img src=x>').fill("Name of player 2", "Gran")
    assert visit.screen.select('#setup-seat-1 [value="person"][checked]')
    assert dealt(visit.fill("Face to face"))[2].facing
    visit.press("New game", "Prisoners")
    assert visit.field("Name of player 1")["value"] == '"><img src=x>'
    assert "Character of player 1: Penguin" in visit.buttons()
    visit.tick('#setup-seat-1 [value="steady"]')
    visit.fill("Level of player 2", "Sharp")
    assert [each.kind for each in dealt(visit)[2].players] == ["person", "sharp"]


def test_cancelling_changes_nothing():
    visit = Visit("seed=1").flip()
    stored, table = {key: visit.storage.get(key) for key in visit.storage.keys()}, str(visit.table)  # noqa: SIM118
    visit.press("New game", "Peace", "Character of player 2", "Lion", "Add a player")
    visit.fill("Name of player 1", "Mia").press("House rules").fill("With").press("Close")
    assert {key: visit.storage.get(key) for key in visit.storage.keys()} == stored  # noqa: SIM118
    assert str(visit.table) == table
    assert visit.press("New game").text("[aria-current] b") == "Classic"


def test_a_lesson_is_made_from_a_tile_and_a_pupil_stays_in_it():
    visit = Visit().press("New game", "Multiply").fill("Up to 5")
    rules, _, seating = dealt(visit)
    assert (rules, seating.mode) == (tile_rules("multiply", "multiply-5", 2), "maths")
    visit.paste("score=sum&mode=maths&players=5").act(NEW_GAME())
    assert visit.text("[aria-current] b") == "Add"
    assert dealt(visit.click('[data-value="add"]'))[0] == Rules(score="sum", players=5)


def test_it_asks_before_leaving_a_game():
    visit = Visit("hands=KS2S,9H3H").flip().press("New game")
    assert "Leave the game?" in visit.text("footer")
    assert list(map(len, visit.press("Keep playing").session.table.game.hands)) == [3, 1]
    visit.press("New game", "Classic", "Deal")
    assert list(map(len, visit.session.table.game.hands)) == [26, 26]


def test_how_to_play_follows_the_game():
    visit = Visit("peace&underdog&hands=KS2S,9H3H").press("How to play")
    assert visit.text("h2") == "How to play Underdog Peace"
    assert "The lowest card wins" in visit.text()
    assert "hands that were chosen" in visit.text()
    assert visit.screen.select('[role="img"][aria-label="Jack of spades"]')
