"""Pieces of markup that several of the teacher's panels show."""

from collections.abc import Sequence
from functools import cache

import htpy as h
from htpy import Element, Node

from war.classroom.records.receipts import Receipt
from war.files.outcomes import Outcome
from war.markup.blocks import theirs
from war.markup.controls import icon
from war.maths.facts import read_fact
from war.maths.topics import TOPICS, Topic
from war.text import say
from war.text.dates import date_words
from war.text.numbers import maths, sums_run_leftwards

_SIGNS = {
    "add": "3 + 4",
    "subtract": "9 − 4",
    "multiply": "6 × 7",
    "biggest": "853",
    "fractions": "3/4" if sums_run_leftwards() else "¾",
    "negatives": "−5",
}


def heading(words: Node) -> Element:
    """The focus starts here."""
    return h.h3(tabindex=-1, autofocus=True)[words]


def box(look: str, title: str, *body: Node) -> Element:
    return h.section(class_=["class-box", look])[h.h4[title], body]


def foot(*buttons: Node) -> Element:
    no_exam = say("This is no exam: a determined pupil could forge a result.")
    return h.div(".class-foot")[h.p[h.small[no_exam]], h.div(".row")[buttons]]


def file_note(ending: str, latest: Outcome | None) -> Element:
    """Says what became of the latest download, if its name has that ending."""
    words = latest.words if latest and latest.name.endswith(ending) else None
    return h.p(".class-note", id=f"class-note-{ending}", role="status")[words]


def topic_sign(topic: Topic) -> Element:
    hue = list(TOPICS).index(topic.key)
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
    name = None if is_refused else [h.b[theirs(receipt.name)], " "]
    sign = icon("close" if is_refused else "check")
    return h.li(f".is-{receipt.kind}")[sign, h.span[name, receipt.words]]
