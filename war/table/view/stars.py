"""Where the stars lie that a seat fills on its way to a `war_limit`."""

from math import ceil
from typing import NamedTuple

from war.table.view.floor_plan import Box, Spot

# More than these, or smaller ones, cannot be taken in at a glance.
_MOST_IN_A_ROW, _MOST_ROWS = 5, 2
_SMALLEST = 11


class Stars(NamedTuple):
    """A spot for every star, or else one star and a `meter` that fills beside it."""

    spots: tuple[Spot, ...]
    meter: Box | None = None

    def spot_of(self, number: int) -> Spot:
        return self.spots[0 if self.meter else number - 1]


def lay_out_stars(limit: int, room: Box) -> Stars:
    def size_in(rows: int) -> float:
        return min(room.width / ceil(limit / rows), room.height / rows, room.width / 2.5)

    rows = max(range(1, _MOST_ROWS + 1), key=lambda rows: size_in(rows) * 0.8**rows)
    size, columns = size_in(rows), ceil(limit / rows)
    if limit > _MOST_IN_A_ROW * _MOST_ROWS or (size < _SMALLEST and limit > 3):
        return _star_and_meter(room)
    spots = []
    for order in range(limit):
        row, column = divmod(order, columns)
        in_this_row = min(columns, limit - row * columns)
        x = room.x + (column - (in_this_row - 1) / 2) * size
        spots.append(Spot(x, room.y + (row - (rows - 1) / 2) * size, size))
    return Stars(tuple(spots))


def _star_and_meter(room: Box) -> Stars:
    size = min(room.height, 0.3 * room.width)
    height = min(room.height, max(0.7 * size, 14))
    meter = Box(room.left + size / 2, room.y - height / 2, 0.97 * room.width - size / 2, height)
    return Stars((Spot(room.left + size / 2, room.y, size),), meter)
