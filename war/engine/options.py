"""What each field of `Rules` accepts: one table for the engine, links, flags and forms."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from war.engine.cards import JOKER_RANK, RANKS
from war.engine.errors import RulesError, quoted
from war.text import one_of, say
from war.text.numbers import as_typed

MAX_SEATS = 8
MAX_DECKS = 4
MAX_CARDS = 216
MAX_ROUNDS = 100_000

_EVERY_RANK = RANKS + JOKER_RANK
_NOTHING = ("none", "no", "off")


class Option:
    """One field of `Rules`, and the values that it accepts.

    `check` takes a Python value and `read` a typed one; both give the value in its one form.
    """

    accepts: str

    def __init__(self, name: str) -> None:
        self.name = name

    def check(self, value: object) -> Any:
        raise self.refusal(value)

    def read(self, text: str) -> Any:
        return self.check(text)

    def write(self, value: object) -> str:
        return str(value)

    def refusal(self, value: object) -> RulesError:
        return RulesError(self._refusing(quoted(value)))

    def _refusing(self, value: str) -> str:
        # Translators: {name} is a link key, and {accepts} a list of its values.
        return say(
            "{name} must be {accepts}, not {value}.",
            name=self.name,
            accepts=self.accepts,
            value=value,
        )


class Switch(Option):
    # Translators: ends "It must be …". Keep true, false and none in English.
    accepts = say("true or false")

    def check(self, value: object) -> bool:
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        raise self.refusal(value)

    def read(self, text: str) -> bool:
        word = text.strip().lower()
        if word in ("", "1", "true", "yes", "y", "on"):
            return True
        if word in ("0", "false", "no", "n", "off"):
            return False
        raise self.refusal(text)

    def write(self, value: object) -> str:
        return "1" if value else "0"

    def _refusing(self, value: str) -> str:
        return say("{name} must be true or false, not {value}.", name=self.name, value=value)


class Choice(Option):
    def __init__(self, name: str, *values: str) -> None:
        super().__init__(name)
        self.values = values
        self.accepts = one_of(values)

    def check(self, value: object) -> str:
        if isinstance(value, str):
            letters = re.sub(r"[\s_-]", "", value.lower())
            for known in self.values:
                if known.replace("-", "") == letters:
                    return known
        raise self.refusal(value)


class Whole(Option):
    def __init__(self, name: str, low: int, high: int, *, optional: bool = False) -> None:
        super().__init__(name)
        self.low, self.high, self.optional = low, high, optional
        self.accepts = (
            # Translators: ends "It must be …". Keep none in English.
            say("a whole number from {low} to {high}, or none", low=low, high=high)
            if optional
            else say("a whole number from {low} to {high}", low=low, high=high)
        )

    @property
    def numbers(self) -> Sequence[int]:
        return range(self.low, self.high + 1)

    def check(self, value: object) -> int | None:
        if value is None and self.optional:
            return None
        if type(value) is int and self.low <= value <= self.high:
            return value
        raise self.refusal(value)

    def read(self, text: str) -> int | None:
        word = as_typed(text).strip().lower()
        if self.optional and word in ("", "none", "no", "off"):
            return None
        # A comma or a point only ever marks thousands: "1.5" is refused, never read as 15.
        if not re.fullmatch(r"\d[\d\s_]{0,30}|\d{1,3}([,.']\d{3}){1,6}", word):
            raise self.refusal(text)
        return self.check(int(re.sub(r"\D", "", word)))

    def write(self, value: object) -> str:
        return "none" if value is None else str(value)

    def _refusing(self, value: str) -> str:
        places = {"name": self.name, "low": self.low, "high": self.high, "value": value}
        if self.optional:
            return say(
                "{name} must be a whole number from {low} to {high}, or none, not {value}.",
                **places,
            )
        return say("{name} must be a whole number from {low} to {high}, not {value}.", **places)


class Ranks(Option):
    accepts = say("two or more of {ranks}, each once", ranks=RANKS)

    def check(self, value: object) -> str:
        if not isinstance(value, Iterable):
            raise self.refusal(value)
        text = value if isinstance(value, str) else " ".join(map(str, value))
        ranks = re.sub(r"[\s,;]", "", as_typed(text).upper().replace("10", "T"))
        in_order = "".join(rank for rank in RANKS if rank in ranks)
        if len(in_order) != len(ranks) or len(ranks) < 2:
            raise self.refusal(value)
        return in_order

    def read(self, text: str) -> str:
        return RANKS if text.strip().lower() == "all" else self.check(text)

    def _refusing(self, value: str) -> str:
        return say(
            "{name} must be two or more of {ranks}, each once, not {value}.",
            name=self.name,
            ranks=RANKS,
            value=value,
        )


class HandSize(Whole):
    """The size of a hand. It cannot be 1, which would leave nothing to choose."""

    def __init__(self, name: str, high: int) -> None:
        super().__init__(name, 0, high)
        # Translators: ends "It must be …".
        self.accepts = say("0, or a whole number from 2 to {high}", high=high)

    @property
    def numbers(self) -> Sequence[int]:
        return 0, *range(2, self.high + 1)

    def check(self, value: object) -> int | None:
        if value not in self.numbers:
            raise self.refusal(value)
        return super().check(value)

    def read(self, text: str) -> int | None:
        return 0 if text.strip().lower() in _NOTHING else super().read(text)

    def _refusing(self, value: str) -> str:
        return Option._refusing(self, value)


class Beats(Option):
    # Translators: ends "It must be …". The example says that a 4 beats an Ace, and a 7 the courts.
    accepts = say("ranks with the other ranks that they beat, as in {example}", example="4-A.7-JQK")

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise self.refusal(value)
        text = re.sub("[–−]", "-", as_typed(value).upper().replace("10", "T"))
        # An entry starts at each rank that has a dash after it, whatever lies between entries.
        before, *parts = re.split("(.)-", re.sub(r"[\s.,;]", "", text))
        entries = list(zip(parts[::2], parts[1::2], strict=True))
        is_sound = all(beaten and rank not in beaten for rank, beaten in entries)
        if before or not is_sound or not set("".join(parts)) <= set(_EVERY_RANK):
            raise self.refusal(value)
        return write_beats((rank, other) for rank, beaten in entries for other in beaten)

    def read(self, text: str) -> str:
        return "" if text.strip().lower() in _NOTHING else self.check(text)

    def write(self, value: object) -> str:
        return str(value or "none")


def write_beats(pairs: Iterable[tuple[str, str]]) -> str:
    """The value of `beats` in which the first rank of each pair beats the second."""
    given = set(pairs)
    beaten = {
        rank: "".join(other for other in _EVERY_RANK if (rank, other) in given)
        for rank in _EVERY_RANK
        if given
    }
    return ".".join(f"{rank}-{others}" for rank, others in beaten.items() if others)


def read_beats(beats: str) -> list[tuple[str, str]]:
    """The pairs of `rules.beats`: a rank, and one that it beats."""
    return [(entry[0], other) for entry in beats.split(".") for other in entry[2:]]


OPTIONS: dict[str, Option] = {
    option.name: option
    for option in (
        Whole("players", 2, MAX_SEATS),
        Whole("decks", 1, MAX_DECKS),
        Ranks("ranks"),
        Switch("jokers"),
        Choice("ace", "high", "low"),
        Whole("face_down", 0, 5),
        Choice("short", "lose", "last-card", "fewer"),
        Choice("ties", "any", "best", "duel"),
        Choice("winnings", "bottom", "discard"),
        Choice(
            "pickup",
            "shuffled",
            "seat",
            "winner-first",
            "winner-last",
            "best-first",
            "last-first",
            "in-turn",
        ),
        Switch("reshuffle"),
        Switch("peace"),
        Switch("automatic"),
        Switch("underdog"),
        Switch("prisoners"),
        Choice("score", "rank", "sum", "product", "difference", "fraction", "tens", "hundreds"),
        Whole("round_limit", 1, MAX_ROUNDS, optional=True),
        Whole("time_limit", 10, 7_200, optional=True),
        Switch("one_pass"),
        Switch("upset"),
        Switch("by_value"),
        Switch("negatives"),
        Whole("war_limit", 1, 100, optional=True),
        HandSize("hand", 7),
        Switch("by_suit"),
        Whole("card_limit", 2, MAX_CARDS, optional=True),
        Beats("beats"),
    )
}
