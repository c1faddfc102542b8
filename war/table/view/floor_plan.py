"""Where things stand on a felt of some size: homes at two edges, and the cards between them.

The plan depends on nothing that changes in a game, so nothing is resized from step to step.
Lengths are pixels from the felt's top left corner. static/css/seats.css repeats the two decks
of an ordinary game, to paint them before Python starts.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

CARD_SHAPE = 1.4
# From the top card of a fraction to the bottom one, in widths of a card. The bar lies between.
FRACTION_PITCH = 1.68
_SIDE_BY_SIDE = 1.1
_GAP = 6
# A badge's lettering is this share of a card's width, within these pixels, as in middle.css.
_LETTERING, _LEAST_LETTERING, _MOST_LETTERING = 0.16, 12, 34
# How far badges stand out from a showing, in heights of their lettering: the winner's crown above,
# and below it the owner's face, which is tucked in over a pot, or the total of several cards.
CROWN, OWNER, _OWNER_OVER_A_POT, _TOTAL = 0.75, 0.81, 0.33, 2.0
# Between the homes of neighbours, in widths of a pile: a tray's rim, and the felt beyond it.
_RIM, _APART = 0.1, 0.08
# The height of a row of stars, in widths of a pile.
_STARS = 0.6


class Spot(NamedTuple):
    """The centre and width of a card or a character, and its turn in degrees."""

    x: float
    y: float
    width: float
    tilt: float = 0


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2


class Home(NamedTuple):
    """A seat's own ground: its character, then its deck and any discard pile, and any stars.

    At a table of more than two, a `tray` lies under them and shows which belong together.
    """

    box: Box
    character: Spot
    piles: tuple[Spot, ...]
    name_room: float
    stars: Box
    tray: Box | None


class Plan(NamedTuple):
    """The felt's floor plan.

    `showings` hold each seat's face-up cards. With a pot, they make room for it by `rise`.
    """

    homes: tuple[Home, ...]
    middle: Box
    showings: tuple[Box, ...]
    card: float
    pot: Box
    rise: float

    def seen_from(self, seat: int) -> "Plan":
        """The plan with that seat where seat 0 was, and play still going clockwise."""
        homes, showings = self.homes, self.showings
        return self._replace(
            homes=homes[-seat:] + homes[:-seat], showings=showings[-seat:] + showings[:-seat]
        )


def lettering(card: float) -> float:
    """The size of the text in a card's badges."""
    return min(max(_LEAST_LETTERING, _LETTERING * card), _MOST_LETTERING)


@lru_cache(maxsize=4)
def floor_plan(
    width: float,
    height: float,
    seats: int,
    up: int,
    piles: int,
    facing: bool,
    is_fraction: bool = False,
    *,
    stars: bool = False,
) -> Plan:
    is_wide = width >= height * _SIDE_BY_SIDE
    if is_wide:
        depth = min(max(70, 0.17 * width), 260)
        edges = Box(0, 0, depth, height), Box(width - depth, 0, depth, height)
        if facing:
            # Each has their home at their left hand, near their own edge of the screen.
            reach = min(height, 2.3 * depth)
            edges = Box(0, height - reach, depth, reach), Box(width - depth, 0, depth, reach)
        middle = Box(depth + _GAP, _GAP, width - 2 * (depth + _GAP), height - _GAP)
    else:
        depth = min(max(56, 0.175 * height), 200) * (1.15 if stars and seats > 2 else 1)
        edges = Box(0, height - depth, width, depth), Box(0, 0, width, depth)
        middle = Box(0, depth + _GAP, width, height - 2 * (depth + _GAP))
    # Play goes clockwise from seat 0, which is nearest: at the bottom, or on the left.
    near = [0, *range(seats - 1, seats - seats // 2, -1)]
    far = list(range(1, seats - len(near) + 1))
    if is_wide:
        near, far = list(range(ceil(seats / 2)))[::-1], list(range(ceil(seats / 2), seats))
    homes: dict[int, Home] = {}
    for edge, sitting in zip(edges, (near, far), strict=True):
        boxes = _shared_out(edge, len(sitting), is_upright=is_wide)
        smallest = _shared_out(edge, ceil(seats / 2), is_upright=is_wide)[0]
        for seat, box in zip(sitting, boxes, strict=True):
            shape = _best_shape(smallest, piles, stars=stars, has_tray=seats > 2)
            is_far = sitting is far
            homes[seat] = _home(
                box, smallest, shape, is_mirrored=is_far, is_turned=is_far and facing
            )
    in_order = tuple(homes[seat] for seat in range(seats))
    return _with_the_middle(in_order, middle, up, is_fraction=is_fraction)


def _shared_out(edge: Box, parts: int, *, is_upright: bool) -> list[Box]:
    if is_upright:
        each = edge.height / parts
        return [edge._replace(top=edge.top + n * each, height=each) for n in range(parts)]
    each = edge.width / parts
    return [edge._replace(left=edge.left + n * each, width=each) for n in range(parts)]


class _Shape(NamedTuple):
    """A way to lay out a home, in widths of a pile. `centres` are those of its piles."""

    width: float
    height: float
    character: Spot
    centres: list[tuple[float, float]]
    stars: Box = Box(0, 0, 0, 0)
    has_tray: bool = False

    def pile_in(self, room: Box) -> float:
        """How wide a pile can be."""
        margin = 2 * (_RIM + _APART) if self.has_tray else 0
        return min((room.width - 2) / (self.width + margin), room.height / (self.height + margin))

    def with_stars_below(self) -> "_Shape":
        stars = Box(0, self.height, self.width, _STARS)
        return self._replace(height=self.height + _STARS, stars=stars)

    def with_stars_before(self, width: float) -> "_Shape":
        return _Shape(
            self.width + width,
            self.height,
            self.character._replace(x=self.character.x + width),
            [(x + width, y) for x, y in self.centres],
            Box(0, 0.1, width, self.height - 0.2),
        )


def _best_shape(room: Box, piles: int, *, stars: bool, has_tray: bool) -> _Shape:
    """A row, a column or a tower, whichever makes the piles largest in `room`."""
    across, down = 1.2 * (piles - 1), 1.6 * (piles - 1)
    row = _Shape(2.8 + across, 1.55, Spot(0.775, 0.775, 1.55), [(2.3, 0.75), (3.5, 0.75)])
    column = _Shape(1.4 + across, 3, Spot(0.7 + across / 2, 0.65, 1.3), [(0.7, 2.2), (1.9, 2.2)])
    tower = _Shape(1.4, 3 + down, Spot(0.7, 0.65, 1.3), [(0.7, 2.2), (0.7, 3.8)])
    shapes = [row, column, tower]
    if stars:
        shapes = [row.with_stars_before(2.5), *(shape.with_stars_below() for shape in shapes)]
    shapes = [each._replace(centres=each.centres[:piles], has_tray=has_tray) for each in shapes]
    return max(shapes, key=lambda shape: shape.pile_in(room))


def _home(box: Box, room: Box, shape: _Shape, *, is_mirrored: bool, is_turned: bool) -> Home:
    """Lays out a home. One that `is_turned` is for somebody who sees the screen upside down."""
    pile = shape.pile_in(room)

    def placed(x: float, y: float, width: float = 1) -> Spot:
        across = (x - shape.width / 2) * (-pile if is_mirrored else pile)
        down = (y - shape.height / 2) * (-pile if is_turned else pile)
        return Spot(box.x + across, box.y + down, width * pile)

    name_room = room.width - 4
    if shape.centres[0][1] < shape.character.y:
        name_room = min(1.9 * pile, room.width - (0.05 + 1.2 * len(shape.centres)) * pile - 2)
    if 0 < shape.stars.width < shape.character.x:
        name_room = shape.character.width * pile
    spots = tuple(placed(*centre) for centre in shape.centres)
    x, y, width, _ = placed(shape.stars.x, shape.stars.y, shape.stars.width)
    height = shape.stars.height * pile
    for_stars = Box(x - width / 2, y - height / 2, width, height)
    width, height = (shape.width + 2 * _RIM) * pile, (shape.height + 2 * _RIM) * pile
    tray = Box(box.x - width / 2, box.y - height / 2, width, height) if shape.has_tray else None
    return Home(box, placed(*shape.character[:3]), spots, name_room, for_stars, tray)


def _with_the_middle(homes: tuple[Home, ...], middle: Box, up: int, *, is_fraction: bool) -> Plan:
    pot_height = min(max(50, 0.23 * middle.height), 170)
    tall = CARD_SHAPE + FRACTION_PITCH if is_fraction else CARD_SHAPE
    breadth = 1 if is_fraction else 1.05 * up - 0.05
    gap = 0.1 * up if up == 1 or up == len(homes) == 2 else 0.17 * up
    if is_fraction:
        gap = 0.8 if len(homes) <= 4 else 0.15
    pitch = breadth + gap

    def badges(rows: int) -> float:
        if up > 1:
            return CROWN + _TOTAL
        return CROWN + (OWNER if rows > 1 else _OWNER_OVER_A_POT)

    def card_width(rows: int) -> float:
        across = (middle.width - _GAP) / ceil(len(homes) / rows) / pitch
        row, room = (middle.height - pot_height + _GAP) / rows, badges(rows)
        down = min(row / (tall + _LETTERING * room), (row - _LEAST_LETTERING * room) / tall)
        return min(across, max(down, (row - _MOST_LETTERING * room) / tall))

    # Side by side is easier to compare, so another row has to be clearly better.
    rows = max((1, 2, 3), key=lambda rows: card_width(rows) * 0.92**rows)
    card = card_width(rows)
    row_height = tall * card + badges(rows) * lettering(card)
    # The first row's crown may stand in the gap above the middle.
    centre = middle.y - _GAP / 2
    by_height = sorted(range(len(homes)), key=lambda seat: homes[seat].box.y)
    showings: dict[int, Box] = {}
    for row in range(rows):
        seats = by_height[ceil(len(homes) * row / rows) : ceil(len(homes) * (row + 1) / rows)]
        top = centre + (row - rows / 2) * row_height + CROWN * lettering(card)
        for column, seat in enumerate(sorted(seats, key=lambda seat: homes[seat].character.x)):
            x = middle.x + (column - (len(seats) - 1) / 2) * pitch * card
            showings[seat] = Box(x - breadth * card / 2, top, breadth * card, tall * card)
    pot_height = min(pot_height, 0.8 * CARD_SHAPE * card)
    pot_top = centre + (rows * row_height - pot_height) / 2
    pot = Box(middle.left + _GAP, pot_top, middle.width - 2 * _GAP, pot_height)
    in_order = tuple(showings[seat] for seat in range(len(homes)))
    return Plan(homes, middle, in_order, card, pot, pot_height / 2)


def mirrored(plan: Plan, width: float) -> Plan:
    """The plan for those who read from the right, where seat 0 comes first.

    Only places change sides. The cards of one showing lie as their sum or number is written.
    """

    def box(each: Box) -> Box:
        return each._replace(left=width - each.left - each.width)

    def spot(each: Spot) -> Spot:
        return each._replace(x=width - each.x)

    def home(each: Home) -> Home:
        return each._replace(
            box=box(each.box),
            character=spot(each.character),
            piles=tuple(map(spot, each.piles)),
            stars=box(each.stars),
            tray=each.tray and box(each.tray),
        )

    return plan._replace(
        homes=tuple(map(home, plan.homes)),
        middle=box(plan.middle),
        showings=tuple(map(box, plan.showings)),
        pot=box(plan.pot),
    )
