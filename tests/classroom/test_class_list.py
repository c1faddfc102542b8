import json
import re
from pathlib import Path

import pytest

from tests.classroom.pupils import SUMS, TABLES, result
from tests.classroom.teaching import (
    camera,
    links,
    listed,
    rows,
    set_a_task,
    table,
    take,
    with_a_class,
)
from tests.visit import Visit
from war.classroom.records.results import pupil_id
from war.saves import MemoryStorage, Store, values
from war.saves.transfer import TransferError

OAK = "Red: Ada Lovelace, Sam Jones\nBlue: Sam Smith, Zoë Ball"
SAMPLE = Path(__file__).with_name("export_classes.json")


def by(name, device, task, **answers):
    """A result from the pupil whom a device knows by that number."""
    return result(name, task=task, **answers)._replace(pupil=pupil_id(f"{device:08x}", task))


@pytest.fixture
def wait(monkeypatch):
    """Lets that many days pass."""
    now = [1_700_049_600]
    monkeypatch.setattr(values, "time", lambda: now[0])
    return lambda days: now.__setitem__(0, now[0] + days * 24 * 3600)


def add_pupils(teacher, typed):
    teacher.press("Class list", "Add pupils").fill("Type or paste", typed)
    return teacher.press("Save the list", "Back")


def store_of(visit):
    return visit.session.store


def names(store):
    return [[member.name for member in each.pupils] for each in store.classbook.classes.lists()]


def answer(teacher, *presses):
    return teacher.press("Who is it?", *presses, "Back")


def test_the_list_is_shown_as_it_is_typed_and_needs_a_name():
    teacher = Visit("class").press("Add your class list", "Save the list")
    assert teacher.text("[role=alert]") == "There is no name here yet."
    teacher.fill("Type or paste", "<b>Ada\nSam\nsam")
    assert listed(teacher, ".class-names li") == ["<b>Ada", "Sam", "sam"]
    assert rows(teacher.press("Save the list")) == ["<b>Ada", "Sam", "sam (2)"]
    assert (teacher.text("h3"), teacher.device.address.earlier) == ("My class", [])
    teacher.press("Class list", "Add pupils").fill("Type or paste", "SAM\nSam\nCy")
    assert listed(teacher, ".class-names li")[::2] == ["SAM is on the list already.", "Cy"]
    assert rows(teacher.press("Save the list", "Back")) == ["<b>Ada", "Sam", "sam (2)", "Cy"]


def test_a_task_shows_who_is_missing_and_scanning_ticks_them_off():
    teacher = with_a_class(OAK)
    task = set_a_task(teacher, "Blue")
    assert not re.search("blue|ball|smith", task.link.lower())
    camera(teacher.press("Scan codes"), "code", links(by(" ZOE ", 1, task)))
    assert listed(teacher, ".class-roll li") == ["Sam Smith", "Zoë Ball Handed in"]
    teacher.press("See the results").click(".class-table thead button")
    assert teacher.text(".class-roll") == "Blue · 1 has not handed in Sam Smith"
    assert rows(teacher) == ["Zoë Ball"]


def test_a_nickname_is_asked_about_once_and_then_known_on_any_device():
    teacher = with_a_class(OAK)
    first, second = set_a_task(teacher), set_a_task(teacher)
    take(teacher, by("Addy", 1, first), by("addy", 2, second))
    assert (teacher.text("#class-doubts p"), table(teacher)["Ada Lovelace"]) == (
        "2 results need a name.",
        ["-", "-"],
    )
    take(answer(teacher, "Ada Lovelace"), by("ADDY", 3, set_a_task(teacher)))
    assert (teacher.text("#class-doubts"), table(teacher)["Ada Lovelace"]) == ("", ["2/3"] * 3)


def test_two_of_one_name_are_asked_about_once_for_each_device():
    teacher = with_a_class(OAK)
    answer(take(teacher, by("Sam", 1, set_a_task(teacher))), "Sam Smith")
    task = set_a_task(teacher)
    take(teacher, by("Sam", 1, task), by("Sam", 2, task, missed=""))
    assert teacher.text("#class-doubts p") == "1 result needs a name."
    cells = table(answer(teacher, "Sam Jones"))
    assert (cells["Sam Smith"], cells["Sam Jones"]) == (["2/3", "2/3"], ["2/2", "-"])


def test_a_namesake_on_the_others_device_is_noticed_and_earlier_results_stay():
    teacher = with_a_class(OAK)
    answer(take(teacher, by("Sam", 1, set_a_task(teacher))), "Sam Smith")
    task = set_a_task(teacher)
    take(teacher, by("Sam", 1, task, missed=""), by("Sam", 2, task))
    cells = table(answer(teacher, "Sam Smith", "Sam Jones"))
    assert (cells["Sam Smith"], cells["Sam Jones"]) == (["2/3", "2/3"], ["2/2", "-"])


def test_namesakes_of_two_groups_who_swap_tablets_are_asked_about():
    teacher = with_a_class(OAK)
    for red, blue in ((1, 2), (2, 1)):
        jones = by("Sam", red, set_a_task(teacher, "Red"), missed="")
        take(teacher, jones, by("Sam", blue, set_a_task(teacher, "Blue"))).press("Who is it?")
        for _ in range(2):
            teacher.click(".class-question:first-child .is-main:first-child")
        teacher.press("Done")
    cells = table(teacher)
    assert (cells["Sam Jones"], cells["Sam Smith"]) == (["2/2"] * 2, ["2/3"] * 2)


def test_one_nickname_in_two_groups_may_be_two_children():
    teacher = with_a_class("Red: Alexander\nBlue: Alexandra")
    red, blue = set_a_task(teacher, "Red"), set_a_task(teacher, "Blue")
    teacher.press("Paste links").fill(
        "Copy", links(by("Alex", 1, red, missed=""), by("Alex", 2, blue))
    )
    teacher.press("Take results", "Who is it?", "Alexandra")
    teacher.fill("Choose from the list", "Alexander").press("That pupil")
    assert table(teacher.press("Done", "See the results")) == {
        "Alexander": ["2/2"],
        "Alexandra": ["2/3"],
    }


def test_a_nickname_keeps_its_results_through_a_change_of_group():
    teacher = with_a_class(OAK)
    take(teacher, *(by("Addy", 1, set_a_task(teacher, "Red")) for _ in range(2)))
    answer(teacher, "Ada Lovelace").press("Class list")
    teacher.click(".class-members li:first-child .class-choices button:last-child").press("Back")
    assert teacher.text("#class-doubts") == ""
    assert listed(teacher.press("Ada Lovelace"), ".class-scores li > span") == ["2 of 3"] * 2


def test_a_pupil_who_joins_late_has_no_gaps_and_takes_no_namesakes_results(wait):
    teacher = with_a_class("Ada\nSam Jones")
    take(teacher, by("Sam", 1, set_a_task(teacher)))
    wait(7)
    set_a_task(teacher)
    add_pupils(teacher, "Sam Smith")
    expected = {"Ada": ["-", "-"], "Sam Jones": ["-", "2/3"], "Sam Smith": ["-", ""]}
    assert (table(teacher), teacher.text("#class-doubts")) == (expected, "")
    Store(laptop := MemoryStorage(), "/war/").import_file(store_of(teacher).export_file())
    assert table(Visit("class", laptop)) == expected
    teacher.click(".class-table thead th:last-child button")
    assert teacher.text(".class-roll") == "1 has not handed in Ada"


def test_a_merge_that_is_undone_makes_nobody_a_late_joiner(wait):
    teacher = with_a_class("Ada\nBen")
    set_a_task(teacher)
    wait(7)
    teacher.press("Class list").fill("This name", "Ben").fill("is the same child as", "Ada")
    assert table(teacher.press("Merge", "Undo", "Back")) == {"Ada": ["-"], "Ben": ["-"]}


def test_the_codes_include_a_task_that_was_prepared_the_day_before(wait):
    teacher = with_a_class(OAK)
    red = set_a_task(teacher, "Red")
    wait(1)
    set_a_task(teacher, "Blue")
    assert listed(teacher.press("Show the codes"), "li h3") == ["Red", "Blue"]
    take(teacher.press("Back"), by("Ada", 1, red))
    assert listed(teacher.press("Show the codes"), "li h3") == ["Blue"]


def test_set_again_repeats_the_weeks_task_and_only_offers_its_follow_up(wait):
    teacher = with_a_class(OAK)
    take(teacher, by("Ada", 1, set_a_task(teacher, "Red"))).fill("Red")
    teacher.press("Set a task of these", "Back")
    wait(7)
    assert len(teacher.press("Set again").screen.select("#class-again input")) == 2
    teacher.press("Set 1 task")
    assert store_of(teacher).classbook.tasks()[0].task.level == "times-7"


def test_two_results_for_one_pupil_in_a_task_are_never_guessed():
    teacher = with_a_class(OAK)
    task = set_a_task(teacher)
    take(teacher, by("Ada", 1, task), by("Ada", 2, task))
    assert len(teacher.press("Who is it?").screen.select(".class-question")) == 2


def test_a_second_try_is_shown_but_is_in_no_figure_and_no_spreadsheet():
    teacher = with_a_class("Ada\nBen")
    task = set_a_task(teacher)
    take(teacher, by("Ada", 1, task), by("Ada", 2, task, missed="")).press("Who is it?")
    teacher.click(".class-question:first-child .is-main").press("Ada", "Done", "Download CSV")
    assert teacher.device.files.saved["war-all-tasks.csv"].count("Ada") == 1
    teacher.click(".class-table thead button")
    assert (rows(teacher), teacher.text(".class-bars span")) == (["Ada"], "1 of 1 pupil")
    assert "2 of 2 A second try" in teacher.text(".class-pupils li:last-child")
    teacher.click('.class-pupils li:last-child [data-intent="delete-result"]').press("Delete")
    assert len(listed(teacher, ".class-pupils li")) == 1


def test_putting_a_match_right_leaves_what_was_given_to_a_namesake():
    teacher = with_a_class(OAK)
    answer(take(teacher, by("Sam", 1, set_a_task(teacher, "Red"))), "Sam Jones")
    answer(take(teacher, by("Sam", 1, set_a_task(teacher, "Blue"))), "Sam Smith")
    teacher.press("Sam Smith", "Not by").fill("Choose from the list", "Zoë Ball")
    cells = table(teacher.press("That pupil", "Back", "Back"))
    assert (cells["Sam Jones"], cells["Sam Smith"], cells["Zoë Ball"]) == (["2/3"], ["-"], ["2/3"])


def test_the_whole_register_completes_first_names_and_a_newcomer_does_not():
    teacher = with_a_class("Ada\nBen\nSam")
    take(teacher, by("Ada", 1, set_a_task(teacher))).press("Class list", "Add pupils")
    assert listed(teacher.fill("Type or paste", "Ada King"), ".class-names li") == ["Ada King"]
    teacher.fill("Type or paste", "Ada Lovelace\nBen Okri\nSam Jones\nSam Smith")
    assert listed(teacher, ".class-names li")[::2] == ["Ada is Ada Lovelace.", "Sam Jones"]
    cells = table(teacher.press("Save the list", "Back"))
    assert list(cells) == ["Ada Lovelace", "Ben Okri", "Sam", "Sam Jones", "Sam Smith"]
    assert cells["Ada Lovelace"] == ["2/3"]


def test_an_answer_can_be_undone_at_once_or_put_right_weeks_later():
    teacher = with_a_class(OAK)
    take(teacher, by("Zed", 1, set_a_task(teacher)), by("Zed", 1, set_a_task(teacher)))
    teacher.press("Who is it?", "A new pupil")
    assert teacher.text("#class-told") == "Zed is Zed."
    teacher.press("Undo", "Ada Lovelace", "Back", "Ada Lovelace")
    teacher.click(".class-scores li:first-child button")
    teacher.fill("Choose from the list", "Zoë Ball").press("That pupil", "Back", "Back")
    cells = table(take(teacher, by("Zed", 2, set_a_task(teacher))))
    assert (cells["Ada Lovelace"], cells["Zoë Ball"]) == (["-"] * 3, ["2/3"] * 3)


def test_a_pupil_who_pressed_a_friends_name_moves_only_that_result():
    teacher = with_a_class(OAK)
    take(teacher, by("Ada", 1, set_a_task(teacher)), by("Ada", 1, set_a_task(teacher)))
    teacher.press("Ada Lovelace").click(".class-scores li:first-child button")
    teacher.fill("Choose from the list", "Zoë Ball").press("That pupil", "Back", "Back")
    assert (table(teacher)["Ada Lovelace"], table(teacher)["Zoë Ball"]) == (
        ["2/3", "-"],
        ["-", "2/3"],
    )


def test_a_visitor_is_left_out_and_not_asked_about_again():
    teacher = with_a_class(OAK)
    answer(take(teacher, by("Mr Fox", 1, set_a_task(teacher))), "Not in this class")
    take(teacher, by("Mr Fox", 2, set_a_task(teacher)))
    assert (teacher.text("#class-doubts"), len(rows(teacher))) == ("", 4)


def test_pupils_are_renamed_grouped_merged_and_removed_and_keep_their_results():
    teacher = with_a_class("Ada\nAddy\nBen\nCy")
    take(teacher, by("Ada", 1, set_a_task(teacher)), by("Addy", 2, set_a_task(teacher), missed=""))
    teacher.press("Class list").fill("Name of Ada", "Lady Byron").fill("Name of Ben", " cy")
    assert teacher.text("#class-told") == "cy is on the list already. The name is still Ben."
    teacher.fill("This name", "Addy").fill("is the same child as", "Lady Byron").press("Merge")
    teacher.press("Remove Cy", "Remove Ben", "Undo", "Add a group").fill("Name of group 1", "Owls")
    teacher.click(".class-members li:first-child .class-choices button").press("Back")
    assert table(teacher) == {"Lady Byron": ["2/2", "2/3"], "Ben": ["-", "-"]}
    assert listed(teacher, ".class-table h4") == ["Owls", "In no group"]
    teacher.press("Class list", "Remove Owls", "Delete this list", "Delete")
    assert (teacher.text("h3"), len(listed(teacher, ".class-tasks li"))) == ("Your tasks", 2)


def test_a_pupil_who_changes_groups_is_not_missing_from_the_new_groups_past():
    teacher = with_a_class(OAK)
    red, _ = set_a_task(teacher, "Red"), set_a_task(teacher, "Blue")
    take(teacher, by("Ada", 1, red)).press("Class list")
    teacher.click(".class-members li:first-child .class-choices button:last-child").press("Back")
    assert table(teacher)["Ada Lovelace"] == ["2/3 In another group’s task"]


def test_results_of_the_last_release_make_a_list_and_another_class_stays_apart():
    teacher = Visit("class")
    teacher.session.store.classbook.take_from(links(result(), result("Zoë", 2)))
    teacher.press("Add your class list", "Use the names in my results", "Save the list")
    assert table(teacher) == {"Ada": ["2/3"], "Zoë": ["2/3"]}
    take(teacher, *(result(name, n, task=SUMS) for n, name in enumerate(["Ada", "Di", "Ed"], 3)))
    assert SUMS.name in teacher.press("Back").text(".class-loose")
    teacher = with_a_class("Ada\nDi\nEd\nFay", teacher.storage, "Elm")
    assert table(teacher) == {"Ada": ["2/3"], "Di": ["2/3"], "Ed": ["2/3"], "Fay": ["-"]}
    teacher.press("My class").click(".class-table thead button")
    teacher.fill("For", "No class").press("Back")
    assert TABLES.name in teacher.text(".class-loose")


def test_a_list_travels_in_a_file_and_an_old_file_brings_back_nobody():
    teacher = with_a_class(f"{OAK}, Addy")
    answer(take(teacher, by("Sam", 1, set_a_task(teacher))), "Sam Smith")
    old, laptop = store_of(teacher).export_file(), MemoryStorage()
    assert Store(laptop, "/war/").import_file(old).classes == 1
    assert table(Visit("class", laptop)) == table(teacher)
    teacher.press("Class list", "Remove Zoë").fill("Name of Sam Jones", "Samuel Jones")
    teacher.fill("This name", "Addy").fill("is the same child as", "Ada Lovelace").press("Merge")
    other = Visit("class", laptop).press("Class list", "Add pupils").fill("Type or", "Cy")
    other.press("Save the list")
    assert store_of(teacher).import_file(old).classes == 0
    for ours, theirs in ((teacher, other), (other, teacher)):
        store_of(ours).import_file(store_of(theirs).export_file())
        assert names(store_of(ours)) == [["Ada Lovelace", "Samuel Jones", "Sam Smith", "Cy"]]


def test_a_class_typed_on_two_devices_is_one_and_next_years_is_another():
    store = store_of(with_a_class("Ada\nBen\nCy"))
    for typed in ("ada\nben\nDi", "Ed\nFay\nAda"):
        store.import_file(store_of(with_a_class(typed)).export_file())
    assert sorted(map(len, names(store))) == [3, 4]


def test_the_first_format_of_a_class_list_opens_whole():
    storage = MemoryStorage()
    Store(storage, "/war/").import_file(SAMPLE.read_text("utf-8"))
    teacher = Visit("class", storage)
    assert table(teacher) == {"Ada Lovelace": ["2/3"], "Sam Jones": ["-"], "Sam Smith": ["2/2"]}
    assert listed(teacher, ".class-table h4") == ["Red", "Blue"]
    assert "Forget the name Addy" in teacher.press("Class list").buttons()


@pytest.mark.parametrize("damage", [{"groups": []}, {"members": []}, {"id": "x"}, {"tasks": []}])
def test_a_file_with_a_damaged_list_is_refused_whole(damage):
    file, storage = json.loads(SAMPLE.read_text("utf-8")), MemoryStorage()
    file["classes"][0] |= damage
    with pytest.raises(TransferError, match="damaged"):
        Store(storage, "/war/").import_file(json.dumps(file))
    assert not any(":task:" in key for key in storage.values)
