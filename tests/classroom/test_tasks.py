from urllib.parse import quote

import pytest

from tests.classroom.pupils import SUMS, TABLES
from war.classroom.records.tasks import Task, new_task, read_task, sealed
from war.link import LinkError, class_key
from war.maths.topics import LEVELS

SITE = "https://example.org/war/"


@pytest.mark.parametrize("name", ["Oak", "5b, R&D #1?", "=1+1", "<b>", "صف ٣", "x" * 40, "(a)."])
@pytest.mark.parametrize("seed", [None, 0, 999_999_999_999])
def test_a_task_comes_through_its_link_however_it_is_forwarded(name, seed):
    task = Task("0a1b2c3d", name, "times-7", seed)
    address = f"{SITE}#{task.link}"
    for forwarded in (
        address,
        address.upper(),
        f"({address}).",
        quote(quote(address)),
        address.replace("&", "&amp;"),
        f"{SITE}?utm_source=chat&authuser=0#{task.link}&fbclid=x",
    ):
        assert class_key(forwarded)[0] == "task"
        assert read_task(forwarded) == task


def test_every_level_can_be_set():
    for level in LEVELS:
        task = new_task("", level, None)
        assert task.name
        assert read_task(task.link) == task


def test_two_tasks_of_one_name_are_two():
    assert new_task("Oak", "add-5", 1) != new_task("Oak", "add-5", 1)


def test_a_task_cut_anywhere_or_changed_is_refused():
    link = TABLES.link
    for damaged in (*(link[:end] for end in range(2, len(link))), link.replace("=42", "=43")):
        with pytest.raises(LinkError, match="cut short or changed"):
            read_task(damaged)


def test_a_newer_task_says_so():
    unknown_level = SUMS._replace(level="calculus").link
    for link in (unknown_level, sealed({"v": "2", "task": SUMS.id})):
        with pytest.raises(LinkError, match="newer version"):
            read_task(link)


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("#class", ("class", "")),
        ("?CLASS", ("class", "")),
        ("?s=09#Class=0a1b2c3d.", ("class", "0a1b2c3d")),
        ("#v=1&result=ada&wo", ("result", "ada")),
        ("?class=5b&task=7#seed=42", ("", "")),
        ("#seed=42", ("", "")),
        ("#" + "a=1&" * 600, ("", "")),
        ("", ("", "")),
    ],
)
def test_a_link_for_the_classroom_is_told_from_a_game(address, key):
    assert class_key(address) == key
