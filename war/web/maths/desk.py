"""Where a pupil answers: the problem, its keys or cards, and the picture after a slip."""

from collections.abc import Callable

from war.maths.facts import Fact, Term, term_text
from war.table.play.question import WAR, Question
from war.table.view.view import View
from war.text import say
from war.text.numbers import digits, maths
from war.web.dom import Element, Painter, find_all, make, part, set_attributes
from war.web.legacy import Intent
from war.web.loading import hide_until_styled
from war.web.markup import escape, icon
from war.web.maths.dragging import DigitDragging
from war.web.maths.pictures import PLACES, slip_markup


def _key(value: str, face: str, label: str = "", attributes: str = 'class="button"') -> str:
    named = f' aria-label="{escape(label)}"' * bool(label)
    return (
        f'<button type="button" {attributes} data-intent="key" data-value="{value}"{named}>'
        f"{face}</button>"
    )


class Desk:
    def __init__(self, act: Callable[[Intent], None]) -> None:
        self._paint = Painter(part)
        self._on_the_felt: list[Element] = []
        part("mat").append(make('<div id="slip"></div>'))
        part("talk").append(make('<div id="boxes" hidden></div>'))
        sign = _key("sign", "+/−", say("Minus sign"), 'id="sign" class="button" hidden')
        part("answer").append(make(sign))
        part("controls").append(make('<div id="choices" role="group" tabindex="-1" hidden></div>'))
        part("controls").after(make('<div id="desk-room" hidden></div>'))
        DigitDragging(lambda key: act(Intent("key", key)))
        # A game that opens on its ending is not seen until the styles have come.
        hide_until_styled(part("ending"), "maths")

    def draw(self, view: View) -> None:
        paint, question = self._paint, view.question or Question(())
        fact, is_turned = question.fact, view.is_turned
        is_total = fact is not None and not (question.placed or question.pair)
        paint.attributes("app", data_turned=is_turned, data_reader=view.reader)
        paint.attributes("desk-room", hidden=not is_turned)
        paint.attributes("keypad", hidden=not is_total)
        paint.attributes("answer", hidden=not is_total)
        is_signed = view.layout.faces == "signed"
        paint.attributes("sign", hidden=not is_signed)
        paint.attributes("talk", data_signed=is_signed and is_total)
        paint.attributes("boxes", hidden=not question.placed)
        paint.attributes("choices", hidden=is_total or not fact, aria_label=question.spoken or None)
        paint.fill("slip", question.slip, slip_markup)
        paint.text("problem", maths(f"{fact.problem} =") if fact and is_total else "")
        if paint.is_new("typed", question.typed):
            part("total").value = digits(question.typed.replace("-", "−"))
        paint.fill("boxes", len(question.placed), _boxes)
        paint.fill("choices", not is_total and fact and (fact, question.pair, is_turned), _choices)

    def mark_digits(self, view: View) -> None:
        """Comes after the felt is drawn, as its cards can be moved too."""
        question = view.question or Question(())
        if self._paint.is_new("placed", (view.layout, view.rounds, view.wars, question)):
            self._draw_digits(question)

    def _draw_digits(self, question: Question) -> None:
        for card in self._on_the_felt:
            set_attributes(card, {"data-digit": None, "data-place": None})
        self._on_the_felt = []
        if not (question.fact and question.placed):
            return
        numbers, places = question.fact.numbers, PLACES[-len(question.placed) :]
        for box, card, (short, name) in zip(
            find_all("#boxes button"), question.placed, places, strict=True
        ):
            box.textContent = short if card is None else digits(numbers[card])
            label = (
                # Translators: {place} is Hundreds, Tens or Ones.
                None if card is None else say("{place}: {digit}", place=name, digit=numbers[card])
            )
            set_attributes(box, {"data-digit": card, "aria-label": label})
        for number, card in enumerate(find_all("#choices [data-digit]")):
            card.setAttribute("aria-pressed", str(number in question.placed).lower())
        self._on_the_felt = find_all(f'[data-seat="{question.seat}"] .showing .card')
        for number, card in enumerate(self._on_the_felt):
            set_attributes(card, {"data-digit": number, "data-place": question.order.index(number)})


def _boxes(count: int) -> str:
    return "".join(_key(f"box:{box}", "", "", f'data-box="{box}"') for box in range(count))


def _choices(asked: tuple[Fact, tuple[int, ...], bool]) -> str:
    fact, pair, is_turned = asked
    if pair:
        first, second = map(_number, pair, fact.terms)
        equal = (
            f'<button type="button" class="button is-equal" data-intent="pick" data-value="{WAR}">'
            f"{icon('equals')}{escape(say('Equal'))}</button>"
        )
        return second + equal + first if is_turned else first + equal + second
    cards = (
        _key(f"card:{card}", digits(digit), "", f'class="button is-card" data-digit="{card}"')
        for card, digit in enumerate(fact.numbers)
    )
    return (
        f'<div class="digits">{"".join(cards)}</div>'
        + _key("erase", icon("erase"), say("Erase"))
        + _key("enter", icon("check"), say("Check my answer"), 'class="button is-main"')
    )


def _number(seat: int, term: Term) -> str:
    face = "".join(f"<span>{term_text((number,))}</span>" for number in term)
    return (
        f'<button type="button" class="button is-card is-number{" is-below" * (term[0] < 0)}" '
        f'data-intent="pick" data-value="{seat}" aria-label="{term_text(term)}">{face}</button>'
    )
