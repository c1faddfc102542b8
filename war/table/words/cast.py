"""The characters who sit at the table, and who has which."""

from collections.abc import Sequence
from typing import Literal

from war.engine.options import MAX_SEATS
from war.engine.seating import Player
from war.text import say

Mood = Literal["calm", "happy", "sorry", "fierce", "amazed", "dozing"]

CHARACTERS = {
    # Translators: the animals are players' names, on tags with room for about 8 letters.
    "fox": say("Fox"),
    "owl": say("Owl"),
    "bear": say("Bear"),
    "frog": say("Frog"),
    "cat": say("Cat"),
    "rabbit": say("Bunny"),
    "panda": say("Panda"),
    "pig": say("Piglet"),
    "lion": say("Lion"),
    "penguin": say("Penguin"),
}

Cast = tuple[str, ...]


def cast_from(names: str) -> Cast:
    """A different character for every seat: those that are named, then the rest in order."""
    chosen = [name for name in names.split(",") if name in CHARACTERS]
    return tuple(dict.fromkeys([*chosen, *CHARACTERS]))[:MAX_SEATS]


def recast(cast: Cast, seat: int, character: str) -> Cast:
    """Gives a seat a character. Whoever had it gets that seat's old one."""
    swap = {character: cast[seat], cast[seat]: character}
    return tuple(swap.get(each, each) for each in cast)


def stock_names(players: Sequence[Player], cast: Cast) -> list[str]:
    """What each seat is called if it gives no name: its character, or "You" for a lone person."""
    people = [seat for seat, player in enumerate(players) if player.kind == "person"]
    return [
        # Translators: on a name tag, and before a colon or a figure. Never the subject of a verb.
        say("You") if people == [seat] else CHARACTERS[cast[seat]]
        for seat in range(len(players))
    ]


def first_person(players: Sequence[Player]) -> int | None:
    """The seat whose name the setting "name" holds."""
    return next((seat for seat, player in enumerate(players) if player.kind == "person"), None)
