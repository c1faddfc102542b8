"""A row for each game, and the figures that a notebook is shown."""

import csv
import io
import json
from itertools import islice
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from tests.strategies import play_out, rule_sets, seeds
from war import Game, Rules, WarError, simulate
from war.cli.main import main
from war.lab import game_rows
from war.lab.run.trial import Trial


def assert_agrees(rules, row):
    game = Game(rules, row["seed"])
    aces = [sum(card.rank == "A" for card in hand) for hand in game.hands]
    while not (outcome := game.outcome):
        game.play_round()
    assert [row[f"aces_{seat}"] for seat in range(rules.players)] == aces
    assert (row["rounds"], row["wars"]) == (game.rounds, game.wars)
    assert (row["winners"], row["reason"]) == (outcome.winners, outcome.reason)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(rule_sets(round_limit=40), seeds)
def test_a_row_agrees_with_its_game(rules, seed):
    assert_agrees(rules, *game_rows(rules, 1, seed))


@pytest.mark.parametrize("rules", [Rules(), Rules(ranks="2345A", pickup="seat", players=3)])
def test_rows_come_in_order_and_add_up_to_the_summary(rules):
    rows, summary = list(game_rows(rules, 40, seed=7)), simulate(rules, 40, 7)
    assert [row["seed"] for row in rows] == list(range(7, 47))
    for row in rows:
        assert_agrees(rules, row)
    winners = [row["winner"] for row in rows]
    assert tuple(map(winners.count, range(rules.players))) == summary.wins
    assert winners.count(None) == summary.draws + summary.endless


@pytest.mark.parametrize(
    "options",
    [
        {"ranks": "2345", "face_down": 0},
        {"ranks": "23456", "players": 4, "face_down": 0},
        {"ranks": "2345", "negatives": True},
        {"ranks": "23456", "card_limit": 19, "winnings": "discard"},
        {},
    ],
)
def test_an_endless_game_stops_where_the_engine_stops_it_without_asking_it(monkeypatch, options):
    rules = Rules(**{"pickup": "seat"} | options)
    monkeypatch.delattr(Trial, "game")
    rows = game_rows(rules, 150 if options else 6)
    endless = [row for row in rows if row["reason"] == "endless"]
    assert endless
    for row in endless:
        assert_agrees(rules, row)


def test_a_deal_that_is_itself_on_the_loop():
    rules, hands = Rules(pickup="seat"), ["AS 2S", "3H KH"]
    [row] = game_rows(rules, 1, hands=hands)
    assert row["rounds"] == play_out(Game(rules, hands=hands)).rounds


def test_rows_are_played_only_when_asked_for_but_mistakes_are_refused_at_once():
    assert len(list(islice(game_rows(Rules(), 10**9), 3))) == 3
    for wrong in (
        {"games": 0},
        {"seed": -1},
        {"rules": "classic"},
        {"rules": Rules(time_limit=60)},
    ):
        with pytest.raises(WarError):
            game_rows(**wrong)


@pytest.mark.parametrize(("peace", "strength"), [(False, 12.5 / 13), (True, 0.5 / 13)])
def test_strength_is_the_share_of_flips_that_a_hand_wins(peace, strength):
    [row] = game_rows(Rules(peace=peace), 1, hands=["AS AH", "2C 8D AC"])
    assert (row["strength_0"], row["strength_1"]) == (pytest.approx(strength, abs=1e-6), 0.5)


@pytest.mark.parametrize("workers", ["--workers=1", "--workers=3"])
def test_the_command_prints_the_same_rows(capsys, workers):
    rows = list(game_rows(Rules(players=3, round_limit=3), 30, 5))
    command = [
        "simulate",
        "--per-game",
        "--players=3",
        "--round-limit=3",
        "-n30",
        "--seed=5",
        workers,
    ]
    assert main(command) == 0
    printed = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert [list(row) for row in printed] == [list(row) for row in rows]
    assert [tuple(map(int, row["winners"].split())) for row in printed] == [
        row["winners"] for row in rows
    ]
    assert {row["winner"] for row in printed} == {"0", "1", "2", ""}
    assert main([*command, "--json"]) == 0
    assert capsys.readouterr().out.splitlines() == list(map(json.dumps, rows))


def test_a_summary_has_every_figure_of_the_commands_json(capsys):
    main(["simulate", "--json", "--workers=1", "--round-limit=100", "-n50", "--seed=3"])
    printed, summary = json.loads(capsys.readouterr().out), simulate(Rules(round_limit=100), 50, 3)
    assert printed.pop("opening_wars") == summary.opening_wars.total()
    for key in printed.keys() - {"name", "rules", "hands", "shuffle_hands"}:
        figure = getattr(summary, key)
        figure = figure._asdict() if hasattr(figure, "_asdict") else figure
        assert json.loads(json.dumps(figure)) == printed[key], key


def test_a_summary_shows_as_a_table():
    summary = simulate(games=21)
    table = ElementTree.fromstring(summary._repr_html_())
    rows = {row[0].text: row[1].text for row in table.iter("tr")}
    assert rows["Median rounds"] == f"{summary.median_rounds:.0f}"
    endless = simulate(Rules(pickup="seat"), 2, hands=["AS 2S", "3H KH"])
    assert "no game ended" in endless._repr_html_()
