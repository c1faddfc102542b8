"""New game, picking a character, and How to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Player
from war import Rules, link
from war.family.new_game.lasting import for_a_crowd
from war.family.new_game.tiles import GAME_TILES, TILES, tile_rules

_FAULTS = """async () => {
  const dialog = document.querySelector("dialog[open]"), body = dialog.querySelector(".sheet-body");
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, preload: false, resultTypes: ["violations"] };
  const { violations } = await axe.run(dialog, options);
  const small = [...dialog.querySelectorAll("button, input, select")].filter(
    (e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...small.map((e) => `too small: ${e.outerHTML.slice(0, 90)}`),
    ...(body.scrollWidth > body.clientWidth ? ["too wide"] : []),
  ];
}"""
_ASK = """([intent, value]) => {
  const button = document.createElement("button");
  Object.assign(button.dataset, { intent, value });
  document.querySelector("#app").append(button);
  button.click();
  button.remove();
}"""


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)


def dealt(player):
    """Presses Deal, and gives the rules, seed and seating that reach the table."""
    moment = link.read_link(player.press("Deal").shared_link("This deal"))
    return moment.record.rules, moment.record.seed, moment.seating


def ask(page, intent, value=""):
    """An intent, wherever the table keeps its button and in any language."""
    page.evaluate(_ASK, [intent, value])


def test_each_game_is_dealt_in_two_presses(player):
    page = player.page
    for name, tile in reversed(TILES.items()):
        player.press("New game")
        expect(page.locator(".tiles .tile").last).to_be_in_viewport(ratio=1)
        player.press(tile.label)
        expect(page.get_by_role("heading", name="Who plays?")).to_be_focused()
        expect(page.get_by_label("Level of player 2")).to_be_visible(visible=tile.rules.prisoners)
        if name != "little":
            rules, _, seating = dealt(player)
            assert (rules, seating.mode) == (tile_rules(name, "add-10", 2), tile.mode)
    player.press("Deal")
    expect(page.locator("#app")).to_have_attribute("data-mode", "little")


@pytest.mark.soak
@pytest.mark.parametrize("seats", [2, 4, 8])
def test_each_tile_and_each_twist_plays_to_its_end(player, seats):
    page = player.press("New game", "Classic", *["Add a player"] * (seats - 2), "Deal").page
    games = [(tile, "") for tile in GAME_TILES.values() if tile.mode == "play"]
    twists = ("Peace", "Automatic", "Underdog", "Prisoners")
    for tile, twist in [*games, *((TILES["quick"], twist) for twist in twists)]:
        player.press("New game", tile.label, "House rules")
        if player.button("Put back").is_visible():
            player.press("Put back")
        rules = tile.rules.replace(players=seats)
        if twist:
            page.get_by_role("switch", name=twist).check()
            rules = rules.replace(**{twist.lower(): True})
        page.get_by_label("Deal number").fill("1234")
        player.press("Deal").flip(3).press("Skip to end").ending()
        game = player.game()
        player.agrees_with(game)
        assert (game.rules, game.seed) == (for_a_crowd(rules), 1234)


def test_a_double_press_on_a_game_stops_at_who_plays(player):
    page = player.press("New game").page
    for tile in TILES.values():
        player.button(tile.label).dblclick()
        expect(page.get_by_role("heading", name="Who plays?")).to_be_visible()
        expect(page.locator(".setup-seat")).to_have_count(2)
        player.press("Back")


def test_every_house_rule_can_be_set_and_is_said_and_remembered(player):
    page = player.press("New game", "Classic", "House rules").page
    page.get_by_role("switch", name="Jokers").check()
    expect(page.locator("#setup-house")).to_contain_text("Jokers are in.")
    for label, value in {
        "Decks": "3",
        "Face-down cards": "1",
        "Too few for a war": "last-card",
        "What starts a war": "best",
        "Pick-up order": "winner-last",
        "Score": "sum",
        "After each flip": "who",
    }.items():
        page.get_by_label(label).select_option(value)
    expect(page.get_by_role("switch", name="Jokers")).to_be_disabled()
    for switch in ("Underdog", "Reshuffle", "One pass"):
        page.get_by_role("switch", name=switch).check()
    expect(page.get_by_label("Won cards go")).to_be_disabled()
    page.get_by_role("checkbox", name="King").uncheck()
    for label, typed in {"Time limit": "600", "Deal number": "1 234", "Round limit": "0"}.items():
        page.get_by_label(label).fill(typed)
    player.press("Back", "Deal")
    expect(page.get_by_text("Round limit must be a whole number from 1")).to_be_in_viewport()
    expect(page.get_by_label("Round limit")).to_be_focused()
    page.get_by_label("Round limit").fill("1,000")
    wanted = link.read_link(
        "decks=3&face_down=1&short=last-card&ties=best&pickup=winner-last&score=sum&reshuffle"
        "&underdog&one_pass&ranks=23456789TJQA&time_limit=600&round_limit=1000&mode=who"
    )
    assert dealt(player) == (wanted.record.rules, 1234, wanted.seating)
    rules, seed, seating = dealt(player.paste("seed=1").press("New game"))
    assert (rules, seating) == (wanted.record.rules, wanted.seating)
    assert seed != 1234


def test_another_tile_says_what_it_leaves_out_and_can_keep_it(player):
    page = player.paste("jokers&seed=1").press("New game", "Peace").page
    expect(page.locator("#setup-aside")).to_contain_text("Not in this game: Jokers are in.")
    assert dealt(player.press("Keep them"))[0] == Rules(peace=True, jokers=True)
    player.press("New game", "Peace", "Put back")
    expect(page.locator("#setup-notes")).to_be_hidden()
    assert dealt(player)[0] == Rules(peace=True)


def test_a_big_table_is_suited_visibly_and_reversibly(player):
    page = player.press("New game", "Classic", *["Add a player"] * 6, "Remove player 2").page
    expect(page.locator("#setup-suited")).to_contain_text("4 decks")
    expect(page.locator("#setup-warning")).to_be_hidden()
    page.get_by_role("switch", name="Suit a big table").uncheck()
    expect(page.locator("#setup-warning")).to_contain_text("within three rounds")
    assert dealt(player)[0] == Rules(players=7)


def test_names_characters_and_levels_are_chosen_once(player):
    page = player.press("New game", "Prisoners", "Character of player 1", "Penguin").page
    expect(player.button("Character of player 1: Penguin")).to_be_focused()
    page.get_by_label("Name of player 1").fill('"><img src=x>')
    page.get_by_label("Name of player 2").press_sequentially("Gran")
    second = page.get_by_role("group", name="Player 2")
    expect(second.get_by_role("radio", name="Person")).to_be_checked()
    page.get_by_role("switch", name="Face to face").check()
    assert dealt(player)[2].facing

    player.press("New game", "Prisoners")
    expect(page.get_by_label("Name of player 1")).to_have_value('"><img src=x>')
    second.get_by_role("radio", name="Computer").check()
    page.get_by_label("Level of player 2").select_option("sharp")
    assert [each.kind for each in dealt(player)[2].players] == ["person", "sharp"]

    ask(page, "character", "1")
    expect(page.get_by_label("Your name")).to_have_count(0)
    player.press("Lion", "Done")
    ask(page, "character", "0")
    expect(player.button("Penguin")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Your name").fill("Mia")
    page.keyboard.press("Enter")
    player.press("New game", "Prisoners")
    expect(page.get_by_label("Name of player 1")).to_have_value("Mia")
    expect(player.button("Character of player 2: Lion")).to_be_visible()


def test_a_lesson_is_made_from_a_tile_and_a_pupil_stays_in_it(player):
    page = player.press("New game", "Multiply").page
    page.get_by_role("radio", name="Up to 5").check()
    rules, _, seating = dealt(player)
    assert (rules, seating.mode) == (tile_rules("multiply", "multiply-5", 2), "maths")
    player.paste("score=sum&mode=maths&players=5").press("New game")
    expect(player.button("Add")).to_have_attribute("aria-current", "true")
    assert dealt(player.press("Add"))[0] == Rules(score="sum", players=5)


def test_it_asks_before_leaving_a_game(player):
    player.paste("hands=KS2S,9H3H").flip().press("New game")
    expect(player.page.get_by_text("Leave the game?")).to_be_in_viewport()
    assert player.press("Keep playing").screen()["counts"] == [3, 1]
    assert player.press("New game", "Classic", "Deal").screen()["counts"] == [26, 26]


def test_how_to_play_follows_the_game(player):
    page = player.paste("peace&underdog&hands=KS2S,9H3H").press("How to play").page
    dialog = page.get_by_role("dialog", name="How to play Underdog Peace")
    expect(dialog).to_contain_text("The lowest card wins")
    expect(dialog).to_contain_text("hands that were chosen")
    expect(dialog.get_by_role("img", name="Jack of spades")).to_be_visible()


def pages(player):
    page = player.paste("rules=battle&prisoners&jokers&seats=person,person&seed=1&round=1").page

    def press(intent, value=""):
        chosen = f'[data-intent="{intent}"]' + f'[data-value="{value}"]' * bool(value)
        page.locator(f"dialog[open] {chosen}").click()

    ask(page, "new-game")
    yield "games"
    press("tile", "subtract")
    yield "two people"
    press("characters", "1")
    yield "characters"
    press("back")
    press("back")
    press("tile", "everything")
    for _ in range(3):
        press("add-seat")
    yield "a crowd"
    press("page", "rules")
    yield "house rules"
    for intent in ("character", "rules"):
        page.keyboard.press("Escape")
        ask(page, intent, "0")
        yield intent


@pytest.mark.parametrize(
    ("viewport", "scheme"), [((320, 568), "light"), (SIDEWAYS, "light"), (DESKTOP, "dark")]
)
def test_every_page_is_accessible(new_page, site_url, axe_source, viewport, scheme):
    page = new_page(viewport=viewport, color_scheme=scheme, reduced_motion="reduce")
    player = Player(page, site_url)
    page.evaluate(axe_source)
    assert {name: faults for name in pages(player) if (faults := page.evaluate(_FAULTS))} == {}
