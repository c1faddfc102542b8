"""The page "Who plays?": the chosen game, its level, the seats and what suits them."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.family.new_game import actions
from war.family.new_game.draft import Draft
from war.family.new_game.games import tile_colour, tile_face
from war.family.new_game.notes import aside_note, house_note, note
from war.family.new_game.pictures import sign
from war.family.new_game.seats import seats
from war.family.tactics.offers import in_new_game
from war.markup.controls import button, reports, switch
from war.maths.facts import read_fact
from war.maths.practice import MOST_FACTS
from war.maths.topics import TOPICS
from war.table.maths.level_picker import level_picker
from war.text import say


def who_page(draft: Draft, missed_facts: Sequence[str]) -> Node:
    return [
        h.div("#setup-banner", class_=tile_colour(draft, draft.tile))[
            h.div("#setup-game")[tile_face(draft, draft.tile)],
            # Most house rules go by ranks, which printed cards do not show.
            not draft.faces and button([sign("house"), say("House rules")], actions.PAGE("rules")),
        ],
        draft.tile in TOPICS and _levels(draft),
        _practice(missed_facts) if missed_facts else None,
        draft.tile == "tactics" and in_new_game(),
        house_note(draft),
        aside_note(draft),
        seats(draft),
        _crowd(draft) if draft.crowd_rules else None,
    ]


def _levels(draft: Draft) -> Node:
    return h.div("#maths-levels")[
        level_picker(TOPICS[draft.tile], draft.level, reports(actions.LEVEL))
    ]


def _practice(facts: Sequence[str]) -> Node:
    problems = [(h.bdi[read_fact(code).problem], " ") for code in facts[:MOST_FACTS]]
    practise = button(say("Practise these"), actions.PRACTISE())
    return note("practice", say("Missed before:"), problems, practise)


def _crowd(draft: Draft) -> Node:
    return h.div("#setup-crowd.setup-box")[
        switch(
            "setup-crowding",
            # Translators: a switch. "Suit" is a verb: adapt the rules to many players.
            say("Suit a big table"),
            say("Sets rules that keep wars small and make the game last."),
            draft.suits_crowd,
            reports(actions.SUIT_CROWD),
        ),
        draft.suits_crowd and note("suited", say("For a big table:"), " ".join(draft.crowd_rules)),
    ]
