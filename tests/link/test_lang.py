"""`lang` is for the page alone, so every reader of links passes over it."""

import pytest

from tests.classroom.pupils import TABLES, result
from war.classroom.records.result_links import results_in, write_result
from war.classroom.records.tasks import read_task
from war.lab.questions.links import read_experiment
from war.link import class_key, fields, read_link, write_moment

MOMENT = write_moment(read_link("rules=battle&seed=42&round=4&names=ann"), names=True)
RESULT = write_result(result("Ann", 1, "7x8"))
READERS = [
    (read_link, "seed=42&names=ann,ben"),
    (read_link, MOMENT),
    (read_experiment, "lab=length&seed=1"),
    (read_task, TABLES.link),
    (class_key, "class=abc"),
    (results_in, RESULT),
]


@pytest.mark.parametrize(
    "lang", ["lang=es", "LANG=es-MX", "lang=klingon", "lang=", "lang=a&lang=b"]
)
@pytest.mark.parametrize(("read", "link"), READERS)
def test_a_language_anywhere_changes_nothing(read, link, lang):
    inside = link.replace("&", f"&{lang}&", 1)
    for written in (f"#{link}&{lang}", f"#{lang}&{link}", f"?{lang}#{link}", f"#{inside}"):
        assert read(f"https://example.org/war/{written}") == read(link)


def test_a_language_alone_is_no_game():
    assert fields("#lang=es") == fields("?lang=es") == {}
    assert fields("?seed=4#lang=es") == fields("#lang%3Des%26seed%3D4") == {"seed": "4"}
