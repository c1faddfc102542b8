"""What a teacher and a pupil do on the page, for tests that use a Visit."""

from tests.table.helpers import work_through
from tests.visit import Visit, words
from war.classroom.records.result_links import write_result
from war.classroom.records.tasks import read_task
from war.classroom.teacher.taking import CAMERA
from war.ui.actions import Entry

CHAT = "Copy the class’s chat"
NAME = "What is your first name?"


def links(*results):
    return " ".join(map(write_result, results))


def take(teacher, *results):
    """Pastes their links, and goes on to see them."""
    return teacher.press("Paste links").fill(CHAT, links(*results)).press("See the results")


def camera(teacher, name, value):
    teacher.app.press(CAMERA(Entry(name, value)), teacher.app.dialogs[-1], is_button=False)
    return teacher.refresh()


def listed(visit, selector):
    return [words(each) for each in visit.screen.select(selector)]


def rows(teacher):
    return listed(teacher, "th[scope=row]")


def link_on(visit):
    return visit.screen.select_one(".link-text")["value"].partition("#")[2]


def begin(link, name, storage=None):
    return Visit(link, storage).fill(NAME, name).press("Start")


def play(pupil, slips=0):
    """To the end of the game. Returns their result."""
    work_through(pupil.session, range(slips))
    return pupil.refresh().session.pupil


def with_a_class(names, storage=None, name="Oak"):
    teacher = Visit("class&show=add", storage).fill("Name of the class", name)
    return teacher.fill("Type or paste the names", names).press("Save the list")


def set_a_task(teacher, group=None):
    """From the first page, and back to it. Returns the task."""
    teacher.press("Set a task").fill("6 × 7 Multiply").fill("× 7")
    if group:
        teacher.fill(group)
    task = read_task(link_on(teacher.press("Make the link")))
    teacher.press("Back")
    return task


def table(teacher):
    """The first page's cells by pupil, the latest first. A gap is "-"."""
    return {
        words(row.th): ["-" if cell.select(".is-gap") else words(cell) for cell in row.select("td")]
        for row in teacher.screen.select(".class-table tbody tr")
    }
