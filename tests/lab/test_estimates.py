import random
import statistics
from collections import Counter
from itertools import permutations

import pytest

from war import Game, Rules, simulate
from war.engine.cards import new_pack
from war.engine.mixes import playable
from war.engine.options import OPTIONS, Switch
from war.engine.rules import PRESETS
from war.lab.charts.figures import MOST_BINS, histogram
from war.lab.run.trial import Trial
from war.lab.stats.estimates import joint_shares, mean, median, share
from war.lab.wording import at_a_real_table, describe, percent


@pytest.mark.parametrize(
    ("count", "out_of", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (0, 0, 0, 1)],
)
def test_wilsons_interval(count, out_of, low, high):
    assert share(count, out_of)[1:] == pytest.approx((low, high), abs=1e-4)


def test_joint_intervals_widen_with_their_number_and_keep_their_values():
    alone, [two, _], [six, *_] = share(30, 100), *(joint_shares([(30, 100)] * n) for n in (2, 6))
    assert six.low < two.low < alone.low < 0.3 == six.value < alone.high < two.high < six.high


@pytest.mark.parametrize("size", [1, 2, 7, 50])
def test_mean_and_median_agree_with_the_standard_library(size):
    values = random.Random(size).choices(range(30), k=size)
    assert mean(Counter(values)).value == pytest.approx(statistics.mean(values))
    assert median(Counter(values)).value == statistics.median(values)


def test_the_intervals_hold_the_truth_about_95_times_in_100():
    chance = random.Random(0)
    held = Counter()
    for _ in range(600):
        sample = Counter(chance.randrange(1001) for _ in range(200))
        for name, found, truth in (
            ("mean", mean(sample), 500),
            ("median", median(sample), 500),
            ("share", share(sum(sample[n] for n in range(100)), 200), 100 / 1001),
        ):
            held[name] += found.low <= truth <= found.high
    assert all(0.92 < times / 600 < 0.985 for times in held.values()), held


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"jokers": True},
        {"automatic": True},
        {"players": 3},
        {"players": 3, "ties": "best", "jokers": True, "peace": True},
        {"players": 3, "ties": "best", "automatic": True, "ace": "low"},
        {"players": 3, "ties": "duel", "upset": True},
        {"players": 3, "ties": "best", "upset": True, "automatic": True, "ace": "low"},
        {"players": 3, "ties": "duel", "upset": True, "automatic": True, "peace": True},
        {"players": 3, "upset": True, "jokers": True},
        {"negatives": True, "automatic": True},
    ],
    ids=str,
)
def test_the_exact_chance_is_what_the_engine_gives_over_every_first_flip(changes):
    rules = Rules(ranks="25A", **changes)
    flips = list(permutations(new_pack(1, rules.ranks, rules.jokers), rules.players))
    wars = 0
    for flip in flips:
        game = Game(rules, hands=[[card] for card in flip])
        game.play_round()
        wars += game.wars > 0
    exact = Trial.checked(rules).opening_war
    assert exact.times * len(flips) == wars * exact.out_of


def test_the_exact_chance_is_only_claimed_where_it_is_known():
    assert Trial.checked(Rules()).opening_war == (3, 51)
    assert Trial.checked(Rules(score="sum")).opening_war is None
    assert Trial.checked(Rules(), [["AS"], ["KS"]]).opening_war is None


@pytest.mark.parametrize("longest", [1, 24, 25, 49, 50, 999, 100_000])
def test_every_game_is_in_the_bin_that_names_it(longest):
    lengths = Counter(random.Random(0).choices(range(1, longest + 1), k=400)) + Counter([10**5])
    chart = histogram(lengths)
    assert len(chart.counts) <= MOST_BINS
    assert sum(chart.counts) == 401
    for place, games in enumerate(chart.counts):
        words = chart.label(place).replace(",", "").replace("or more", "to 100000").split(" to ")
        assert games == sum(n for k, n in lengths.items() if int(words[0]) <= k <= int(words[-1]))


@pytest.mark.parametrize(
    ("rules", "most_held"), [(Rules(ranks="89TJQKA"), 0.975), (Rules(round_limit=40), 1)]
)
def test_a_means_interval_holds_for_few_games_of_skewed_lengths(rules, most_held):
    summary, chance = simulate(rules, 2_000), random.Random(0)
    lengths = list(summary.lengths.elements())
    for games in (10, 30, 100):
        samples = [Counter(chance.choices(lengths, k=games)) for _ in range(1_000)]
        found = [mean(sample, rules.round_limit) for sample in samples]
        held = sum(each.low <= summary.mean_rounds <= each.high for each in found) / len(found)
        assert 0.925 <= held <= most_held, games


def test_an_average_of_very_few_games_has_no_interval():
    assert mean({150: 1}) == median({150: 1}) == (150, None, None)
    assert mean(Counter(range(9))) == (4, None, None)


def test_with_no_skew_a_means_interval_is_students():
    assert mean(Counter(range(1, 11)))[1:] == pytest.approx((3.334, 7.666), abs=0.01)


def test_a_mean_is_never_said_to_pass_the_round_limit():
    assert mean({20: 100}, most=20) == (20, 19.4, 20)


def test_every_rule_that_differs_has_words():
    changes = [(name, True) for name, option in OPTIONS.items() if isinstance(option, Switch)]
    changes += [(name, each) for name in OPTIONS for each in getattr(OPTIONS[name], "values", ())]
    changes.append(("war_limit", 3))
    for preset in PRESETS:
        for name, value in changes:
            options = playable(Rules.preset(preset).options() | {name: value})
            assert "=" not in describe(Rules(**options))


def test_a_rare_thing_is_never_rounded_away():
    shares = (0, 1e-6, 0.0588, 0.99999, 1)
    assert [percent(each) for each in shares] == ["0%", "0.0001%", "5.9%", "99.999%", "100%"]


def test_durations_and_rules_in_words():
    times = {0.2: "1 second", 45: "45 seconds", 600: "10 minutes", 9000: "2.5 hours"}
    for seconds, time in times.items():
        assert at_a_real_table(seconds) == f"That is about {time} at a real table."
    rules = Rules.preset("battle", players=3, peace=True, ranks="9TJ", pickup="seat")
    assert describe(rules) == "Peace, battle rules, 3 players, only 9 10 J, picked up in seat order"
