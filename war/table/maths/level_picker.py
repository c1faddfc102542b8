"""Choosing a level of a topic, in New game and in the teacher's form alike."""

import htpy as h
from htpy import Node

from war.link.levels import TABLES, mix_of, tables_of
from war.markup.blocks import unseen
from war.markup.controls import Attributes, chips, reports
from war.maths.facts import DIVIDED_BY
from war.maths.topics import Level, Topic, level_name
from war.text import say
from war.text.numbers import digits, maths
from war.ui.actions import Action, Entry

# A table of a mix is ticked or unticked. Whoever shows the picker handles it, with `with_table`.
TICK_TABLE = Action("tick-table", Entry.read)


def level_picker(topic: Topic, level: str, report: Attributes) -> Node:
    """A picker of a topic's levels. `report` has the attributes by which a level is chosen."""
    if topic.key == "mix":
        return _ticks(level)
    named = [(each.key, each.name) for each in topic.levels if len(tables_of(each.key)) != 1]
    if all(each.key != level for each in topic.levels):
        # Only a link can ask for a mix of divisions.
        named.append((level, level_name(level)))
    tables = [(each.key, _table(each)) for each in topic.levels if len(tables_of(each.key)) == 1]
    return [
        chips("level", say("Level"), named, level, report),
        tables and chips("level", say("Or one times table"), tables, level, report, "table"),
    ]


def with_table(level: str, ticked: Entry) -> str:
    """The mix with that table put in or taken out. Its last table stays."""
    tables, table = set(tables_of(level)), {int(ticked.name)}
    changed = tables | table if ticked.value == "on" else tables - table
    return mix_of("times", changed or tables)


def _table(level: Level) -> Node:
    sign = DIVIDED_BY if level.key.startswith("divide") else "×"
    short = maths(f"{sign} {digits(tables_of(level.key)[0])}")
    return [h.span(aria_hidden="true")[short], unseen(level.name)]


def _ticks(level: str) -> Node:
    boxes = [
        h.label(".chip")[
            h.input(
                reports(TICK_TABLE, str(table)), type="checkbox", checked=table in tables_of(level)
            ),
            h.span(".table")[_table(Level(key, level_name(key)))],
        ]
        for key, table in TABLES.items()
    ]
    return h.fieldset(".field.is-wide")[
        h.legend[say("Choose the tables to mix")], h.div(".chips", data_of="table")[boxes]
    ]
