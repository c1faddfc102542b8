"""When the table offers the chance of winning, what the meter reads, and the turning point."""

import pytest

from tests.table.helpers import do, finish_work, press, table_at, visit
from war import Game, chances
from war.lab.win_chance.meter import (
    is_offered,
    names_at,
    position_link,
    reading,
    whole_percent,
)
from war.lab.win_chance.story import WinChanceStory
from war.lab.win_chance.tally import Tally
from war.link.position import read_position


def finished(address):
    return finish_work(do(visit(address), "skip")).table


def told(table, chance_after):
    story = WinChanceStory(table, table.step.rounds)
    for rounds, games in story.needs():
        if rounds not in story.counts or story.counts[rounds].games < games:
            wins = tuple(round(share * games) for share in chance_after(rounds, games))
            story.counts[rounds] = Tally(wins, games)
    return story


def test_it_is_not_offered_beside_a_hidden_choice_nor_to_little_ones():
    assert not visit().settings.is_on("meter")
    assert is_offered(table_at("seed=1"))
    assert not is_offered(table_at("prisoners&seed=1"))
    assert is_offered(finished("prisoners&seed=1&round_limit=9"))
    assert not is_offered(table_at("little&seed=1"))
    assert not is_offered(finished("little&seed=1"))


def test_in_a_war_the_position_is_that_before_the_round():
    table = table_at("hands=7S2S3S4SKS,7H2H3H4H9H&names=Ann")
    view = press(table)
    link = position_link(table, view.rounds)
    assert (table.game.rounds, read_position(link).record.rounds) == (1, 0)
    assert "ann" not in link.lower()
    assert names_at(read_position(link), table).labels == ("Ann", "Owl")
    assert names_at(read_position(link), table_at("seed=1&names=Bo")).labels == ("You", "Owl")


@pytest.mark.parametrize(
    ("address", "label", "figure"),
    [
        ("seed=1", "Your chance", "25%"),
        ("seed=1&names=Ann", "Ann’s chance", "25%"),
        ("seed=1&seats=person,person&names=Ann,Bo", "Bo’s chance", "70%"),
    ],
)
def test_the_meter_is_of_the_one_person_or_else_of_the_favourite(address, label, figure):
    found = reading(table_at(address), Tally((250, 700), 1_000))
    assert (found.label, found.figure) == (label, figure)
    assert found.in_full.endswith("70%. It knows who holds which cards, but not their order.")


def test_it_owns_up_to_the_clock_and_never_rounds_to_a_certainty():
    assert "clock" in reading(table_at("time_limit=60"), None).in_full
    assert [*map(whole_percent, (0, 0.001, 0.999, 1))] == ["0%", "1%", "99%", "100%"]


@pytest.mark.parametrize("turn", [1, 100, 273])
def test_the_turning_point_is_found_between_the_rounds_first_tried(turn):
    story = told(finished("seed=42"), lambda at, _: (0.6, 0.4) if at < turn else (0.1, 0.9))
    assert story.turning_point == turn
    assert story.verdict.endswith("lasted. Owl’s chance rose from 40% to 90%.")
    assert len(story.counts) < 80


def test_a_swing_that_is_taken_back_is_not_the_turning_point():
    def chance_after(at, _):
        winner = 0.9 if 80 <= at < 120 else 0.7 if at >= 230 else 0.5
        return 1 - winner, winner

    story = told(finished("seed=42"), chance_after)
    assert (story.turning_point, story.subject) == (230, 1)


def test_the_losers_rise_and_a_slow_drift_are_no_turning_point():
    story = told(finished("seed=42"), lambda at, _: (0.9 * (at > 50) * (1 - at / 273), at / 273))
    assert (story.turning_point, story.verdict) == (None, "No one round turned this game for good.")


def test_a_real_game_turns_where_trying_every_round_says():
    table = finished("seed=42&round_limit=8")

    def chance_after(rounds, games):
        return chances(Game.from_record(table.game.record.until(rounds)), games)

    [winner] = table.game.outcome.winners
    every = [chance_after(rounds, 1_000)[winner] for rounds in range(9)]
    steepest = max(range(1, 9), key=lambda at: min(every[at:]) - every[at - 1])
    assert told(table, chance_after).turning_point == steepest


def test_a_game_with_no_round_has_a_story():
    story = told(do(table_at("seed=1"), "finish"), lambda *_: (0.5, 0.5))
    assert (story.is_complete, story.lines) == (True, (((0, 0.5),),) * 2)
