"""Every variant of the game, as data in one value."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from war.engine.cards import JOKER_RANK, RANKS, Card
from war.engine.errors import RulesError, quoted
from war.engine.options import OPTIONS, Choice
from war.engine.titles import TITLES
from war.text import say

PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "battle": {"face_down": 2, "short": "last-card", "winnings": "discard"},
}
PRESET = Choice("rules", *PRESETS)

# More than any score can be, so that two cards always outrank a lone one.
_TWO_CARD_BONUS = 1_000


@dataclass(frozen=True)
class Rules:
    """The options of docs/rules.md. `Rules()` is the classic game."""

    players: int = 2
    decks: int = 1
    ranks: str = RANKS
    jokers: bool = False
    ace: Literal["high", "low"] = "high"
    face_down: int = 3
    short: Literal["lose", "last-card"] = "lose"
    ties: Literal["any", "best"] = "any"
    winnings: Literal["bottom", "discard"] = "bottom"
    pickup: Literal["shuffled", "seat", "winner-first", "winner-last"] = "shuffled"
    reshuffle: bool = False
    peace: bool = False
    automatic: bool = False
    underdog: bool = False
    prisoners: bool = False
    score: Literal["rank", "sum", "product", "difference"] = "rank"
    round_limit: int | None = None
    time_limit: int | None = None
    one_pass: bool = False

    def __new__(cls, *_: object, **options: object) -> "Rules":
        # Left to the dataclass, a misspelt rule would be a TypeError.
        for name in options:
            if name not in OPTIONS:
                raise RulesError(f"{quoted(name)} is not a rule. They are: {', '.join(OPTIONS)}.")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.check(getattr(self, name)))
        if self.prisoners or self.reshuffle:
            object.__setattr__(self, "winnings", "discard")
        if self.jokers and self.score != "rank":
            raise RulesError(
                say("jokers need score to be rank: a joker has no {score}.", score=self.score)
            )

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """`Rules.preset("battle", players=3)`."""
        return cls(**PRESETS[PRESET.check(name)]).replace(**changes)

    def replace(self, **changes: Any) -> "Rules":
        """A copy with these options changed."""
        return type(self)(**self.options() | changes)

    def options(self) -> dict[str, Any]:
        """Every option and its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def name(self) -> str:
        """Always in English, for programs and saves. The page shows `title`."""
        words = (
            "Automatic" * self.automatic,
            "Underdog" * self.underdog,
            "Prisoners of" * self.prisoners,
            "Peace" if self.peace else "War",
        )
        return " ".join(filter(None, words))

    @property
    def title(self) -> str:
        """`name`, in the page's language."""
        return TITLES[self.automatic, self.underdog, self.prisoners, self.peace]

    @cached_property
    def up(self) -> int:
        """How many cards make a showing."""
        return 1 if self.score == "rank" else 2

    @property
    def can_cycle(self) -> bool:
        """Nothing is left to chance, choice or a limit, so a repeated position repeats for ever."""
        limited = self.round_limit or self.time_limit or self.one_pass
        return not (self.pickup == "shuffled" or self.reshuffle or self.prisoners or limited)

    @cached_property
    def _values(self) -> dict[str, int]:
        values = {rank: value for value, rank in enumerate(RANKS + JOKER_RANK, start=2)}
        if self.ace == "low" or self.up == 2:
            values["A"] = 1
        return values

    def value(self, card: Card) -> int:
        """What the card counts as: from 2, or 1 for a low ace, to 15 for a joker."""
        return self._values[card[0]]

    def score_of(self, showing: Sequence[Card]) -> int:
        """A lone card's value, or what two make under `score`."""
        first = self._values[showing[0][0]]
        if len(showing) == 1:
            return first
        second = self._values[showing[1][0]]
        if self.score == "sum":
            return first + second
        return first * second if self.score == "product" else abs(first - second)

    def strength(self, showing: Sequence[Card]) -> int:
        """The better score is the greater. Who leads is for the judge to say."""
        score = self.score_of(showing)
        return (-score if self.peace else score) + _TWO_CARD_BONUS * (len(showing) - 1)
