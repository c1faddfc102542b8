"""Whole games, pressed through on the page's markup beside the engine."""

import pytest

from tests.visit import Visit
from war import Game, Rules, link
from war.engine.events import Flipped

ENDINGS = {
    "all-cards": ("KS", "9H", ""),
    "short": ("AS2S3S4S5S", "AH", ""),
    "stalemate": ("7S", "7H", ""),
    "round-limit": ("KS2S", "9H3H", "&round_limit=1"),
    "one-pass": ("KS2S", "9H3H", "&one_pass"),
    "endless": ("4S2S", "3H5H", "&pickup=seat"),
    "time-limit": ("KS2S", "9H3H", "&time_limit=10&round=0&elapsed=9"),
}


def shortest_game(rules, at_least):
    """A whole game that is quick to click through."""

    def length(seed):
        game = Game(rules, seed)
        while game.outcome is None and game.rounds < 200:
            game.play_round()
        return game.rounds if game.rounds >= at_least else 200

    return Game(rules, min(range(150), key=length))


def endless_hands(seats):
    for seed in range(5000):
        hands = [hand[:2] for hand in Game(Rules(players=seats), seed).hands]
        game = Game(Rules(players=seats, ties="best", pickup="seat"), hands=hands)
        while game.outcome is None and game.rounds < 20:
            game.play_round()
        if game.outcome and game.outcome.reason == "endless":
            return ",".join(map("".join, hands))
    raise AssertionError("no short endless deal")


def counts(visit):
    return [int(seat["data-count"]) for seat in visit.table.select("[data-seat]")]


def assert_agrees(visit, game):
    page = visit.table
    assert int(page.select_one("[data-round]")["data-round"]) == game.rounds
    assert [int(seat["data-count"]) for seat in page.select("[data-seat]")] == [
        *map(len, game.hands)
    ]
    assert page.select_one("#app").get("data-outcome") == (game.outcome and game.outcome.reason)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules.preset("battle", ranks="2JQKA", players=3, underdog=True, automatic=True),
        Rules(score="product", ranks="23456", face_down=1, reshuffle=True),
    ],
    ids=["classic", "twists", "product"],
)
def test_the_screen_agrees_with_the_engine_after_every_round(rules):
    game = shortest_game(rules, at_least=12)
    visit = Visit(link.write_deal(game.record))
    while game.outcome is None:
        wars, events = game.wars, game.play_round()
        assert_agrees(visit.flip(1 + game.wars - wars), game)
        flipped = {each.seat: each.cards for each in events if isinstance(each, Flipped)}
        shown = [tuple(seat.place.cards) for seat in visit.view.seats]
        assert shown == [flipped.get(seat, ()) for seat in range(rules.players)]
    assert game.wars
    assert visit.press("Figures").table.select('[aria-label^="The lead over time"]')
    assert visit.press("Play again").view.rounds == 0
    assert visit.session.table.game.seed != game.seed


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_each_ending_is_reached_by_presses(seats):
    for reason, (first, second, rule) in ENDINGS.items():
        # The other seats hold one card that loses; the endless pair is the one they leave behind.
        hands = ",".join([first, second, *["2C"] * (seats - 2)])
        if reason == "endless" and seats > 2:
            hands = endless_hands(seats)
        visit = Visit(f"hands={hands}&ties=best{rule}").flip()
        visit.session.table.tick(1)
        while not visit.refresh().view.outcome:
            visit.flip()
        assert (visit.view.outcome, bool(visit.view.ending)) == (reason, True)
        assert_agrees(visit, Game.from_record(visit.session.saved.moment))


def test_finish_now_can_be_undone():
    visit = Visit("hands=KS2S,9H3H").flip().press("Finish now")
    assert "You have the most: 3 cards." in visit.text("#ending")
    assert counts(visit.press("Undo the ending")) == [3, 1]


def test_how_to_play_follows_the_game():
    visit = Visit("peace&underdog&seed=0&round=30").press("How to play")
    assert "The lowest card wins" in visit.text()
    assert visit.screen.select('[aria-label="Jack of spades"]')


def test_with_no_person_left_the_game_offers_to_skip():
    visit = Visit("hands=2S,9H3H4H,KD5D6D").flip()
    assert "Skip to the end?" in visit.text("#sentences")
    assert "Out" in visit.text('[data-seat="0"]')
    assert "skip" in visit.view.tools


def test_no_lesson_hides_whose_turn_it_is_to_choose_a_prisoner():
    visit = Visit("prisoners&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2")
    assert "Fox chooses in secret" in visit.text("#advice")
    assert "Owl chooses in secret" in visit.press("Play prisoner").text("#advice")


def test_a_call_starts_on_a_count_and_not_on_a_tap():
    assert (
        Visit("little&seed=1&seat=2").text("#words").endswith("Count to three, and flip together.")
    )
