"""Where each card of a view lies on a floor plan."""

from typing import NamedTuple

from war.table.play.scene import CardKey, Laid
from war.table.view.floor_plan import CARD_SHAPE, FRACTION_PITCH, Box, Plan, Spot
from war.table.view.view import View

# Cards in the pot overlap until only this much of each shows, and then begin another layer.
_LEAST_SHOWN = 0.62
_MOST_SHOWN = 0.8
_LAYERS_DRAWN = 2
_ABOVE_THE_POT = 300


class Lying(NamedTuple):
    """Of two cards that overlap, the one with the greater `height` is on top."""

    spot: Spot
    height: int
    is_buried: bool = False


class Arrangement(NamedTuple):
    """There is no `pot` in an ordinary round. `pot_count` is where its number stands."""

    cards: dict[CardKey, Lying]
    showings: tuple[Box, ...]
    pot: Box | None
    pot_count: Spot


def arrange(view: View, plan: Plan) -> Arrangement:
    places = [seat.place for seat in view.seats]
    has_pot = view.wars > 0 or any(place.stake for place in places)
    # In maths the pot's room is always kept, so that no answer moves the cards.
    rise = plan.rise * (has_pot or view.layout.mode == "maths")
    showings = tuple(box._replace(top=box.top - rise) for box in plan.showings)
    cards: dict[CardKey, Lying] = {}
    for seat, (place, box) in enumerate(zip(places, showings, strict=True)):
        # Face to face, cards are turned to whoever is asked, or else to their owner.
        is_far = view.layout.facing and (seat if view.reader is None else view.reader) == 1
        onward = -plan.card if is_far else plan.card
        tilt = 180 if is_far and view.layout.faces != "playing" else 0
        for order, card in enumerate(view.seats[seat].order[: len(place.showing)]):
            along = (order - (len(place.showing) - 1) / 2) * onward
            if view.layout.is_fraction:
                spot = Spot(box.x, box.y + FRACTION_PITCH * along, plan.card, tilt)
            else:
                spot = Spot(box.x + 1.05 * along, box.y, plan.card, tilt)
            cards[place.showing[card].key] = Lying(spot, _ABOVE_THE_POT)
        for laid in place.stake:
            if laid.mark == "thief":
                thief = Spot(box.x, box.y, plan.card, tilt=-7)
                cards[laid.key] = Lying(thief, _ABOVE_THE_POT + 1)
    staked = [laid for laid in _in_pot_order(view, showings) if laid.key not in cards]
    pot, count = _fan(staked, plan.pot)
    return Arrangement(cards | pot, showings, plan.pot if has_pot else None, count)


def _in_pot_order(view: View, showings: tuple[Box, ...]) -> list[Laid]:
    stakes = [seat.place.stake for seat in view.seats]
    if len(stakes) == 2:
        # Each side's stake grows outwards from the middle, under its own card.
        left, right = stakes if showings[0].x <= showings[1].x else stakes[::-1]
        return [*reversed(left), *right]
    return sorted((laid for stake in stakes for laid in stake), key=lambda laid: laid.order)


def _fan(staked: list[Laid], pot: Box) -> tuple[dict[CardKey, Lying], Spot]:
    width, badge = 0.9 * pot.height / CARD_SHAPE, max(30, 0.5 * pot.height)
    reach = pot.width - width - badge
    columns = int(reach / (_LEAST_SHOWN * width)) + 1
    if len(staked) > columns:
        # Whatever the player must see or touch goes on the top layer.
        staked = sorted(staked, key=lambda laid: bool(laid.mark or laid.is_next_prisoner))
    gaps = max(0, min(len(staked), columns) - 1)
    pitch = min(_MOST_SHOWN * width, reach / max(gaps, 1))
    first = pot.x - (gaps * pitch + badge) / 2
    cards = {}
    for order, laid in enumerate(staked):
        layer, column = divmod(order, columns)
        lift = min(layer, 4) * 0.05 * width
        spot = Spot(first + column * pitch, pot.y - lift, width, tilt=laid.order * 7 % 9 - 4)
        is_buried = order < len(staked) - _LAYERS_DRAWN * columns
        cards[laid.key] = Lying(spot, order + 1, is_buried)
    beside = first + gaps * pitch + (width + badge) / 2 if staked else pot.x
    return cards, Spot(beside, pot.y, badge)
