"""Where a pupil answers: the problem, its keys or cards, and the picture after a slip."""

import htpy as h
from htpy import Node

from war.markup.controls import button, icon, sends
from war.maths.facts import Fact, term_text
from war.table.maths.pictures import PLACES, slip_markup
from war.table.play.question import WAR, Question
from war.table.view.view import View
from war.text import say
from war.text.numbers import digits, maths
from war.ui import intents
from war.ui.parts import Drawing, Part, drawing, flag


def desk_parts(view: View) -> list[Part]:
    question, is_turned = view.question or Question(()), view.is_turned
    fact, placed = question.fact, question.placed
    is_total = fact is not None and not (placed or question.pair)
    choices: Drawing | str = ""
    if fact and question.pair:
        choices = drawing(_numbers, fact, question.pair, is_turned)
    elif fact and placed:
        choices = drawing(_digit_cards, fact, placed).on(fact.code)
    is_signed = view.layout.faces == "signed"
    boxes = drawing(_boxes, fact, placed).on(fact.code) if fact and placed else ""
    return [
        Part("app", data_turned=is_turned, data_reader=view.reader),
        Part("desk-room", hidden=not is_turned),
        Part("keypad", hidden=not is_total),
        Part("answer", hidden=not is_total),
        Part("sign", hidden=not is_signed),
        Part("talk", data_signed=is_signed and is_total),
        Part("problem", maths(f"{fact.problem} =") if fact and is_total else ""),
        Part("total", value=digits(question.typed.replace("-", "−"))),
        Part("boxes", boxes, hidden=not placed),
        Part("choices", choices, hidden=not choices, aria_label=question.spoken or None),
        Part("slip", drawing(slip_markup, question.slip) if question.slip else ""),
    ]


def _boxes(fact: Fact, placed: tuple[int | None, ...]) -> Node:
    """A box for each place, with the digit that has been put in it."""

    def box(number: int, card: int | None, short: str, name: str) -> Node:
        key = sends(intents.KEY(f"box:{number}"))
        if card is None:
            return h.button(key, data_box=number)[short]
        # Translators: {place} is Hundreds, Tens or Ones.
        label = say("{place}: {digit}", place=name, digit=fact.numbers[card])
        return h.button(key, data_box=number, data_digit=card, aria_label=label)[
            digits(fact.numbers[card])
        ]

    places = zip(placed, PLACES[-len(placed) :], strict=True)
    return [box(number, card, *place) for number, (card, place) in enumerate(places)]


def _digit_cards(fact: Fact, placed: tuple[int | None, ...]) -> Node:
    cards = [
        button(
            digits(digit),
            intents.KEY(f"card:{card}"),
            look="is-card",
            data_digit=card,
            aria_pressed=flag(card in placed),
        )
        for card, digit in enumerate(fact.numbers)
    ]
    check = say("Check my answer")
    return [
        h.div(".digits")[cards],
        button(icon("erase"), intents.KEY("erase"), aria_label=say("Erase")),
        button(icon("check"), intents.KEY("enter"), look="is-main", aria_label=check),
    ]


def _numbers(fact: Fact, pair: tuple[int, ...], is_turned: bool) -> Node:
    """Two numbers to compare, with Equal between them."""
    first, second = (_number(seat, fact, place) for place, seat in enumerate(pair))
    equal = button(say("Equal"), intents.PICK(WAR), look="is-equal", sign="equals")
    return [second, equal, first] if is_turned else [first, equal, second]


def _number(seat: int, fact: Fact, place: int) -> Node:
    term, name = fact.terms[place], fact.written[place]
    look = "is-card is-number is-below" if term[0] < 0 else "is-card is-number"
    face = [h.span[name]] if fact.kind == "~" else [h.span[term_text((n,))] for n in term]
    return button(face, intents.PICK(seat), look=look, aria_label=name)
