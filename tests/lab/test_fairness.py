"""Is War fair? The verdict finds a real edge, and seldom one that is not there."""

from math import comb

import pytest

from tests.lab.helpers import findings
from war import Rules
from war.lab import Summary
from war.lab.questions.fairness import edge, fairness
from war.lab.questions.links import read_experiment
from war.lab.run.trial import Series, Trial
from war.lab.stats.estimates import joint_shares


def with_wins(*wins, endless=0, name=""):
    return Series(name, Trial.checked(Rules(players=len(wins))), Summary(wins, endless=endless))


def test_seat_order_is_unfair_and_best_first_is_not():
    seat_order = fairness([with_wins(2_390, 2_774, endless=2_836)])
    assert seat_order.answer[:2] == (
        "No. Player 2 wins too often.",
        "Player 2 wins 53.7% of the games that somebody won. An even share is 50.0%.",
    )
    assert read_experiment("lab=fair&pickup=seat").start().games == 10_000
    assert [bar.even for bar in seat_order.chart.bars] == [0.5, 0.5]
    best_first = fairness([with_wins(10_107, 9_893)])
    assert best_first.answer.figure == "Yes, as far as these games show."
    assert best_first.answer.sentence.endswith("by no more than 1.4 percentage points.")


@pytest.mark.soak
def test_the_usual_run_finds_seat_orders_edge():
    link = "lab=fair&pickup=seat"
    games = read_experiment(link).start().games
    [found] = findings(link, games)
    assert (games, found.answer.figure) == (10_000, "No. Player 2 wins too often.")


@pytest.mark.parametrize("seats", [2, 3, 5, 8])
@pytest.mark.parametrize("won", [3, 10, 37, 100, 300])
def test_a_fair_game_is_called_unfair_at_most_once_in_twenty(seats, won):
    # Exactly, but counting twice the runs in which two seats are off.
    even, risk = 1 / seats, 0
    for wins in range(won + 1):
        _, low, high = joint_shares([(wins, won)] + [(0, 0)] * (seats - 1))[0]
        if not low <= even <= high:
            risk += seats * comb(won, wins) * even**wins * (1 - even) ** (won - wins)
    assert risk <= 0.05


@pytest.mark.parametrize(
    ("wins", "headline", "gap"),
    [
        ((55, 45), "These games cannot tell.", None),
        ((0, 0), "These games cannot tell.", None),
        ((5_000, 5_000), "Yes, as far as these games show.", 0),
        ((270, 265, 195, 270), "No. Player 3 wins too seldom.", pytest.approx(0.055)),
        ((0, 100, 0), "No. Player 2 wins too often.", pytest.approx(2 / 3)),
    ],
)
def test_the_verdict_the_guess_and_the_chart_agree(wins, headline, gap):
    series = [with_wins(*wins)]
    found = fairness(series)
    assert (found.answer.figure, edge(series)) == (headline, gap)
    misses = [bar for bar in found.chart.bars if not bar.share.low <= bar.even <= bar.share.high]
    assert bool(misses) == headline.startswith("No.")


def test_each_rule_set_has_its_own_even_share():
    found = fairness([with_wins(500, 500, name="A"), with_wins(500, 250, 250, name="B")])
    assert found.answer.figure == "Not with B (3 players)."
    assert [bar.even for bar in found.chart.bars] == [1 / 2] * 2 + [1 / 3] * 3


@pytest.mark.parametrize(
    "rules",
    [
        "rules=tactics",
        "hand=3&ranks=2345",
        "card_limit=30",
        "beats=2-a",
        "pickup=in-turn",
        "by_suit",
    ],
)
@pytest.mark.parametrize("question", ["fair", "own", "wars"])
def test_every_kind_of_rule_can_be_asked_about(question, rules):
    assert all(each.answer.figure for each in findings(f"lab={question}&{rules}", 3))
