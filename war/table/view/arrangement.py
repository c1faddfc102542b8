"""Where each card of a view lies on a floor plan."""

from itertools import accumulate
from typing import NamedTuple

from war.table.play.scene import CardKey, Laid
from war.table.view.floor_plan import CARD_SHAPE, FRACTION_PITCH, Box, Plan, Spot
from war.table.view.view import View

# How much of its width a card in the pot shows. Those that do not fit lie in a heap at one end.
_LEAST_SHOWN, _READABLE, _MOST_SHOWN = 0.2, 0.62, 0.8
_MOST_KEPT_READABLE = 2
_HEAP_DRAWN = 4
# A stealing Jack shares the place of its owner's cards, and each is this much of its usual size.
_THIEF, _BESIDE_A_THIEF = 0.72, 0.56
_ABOVE_THE_POT = 300


class Lying(NamedTuple):
    """How one card lies. Of two that overlap, the one with the greater `height` is on top.

    One that `is_squeezed` shows little but its corner, and one that `is_buried` is not drawn.
    """

    spot: Spot
    height: int
    is_buried: bool = False
    is_squeezed: bool = False


class Arrangement(NamedTuple):
    """Where all the cards lie.

    There is no `pot` in an ordinary round. `pot_count` is where its number stands. It `has_heap` if
    it has too many cards for each to be seen.
    """

    cards: dict[CardKey, Lying]
    showings: tuple[Box, ...]
    pot: Box | None
    pot_count: Spot
    has_heap: bool


def arrange(view: View, plan: Plan) -> Arrangement:
    places = [seat.place for seat in view.seats]
    has_pot = view.wars > 0 or any(place.stake for place in places)
    # In maths the pot's room is always kept, so that no answer moves the cards.
    rise = plan.rise if has_pot or view.layout.mode == "maths" else 0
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
            if place.has_stolen:
                spot = _making_way(spot, box)
            cards[place.showing[card].key] = Lying(spot, _ABOVE_THE_POT)
        for laid in place.stake:
            if laid.mark == "thief":
                cards[laid.key] = Lying(_thief(box, plan.card), _ABOVE_THE_POT + 1)
    staked = [laid for laid in _in_pot_order(view, showings) if laid.key not in cards]
    pot, count, has_heap = _fan(staked, plan.pot)
    return Arrangement(cards | pot, showings, plan.pot if has_pot else None, count, has_heap)


def _making_way(spot: Spot, showing: Box) -> Spot:
    """Shrinks a card toward the top left corner of its showing."""
    x = showing.left + (spot.x - showing.left) * _BESIDE_A_THIEF
    y = showing.top + (spot.y - showing.top) * _BESIDE_A_THIEF
    return Spot(x, y, spot.width * _BESIDE_A_THIEF, spot.tilt)


def _thief(showing: Box, card: float) -> Spot:
    width = _THIEF * card
    right, bottom = showing.left + showing.width, showing.top + showing.height
    return Spot(right - width / 2, bottom - CARD_SHAPE * width / 2, width, tilt=4)


def _in_pot_order(view: View, showings: tuple[Box, ...]) -> list[Laid]:
    stakes = [seat.place.stake for seat in view.seats]
    if len(stakes) == 2:
        # Each side's stake grows outwards from the middle, under its own card.
        left, right = stakes if showings[0].x <= showings[1].x else stakes[::-1]
        return [*reversed(left), *right]
    return sorted((laid for stake in stakes for laid in stake), key=lambda laid: laid.order)


def _fan(staked: list[Laid], pot: Box) -> tuple[dict[CardKey, Lying], Spot, bool]:
    """The cards in a row, the place of their number, and whether some lie in a heap."""
    width, badge = 0.9 * pot.height / CARD_SHAPE, max(30, 0.5 * pot.height)
    reach = (pot.width - width - badge) / width
    if (len(staked) - 1) * _READABLE > reach:
        # Whatever the player must see or touch goes on top.
        staked = sorted(staked, key=_stands_out)
    gaps = _gaps(len(staked), sum(map(_stands_out, staked)), reach)
    heaped = max(0, len(staked) - 1 - len(gaps))
    first = pot.x - (sum(gaps) * width + badge) / 2
    places = [first + along * width for along in accumulate(gaps, initial=0.0)]
    cards = {}
    for order, laid in enumerate(staked):
        column, depth = max(0, order - heaped), max(0, heaped - order)
        is_squeezed = column < len(gaps) and gaps[column] < _READABLE
        tilt = (laid.order * 7 % 9 - 4) / (4 if is_squeezed and not depth else 1)
        spot = Spot(places[column], pot.y + min(depth, _HEAP_DRAWN) * 0.03 * width, width, tilt)
        cards[laid.key] = Lying(spot, order + 1, depth > _HEAP_DRAWN, is_squeezed)
    beside = places[-1] + (width + badge) / 2 if staked else pot.x
    return cards, Spot(beside, pot.y, badge), heaped > 0


def _stands_out(laid: Laid) -> bool:
    return bool(laid.mark) or laid.is_next_prisoner


def _gaps(cards: int, standing_out: int, reach: float) -> list[float]:
    """The gaps between a row's cards, in widths of a card, for as many as fit in `reach`."""
    if (cards - 1) * _READABLE <= reach:
        return [min(_MOST_SHOWN, reach / (cards - 1)) for _ in range(cards - 1)]
    wide = [_READABLE] * min(standing_out - 1, _MOST_KEPT_READABLE, int(reach / 2 / _READABLE))
    rest = reach - sum(wide)
    narrow = min(cards - 1 - len(wide), int(rest / _LEAST_SHOWN))
    return [rest / narrow for _ in range(narrow)] + wide
