"""The lab's results as people read them in a spreadsheet."""

from typing import get_args

import pytest

from war import Rules, game_rows, simulate
from war.engine.outcome import Reason
from war.files.workbook import decimal, percent, write_workbook
from war.lab.data.workbooks import game_cells, summary_sheets
from war.lab.run.trial import Series, Trial


def sheets_of(rules, games, hands=None):
    summary = simulate(rules, games, seed=7, hands=hands, shuffle_hands=bool(hands))
    series = Series("", Trial.checked(rules, hands, bool(hands), None), summary)
    return summary, {sheet.name: sheet for sheet in summary_sheets([series], 7)}


def test_the_summary_has_numbers_and_says_what_they_are():
    summary, sheets = sheets_of(Rules(ranks="2345A"), 50)
    rows = {row[1]: row[2:5] for row in sheets["Summary"].rows}
    assert rows["Player 2 wins"] == [summary.wins[1], 50, percent(summary.wins[1] / 50)]
    assert rows["Mean rounds"] == [None, summary.ended, decimal(summary.mean_rounds)]
    assert {row[1]: row[2] for row in sheets["Rounds"].rows} == summary.lengths


@pytest.mark.parametrize("games", [1, 20])
def test_every_row_fits_its_headings_and_the_hands_are_given(games):
    _, sheets = sheets_of(Rules(), games, hands=[["AS", "2H"], ["KD"]])
    assert sheets["What was played"].rows == [
        ["Classic War", games, 7, "AS 2H, shuffled", "KD, shuffled"]
    ]
    assert write_workbook(sheets.values()).count('"headings"') == len(sheets)


def test_seat_1_is_player_2():
    [row] = game_rows(games=1, hands=[["KD"], ["AS"]])
    [cells] = game_cells("Classic War", [row], 2)
    assert row["winner"] == 1
    assert cells[:6] == ["Classic War", 0, 1, 0, "Player 2", "Won all the cards"]
    assert cells[6:] == [0, decimal(row["strength_0"]), 1, decimal(row["strength_1"])]


def test_a_draw_names_its_players():
    [cells] = game_cells("", game_rows(games=1, hands=[["KD"], ["KS"]]), 2)
    assert cells[4:6] == ["A draw: Player 1 and Player 2", "Stalemate"]


def test_an_endless_game_has_no_length_and_no_winner():
    rows = game_rows(Rules(ranks="2345", winnings="bottom", pickup="seat"), 200)
    endless = [cells for cells in game_cells("", rows, 2) if cells[5] == "Endless"]
    assert endless
    assert all(cells[2:5] == [None, None, None] for cells in endless)


def test_each_way_of_ending_has_words_of_its_own():
    [row] = game_rows(games=1)
    rows = [row | {"reason": reason} for reason in get_args(Reason)]
    assert len({cells[5] for cells in game_cells("", rows, 2)}) == len(rows)
