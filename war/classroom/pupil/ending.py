"""The end of a task's game: its stars, and the code for all of the pupil's work so far."""

import htpy as h
from htpy import Node

from war.classroom.records.result_links import write_result
from war.classroom.records.results import TaskResult
from war.markup.controls import button, round_button, sends
from war.markup.links import qr_code
from war.maths.facts import read_fact
from war.maths.work import stars
from war.table.maths.ending import first_few, printout, stars_markup
from war.table.maths.praise import Schoolwork
from war.table.screens.ending import confetti, ending_title
from war.table.view.ending import Ending
from war.text import isolated, say
from war.ui import intents


def task_ending(ending: Ending, work: Schoolwork, result: TaskResult, site: str) -> Node:
    earned = [
        [stars_markup(stars(each.work), len(each.work)), h.p[each.words]] for each in work.pupils
    ]
    facts = first_few([read_fact(code).text for code in result.to_practise])
    panel = h.div(".class-ending")[
        h.div(".class-praise")[ending_title(ending.cheer), earned, h.small[work.topic]],
        h.button(".class-show", sends(intents.RESULT(result.pupil)))[
            qr_code(f"{site}#{write_result(result)}", aria_hidden="true"),
            say("Show your teacher, {name}", name=isolated(result.name)),
        ],
        h.div(".class-next")[
            facts and h.ul[[h.li[fact] for fact in facts]],
            h.div[
                what_next(result),
                button(say("Send a link"), intents.RESULT(result.pupil), sign="share"),
                round_button(say("Print"), intents.PRINT(), "print"),
            ],
        ],
    ]
    return [confetti(), panel, printout(work)]


def what_next(result: TaskResult) -> Node:
    carry_on = intents.CARRY_ON(result.pupil)
    return [
        button(say("Practise these"), carry_on, sign="star", look="is-main")
        if result.to_practise
        else button(say("Play again"), carry_on, sign="again"),
        button(say("Next pupil"), intents.TASK(result.task.link), sign="person"),
    ]
