import csv

import pytest

from tests.classroom.pupils import SUMS, TABLES, result, whole_class
from tests.classroom.teaching import CHAT, camera, link_on, links, listed, rows, take
from tests.visit import Visit
from war.classroom.records.result_links import write_result
from war.classroom.records.tasks import read_task
from war.classroom.teacher.places import PanelPlace
from war.maths.chosen import facts_of
from war.saves import MemoryStorage, Store


def panel(teacher):
    return teacher.app.dialogs[-1].sheet().page


def is_awake(teacher):
    return teacher.app.dialogs[-1].sheet().keeps_awake


def test_a_task_is_set_and_the_next_starts_from_its_choices():
    teacher = Visit().press("For teachers", "Set a task").fill("Name of the task", "Oak <b>1</b>")
    teacher.submit().fill("6 × 7 Multiply").fill("× 7").fill("Many deals").press("Make the link")
    task = read_task(link_on(teacher))
    assert (task.name, task.level, task.seed) == ("Oak <b>1</b>", "times-7", None)
    assert (teacher.text("h3"), teacher.address) == (task.name, f"class={task.id}")
    assert is_awake(teacher.press("Big code"))
    assert not is_awake(teacher.press("Back"))
    assert teacher.press("Copy link").text(".link-copied") == "Copied."
    teacher.press("Back", "Set a task", "Make the link")
    assert read_task(link_on(teacher))[2:] == ("times-7", None)


def test_the_browsers_back_goes_back_a_panel_and_the_pages_back_leaves_no_dead_step():
    teacher = Visit("class").press("Set a task", "Make the link", "Big code")
    assert [panel(teacher.back()), panel(teacher.back())] == ["task", "home"]
    teacher.click(".class-tasks button").press("Scan codes", "Paste links", "Back", "Back")
    assert (panel(teacher), teacher.device.address.earlier) == ("home", [])


def test_a_reload_keeps_the_panel_and_back_still_leads_up():
    teacher = Visit(write_result(result())).press("Big code").reload()
    assert [panel(teacher), panel(teacher.press("Back"))] == ["project", "task"]
    assert panel(teacher.press("Back")) == "home"
    assert (teacher.press("Close").address, teacher.dialog) == ("", None)


@pytest.mark.parametrize("link", ["class=ffffffff", "class=ffffffff&show=code", "class&show=x"])
def test_an_address_of_something_that_is_not_here_opens_the_first_page(link):
    teacher = Visit(link)
    assert (panel(teacher), teacher.address) == ("home", "class")


@pytest.mark.parametrize(
    "place", [PanelPlace(), PanelPlace("", "new"), PanelPlace("0a1b2c3d", "pupil", "12ab")]
)
def test_a_place_is_read_from_its_address_in_any_case(place):
    assert PanelPlace.read(f"#{place}".upper()) == place


def test_results_come_by_link_and_by_chat_when_the_camera_is_refused():
    ada, ben, other = result(), result("<i>=Ben", 2), result("李明", 3, task=SUMS)
    teacher = Visit(write_result(ada))
    assert teacher.text(".class-ticks") == "Ada 2 of 3."
    assert "This is no exam" in teacher.text()
    assert "<i>=Ben was cut short or changed" in teacher.paste(write_result(ben)[:-9]).text()
    assert is_awake(teacher.click(".class-tasks button").press("Scan codes"))
    assert not is_awake(camera(teacher, "state", "refused"))
    assert "not allowed here" in teacher.text("#class-camera-words")
    teacher.press("Paste links").fill(CHAT, "Hello").press("Take results")
    assert teacher.text("#class-tally").startswith("There is no result in that text.")
    teacher.fill(CHAT, links(ada, ben, other)).press("Take results")
    assert listed(teacher, "#class-log li") == [
        "Ada Already counted.",
        "<i>=Ben 2 of 3.",
        "李明 2 of 3. Filed under “Сложение”.",
    ]
    assert rows(teacher.press("See the results")) == ["<i>=Ben", "Ada"]
    [text] = teacher.press("Download CSV").device.files.saved.values()
    assert [line[0] for line in csv.reader(text[1:].splitlines())] == ["Pupil", "<i>=Ben", "Ada"]


def test_scanning_lists_each_pupil_once_and_sounds_for_each_code():
    teacher = Visit("class").press("Scan codes")
    for code in (links(result()), links(result()), "https://example.org/"):
        camera(teacher, "code", code)
    assert listed(teacher, "#class-log li") == ["Ada 2 of 3."]
    assert teacher.text("#class-seen") == "That code is not a pupil’s result."
    assert teacher.device.sound.played == ["right", "right", "again"]
    assert rows(teacher.press("See the results")) == ["Ada"]


@pytest.mark.parametrize("way_out", ["See the results", "Save and finish", "Back", "Close", None])
def test_pasted_text_is_taken_however_its_panel_is_left(way_out):
    chat = f"{links(result('Cy', 3))} {links(result('Di', 4))[:-5]}"
    teacher = Visit(write_result(result())).press("Paste links").fill(CHAT, chat)
    teacher = teacher.press(way_out) if way_out else teacher.back()
    assert teacher.session.store.classbook.counts()[TABLES.id] == 2
    if way_out == "Close":
        teacher.press("For teachers")
    assert "Di was cut short" in teacher.text(".class-ticks")


def test_save_and_finish_puts_every_result_in_a_file_unless_that_is_cancelled():
    teacher = Visit("class")
    teacher.device.files.outcome = "cancelled"
    teacher.press("Paste links").fill(CHAT, links(*whole_class(size=3))).press("Save and finish")
    assert teacher.text("#class-keeping p").startswith("3 results are in no file yet. Cancelled.")
    teacher.device.files.outcome = "shared"
    teacher.press("Paste links").fill(CHAT, links(result())).press("Save and finish")
    assert teacher.text("#class-keeping p").startswith(
        "Every result has been put in a file. Shared"
    )
    [text] = teacher.device.files.saved.values()
    assert Store(MemoryStorage(), "/").import_file(text).class_results == 4


def test_a_result_and_a_task_are_deleted_only_once_that_is_agreed():
    teacher = take(Visit("class"), result(), result("Ben", 2))
    teacher.press("Delete the result of Ada", "Keep it", "Delete the result of Ben", "Delete")
    assert rows(teacher) == ["Ada"]
    teacher.press("Delete this task", "Delete")
    assert (panel(teacher), teacher.session.store.classbook.tasks()) == ("home", [])


def test_what_another_tab_takes_is_shown_when_the_page_is_told():
    teacher = Visit(write_result(result()))
    Visit(write_result(result("Ben", 2)), teacher.storage)
    teacher.app.saves_changed()
    assert rows(teacher) == ["Ada", "Ben"]


def test_full_storage_is_told_of_and_the_result_is_still_shown():
    teacher = Visit(write_result(result()), MemoryStorage(quota=10))
    assert ("blocked or full" in teacher.text(), rows(teacher)) == (True, ["Ada"])


def test_a_bar_shows_the_share_of_pupils_who_missed_the_fact():
    pupils = [result(f"P{n}", n, missed="7x8") for n in range(1, 5)]
    pupils += [result(f"P{n}", n, right="7x8", missed="") for n in range(5, 10)]
    [bar] = take(Visit("class"), *pupils).screen.select(".class-missed li")
    assert (bar.span.text, bar.i["style"]) == ("4 of 9 pupils", "--share:0.44")


def test_missed_facts_of_two_kinds_are_set_as_a_task_each_and_the_form_forgets_them():
    teacher = take(Visit("class"), result(missed="7x8 9-4 6x7"))
    assert listed(teacher, ".class-missed button small") == ["Multiply", "Subtract"]
    task = read_task(link_on(teacher.press("Set a task of these Multiply")))
    assert sorted(facts_of(task.level)) == ["6x7", "7x8"]
    teacher.paste("class").press("Set a task", "Make the link")
    assert read_task(link_on(teacher)).level == "multiply-10"
