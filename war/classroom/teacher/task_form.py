"""The form that sets a task."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Element

from war.classroom.pupil.task_games import one_deal
from war.classroom.records.class_lists import Audience
from war.classroom.records.tasks import new_task
from war.classroom.teacher.blocks import group_name, heading, text_field, topic_sign
from war.classroom.teacher.panel import Desk, Panel, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.markup.controls import Choices, button, chips, reports
from war.maths.chosen import facts_of
from war.maths.topics import TOPICS, topic_of
from war.table.maths.level_picker import TICK_TABLE, level_picker, with_table
from war.text import say, say_as
from war.ui.actions import Action, Entry, handles, nothing

_CHOOSE = Action("choose", Entry.read)
_TOPIC = Action("topic", str)
_NAMED = Action("named", nothing)
_MAKE = Action("make", nothing)
_DEALS = (
    ("one", say("One deal"), say("Everybody gets the same problems.")),
    ("many", say("Many deals"), say("Each pupil gets their own.")),
)


class TaskDraft(NamedTuple):
    name: str = ""
    level: str = TOPICS["add"].usual
    deals: str = "one"
    topic: str = ""
    group: str = ""


def task_form(draft: TaskDraft, groups: Sequence[str]) -> Element:
    # A mix stays one while its tables are being changed, even if only one is ticked.
    topic = TOPICS[draft.topic] if draft.topic else topic_of(draft.level)
    topics: Choices = ((key, [topic_sign(each), each.name]) for key, each in TOPICS.items())
    deals: Choices = ((key, [name, h.small[why]]) for key, name, why in _DEALS)
    audiences = ((group, h.bdi[group_name(group)]) for group in ("", *groups))
    such_as = say("Such as: Oak class, Monday")
    name = text_field("class-name", draft.name, reports(_CHOOSE, "name"), placeholder=such_as)
    return h.form("#class-form.class-box", reports(_NAMED))[
        h.div(".field.is-wide")[h.label(for_="class-name")[say("Name of the task")], name],
        bool(groups)
        and chips("group", say("For"), audiences, draft.group, reports(_CHOOSE, "group")),
        h.div("#class-topics")[chips("topic", say("Topic"), topics, topic.key, reports(_TOPIC))],
        h.div("#class-levels")[level_picker(topic, draft.level, reports(_CHOOSE, "level"))],
        h.div("#class-deals")[
            chips("deals", say_as("deals", "Cards"), deals, draft.deals, reports(_CHOOSE, "deals"))
        ],
    ]


class TaskForm(Panel):
    """The form that sets a task. It starts from the last task's choices."""

    kind = "form"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self.parent, self._draft = PanelPlace(place.subject), TaskDraft()
        class_list = self.book.classes.get(place.subject)
        self._groups = class_list.groups if class_list else ()
        if last := next((filed.task for filed in self.book.tasks()), None):
            level = topic_of(last.level).usual if facts_of(last.level) else last.level
            self._draft = TaskDraft("", level, "many" if last.seed is None else "one")

    def contents(self) -> PanelContents:
        make = button(say("Make the link"), _MAKE(), sign="check", look="is-main")
        return PanelContents(
            [heading(say("Set a task")), task_form(self._draft, self._groups)], make
        )

    @handles(_CHOOSE)
    def _choose(self, entry: Entry) -> None:
        self._draft = self._draft._replace(**{entry.name: entry.value})

    @handles(_TOPIC)
    def _choose_topic(self, key: str) -> None:
        self._draft = self._draft._replace(level=TOPICS[key].usual, topic=key)

    @handles(TICK_TABLE)
    def _tick_table(self, ticked: Entry) -> None:
        self._draft = self._draft._replace(level=with_table(self._draft.level, ticked), topic="mix")

    @handles(_NAMED)
    def _leave_the_name(self) -> None:
        # Enter after the name only puts a tablet's keyboard away: there is more to choose.
        self.focus = '[name="topic"]:checked'

    @handles(_MAKE)
    def _make(self) -> None:
        draft = self._draft
        seed = one_deal(draft.level) if draft.deals == "one" else None
        task = new_task(draft.name, draft.level, seed)
        self.book.set_task(task, Audience(self.place.subject, draft.group))
        self.switch_to(PanelPlace(task.id))
