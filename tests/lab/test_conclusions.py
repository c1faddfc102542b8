"""The results answer the question that was asked, and waste neither words nor bars."""

import re
from dataclasses import replace

import pytest

from war import Rules
from war.lab.charts.figures import Bars
from war.lab.questions.conclusions import finding
from war.lab.questions.experiment import Experiment
from war.lab.questions.links import read_experiment


def findings(link, games=100):
    experiment = read_experiment(link)
    series = experiment.series([each.play(0, range(games)) for each in experiment.trials.values()])
    return [finding(experiment, topic, series) for topic in experiment.topics]


@pytest.mark.parametrize(
    ("link", "opening"),
    [
        ("lab=four-aces", "Yes. Player\xa01 wins"),
        ("lab=four-aces&round_limit=1", "No. Player\xa01 wins 0%"),
        ("lab=endless", "Yes. "),
        ("lab=endless&rules=classic", "No. All 100 games ended"),
        ("lab=endless&vs_rules=classic", "Yes, with A. Fewer games come to an end with A"),
        ("lab=pickup", "Yes. Fewer games come to an end with"),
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
    assert findings(link)[0].answers[0].figure.startswith(opening)


def test_aces_are_compared_by_how_often_they_win():
    [answer] = findings("lab=aces&vs_peace=1", 1_000)[0].answers
    assert answer.figure.startswith("4 aces win more often with A")
    assert re.search(r"wins (89|90)[\d.]*% for A, against 4[78][\d.]*% for B", answer.sentence)
    [alike] = findings("lab=aces&round_limit=5&vs_pickup=seat")[0].answers
    assert alike.figure.startswith("These games show no clear difference in how often")


def test_no_needs_a_narrow_interval():
    [answer] = findings("lab=pickup&round_limit=3&vs_pickup=seat", 500)[0].answers
    assert answer.figure.startswith("No. There is no difference beyond noise")


def test_pickup_states_the_length_of_shuffled_against_winner_first():
    [answer] = findings("lab=pickup&vs_pickup=seat&vs2_pickup=winner-first")[0].answers
    assert re.search(r"with C \(picked up winner first\), against \d+ with A \(", answer.sentence)


@pytest.mark.parametrize("rival", ["vs2_round_limit=60", "vs2_round_limit=10&vs2_peace"])
def test_the_shortest_is_measured_against_the_runner_up(rival):
    [answer] = findings(f"lab=shortest&vs_round_limit=10&{rival}")[0].answers
    assert answer.sentence.startswith("The runner-up is C.")
    assert "with A" not in answer.sentence


def test_the_first_flip_is_shown_only_where_it_says_something():
    for link in ("lab=pickup", "lab=shortest", "lab=four-aces"):
        assert "opening" not in read_experiment(link).topics
    assert "opening" in read_experiment("lab=own&vs_automatic").topics
    assert findings("lab=wars")[0].answers[0].figure == "1 game in 17 opens with a war"


def test_a_verdict_on_lengths_says_what_it_left_out():
    [answer] = findings("lab=length&vs_pickup=seat")[0].answers
    assert re.search(r"leave out games that did not end \(B: [\d.]+%\)", answer.sentence)


def test_guesses_are_offered_only_for_the_rule_sets_that_they_name():
    assert read_experiment("lab=shortest&rules=battle").can_be_guessed
    assert not read_experiment("lab=shortest&vs_jokers").can_be_guessed


def test_no_more_than_six_rule_sets():
    with pytest.raises(ValueError, match="up to 6"):
        replace(Experiment.asking("pickup"), more=(Rules(),) * 5)


@pytest.mark.parametrize("link", ["lab=own", "lab=four-aces", "lab=endless", "lab=own&vs_peace"])
def test_no_headline_is_said_again_and_no_bar_is_empty(link):
    for answers, chart, _ in findings(link, 300):
        for figure, sentence, _ in answers:
            for measured in re.findall(r"[\d.]+(?:%| rounds| wars)", figure):
                assert f" {measured}" not in sentence
        if isinstance(chart, Bars):
            assert all(bar.share.value for bar in chart.bars)
