"""What lies in the middle of the felt besides the cards: the pot, and the hand that points."""

from war.table.screens.seats import at, over
from war.table.view.arrangement import Arrangement
from war.table.view.floor_plan import Plan, Spot
from war.table.view.view import View
from war.text import say_count
from war.text.numbers import digits
from war.ui.parts import Part


def pot(view: View, arranged: Arrangement) -> list[Part]:
    box, count = arranged.pot, arranged.pot_count
    if not (box and view.pot):
        return [Part("pot", hidden=not view.pot)]
    label = say_count(
        "{count} card in the pot: spread it out",
        "{count} cards in the pot: spread them out",
        view.pot,
    )
    beside = count._replace(x=count.x - box.left, y=count.y - box.top)
    # Once the pot is won, the crown has its number, unless some cards would go unnoticed.
    is_counted = view.kind != "collect" or arranged.has_heap
    return [
        Part("pot", hidden=False, style=over(box)),
        Part("spread", aria_label=label),
        Part("pot-count", digits(view.pot), style=at(beside), hidden=not is_counted),
    ]


def pointer(view: View, plan: Plan, arranged: Arrangement) -> Part:
    """A hand shows a little one what to touch. Given a choice, it waves between the cards."""
    touched, seats = view.pointed_at or ("", [])
    if not seats:
        return Part("pointer", hidden=True)
    boxes = [arranged.showings[seat] for seat in seats]
    if touched == "deck":
        spot = plan.homes[seats[0]].piles[0]
    elif len(boxes) > 1:
        spot = Spot(plan.middle.x, max(box.top + 0.93 * box.height for box in boxes), 0)
    else:
        spot = Spot(boxes[0].x + 0.2 * boxes[0].width, boxes[0].top + 0.9 * boxes[0].height, 0)
    style = at(spot._replace(width=0.36 * plan.card))
    return Part("pointer", hidden=False, data_is_choice=len(seats) > 1, style=style)
