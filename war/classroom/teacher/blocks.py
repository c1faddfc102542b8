"""Pieces of markup that several of the teacher's panels show."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import htpy as h
from htpy import Attribute, Element, Node, VoidElement

from war.classroom.records.receipts import Receipt
from war.classroom.register import Lesson, Register
from war.engine.seating import MAX_NAME_LENGTH
from war.files.outcomes import FileOutcome
from war.markup.blocks import theirs, unseen
from war.markup.controls import Attributes, icon
from war.maths.facts import DIVIDED_BY, read_fact
from war.maths.topics import TOPICS, Topic
from war.text import say, say_count
from war.text.dates import date_words
from war.text.numbers import digits, maths, numeral, percentage, sums_run_leftwards

_HUES = 8
_SIGNS = {
    "add": "3 + 4",
    "subtract": "9 − 4",
    "multiply": "6 × 7",
    "mix": "×2 ×5",
    "divide": f"12 {DIVIDED_BY} 3",
    "decimals": numeral(0.7, 1),
    "biggest": "853",
    "fractions": "3/4" if sums_run_leftwards() else "¾",
    "negatives": "−5",
}


class Band(NamedTuple):
    """A band of scores: those of at least this share."""

    least: float
    look: str
    words: str


_HIGH, _MIDDLE = 0.85, 0.6
BANDS = (
    Band(_HIGH, "high", say("{share} or more", share=percentage(_HIGH))),
    Band(_MIDDLE, "middle", say("{share} or more", share=percentage(_MIDDLE))),
    Band(0, "low", say("Under {share}", share=percentage(_MIDDLE))),
)


def band_of(right: int, asked: int) -> Band:
    return next(band for band in BANDS if right / max(asked, 1) >= band.least)


def fraction(right: int, asked: int) -> Element:
    return h.bdi(dir="ltr")[f"{digits(right)}/{digits(asked)}"]


def group_name(group: str) -> str:
    return group or say("Whole class")


def text_field(key: str, value: str, report: Attributes, **more: Attribute) -> VoidElement:
    """A field for the name of a pupil, a group, a class or a task."""
    fixed: Attributes = {"type": "text", "dir": "auto", "autocomplete": "off"}
    return h.input(report, fixed, id=key, value=value, maxlength=MAX_NAME_LENGTH, **more)


def heading(words: Node) -> Element:
    """A panel's heading, where the focus starts."""
    return h.h3(tabindex=-1, autofocus=True)[words]


def box(look: str, title: str, *body: Node) -> Element:
    return h.section(class_=["class-box", look])[h.h4[title], body]


def foot(*buttons: Node) -> Element:
    no_exam = say("This is no exam: a determined pupil could forge a result.")
    return h.div(".class-foot")[h.p[h.small[no_exam]], h.div(".row")[buttons]]


def file_note(ending: str, latest: FileOutcome | None) -> Element:
    """Says what became of the latest download, if its name has that ending."""
    words = latest.words if latest and latest.name.endswith(ending) else None
    return h.p(".class-note", id=f"class-note-{ending}", role="status")[words]


def topic_sign(topic: Topic) -> Element:
    hue = list(TOPICS).index(topic.key) % _HUES
    return h.i(f".class-sign.hue-{hue}", aria_hidden="true")[maths(_SIGNS[topic.key])]


def day(at: int) -> Element:
    return h.span(translate="no")[date_words(at / 1e6)]


@cache
def fact_markup(code: str) -> Node:
    return str(h.bdi[read_fact(code).text])


def ticks(receipts: Sequence[Receipt]) -> Node:
    return h.ul(".class-ticks")[[_tick(each) for each in receipts]] if receipts else None


def _tick(receipt: Receipt) -> Element:
    is_refused = receipt.kind == "refused"
    name: Node = None if is_refused else [h.b[theirs(receipt.name)], " "]
    sign = icon("close" if is_refused else "check")
    return h.li(f".is-{receipt.kind}")[sign, h.span[name, receipt.words]]


def roll(register: Register, lesson: Lesson, *, with_ticks: bool) -> Element:
    """Lists who has not handed in, and `with_ticks` also who has."""
    missing = register.missing(lesson)
    words = say_count("{count} has not handed in", "{count} have not handed in", len(missing))
    shown = list(filter(lesson.is_for, register.list.pupils)) if with_ticks else missing
    names = [
        h.li[theirs(member.name)]
        if member in missing
        else h.li(".is-in")[icon("check"), theirs(member.name), unseen(f" {say('Handed in')}")]
        for member in shown
    ]
    return h.section(".class-box.class-roll", id=f"roll-{lesson.task.id}")[
        h.h4[
            lesson.group and [theirs(lesson.group), " · "],
            words if missing else say("Everybody has handed in"),
        ],
        h.ul(".class-names")[names] if names else None,
    ]
