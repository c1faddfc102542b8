"""The sticker album. A game earns a choice of stickers, and some of them bring a gift."""

from typing import Literal, NamedTuple

from war.saves.stickers import Earned
from war.text import say, say_as


class Gift(NamedTuple):
    """A card back or a table: a further value for that setting, coloured in tokens.css."""

    setting: Literal["back", "felt"]
    value: str
    name: str


class Sticker(NamedTuple):
    """One sticker. `key` names its picture in static/art/stickers.svg, and is what a save holds."""

    key: str
    name: str
    gift: Gift | None = None


class AlbumPage(NamedTuple):
    title: str
    stickers: tuple[Sticker, ...]


PAGES = (
    AlbumPage(
        say("In the garden"),
        (
            Sticker("lady-beetle", say("Ladybird")),
            Sticker("rainbow", say("Rainbow"), Gift("back", "rainbow", say("Rainbow"))),
            Sticker("butterfly", say("Butterfly")),
            Sticker("snail", say("Snail")),
            Sticker("sunflower", say("Sunflower"), Gift("felt", "meadow", say("Meadow"))),
            Sticker("honeybee", say("Bee")),
        ),
    ),
    AlbumPage(
        say("By the sea"),
        (
            Sticker("spouting-whale", say("Whale")),
            Sticker("crab", say("Crab")),
            Sticker("tropical-fish", say("Fish"), Gift("back", "ocean", say("Ocean"))),
            Sticker("octopus", say("Octopus")),
            Sticker("turtle", say("Turtle")),
            Sticker("desert-island", say("Island"), Gift("felt", "lagoon", say("Lagoon"))),
        ),
    ),
    AlbumPage(
        say("At the picnic"),
        (
            Sticker("strawberry", say("Strawberry")),
            Sticker("ice-cream", say("Ice cream")),
            Sticker("doughnut", say("Doughnut")),
            Sticker("watermelon", say("Melon"), Gift("back", "melon", say("Melon"))),
            Sticker("cupcake", say("Cupcake")),
            Sticker("kite", say("Kite")),
        ),
    ),
    AlbumPage(
        say("Out in space"),
        (
            Sticker("ringed-planet", say("Planet")),
            Sticker("rocket", say("Rocket"), Gift("back", "rocket", say("Rocket"))),
            Sticker("robot", say("Robot")),
            Sticker("flying-saucer", say("Spaceship")),
            Sticker("star", say("Star")),
            Sticker("crescent-moon", say("Moon"), Gift("felt", "night", say("Night sky"))),
        ),
    ),
    AlbumPage(
        say("On the move"),
        (
            Sticker("locomotive", say_as("a vehicle", "Train")),
            Sticker("tractor", say("Tractor")),
            Sticker("fire-engine", say("Fire engine")),
            Sticker("helicopter", say("Helicopter")),
            Sticker("automobile", say("Car")),
            Sticker("sailboat", say("Boat"), Gift("back", "sunset", say("Sunset"))),
        ),
    ),
    AlbumPage(
        say("Once upon a time"),
        (
            Sticker("unicorn", say("Unicorn")),
            Sticker("sauropod", say("Dinosaur")),
            Sticker("dragon", say("Dragon")),
            Sticker("castle", say("Castle")),
            Sticker("gem-stone", say("Jewel")),
            Sticker("crown", say("Crown"), Gift("felt", "palace", say("Palace"))),
        ),
    ),
)
# A game with no pick has the first sticker that is missing, so a new order would change albums.
STICKERS = tuple(sticker for page in PAGES for sticker in page.stickers)
WRAPPED_GIFT = Sticker("wrapped-gift", say("Gift"))
# What people who play live can send each other.
REACTIONS = (
    Sticker("red-heart", say_as("a picture sent to a player", "Love")),
    Sticker("grinning-squinting-face", say_as("a picture sent to a player", "Ha ha")),
    Sticker("star-struck", say_as("a picture sent to a player", "Wow")),
    Sticker("clapping-hands", say_as("a picture sent to a player", "Well done")),
)


def picture_of_deal(seed: int) -> Sticker:
    """A picture that stands for a deal, by which people on a call know that they share it."""
    return STICKERS[seed % len(STICKERS)]


GIFTS = tuple(sticker.gift for sticker in STICKERS if sticker.gift)
_BY_KEY = {sticker.key: sticker for sticker in STICKERS}
_OFFERED = 3


class Collection(NamedTuple):
    """How many `copies` a player has of each sticker that they have, in the album's order."""

    copies: dict[Sticker, int]
    newest: Sticker | None

    @property
    def gifts(self) -> tuple[Gift, ...]:
        return tuple(sticker.gift for sticker in self.copies if sticker.gift)


def collection_of(earned: Earned) -> Collection:
    """The stickers that a player has.

    A game with no pick has the first of the rarest stickers: a full album goes round again.
    """
    full_albums, rest = divmod(earned.unnamed, len(STICKERS))
    counts = [full_albums + (n < rest) for n in range(len(STICKERS))]
    newest = STICKERS[rest - 1] if earned.unnamed else None
    for game in earned.with_stickers:
        picked = _BY_KEY.get(earned.picks.get(game, ""))
        number = STICKERS.index(picked) if picked else counts.index(min(counts))
        counts[number] += 1
        newest = STICKERS[number]
    return Collection({s: n for s, n in zip(STICKERS, counts, strict=True) if n}, newest)


class PrizeOwner(NamedTuple):
    """The player whose prize it is."""

    key: str
    animal: str
    label: str


class Prize(NamedTuple):
    """The stickers `offered` for a game. Until one is `chosen`, the player holds the first.

    Where several players shared the game, it names its `owner`.
    """

    offered: tuple[Sticker, ...]
    chosen: Sticker | None
    had_before: frozenset[Sticker]
    owner: PrizeOwner | None = None

    def gift_with(self, sticker: Sticker) -> Gift | None:
        """The gift that a sticker brings. A second copy brings none."""
        return None if sticker in self.had_before else sticker.gift


def prize_for(game: str, earned: Earned) -> Prize | None:
    """A game's prize: a choice of the rarest stickers, from different pages.

    Only the latest game's may still be chosen.
    """
    games = earned.with_stickers
    if game not in games:
        return None
    number = games.index(game)
    before = collection_of(earned._replace(games=tuple(games[:number]))).copies
    first = min(STICKERS, key=lambda each: before.get(each, 0))
    # The other pages take turns, so that what was passed over is not all offered again.
    turn = 2 * (earned.unnamed + number) % len(PAGES) + 1
    by_turn = [
        min(others, key=lambda each: before.get(each, 0))
        for page in PAGES[turn:] + PAGES[:turn]
        if (others := [each for each in page.stickers if each != first])
    ]
    by_turn.sort(key=lambda each: before.get(each, 0))
    chosen = _BY_KEY.get(earned.picks.get(game, "")) or (None if game == games[-1] else first)
    return Prize((first, *by_turn[: _OFFERED - 1]), chosen, frozenset(before))
