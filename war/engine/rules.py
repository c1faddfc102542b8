"""Every variant of the game, as data in one value."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from war.engine.cards import JOKER, JOKER_RANK, RANKS, RED_SUITS, Card, new_pack
from war.engine.errors import RulesError, quoted
from war.engine.mixes import settled
from war.engine.options import OPTIONS, Choice, read_beats
from war.engine.own_rules import HOOKS, OrderPot, WhoLeads, check_hook
from war.text import say_as

PRESETS: dict[str, dict[str, Any]] = {
    "classic": {},
    "battle": {"face_down": 2, "short": "last-card", "winnings": "discard"},
    "bataille": {"face_down": 1, "ties": "duel"},
    "pyanitsa": {"face_down": 1, "ties": "duel", "upset": True, "ranks": "6789TJQKA"},
    "razboi": {"by_value": True, "short": "fewer", "ties": "duel"},
    "tactics": {
        "hand": 5,
        "by_suit": True,
        "face_down": 1,
        "short": "last-card",
        "winnings": "discard",
        "one_pass": True,
    },
}
PRESET = Choice("rules", *PRESETS)

Score = int | Fraction

# More than any score can be, so that a showing always outranks one of fewer cards.
_CARD_BONUS = 1_000
# Every value divides it, so a fraction of it is whole, and as exact as the fraction.
_COMMON_DENOMINATOR = 360_360

# Names by automatic, underdog, prisoners and peace. Each is whole, so that it can be translated.
_TITLES = {
    (False, False, False, False): say_as("the game", "War"),
    (False, False, False, True): say_as("the game", "Peace"),
    (False, False, True, False): say_as("the game", "Prisoners of War"),
    (False, False, True, True): say_as("the game", "Prisoners of Peace"),
    (False, True, False, False): say_as("the game", "Underdog War"),
    (False, True, False, True): say_as("the game", "Underdog Peace"),
    (False, True, True, False): say_as("the game", "Underdog Prisoners of War"),
    (False, True, True, True): say_as("the game", "Underdog Prisoners of Peace"),
    (True, False, False, False): say_as("the game", "Automatic War"),
    (True, False, False, True): say_as("the game", "Automatic Peace"),
    (True, False, True, False): say_as("the game", "Automatic Prisoners of War"),
    (True, False, True, True): say_as("the game", "Automatic Prisoners of Peace"),
    (True, True, False, False): say_as("the game", "Automatic Underdog War"),
    (True, True, False, True): say_as("the game", "Automatic Underdog Peace"),
    (True, True, True, False): say_as("the game", "Automatic Underdog Prisoners of War"),
    (True, True, True, True): say_as("the game", "Automatic Underdog Prisoners of Peace"),
}


@dataclass(frozen=True)
class Rules:
    """The options of docs/rules.md. `Rules()` is the classic game."""

    players: int = 2
    decks: int = 1
    ranks: str = RANKS
    jokers: bool = False
    ace: Literal["high", "low"] = "high"
    face_down: int = 3
    short: Literal["lose", "last-card", "fewer"] = "lose"
    ties: Literal["any", "best", "duel"] = "any"
    winnings: Literal["bottom", "discard"] = "bottom"
    pickup: Literal[
        "shuffled", "seat", "winner-first", "winner-last", "best-first", "last-first", "in-turn"
    ] = "shuffled"
    reshuffle: bool = False
    peace: bool = False
    automatic: bool = False
    underdog: bool = False
    prisoners: bool = False
    score: Literal["rank", "sum", "product", "difference", "fraction", "tens", "hundreds"] = "rank"
    round_limit: int | None = None
    time_limit: int | None = None
    one_pass: bool = False
    upset: bool = False
    by_value: bool = False
    negatives: bool = False
    war_limit: int | None = None
    hand: int = 0
    by_suit: bool = False
    card_limit: int | None = None
    beats: str = ""
    # A rule of one's own: see docs/api.md. Not every callable can be hashed.
    who_leads: WhoLeads | None = field(default=None, hash=False)
    order_pot: OrderPot | None = field(default=None, hash=False)

    def __new__(cls, *_: object, **options: object) -> "Rules":
        # Left to the dataclass, a misspelt rule would be a TypeError.
        for name in options:
            if name not in OPTIONS and name not in HOOKS:
                raise RulesError(f"{quoted(name)} is not a rule. They are: {', '.join(OPTIONS)}.")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        asked = {name: option.check(getattr(self, name)) for name, option in OPTIONS.items()}
        for name, value in settled(asked).items():
            object.__setattr__(self, name, value)
        for name, hook in self.hooks.items():
            check_hook(name, hook)

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """The rules of a preset, with any changes: `Rules.preset("battle", players=3)`."""
        return cls(**PRESETS[PRESET.check(name)]).replace(**changes)

    def replace(self, **changes: Any) -> "Rules":
        """A copy with these options changed."""
        return type(self)(**self.options() | self.hooks | changes)

    def options(self) -> dict[str, Any]:
        """Every option and its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def hooks(self) -> dict[str, Any]:
        """The rules of one's own that are in force, by name."""
        return {name: hook for name in HOOKS if (hook := getattr(self, name)) is not None}

    @property
    def name(self) -> str:
        """The rules' name in English, for programs and saves. The page shows `title`."""
        words = (
            "Automatic" if self.automatic else "",
            "Underdog" if self.underdog else "",
            "Prisoners of" if self.prisoners else "",
            "Peace" if self.peace else "War",
        )
        return " ".join(filter(None, words))

    @property
    def title(self) -> str:
        """`name`, in the page's language."""
        return _TITLES[self.automatic, self.underdog, self.prisoners, self.peace]

    @cached_property
    def up(self) -> int:
        """How many cards make a showing."""
        return {"rank": 1, "hundreds": 3}.get(self.score, 2)

    @property
    def can_cycle(self) -> bool:
        """Whether a repeated position repeats for ever, with no chance, choice or limit in play."""
        limited = self.round_limit or self.time_limit or self.war_limit or self.one_pass
        # A hook might remember earlier rounds, or roll dice.
        is_open = self.pickup == "shuffled" or self.reshuffle or self.has_choices or self.hooks
        return not (is_open or limited)

    @property
    def has_choices(self) -> bool:
        """Whether a player has anything to decide: a prisoner, or a card of a hand."""
        return self.prisoners or bool(self.hand)

    @property
    def colour_matters(self) -> bool:
        """Whether a red card and a black one of the same rank can fare differently."""
        return self.negatives

    @cached_property
    def _values(self) -> dict[Card, int]:
        of_rank = {rank: value for value, rank in enumerate(RANKS + JOKER_RANK, start=2)}
        if self.ace == "low" or self.up > 1 or self.negatives:
            of_rank["A"] = 1
        return {
            card: of_rank[card.rank] * (-1 if self.negatives and card.suit in RED_SUITS else 1)
            for card in (*new_pack(1, RANKS, jokers=False), JOKER)
        }

    def value(self, card: Card) -> int:
        """A card's value, from 2 (1 for a low ace) to 15 for a joker.

        `negatives` negates a red card's.
        """
        return self._values[card if isinstance(card, Card) else Card(card)]

    @cached_property
    def worst_and_best(self) -> tuple[Card, Card]:
        """A card of each of the pack's extreme ranks. With `upset`, the first beats the second."""
        pack = sorted(new_pack(1, self.ranks, self.jokers), key=lambda card: self.strength([card]))
        return pack[0], pack[-1]

    @cached_property
    def upsets(self) -> tuple[tuple[Card, Card], ...]:
        """For `upset` and `beats` alike, pairs of cards whose first beats the better second."""
        cards = {card.rank: card for card in reversed(self._values)}
        pairs = [(cards[small], cards[big]) for small, big in read_beats(self.beats)]
        if self.upset:
            pairs.append((cards[self.worst_and_best[0].rank], cards[self.worst_and_best[1].rank]))
        return tuple(
            (small, big)
            for small, big in dict.fromkeys(pairs)
            if self.strength([small]) < self.strength([big])
        )

    @cached_property
    def challengers(self) -> dict[int, list[int]]:
        """For each strength that an upset can topple, the strengths that do it, best first."""
        found: dict[int, list[int]] = {}
        for small, big in self.upsets:
            found.setdefault(self.strength([big]), []).append(self.strength([small]))
        return {big: sorted(smalls, reverse=True) for big, smalls in found.items()}

    def pips(self, card: Card) -> int:
        """How many cards a war takes, with `by_value`, when this card ties."""
        value = abs(self._values[card])
        return 11 if card.rank == "A" and value > 1 else min(value, 10)

    def operands(self, showing: Sequence[Card]) -> list[int]:
        """The showing's values in the order that its score is written: 9 - 4, 2/7, or 7 4 1."""
        values = [self._values[card] for card in showing]
        if self.score == "fraction":
            values.sort()
        elif self.score == "difference":
            if not self.negatives:
                values.sort(reverse=True)
        elif self.score in ("tens", "hundreds"):
            values.sort(reverse=not self.peace)
        return values

    def score_of(self, showing: Sequence[Card]) -> Score:
        """A lone card's value, or what several make under `score`."""
        if len(showing) == 1:
            return self._values[showing[0]]
        first, second, *third = self.operands(showing)
        match self.score:
            case "sum":
                return first + second
            case "product":
                return first * second
            case "difference":
                return first - second
            case "fraction":
                return Fraction(first, second)
        return 100 * first + 10 * second + third[0] if third else 10 * first + second

    def strength(self, showing: Sequence[Card]) -> int:
        """A showing's score, turned so that greater is better. The judge says who leads."""
        score = self.score_of(showing)
        strength = (-score if self.peace else score) + _CARD_BONUS * (len(showing) - 1)
        if self.score == "fraction":
            return strength.numerator * (_COMMON_DENOMINATOR // strength.denominator)
        return strength.numerator
