"""The sticker album. Every finished game earns the next sticker, and some bring a gift."""

from typing import Literal, NamedTuple

from war.text import say, say_as


class Gift(NamedTuple):
    """A card back or a table: a further value for that setting, coloured in tokens.css."""

    setting: Literal["back", "felt"]
    value: str
    name: str


class Sticker(NamedTuple):
    """`key` names its picture in static/art/stickers.svg, and is what a save holds."""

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
# Only the number of finished games is saved, so a change of order changes everybody's album.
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
    """People on a call can tell by it that they have the same cards."""
    return STICKERS[seed % len(STICKERS)]


def sticker_for(game: int) -> Sticker:
    """The sticker of the nth finished game, from 1. A full album goes round again."""
    return STICKERS[(game - 1) % len(STICKERS)]


def copies(sticker: Sticker, games: int) -> int:
    """How many of this sticker so many finished games have earned."""
    full_albums, rest = divmod(games, len(STICKERS))
    return full_albums + (sticker in STICKERS[:rest])


def gift_of(game: int) -> Gift | None:
    """What the nth finished game newly brings. A sticker's second copy brings nothing."""
    return sticker_for(game).gift if 1 <= game <= len(STICKERS) else None


def gifts_earned(games: int) -> tuple[Gift, ...]:
    return tuple(sticker.gift for sticker in STICKERS[:games] if sticker.gift)


GIFTS = gifts_earned(len(STICKERS))
