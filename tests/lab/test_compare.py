"""A comparison finds what is there, and seldom what is not."""

from random import Random
from statistics import NormalDist
from xml.etree import ElementTree

import pytest

from war import Rules, RulesError, compare, simulate
from war.lab import Summary
from war.lab.stats.differences import differences, leading
from war.lab.stats.estimates import normal_quantile
from war.lab.stats.summary import Played

SMALL = Rules(ranks="2345678")


def made_up(lengths):
    games = [Played((n % 2,), n, [1] * (n // 17), 0, False) for n in lengths]
    return Summary.of(2, 0, 0, games)


def skewed(chance, games, mean=200):
    return [1 + int(chance.expovariate(1 / mean)) for _ in range(games)]


def test_pickup_order_is_a_matter_of_length_and_not_of_who_wins():
    found = compare(Rules(), Rules(pickup="winner-first"), games=2_000)
    assert found.verdict == (
        "Games last longer with A (picked up shuffled) than with B (picked up winner first)."
    )
    assert found.largest.measure == "rounds"
    assert found.largest.low < 230 - 180 < found.largest.high
    assert f"{found.largest.low:.0f} to {found.largest.high:.0f}" in found.explanation
    assert not any(each.is_clear for each in found.differences if each.measure == "first_wins")
    assert found.summaries[0] == simulate(games=2_000)


def test_identical_rules_give_no_verdict():
    found = compare([SMALL] * 6, games=100)
    assert found.verdict.startswith("There is no difference beyond noise in length, wars")
    assert found.largest is None
    assert all(each.low < 0 == each.value < each.high for each in found.differences)


def test_equivalent_rules_seldom_give_a_verdict():
    # Peace and low aces only rename the ranks, but each deal then plays out differently.
    small = Rules(ranks="2345A")
    alike = [small, small.replace(peace=True), small.replace(ace="low")]
    verdicts = [compare(alike, games=100, seed=100 * run).largest for run in range(60)]
    assert len(list(filter(None, verdicts))) <= 3


def test_the_largest_of_six_alike_is_seldom_beyond_noise():
    chance = Random(0)
    runs = ([made_up(skewed(chance, 100)) for _ in range(6)] for _ in range(200))
    assert sum(leading(differences(run)) is not None for run in runs) <= 10


@pytest.mark.parametrize("follows", [1, -1], ids=["alike", "opposed"])
def test_intervals_allow_for_shared_deals(follows):
    chance, held, widths = Random(1), 0, []
    for _ in range(100):
        first = [chance.randint(100, 300) for _ in range(200)]
        second = [205 + follows * (n - 200) + chance.randint(-9, 9) for n in first]
        rounds = differences([made_up(first), made_up(second)])[0]
        held += rounds.low < (5 if rounds.higher else -5) < rounds.high
        widths.append(rounds.high - rounds.low)
    assert held >= 95
    # Taken as independent, either would be about 30 wide.
    assert max(widths) < 10 if follows == 1 else sum(widths) / 100 > 38


def test_endless_games_are_a_difference():
    found = compare(Rules(), Rules(pickup="seat"), games=150)
    assert found.verdict.startswith("Fewer games come to an end with B")
    hands = ["AS 2S", "3H KH"]
    found = compare(Rules(), Rules(pickup="seat"), games=50, hands=iter(hands))
    assert (found.largest.measure, found.largest.value, found.largest.high) == ("endless", 1, 1)
    assert "rounds" not in {each.measure for each in found.differences}


def test_too_few_games_conclude_nothing():
    assert compare(Rules(), Rules(automatic=True), games=5).verdict == "It is too soon to tell."


def test_a_rule_of_ones_own_and_other_tables_can_be_compared_and_shown():
    own = SMALL.replace(order_pot=lambda _, pot: pot[::-1])
    found = compare(SMALL, own, SMALL.replace(players=3), games=40)
    page = ElementTree.fromstring(f"<div>{found._repr_html_()}</div>")
    assert page.find(".//caption").text.startswith(found.verdict)
    assert page.findall(".//thead//th")[2].text.endswith("a rule of one’s own")
    assert page.find(".//tbody//th").text == "Player 1 wins"
    assert {len(row) for row in page.iter("tr")} == {4}


@pytest.mark.parametrize("given", [[], [SMALL], [SMALL] * 7, [SMALL, SMALL, 100], ["classic"]])
def test_anything_but_two_to_six_rule_sets_is_refused(given):
    with pytest.raises(RulesError, match="2 to 6 Rules"):
        compare(*given)


@pytest.mark.parametrize("tail", [0.025, 0.025 / 75])
def test_normal_quantile(tail):
    assert normal_quantile(tail) == pytest.approx(-NormalDist().inv_cdf(tail))
