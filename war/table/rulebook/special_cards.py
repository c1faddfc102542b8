"""The form's field for `beats`: pick a card, then pick the better cards that it beats."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from war.engine.cards import JOKER, JOKER_RANK, Card, rank_name
from war.engine.options import read_beats, write_beats
from war.engine.rules import Rules
from war.markup.cards import card_markup
from war.markup.controls import Attributes
from war.table.rulebook.rule_labels import RULE_LABELS
from war.text import say


def with_pair(beats: str, special: str, other: str, *, is_on: bool) -> str:
    pairs = set(read_beats(beats)) - {(special, other)}
    return write_beats([*pairs, (special, other)] if is_on else pairs)


def special_cards(rules: Rules, picked: str, key: str, report: Callable[[str], Attributes]) -> Node:
    """The field for `beats`.

    `picked` is the rank whose victims are on show, or "" for the first that has any. A card is
    picked with `report("beats")`, and told to beat another with `report("beats-7K")`.
    """
    pairs = read_beats(rules.beats)
    # A link may name ranks that the pack lacks, and they too must be there to be unticked.
    ranks = {*rules.ranks, *([JOKER_RANK] if rules.jokers else []), *"".join(map("".join, pairs))}
    strength = {rank: rules.strength([_card(rank)]) for rank in ranks}
    in_order = sorted(ranks, key=strength.__getitem__)

    def victims(special: str) -> list[str]:
        return [r for r in in_order if strength[r] > strength[special] or (special, r) in pairs]

    offered = [rank for rank in in_order if victims(rank)]
    specials = [special for special, _ in pairs]
    picked = picked if picked in offered else next(iter(specials), "")
    radios = [
        _chip(
            rank,
            {**report("beats"), "type": "radio", "name": key, "checked": rank == picked},
            is_special=rank in specials,
        )
        for rank in offered
    ]
    if not picked:
        return h.div(".chips.card-chips")[radios]
    boxes = [
        _chip(
            rank,
            {
                **report(f"beats-{picked}{rank}"),
                "type": "checkbox",
                "id": f"{key}-{picked}{rank}",
                "checked": (picked, rank) in pairs,
            },
        )
        for rank in victims(picked)
    ]
    return [
        h.div(".chips.card-chips")[radios],
        h.fieldset(".field.is-wide", id=f"{key}-victims")[
            # Translators: a heading, over cards to tick.
            h.legend[say("The {card} also beats:", card=rank_name(picked))],
            h.div(".chips.card-chips")[boxes],
        ],
        h.p(role="status")[RULE_LABELS["beats"].in_force(rules) if pairs else ""],
    ]


def _card(rank: str) -> Card:
    return JOKER if rank == JOKER_RANK else Card(f"{rank}S")


def _chip(rank: str, control: Attributes, *, is_special: bool = False) -> Element:
    return h.label(class_=["chip", {"is-special": is_special}])[
        h.input(control, value=rank, aria_label=rank_name(rank)),
        h.span(aria_hidden="true")[card_markup(_card(rank))],
    ]
