"""Half a term of one class, through the teacher's page and the pupils' tablets."""

import csv
import json
import re
from collections import Counter

import pytest

from tests.classroom.teaching import (
    CHAT,
    NAME,
    begin,
    link_on,
    links,
    listed,
    play,
    set_a_task,
    table,
    with_a_class,
)
from tests.visit import Visit, words
from war.maths.facts import read_fact
from war.saves import MemoryStorage, Store, values

GROUPS = {
    "Red": ["Ada Lovelace", "Sam Jones"],
    "Blue": ["Sam Smith", "Zoë Ball"],
    "Green": ["Benjamin Okri", "李明"],
}
TYPED = {
    "Ada Lovelace": "ada",
    "Sam Jones": "Sam",
    "Sam Smith": "Sam",
    "Zoë Ball": "ZOE",
    "Benjamin Okri": "Benny",
    "李明": "李明",
}
WEEK = 7 * 24 * 3600


def slips_of(pupil, week):
    return 5 - week if pupil == "Ada Lovelace" else 1


def slips_in(score):
    """A war adds a problem, so the number asked differs from deal to deal."""
    numbers = [int(each) for each in re.findall(r"\d+", score)]
    return numbers[1] - numbers[0] if numbers else None


def do_the_task(tablet, link, pupil, week):
    """They type their name in the first week, and press it after that."""
    visit = Visit(link, tablet)
    visit = visit.press(TYPED[pupil]) if week else visit.fill(NAME, TYPED[pupil]).press("Start")
    return play(visit, slips_of(pupil, week))


def answer_every_question(teacher):
    """Returns how many there were."""
    asked = 0
    if teacher.text("#class-doubts"):
        teacher.press("Who is it?")
        while question := teacher.screen.select_one(".class-question"):
            group = words(question.select_one("li b"))
            [pupil] = [name for name in GROUPS[group] if TYPED[name] in words(question.h4)]
            [button] = [each for each in question.select("button") if pupil in words(each)]
            teacher.click(f'[data-value="{button["data-value"]}"]')
            asked += 1
        teacher.press("Done")
    return asked


@pytest.fixture(scope="module")
def term():
    """The teacher's storage after six weeks, and how many questions each week brought."""
    now, tablets, asked = [1_700_000_000], {group: MemoryStorage() for group in GROUPS}, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(values, "time", lambda: now[0])
        register = (f"{name}\t{group}" for group, names in GROUPS.items() for name in names)
        teacher = with_a_class("\n".join(register))
        for week in range(6):
            teacher = Visit("class", teacher.storage)
            if week:
                teacher.press("Set again", "Set 3 tasks")
            else:
                for group in GROUPS:
                    set_a_task(teacher, group)
                teacher.press("Show the codes")
            codes = {words(li.h3): li.find("war-code")["data-link"] for li in teacher.screen("li")}
            results = [
                do_the_task(tablets[group], codes[group].partition("#")[2], pupil, week)
                for group, pupils in GROUPS.items()
                for pupil in pupils
                if (pupil, week) != ("Zoë Ball", 2)
            ]
            teacher.press("Back", "Paste links").fill(CHAT, links(*results))
            asked.append(answer_every_question(teacher.press("Save and finish")))
            now[0] += WEEK
    return teacher.storage.values, asked


@pytest.fixture
def teacher(term):
    return Visit("class", MemoryStorage(term[0]))


def test_only_the_first_week_has_questions_and_every_week_has_new_deals(term, teacher):
    assert term[1] == [3, 0, 0, 0, 0, 0]
    assert len({filed.task.seed for filed in teacher.session.store.classbook.tasks()}) == 18


def test_the_first_page_has_each_group_against_its_six_tasks(teacher):
    cells = table(teacher)
    assert list(cells) == list(TYPED)
    assert [slips_in(cell) for cell in cells["Ada Lovelace"]] == [0, 1, 2, 3, 4, 5]
    assert [slips_in(cell) for cell in cells["Zoë Ball"]] == [1, 1, 1, None, 1, 1]
    looks = [each["class"][1] for each in teacher.screen.select("tbody tr")[0].select("td > span")]
    assert (looks[0], looks[3]) == ("is-high", "is-middle")
    assert "accuracy, not speed" in teacher.text()
    assert len(listed(teacher.press("18 tasks"), ".class-tasks li")) == 18


def test_a_pupils_sheet_has_their_weeks_and_facts_and_no_other_child(teacher):
    sheet = teacher.press("Zoë Ball").screen
    assert list(map(slips_in, listed(teacher, ".class-scores li > span"))) == [1, 1, None, 1, 1, 1]
    assert not [name for name in TYPED if name != "Zoë Ball" and name in str(sheet)]
    marks = Counter(each["aria-label"] for each in sheet.select(".class-square i"))
    assert (marks["Secure"] + marks["Shaky"], marks["Not yet asked"]) == (23, 121)
    assert marks["Shaky"] in (1, 2)
    assert len(sheet.select(".class-bars li")) == 1
    assert teacher.press("Print").device.sharing.printed == 1
    assert teacher.press("Next pupil").text("h3") == "Benjamin Okri"
    teacher.press("Back", "A sheet for each pupil")
    assert listed(teacher, ".class-pupil h3") == list(TYPED)


def test_most_missed_counts_what_is_still_missed_for_the_class_or_a_group(teacher):
    def missed():
        return [text.split()[:3] for text in listed(teacher, "#class-next li span")]

    assert sum(int(count) for count, _, _ in missed()) == 5
    assert {met for _, _, met in missed()} == {"6"}
    teacher.fill("Red")
    assert missed() == [["1", "of", "2"]]


def test_the_spreadsheet_has_one_name_for_each_pupil(teacher):
    saved = teacher.press("Download CSV", "Spreadsheet of all tasks").device.files.saved
    _, *lines = csv.reader(saved["war-all-tasks.csv"].splitlines())
    assert Counter(line[0] for line in lines) == dict.fromkeys(TYPED, 6) | {"Zoë Ball": 5}
    ada = json.loads(saved["war-all-tasks.xlsx"].splitlines()[-6])
    assert ada[:2] == ["Ada Lovelace", "Red"]
    scores = [cell.split("/") for cell in reversed(table(teacher)["Ada Lovelace"])]
    assert [cell["value"] for cell in ada[2:] if cell] == [int(a) / int(b) for a, b in scores]


def test_the_class_file_opens_the_same_page_on_another_device(teacher):
    [text], laptop = (
        teacher.press("Save the class’s file").device.files.saved.values(),
        MemoryStorage(),
    )
    for _ in range(2):
        Store(laptop, "/war/").import_file(text)
    assert table(Visit("class", laptop)) == table(teacher)


def test_one_press_sets_a_group_its_most_missed_facts(teacher):
    shown = {text.split(" = ")[0] for text in listed(teacher.fill("Blue"), "#class-next li b")}
    pupil = begin(link_on(teacher.press("Set a task of these")), "Sam")
    assert {read_fact(fact).problem for fact, _ in play(pupil).answers} == shown
    assert teacher.text(".class-roll") == "Blue · 2 have not handed in Sam Smith Zoë Ball"


def test_a_task_for_one_pupil_is_no_gap_for_any_other(teacher):
    before = table(teacher)
    teacher.press("Zoë Ball", "Set a task of these", "Set again")
    assert teacher.text(".class-roll") == "1 has not handed in Zoë Ball"
    teacher.press("Back", "Back")
    assert listed(teacher, ".class-absent") == ["Not handed in"] * 3
    assert table(teacher.press("Back")) == before
    assert "Set 3 tasks" in teacher.press("Set again").buttons()
