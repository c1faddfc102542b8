"""Where hands lie on the felt: a tray for the one that is seen, and a fan of backs for the rest."""

from collections.abc import Callable
from typing import Any, NamedTuple

from war.table.view.floor_plan import Box, Home, Plan, Spot
from war.table.view.view import Layout

# A tray is this tall in widths of its cards, which leaves room for the fan's curve.
_TRAY = 1.58
_LEAST_TRAY, _MOST_TRAY = 70, 200
# From each card of a hand to the next, in widths of a card, and at least a fingertip if it can be.
_PITCH, _FINGERTIP = 0.84, 44
_SPREAD_DEGREES, _CURVE = 13, 0.1
# The same for backs, and how wide and tall their fan is.
_BACKS_PITCH, _BACKS_DEGREES, _BACKS_WIDE, _BACKS_TALL = 0.24, 10, 2.5, 1.75


class Fans(NamedTuple):
    """Where the hands lie.

    `trays` are at the near edge and, face to face, the far one. Each seat has its `backs`.
    """

    plan: Plan
    trays: tuple[Box, ...]
    backs: tuple[Spot, ...]
    size: int

    def is_far(self, seat: int) -> bool:
        return len(self.trays) > 1 and seat == 1

    def tray_of(self, seat: int) -> Box:
        return self.trays[self.is_far(seat)]

    def spots(self, seat: int, cards: int) -> list[Spot]:
        """The spots of the hand that is seen.

        Each card lies on the one before, and shows its corner.
        """
        tray, way = self.tray_of(seat), -1 if self.is_far(seat) else 1
        width = min(tray.height / _TRAY, tray.width / 3.7)
        reach = tray.width - 1.22 * width
        pitch = min(max(_PITCH * width, _FINGERTIP), reach / max(1, cards - 1))
        spots = []
        for place in range(cards):
            along = place - (cards - 1) / 2
            share = along / max(1, self.size - 1)
            drop = _CURVE * width * (4 * share**2 - 0.5)
            tilt = _SPREAD_DEGREES * share + (180 if way < 0 else 0)
            spots.append(Spot(tray.x + way * along * pitch, tray.y + way * drop, width, tilt))
        return spots

    def back_spots(self, seat: int, cards: int) -> list[Spot]:
        x, y, width, _ = self.backs[seat]
        squeeze = min(1, 4 / max(1, cards - 1))
        alongs = [(place - (cards - 1) / 2) * squeeze for place in range(cards)]
        return [
            Spot(x + _BACKS_PITCH * width * n, y + 0.03 * width * n**2, width, _BACKS_DEGREES * n)
            for n in alongs
        ]


def lay_out(
    width: float, height: float, layout: Layout, plan_for: Callable[[float, float], Plan]
) -> Fans:
    """Takes the trays off the felt, and has `plan_for` lay out the table in what is left."""
    has_people = any(seat.is_here for seat in layout.seats)
    edges = 0 if not has_people else 2 if layout.facing else 1
    share = 0.19 if edges == 2 else 0.3
    depth = min(max(_LEAST_TRAY, min(share * height, _TRAY * width / 4.3)), _MOST_TRAY)
    trays = (Box(0, height - depth, width, depth), Box(0, 0, width, depth))[:edges]
    plan = _lowered(plan_for(width, height - edges * depth), depth if edges == 2 else 0)
    return Fans(plan, trays, tuple(map(_backs, plan.homes)), layout.hand)


def _lowered(part: Any, by: float) -> Any:
    """Moves a plan, or any part of one, further down the felt."""
    match part:
        case Spot():
            return part._replace(y=part.y + by)
        case Box():
            return part._replace(top=part.top + by)
        case Plan() | Home():
            return type(part)(*(_lowered(each, by) for each in part))
        case tuple():
            return tuple(_lowered(each, by) for each in part)
    return part


def _backs(home: Home) -> Spot:
    """Places a fan of backs beside or above its character or, with no room, small in its paw."""
    box, (x, y, size, _), pile = home.box, home.character, home.piles[0]
    in_its_paw = Spot(x - 0.36 * size, y + 0.1 * size, 0.24 * size)
    if home.tray or home.stars.width:
        return in_its_paw
    if abs(pile.y - y) < size / 2:
        way = 1 if x > pile.x else -1
        room = box.width / 2 - way * (x - box.x) - size / 2
        width = min(0.9 * pile.width, room / _BACKS_WIDE)
        spot = Spot(x + way * (size + _BACKS_WIDE * width) / 2, y, width)
    else:
        way = 1 if y > pile.y else -1
        room = box.height / 2 - way * (y - box.y) - size / 2
        width = min(0.9 * pile.width, room / _BACKS_TALL, box.width / _BACKS_WIDE)
        spot = Spot(x, y + way * (size + _BACKS_TALL * width) / 2, width)
    return max(spot, in_its_paw, key=lambda each: each.width)
