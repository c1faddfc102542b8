"""Playing from a hand, through the page's own markup."""

import re
from collections import Counter
from functools import partial
from random import Random

import pytest

from tests.strategies import some_hand_rules
from tests.visit import Visit
from war import Game, Rules, link
from war.engine.seating import Moment, Player, Seating
from war.lab.wording import describe
from war.players import STRATEGIES, play_out
from war.table.hand.fans import lay_out
from war.table.play.match import Match
from war.table.play.opening import lay_table
from war.table.play.pace import pause_after_step
from war.table.play.replay import Replay
from war.table.play.snapshot import Snapshot
from war.table.view.floor_plan import floor_plan
from war.table.view.keys import intent_of_key
from war.table.view.present import present, present_replay
from war.table.words.cast import cast_from
from war.ui import intents

TACTICS = "rules=tactics&seed=1"
# You hold 2, 5, 9 and Owl 3, 9, K. Each then draws from what follows.
SMALL = "rules=tactics&hand=3&hands=9S5S2S7C4CAS,3H9HKH6D8DTD"


def link_with(*kinds, rules=None, facing=False, mode="play"):
    rules = rules or Rules.preset("tactics", players=len(kinds))
    seating = Seating(tuple(map(Player, kinds)), mode, facing)
    return link.write_deal(Game(rules, seed=1).record, seating)


def held(visit):
    return [card["aria-label"] for card in visit.table.select("#hand .card")]


def counts(visit):
    return [int(seat["data-count"]) for seat in visit.table.select("[data-seat]")]


def press_key(visit, key):
    return visit.act(intent_of_key(visit.view, key, is_on_control=False, letters=True))


def lesson(visit):
    return visit.text(".lesson")


def test_the_hand_is_fanned_from_worst_to_best_and_counts_as_held():
    visit = Visit(SMALL)
    assert held(visit) == ["2 of spades", "5 of spades", "9 of spades"]
    assert counts(visit) == [6, 6]
    assert not visit.table.select("[data-card]")


def test_a_tapped_card_is_led_and_the_computer_answers_and_leads():
    visit = Visit(SMALL).press("5 of spades")
    assert visit.view.rounds == 1
    assert visit.text("#words") == "Owl leads the 3."
    assert [seat.place.cards for seat in visit.view.seats] == [(), ("3H",)]
    assert counts(visit) == [5, 6]
    assert held(visit) == ["2 of spades", "7 of clubs", "9 of spades"]
    assert visit.text("#round-words") == "Round 2 · 5 cards left"


def test_flip_plays_the_card_held_longest_or_the_selected_one():
    assert "Flip the 9" in Visit(SMALL).buttons()
    visit = press_key(press_key(Visit(SMALL), "ArrowRight"), "ArrowRight")
    visit.press("Flip the 5")
    assert "5S" not in visit.session.table.game.in_hand[0]
    assert "5S" not in press_key(Visit(SMALL), "2").session.table.game.in_hand[0]
    assert not press_key(Visit(SMALL), "7").session.table.snapshot.moment.has_begun


def test_one_press_plays_a_round_whoever_leads_and_one_more_each_war():
    visit, leaders, presses = Visit(TACTICS), set(), 0
    while not visit.view.outcome:
        leaders.add(visit.session.table.game.leader)
        visit.flip()
        presses += 1
    game = visit.session.table.game
    assert leaders == {0, 1}
    assert presses == game.rounds + game.wars


def test_the_rivals_hand_leaves_no_trace_in_the_page():
    other = SMALL.replace("3H9HKH6D8DTD", "AH2DQHJD4H4D")
    assert str(Visit(SMALL).table) == str(Visit(other).table)
    assert len(Visit(SMALL).table.select("#backs-1 .back")) == 3


def test_a_led_card_survives_a_reload_and_a_link():
    visit = Visit(link_with("person", "person")).flip(2)
    moment = visit.session.table.snapshot.moment
    assert len(moment.led) == 1
    for again in (visit.reload(), Visit(link.write_moment(moment))):
        assert again.session.table.snapshot.moment == moment
        assert again.view.seats[0].place.cards == moment.led


def test_a_link_is_refused_if_its_led_card_is_not_in_the_hand():
    assert Visit(f"{SMALL}&led=kh").dialog == "refusal"
    assert Visit(f"{SMALL}&led=9s3h").view.rounds == 1


def test_a_war_shows_the_card_that_will_fight_and_survives_a_reload():
    visit = Visit("rules=tactics&hand=2&hands=2S9SKS4C5C6C,3H9HTH6D8D7D")
    visit.press("2 of spades", "9 of spades")
    for tab in (visit, visit.reload()):
        assert tab.view.kind == "war"
        assert tab.table.select_one(".is-raised .card")["aria-label"] == "King of spades"
    assert visit.press("King of spades").view.seats[0].place.cards == ("KS",)


def test_a_screen_reader_is_told_every_card_played_before_yours():
    visit = Visit(link_with("easy", "easy", "easy", "person"))
    led = visit.session.table.led
    assert len(led) == 3
    assert all(card.name in visit.text("#spoken") for card in led)


def test_history_and_replay_show_the_rounds_as_they_were_chosen():
    visit = Visit(SMALL).press("5 of spades", "7 of clubs", "History")
    assert "Owl’s 9 beats the 5." in visit.text()
    visit.press("1 ")
    assert held(visit) == ["2 of spades", "7 of clubs", "9 of spades"]
    assert visit.press("Play on from here").text("#words") == "Owl leads the 3."


def test_hint_selects_its_card():
    visit = Visit(SMALL).press("Hint")
    rank = re.match(r"Hint: Play the (\w+)\.", visit.text("#advice"))[1]
    assert f"Flip the {rank}" in visit.buttons()


def test_yet_to_play_leaves_out_what_has_been_played():
    visit = Visit(TACTICS).flip()
    played = Counter(
        card.rank
        for card in Game(Rules.preset("tactics"), seed=1).hands[1]
        if card not in visit.session.table.game.hands[1][:25] or card in visit.session.table.led
    )
    visit.press("Yet to play")
    shown = [int(rank["data-cards"]) for rank in visit.screen.select(".unplayed li")]
    assert shown == [2 - played[rank] for rank in "23456789TJQKA"]
    assert played
    assert "Just these" in visit.text()


@pytest.mark.parametrize("facing", [False, True])
def test_people_at_one_device_see_their_cards_only_on_asking(facing):
    visit = Visit(link_with("person", "person", facing=facing))
    for seat in (0, 1):
        assert not held(visit)
        assert visit.table.select_one("#hint").has_attr("aria-disabled")
        visit.click(f"#cover-{seat}")
        assert sorted(held(visit)) == sorted(c.name for c in visit.session.table.game.in_hand[seat])
        assert not held(visit.reload())
        visit.press(held(visit)[0])
    assert not held(visit)


def test_steady_chooses_in_skip_to_end():
    game = Game(Rules.preset("tactics"), seed=1)
    play_out(game, [STRATEGIES["steady"]] * 2)
    visit = Visit(TACTICS).press("Skip to end")
    assert visit.session.table.game.record == game.record
    assert "Steady chose the cards" in visit.press("Figures").text()
    assert held(visit.press("Undo the ending")) == held(Visit(TACTICS))


def test_finish_now_takes_back_a_led_card():
    visit = Visit(SMALL).press("5 of spades", "Finish now")
    assert counts(visit) == [5, 7]
    assert visit.reload().view.outcome == "time-limit"


def test_time_runs_out_only_once_the_round_is_finished():
    visit = Visit(f"{SMALL}&time_limit=10").press("5 of spades")
    visit.session.table.tick(10)
    assert not visit.refresh().view.outcome
    assert (visit.flip().view.outcome, visit.view.rounds) == ("time-limit", 2)


def test_computers_think_during_the_pause_and_never_in_a_press():
    table = Visit(link_with("person", "sharp", "sharp")).session.table
    asked = []
    table.strategies = dict.fromkeys((1, 2), lambda view: asked.append(view.seat) or view.hand[0])
    table.apply(intents.FLIP(None))
    assert (len(table.led), asked) == (1, [])
    table.advance()
    table.advance()
    assert (len(table.led), asked) == (1, [1, 2])
    table.advance()
    table.advance()
    assert (table.game.rounds, asked) == (1, [1, 2])


def test_a_result_stays_to_be_read_before_a_computer_leads_even_with_no_motion():
    table = Visit(SMALL).session.table
    table.apply(intents.PLAY_CARD(0))
    while table.step.kind != "collect":
        table.advance()
    assert "Owl wins 2 cards" in present(table).captions.announced
    table.advance()
    assert pause_after_step(table, 1, motion=False) > 1000
    table.apply(intents.PLAY_CARD(0))
    assert (table.game.rounds, table.led) == (1, [])
    table.advance()
    assert table.led == ["6D"]


def test_each_lesson_is_given_once_when_it_matters():
    visit, taught = Visit("rules=tactics&hand=2&hands=2S4SKS9C5C6C,3H9HTH6D8D7D"), []
    assert visit.reload().view.lesson == visit.view.lesson == "lead"
    assert lesson(visit) in visit.text("#spoken")
    for seed in range(4):
        while not visit.view.outcome:
            taught += filter(None, [visit.view.lesson])
            visit.flip()
        visit = Visit(f"rules=tactics&seed={seed}", visit.storage)
    assert taught[:2] == ["lead", "answer"]
    assert sorted(taught) == ["answer", "last", "lead", "match"]
    visit.session.household.add("frog")
    assert visit.paste(SMALL).view.lesson == "lead"


@pytest.mark.parametrize("keys", ["hand=3", "players=5&by_suit=0", "face_down=2", "one_pass=0"])
def test_tactics_keeps_its_name_under_a_house_rule(keys):
    visit = Visit(f"rules=tactics&{keys}")
    rules = visit.session.table.game.rules
    assert visit.view.layout.title == describe(rules).split(", ")[0] == "Tactics"
    assert "=" not in describe(rules)
    assert link.read_link(link.write_rules_link(rules)).record.rules == rules


def test_a_notice_stands_aside_for_a_lesson():
    visit = Visit("seed=1").flip().paste(SMALL)
    assert "Your other game is saved." in visit.text("#notices[data-aside]")
    assert lesson(visit)
    assert not visit.paste("seed=2").table.select("#notices[data-aside]")


@pytest.mark.parametrize(
    ("limit", "rounds", "reason"),
    [
        ("", 31, "time-limit"),
        ("time_limit=60", 31, "time-limit"),
        ("round_limit=50", 50, "round-limit"),
    ],
)
def test_skip_to_end_calls_time_on_a_game_that_would_not_end(monkeypatch, limit, rounds, reason):
    monkeypatch.setattr("war.table.hand.table.MOST_ROUNDS_SKIPPED", 30)
    visit = Visit(f"hand=5&seed=1&{limit}").flip()
    assert visit.view.rounds == 1
    for each in visit.act(intents.SKIP()), visit.reload():
        assert (each.view.rounds, each.session.table.game.outcome.reason) == (rounds, reason)
    assert visit.act(intents.UNDO_ENDING()).view.rounds == 1


def test_prisoners_are_taught_and_the_button_shows_the_card():
    visit, taught = Visit("rules=battle&prisoners=1&seed=1"), []
    for _ in range(20):
        taught += filter(None, [visit.view.lesson])
        if card := visit.view.prisoner:
            assert visit.table.select_one("#prisoner .card")["aria-label"] == card.name
            assert visit.table.select_one("#app")["data-prisoners-of"] == "0"
        visit.flip()
    assert taught == ["prisoner", "forfeit", "theirs"]


def test_the_race_to_a_card_limit_is_on_the_table():
    visit = Visit("card_limit=40&seed=1")
    race = visit.table.select_one("[data-has-race] #track")
    assert race["style"] == "--way-0:0.650;--way-1:0.650"
    assert visit.table.select_one("#lead")["aria-label"].startswith("Be first to hold 40 cards!")
    visit.press("Skip to end")
    assert ":1.000" in visit.table.select_one("#track")["style"]
    assert not visit.paste("seed=1").table.select("[data-has-race], .racer")


def _check_step(table, total):
    view, game = present(table), table.game
    places = [seat.place for seat in view.seats]
    on_felt = sum(len(place.showing + place.stake) for place in places)
    is_collected = any(place.gained for place in places)
    assert sum(place.piles.held for place in places) + (0 if is_collected else on_felt) == total
    assert all(min(p.deck, p.discard, p.hand) >= 0 for p in (place.piles for place in places))
    if view.kind in ("deal", "collect"):
        assert [place.piles for place in places] == list(game.piles)
    if (hand := view.hand) and not hand.is_covered:
        assert len(hand.cards) == places[hand.seat].piles.hand
        assert len(table.turns.here) == 1 or hand.seat == table.chooser
    return view


@pytest.mark.parametrize("seed", range(40))
def test_every_step_of_any_mix_agrees_with_the_engine(seed):
    chance = Random(seed)
    game = Game(some_hand_rules(chance), seed)
    kinds = [chance.choice(["person", "easy", "steady"]) for _ in range(game.rules.players)]
    mode = chance.choice(["play", "play", "who", "little"])
    seating = Seating(tuple(map(Player, kinds)), mode, kinds == ["person"] * 2 and seed % 2 == 0)
    table = lay_table(Match(game.record), Snapshot(Moment(game.record, seating)), cast_from(""))
    total, hands = sum(map(len, game.hands)), {0: game.in_hand}
    for _ in range(150):
        view = _check_step(table, total)
        hands[table.game.rounds] = table.game.in_hand
        if table.is_over:
            break
        if chance.random() < 0.04:
            table.apply(intents.AUTOPLAY())
        elif table.question:
            table.apply(intents.PICK(chance.randrange(-1, len(kinds))))
        elif not table.waits or table.phase == "autoplay":
            table.advance()
        elif view.hand and view.hand.can_play:
            table.apply(intents.PLAY_CARD(chance.randrange(len(view.hand.cards))))
        else:
            table.apply(intents.FLIP(None))
    assert table.game.rounds
    assert Game.from_record(table.game.record).hands == table.game.hands
    for rounds in range(table.step.rounds + 1):
        if hand := present_replay(table, Replay(table, rounds)).hand:
            assert sorted(hand.cards) == sorted(hands[rounds][hand.seat])


@pytest.mark.parametrize("size", [(304, 370), (344, 440), (600, 374), (1232, 570)])
@pytest.mark.parametrize("cards", [2, 5, 7])
@pytest.mark.parametrize("facing", [False, True])
def test_a_hand_lies_in_its_tray_clear_of_the_table(size, cards, facing):
    rules = Rules.preset("tactics", hand=cards)
    layout = Visit(link_with("person", "person", rules=rules, facing=facing)).view.layout
    fans = lay_out(*size, layout, partial(floor_plan, seats=2, up=1, piles=2, facing=facing))
    for seat in (0, 1):
        tray, spots = fans.tray_of(seat), fans.spots(seat, cards)
        assert all(spot.width / 2 <= spot.x <= size[0] - spot.width / 2 for spot in spots)
        assert abs(spots[1].x - spots[0].x) >= 36
        for box in (fans.plan.middle, *(home.box for home in fans.plan.homes)):
            assert abs(box.y - tray.y) >= (box.height + tray.height) / 2 - 0.01
