import csv
import re
from io import StringIO

import pytest

from tests.classroom.pupils import NAMES, SUMS, TABLES, result, work
from war.classroom import spreadsheet
from war.classroom.records.report import Taken, report
from war.files.workbook import day

NOON = 1_800_014_400 * 10**6


def report_of(*results):
    return report(results[0].task, (Taken(NOON + n, each) for n, each in enumerate(results)))


def cells(sheet, delimiter=","):
    text = spreadsheet.as_csv(sheet)
    assert text.startswith("\ufeff")
    return list(csv.reader(StringIO(text[1:], newline=""), delimiter=delimiter))


CLASS = report_of(
    result("Zoë", 1, "2x3", "7x8 7x8 6x9"),
    result("Ada", 9, "2x3 6x9", "7x8").after(work("7x8")),
    result("ada", 3, "2x3 7x8", ""),
    result("Émile", 4, "2x3", "4x4"),
)


def test_pupils_go_by_name_and_the_later_of_one_name_gets_a_number():
    assert [row.label for row in CLASS.rows] == ["Ada", "ada (2)", "Émile", "Zoë"]
    clash = report_of(result("Ada", 1), result("Ada (2)", 2), result("Ada", 3))
    assert [row.label for row in clash.rows] == ["Ada", "Ada (2)", "Ada (3)"]


def test_the_facts_that_most_pupils_missed_come_first():
    assert CLASS.columns == (("7x8", 2, 3), ("4x4", 1, 1), ("6x9", 1, 2), ("2x3", 0, 4))
    assert (CLASS.percent_right, CLASS.practised) == (55, 1)


@pytest.mark.parametrize(
    ("right", "missed", "percent"), [(31, 17, 65), (1, 7, 13), (299, 1, 99), (4, 0, 100)]
)
def test_the_share_is_rounded_but_100_means_no_slip(right, missed, percent):
    assert report_of(result("Ada", 1, "2x3 " * right, "7x8 " * missed)).percent_right == percent


def test_the_spreadsheet_has_pupils_against_facts():
    head, ada, *_, zoe = cells(spreadsheet.one_task(CLASS))
    assert head[9:] == ["7 × 8 = 56", "4 × 4 = 16", "6 × 9 = 54", "2 × 3 = 6"]
    assert ada[:3] == ["Ada", "Oak class, Monday", "Multiply: Up to 12 × 12"]
    assert re.fullmatch("2027-01-1[56]", ada[3])
    assert ada[4:] == ["2", "3", "1", "7 × 8 = 56", "", "0", "", "1", "1"]
    assert zoe[8] == "7 × 8 = 56 | 6 × 9 = 54"


def test_the_spreadsheet_of_all_tasks_keeps_names_in_any_script():
    reports = [report_of(result(name, task=task)) for name in NAMES for task in (TABLES, SUMS)]
    _, *lines = cells(spreadsheet.all_tasks(reports))
    assert [line[:2] for line in lines] == [[n, t.name] for n in NAMES for t in (TABLES, SUMS)]


@pytest.mark.parametrize(
    "typed", ["=1+1", "+1", "-1", "@A1", "\uff1d1", "a;=1+1", "a,=1", 'a;"=1', "a; +1", "\u200d=1"]
)
def test_nothing_typed_can_act_as_a_formula(typed):
    made = report_of(result(typed, missed="-3--5", task=TABLES._replace(name=typed)))
    for sheet in (spreadsheet.one_task(made), spreadsheet.all_tasks([made])):
        assert [cell.replace("'", "") for cell in cells(sheet)[1][:2]] == [typed, typed]
        for line in (*cells(sheet), *cells(sheet, ";")):
            assert not any(re.match('[ "\u200d]*[-=+@\uff1d]', cell) for cell in line)


@pytest.mark.parametrize("typed", ["3/4", "6e2", "=1+1", "007"])
def test_a_sheet_keeps_what_was_typed_as_text_and_the_scores_as_numbers(typed):
    [row] = spreadsheet.one_task(report_of(result(typed, task=TABLES._replace(name=typed)))).rows
    assert row[:2] == [typed, typed]
    assert row[3] in (day("2027-01-15"), day("2027-01-16"))
    assert row[4:] == [2, 3, 0, "7 × 8 = 56", "7 × 8 = 56", 0, 1, 1]


def test_a_file_is_named_after_its_task():
    assert spreadsheet.file_name("../Oak: गणित 3?", "csv") == "war-Oak-गणित-3.csv"
