"""Sharp's choices and reasons in positions whose answer is plain."""

import dataclasses
import re
from itertools import chain

import pytest

from war import Card, Game, Rules
from war.engine.events import Compared, Flipped, Piles
from war.players import STRATEGIES, Onlooker, PlayerView, choose, hint
from war.players.view import Habit


def places(text):
    """One word for each place, with the ranks that it could hold."""
    return tuple(tuple(Card(rank + "S") for rank in word) for word in text.split())


def position(prisoner, mine, *rivals, **changes):
    rules = Rules.preset("battle", prisoners=True, players=1 + len(rivals), **changes)
    upcoming = (places(f"{mine} {prisoner}"), *map(places, rivals))
    piles = [Piles(len(cards)) for cards in upcoming]
    piles[0] = Piles(piles[0].deck - 1, 1, Card(prisoner + "S"))
    seats = rules.players
    return PlayerView(rules, 0, 9, tuple(piles), upcoming, (Habit(),) * seats, (0,) * seats)


@pytest.mark.parametrize(
    ("view", "reason"),
    [
        (
            position("A", "3 3 3 3 3", "K 2 2 2 2"),
            "Play the Ace. Their next card is a King, which loses to your Ace.",
        ),
        (
            position("K", "3 3 3 3 3", "A 2 2 2 2"),
            "Flip from your deck. Their next card is an Ace, which beats your King.",
        ),
        (
            position("2", "K K K K K", "3 A A A A", peace=True),
            "Play the 2. Their next card is a 3, which loses to your 2.",
        ),
        (
            position("K", "2 2 2 2 2", "3456789TA 3 3 3 3", round_limit=10),
            "Play the King. Only 1 of the 9 cards they could flip beats your King.",
        ),
        (
            position("5", "2 2 2 2 2", "36789 3 3 3 3"),
            "Flip from your deck. 4 of the 5 cards they could flip beat your 5.",
        ),
        (
            position("7", "2 2 K 2 2", "7 A A 3 3"),
            "Play the 7. There will probably be a war, and you should win it.",
        ),
        (
            position("7", "8 2 2 2 2", "7 3 3 9 3"),
            "Flip from your deck. With the 7, you would probably lose a war.",
        ),
        (
            position("7", "J 2 2 2 2", "7 A A 9 3", underdog=True),
            "Play the 7. There will probably be a war, and you should win it.",
        ),
        (
            position("9", "3 A A 2 2", "2 3 3 9 3", automatic=True),
            "Play the 9. There will probably be a war, and you should win it.",
        ),
        (
            position("2", "K 3 3 3 3", "A 4 4 4 4"),
            "Play the 2. Waiting one turn gives the cards in your deck a better chance.",
        ),
        (
            position("Q", "3 3 3 3 3", "4 2 2 2 2", "K 5 5 5 5"),
            "Flip from your deck. The Queen would lose, and cost you an extra card.",
        ),
    ],
)
def test_the_hint_names_what_decided(view, reason):
    assert hint(view) == (reason.startswith("Play"), reason)


def test_sharp_expects_a_rival_to_keep_its_habits():
    view = position("K", "3 3 3 3 3", "Q 2 2 2 2 A")
    view = dataclasses.replace(view, piles=(view.piles[0], Piles(5, 1, Card("AS"))))
    shy, bold = ((Habit(), Habit(offered=20, played=played)) for played in (0, 20))
    assert hint(dataclasses.replace(view, habits=shy)).prisoner
    assert not hint(dataclasses.replace(view, habits=bold)).prisoner


@pytest.mark.parametrize(
    ("view", "theirs", "reason"),
    [
        (
            position("9", "K K K K K", "T A A A A 5", peace=True),
            "5",
            (
                "Play the 9. Your 9 beats the 10 on top of their deck. "
                "But watch out: they could play their 5."
            ),
        ),
        (
            position("9", "K K K K K", "T A A A A Q", peace=True),
            "Q",
            "Play the 9. Your 9 beats the 10 on top of their deck.",
        ),
        (
            position("5", "2 2 2 2 2", "6789 3 3 3 3 4"),
            "4",
            "Flip from your deck. 4 of the 5 cards they could flip beat your 5.",
        ),
        (
            position("Q", "3 3 3 3 3", "K 5 5 5 5 2", "4 2 2 2 2"),
            "2",
            "Flip from your deck. The Queen would probably lose, and cost you an extra card.",
        ),
    ],
)
def test_the_hint_allows_for_a_rivals_prisoner(view, theirs, reason):
    piles = Piles(view.piles[1].deck - 1, 1, Card(theirs + "S"))
    view = dataclasses.replace(view, piles=(view.piles[0], piles, *view.piles[2:]))
    assert hint(view).reason == reason


def hints_and_what_followed(seed, **more):
    """Everything at once against Sharp, for a person who does as the hint says."""
    rules = Rules.preset("battle", peace=True, automatic=True, underdog=True, prisoners=True)
    rules = rules.replace(**more)
    game = Game(rules, seed)
    onlooker = Onlooker(rules, game.piles)
    while game.outcome is None:
        advice = hint(onlooker.view(0))
        chosen = choose(game, onlooker, {1: STRATEGIES["sharp"]}) | (
            {0} if advice.prisoner else set()
        )
        happened = game.play_round(chosen)
        onlooker.watch(happened)
        theirs = next(e for e in happened if isinstance(e, Flipped) and e.seat == 1)
        yield advice.reason, theirs, next(e for e in happened if isinstance(e, Compared)).as_laid


@pytest.mark.parametrize("deals", [[9], pytest.param(range(200), marks=pytest.mark.soak)], ids=str)
@pytest.mark.parametrize(
    "more", [{}, {"upset": True, "by_value": True, "automatic": False}], ids=str
)
def test_what_a_hint_is_sure_of_comes_true(deals, more):
    spoilt = 0
    for reason, theirs, verdict in chain(*(hints_and_what_followed(n, **more) for n in deals)):
        if "Their next card is" in reason:
            assert not theirs.prisoner
            assert f" {theirs.cards[0].rank_name}, which" in reason
        if re.search("^Play .*(loses to your|on top of their deck|None of)", reason):
            if theirs.prisoner and (verdict.cause or verdict.leaders != (0,)):
                spoilt += 1
                assert f"they could play their {theirs.cards[0].rank_name}." in reason
            else:
                assert 0 in verdict.leaders or verdict.cause
    assert spoilt or more
