import pytest

from war import Game, Rules
from war.engine.cards import read_cards
from war.engine.events import Compared
from war.engine.judge import Verdict, judge


@pytest.mark.parametrize(
    ("options", "shown", "standing", "verdict"),
    [
        ({}, "KS/9H", (), ((0,), None, (), "higher")),
        ({"peace": True}, "KS/9H", (), ((1,), None, (), "lower")),
        ({}, "KS", (), ((0,), None, (), "alone")),
        ({}, "8S/2C/8H", (), ((0, 2), "tie", (0, 2), "tie")),
        ({}, "8S/8H", (0, 1), ((0, 1), "tie", (0, 1), "tie")),
        ({}, "8S/KC/8H", (), ((1,), "lesser-tie", (0, 2), "higher")),
        ({}, "8S/KC/8H", (0,), ((1,), "lesser-tie", (0, 2), "higher")),
        ({}, "8S/KC/8H", (0, 2), ((1,), None, (), "higher")),
        ({"ties": "best"}, "8S/KC/8H", (), ((1,), None, (), "higher")),
        ({"automatic": True}, "KS/2H", (), ((0,), "two", (1,), "higher")),
        ({"automatic": True}, "KS/2H", (1,), ((0,), None, (), "higher")),
        ({"score": "sum"}, "KS/AH 2H", (), ((1,), None, (), "more-cards")),
        ({"score": "sum"}, "KS/AH 2H/2S 3S", (), ((2,), None, (), "higher")),
        ({"score": "sum", "peace": True}, "AS/KH KD", (), ((1,), None, (), "more-cards")),
    ],
)
def test_the_verdict(options, shown, standing, verdict):
    showings = dict(enumerate(map(read_cards, shown.split("/"))))
    assert judge(Rules(**options), showings, standing) == Verdict(*verdict)


def test_any_seats_may_be_judged_in_any_order():
    verdict = judge(Rules(), {5: read_cards("8S"), 2: read_cards("8H")})
    assert verdict.leaders == verdict.seats == (2, 5)


def test_compared_also_has_the_verdict_from_before_last_cards_gave_way():
    game = Game(Rules.preset("battle", players=3), hands=["KS", "KH", "3S 9S"])
    [compared] = [event for event in game.play_round() if isinstance(event, Compared)]
    assert compared.as_laid == Verdict((0, 1), "tie", (0, 1), "tie")
    assert compared.verdict == Verdict((2,), None, (), "alone")
    assert compared == Compared((2,))
