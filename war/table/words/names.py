"""What the seats are called, on their name tags and in sentences."""

from collections.abc import Sequence

from war.engine.seating import Player
from war.table.words.cast import Cast, stock_names
from war.text import all_of, isolated, say, say_count

_LONGEST_IN_A_SENTENCE = 14
_SURE_TO_FIT = 6


def _shortened(name: str) -> str:
    if len(name) <= _LONGEST_IN_A_SENTENCE:
        return name
    return name[: _LONGEST_IN_A_SENTENCE - 1].rstrip() + "…"


class Names:
    """What the seats are called. `you` is the seat that sentences speak to: a lone person here.

    One who gave a name is called by it, unless that is needed for people who play from elsewhere.
    """

    def __init__(self, players: Sequence[Player], cast: Cast, here: Sequence[int]) -> None:
        has_company = sum(player.kind == "person" for player in players) > 1
        is_you = len(here) == 1 and (has_company or not players[here[0]].name)
        self.you = here[0] if is_you else None
        # A person who plays from elsewhere is named as a computer is.
        seen = [p if seat in here else Player("steady") for seat, p in enumerate(players)]
        wanted = [
            p.name or stock for p, stock in zip(players, stock_names(seen, cast), strict=True)
        ]
        if self.you is not None:
            wanted[self.you] = ""
        # Two of one name are told apart by their seats, and only `you` is called so.
        taken = [say("You")]
        labels = []
        for seat, name in enumerate(wanted):
            # Translators: tells apart two players of one name.
            numbered = say("{name} {seat}", name=name, seat=seat + 1)
            labels.append(numbered if name in taken else name or taken[0])
            taken.append(name)
        self.labels = tuple(labels)
        short = list(map(_shortened, labels))
        self._in_sentences = [
            isolated(name if short.count(name) == 1 else label)
            for name, label in zip(short, labels, strict=True)
        ]

    def of(self, seat: int) -> str:
        return self._in_sentences[seat]

    def tag(self, seat: int) -> str:
        """A seat's name for its tag, which has room for only the start of a long one."""
        label = self.labels[seat]
        alike = [other for other in self.labels if other[:_SURE_TO_FIT] == label[:_SURE_TO_FIT]]
        return (
            f"{label[0]}…{label[-3:]}"
            if len(alike) > 1 and len(label) > _SURE_TO_FIT + 2
            else label
        )

    def group(self, seats: Sequence[int]) -> str:
        """Names several seats, to open a sentence about them."""
        if len(seats) > 2:
            return say_count("{count} player", "{count} players", len(seats))
        return all_of(self.of(seat) for seat in sorted(seats, key=lambda seat: seat != self.you))

    def partner(self, seats: Sequence[int]) -> str:
        """The other's name, if these seats are `you` and one other. Their verb may differ."""
        others = [seat for seat in seats if seat != self.you]
        return self.of(others[0]) if (len(seats), len(others)) == (2, 1) else ""

    def choose(
        self, seats: Sequence[int], *, you: str, one: str, several: str = "", with_you: str = ""
    ) -> str:
        """The form of a sentence that suits these seats."""
        if len(seats) > 1:
            return with_you if with_you and self.partner(seats) else several
        return you if seats[0] == self.you else one
