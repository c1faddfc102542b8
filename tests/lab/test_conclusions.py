"""The results answer the question that was asked, and waste neither words nor bars."""

import re
from itertools import permutations
from random import Random

import pytest

from tests.lab.helpers import findings
from tests.lab.test_compare import made_up, skewed
from war.lab.charts.figures import Bars
from war.lab.questions.conclusions import conclude
from war.lab.questions.links import read_experiment
from war.lab.stats.differences import differences


@pytest.mark.parametrize(
    ("link", "opening"),
    [
        ("lab=four-aces", "Yes. Player\xa01 wins"),
        ("lab=four-aces&round_limit=1", "No. Player\xa01 wins 0%"),
        ("lab=endless", "Yes. "),
        ("lab=endless&rules=classic", "No. All 100 games ended"),
        ("lab=endless&vs_rules=classic", "Yes, with A. Fewer games come to an end with A"),
        ("lab=pickup", "Yes. Finished games are longer with"),
        ("lab=pickup&one_pass&winnings=discard&round_limit=3", "Not that 100 games can show."),
        ("lab=pickup&pickup=winner-first&vs_pickup=best-first", "Not that 100 games can show."),
        ("lab=shortest&vs_automatic&vs2_jokers", "B (Automatic War) makes the shortest game."),
        ("lab=shortest&vs_automatic&vs2_automatic&vs2_peace", "It is too close to call between"),
        ("lab=shortest&round_limit=1&vs_players=4", "None is clearly the shortest."),
        ("lab=own&vs_round_limit=10", "Games last longer with A (Classic War) than with B (a"),
        ("lab=wars&vs_round_limit=10", "Games have more wars with A"),
    ],
)
def test_the_first_words_answer_the_question(link, opening):
    assert findings(link)[0].answer.figure.startswith(opening)


def test_aces_are_compared_by_how_often_they_win():
    [found] = findings("lab=aces&vs_peace=1", 1_000)
    assert found.answer.figure.startswith("4 aces win more often with A")
    assert [round(bar.share.value, 1) for bar in found.chart.bars] == [0.9, 0.5]
    alike = findings("lab=aces&round_limit=5&vs_pickup=seat")[0].answer
    assert alike.figure.startswith("These games show no clear difference in how often")


def test_no_needs_a_narrow_interval():
    answer = findings("lab=pickup&round_limit=3&vs_pickup=seat", 500)[0].answer
    assert answer.figure.startswith("No. There is no difference beyond noise")


def test_pickup_charts_the_mean_length_of_each_order_and_the_games_left_out():
    lengths, unended = findings("lab=pickup")
    means = [bar.share.value for bar in lengths.chart.bars]
    assert (lengths.chart.caption, len(means)) == ("Mean rounds in the games that ended", 6)
    assert max(means) > 2 * min(means)
    assert re.match(
        rf"Mean rounds: {max(means):,.0f} for ., against {min(means):.0f} for",
        lengths.answer.sentence,
    )
    assert unended.chart.caption == "Share of games that did not end"


def test_a_charts_intervals_hold_together_and_part_only_where_the_verdict_agrees():
    experiment, chance, held, parted = read_experiment("lab=shortest"), Random(2), 0, 0
    means = [200, 200, 200, 240, 280, 320]
    for _ in range(60):
        summaries = [made_up(skewed(chance, 200, mean)) for mean in means]
        bars = conclude(experiment, experiment.series(summaries))[0].chart.bars
        clear = {d[1:3] for d in differences(summaries) if d.measure == "rounds" and d.is_clear}
        apart = {
            (a.series, b.series) for a, b in permutations(bars, 2) if a.share.low > b.share.high
        }
        assert apart <= clear
        parted += len(apart)
        held += all(
            b.share.low < mean + 0.5 < b.share.high for b, mean in zip(bars, means, strict=True)
        )
    assert parted > 0
    assert held >= 57


@pytest.mark.parametrize("rival", ["vs2_round_limit=60", "vs2_round_limit=10&vs2_peace"])
def test_the_shortest_is_measured_against_the_runner_up(rival):
    answer = findings(f"lab=shortest&vs_round_limit=10&{rival}")[0].answer
    assert answer.sentence.startswith("The runner-up is C.")
    assert "for C, against" in answer.sentence or "for B, against" in answer.sentence
    assert "for A" not in answer.sentence


def test_the_exact_chance_of_a_war_leads():
    assert findings("lab=wars")[0].answer.figure == "1 game in 17 opens with a war"


def test_a_verdict_on_lengths_says_what_it_left_out():
    answer = findings("lab=length&vs_pickup=seat")[0].answer
    assert re.search(r"leave out games that did not end \(B: [\d.]+%\)", answer.sentence)


def test_guesses_are_offered_only_for_the_rule_sets_that_they_name():
    assert read_experiment("lab=shortest&rules=battle").can_be_guessed
    assert not read_experiment("lab=shortest&vs_jokers").can_be_guessed


@pytest.mark.parametrize("link", ["lab=own", "lab=four-aces", "lab=endless", "lab=own&vs_peace"])
def test_no_headline_is_said_again_and_no_bar_is_empty(link):
    for _, _, (figure, sentence, _), chart, _ in findings(link, 300):
        for measured in re.findall(r"[\d.]+(?:%| rounds| wars)", figure):
            assert f" {measured}" not in sentence
        if isinstance(chart, Bars):
            assert all(bar.share.value for bar in chart.bars)
