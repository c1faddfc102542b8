"""The results answer the question that was asked, and waste neither words nor bars."""

import re
from dataclasses import replace

import pytest

from war import Rules
from war.lab.conclusions import finding
from war.lab.experiment import Experiment
from war.lab.figures import Bars
from war.lab.links import read_experiment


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
        ("lab=pickup", "Yes. Finished games are longer with B (picked up in seat order)"),
        ("lab=pickup&one_pass&winnings=discard&round_limit=3", "No. There is no difference"),
        ("lab=shortest&vs_automatic&vs2_jokers", "B (Automatic War) makes the shortest game."),
        ("lab=shortest&vs_automatic&vs2_automatic&vs2_peace", "It is too close to call between"),
        ("lab=shortest&round_limit=1&vs_players=4", "None is clearly the shortest. Player 1 wins"),
        ("lab=own&vs_round_limit=10", "Games last longer with A (Classic War) than with B (a"),
        ("lab=wars&vs_round_limit=10", "Games have more wars with A"),
    ],
)
def test_the_first_words_answer_the_question(link, opening):
    assert findings(link)[0].answers[0].figure.startswith(opening)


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
