"""What many games came to. Only counts are kept, so a million games take no more room than few."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, pairwise
from math import nan
from operator import add
from typing import Any, NamedTuple

from war.engine.errors import RulesError, WarError, quoted
from war.engine.outcome import Reason
from war.lab.notebook import html_table
from war.lab.stats.estimates import Average, mean, median, share
from war.lab.wording import number, percent

# After how many games the share of opening wars can be read back: 10, 12, 15, 20, 25…
CHECKPOINTS = [
    step * 10**power for power in range(9) for step in (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
]

BLOCKS = 50
_NOTHING = (0,) * BLOCKS

Counts = Counter[int]


class Played(NamedTuple):
    """One game. An endless one has no `winners`, and its `rounds` and `chains` mean nothing.

    `chains` has the number of wars in each round that had any. `aces` are those dealt to seat 0.
    `cycles` says that an endless game came back to a position, rather than met the cap on rounds.
    """

    winners: tuple[int, ...]
    rounds: int
    chains: list[int]
    aces: int
    opened_with_war: bool
    cycles: bool = False
    reason: Reason = "endless"


class Notable(NamedTuple):
    """A game worth seeing again: `Game(rules, seed)` plays it."""

    seed: int
    rounds: int
    wars: int


class Blocks(NamedTuple):
    """Totals by block of seeds, which keep two runs paired by deal without keeping their games.

    `rounds` and `wars` are of the games that `ended`.
    """

    games: tuple[int, ...] = _NOTHING
    ended: tuple[int, ...] = _NOTHING
    rounds: tuple[int, ...] = _NOTHING
    wars: tuple[int, ...] = _NOTHING
    first_wins: tuple[int, ...] = _NOTHING
    draws: tuple[int, ...] = _NOTHING
    endless: tuple[int, ...] = _NOTHING

    def plus(self, other: "Blocks") -> "Blocks":
        return Blocks(*(tuple(map(add, *both)) for both in zip(self, other, strict=True)))


def by_block(seeds: list[int], values: list[int] | None = None) -> tuple[int, ...]:
    """The total of the `values` of these seeds, or else their count."""
    totals = [0] * BLOCKS
    for seed, value in zip(seeds, values or [1] * len(seeds), strict=True):
        totals[seed % BLOCKS] += value
    return tuple(totals)


@dataclass(frozen=True, repr=False)
class Summary:
    """What many games came to. `wins` (for each seat), `draws` and `endless` add up to `games`.

    Of the `endless` games, `cycles` came back to an earlier position and so can never end. The
    others were `capped` at 100,000 rounds, and might have ended later.
    Whatever concerns rounds and wars is about the games that ended.
    """

    wins: tuple[int, ...]
    draws: int = 0
    endless: int = 0
    lengths: Counts = field(default_factory=Counter)  # games, by their rounds
    war_counts: Counts = field(default_factory=Counter)  # games, by their wars
    deepest_chains: Counts = field(default_factory=Counter)  # games, by most wars in one round
    chains: Counts = field(default_factory=Counter)  # rounds with a war, by their wars
    aces_dealt: Counts = field(default_factory=Counter)  # games, by seat 0's aces
    aces_won: Counts = field(default_factory=Counter)  # those of them that seat 0 won
    opening_wars: Counts = field(default_factory=Counter)  # games, by the checkpoint they precede
    shortest: Notable | None = None
    longest: Notable | None = None
    most_wars: Notable | None = None
    endless_seed: int | None = None  # the first endless game, of either kind
    cycles: int = 0
    cycle_seed: int | None = None
    capped_seed: int | None = None
    start: int = 0  # the number of the first game in its run, from which checkpoints count
    own_checkpoints: tuple[int, ...] = ()  # where separate runs were added, in place of the usual
    blocks: Blocks = field(default_factory=Blocks)
    # What a run knows of itself. A lone batch has none of them.
    seed: int | None = field(default=None, compare=False)
    round_limit: int | None = field(default=None, compare=False)
    opening_war_chance: float | None = field(default=None, compare=False)

    @classmethod
    def of(cls, players: int, seed: int, start: int, games: Sequence[Played]) -> "Summary":
        """Counts a batch of `games`, whose first is game number `start` of a run from `seed`."""
        seeds = [seed + n for n, game in enumerate(games, start) if game.winners]
        ended = [game for game in games if game.winners]
        rounds, chains = [game.rounds for game in ended], [game.chains for game in ended]
        wars = list(map(sum, chains))
        winners = Counter([game.winners for game in ended])
        wins = tuple(winners[(seat,)] for seat in range(players))
        openers = [n for n, game in enumerate(games, start) if game.opened_with_war]
        endless = {seed + n: game.cycles for n, game in enumerate(games, start) if not game.winners}

        def notable(pick: Callable[[list[int]], int], values: list[int]) -> Notable | None:
            if not ended:
                return None
            place = values.index(pick(values))
            return Notable(seeds[place], rounds[place], wars[place])

        return cls(
            wins,
            draws=len(ended) - sum(wins),
            endless=len(endless),
            lengths=Counter(rounds),
            war_counts=Counter(wars),
            deepest_chains=Counter([max(depths) if depths else 0 for depths in chains]),
            chains=Counter(chain.from_iterable(chains)),
            aces_dealt=Counter([game.aces for game in games]),
            aces_won=Counter([game.aces for game in ended if game.winners == (0,)]),
            opening_wars=Counter([CHECKPOINTS[bisect_right(CHECKPOINTS, n)] for n in openers]),
            shortest=notable(min, rounds),
            longest=notable(max, rounds),
            most_wars=notable(max, wars),
            endless_seed=min(endless, default=None),
            cycles=sum(endless.values()),
            cycle_seed=next((each for each, cycles in endless.items() if cycles), None),
            capped_seed=next((each for each, cycles in endless.items() if not cycles), None),
            start=start,
            blocks=Blocks(
                games=by_block([*seeds, *endless]),
                ended=by_block(seeds),
                rounds=by_block(seeds, rounds),
                wars=by_block(seeds, wars),
                first_wins=by_block(seeds, [game.winners == (0,) for game in ended]),
                draws=by_block(seeds, [len(game.winners) > 1 for game in ended]),
                endless=by_block([*endless]),
            ),
        )

    def __add__(self, later: "Summary") -> "Summary":
        """These games and the ones that follow. Of equal records the earlier stands."""
        if not isinstance(later, Summary):
            return NotImplemented
        if len(self.wins) != len(later.wins):
            raise RulesError(
                f"Games of {len(self.wins)} players cannot be added to games of {len(later.wins)}."
            )

        def both(name: str) -> list[Notable]:
            return [game for game in (getattr(self, name), getattr(later, name)) if game]

        def agreed(name: str) -> Any:
            is_shared = later.seed is None or getattr(self, name) == getattr(later, name)
            return getattr(self, name) if is_shared else None

        counts: dict[str, Any] = {
            name: _total(getattr(self, name), getattr(later, name)) for name in _COUNTS
        }
        total = Summary(
            tuple(map(sum, zip(self.wins, later.wins, strict=True))),
            self.draws + later.draws,
            self.endless + later.endless,
            **counts,
            shortest=min(both("shortest"), key=lambda game: game.rounds, default=None),
            longest=max(both("longest"), key=lambda game: game.rounds, default=None),
            most_wars=max(both("most_wars"), key=lambda game: game.wars, default=None),
            endless_seed=self.endless_seed if self.endless else later.endless_seed,
            cycles=self.cycles + later.cycles,
            cycle_seed=self.cycle_seed if self.cycles else later.cycle_seed,
            capped_seed=self.capped_seed if self.capped else later.capped_seed,
            start=self.start,
            blocks=self.blocks.plus(later.blocks),
            seed=self.seed,
            round_limit=agreed("round_limit"),
            opening_war_chance=agreed("opening_war_chance"),
        )
        is_one_run = later.start == self.start + self.games
        if is_one_run and not (self.own_checkpoints or later.own_checkpoints):
            return total
        # Each run counted from its own first game, so the later one's checkpoints move along.
        openings = self._openings(after=0) | later._openings(after=self.games)
        return replace(total, opening_wars=Counter(openings), own_checkpoints=tuple(openings))

    @property
    def games(self) -> int:
        """How many games were played."""
        return self.ended + self.endless

    @property
    def capped(self) -> int:
        """The endless games that only met the cap on rounds."""
        return self.endless - self.cycles

    @property
    def ended(self) -> int:
        """The games that were won or drawn."""
        return sum(self.wins) + self.draws

    @property
    def rounds(self) -> int:
        """The rounds in all the games that ended."""
        return sum(rounds * games for rounds, games in self.lengths.items())

    @property
    def wars(self) -> int:
        """The wars in all the games that ended."""
        return sum(wars * games for wars, games in self.war_counts.items())

    @property
    def mean_rounds(self) -> float:
        """The mean rounds of the games that ended, or NaN if none did."""
        return self.rounds / self.ended if self.ended else nan

    @property
    def mean_wars(self) -> float:
        """The mean wars of the games that ended, or NaN if none did."""
        return self.wars / self.ended if self.ended else nan

    @property
    def median_rounds(self) -> float:
        """The median rounds of the games that ended, or NaN if none did."""
        return median(self.lengths).value if self.ended else nan

    @property
    def aces(self) -> dict[int, dict[str, int]]:
        """Seat 0's `games` and `wins`, by the aces that it was dealt."""
        dealt = sorted(self.aces_dealt.items())
        return {aces: {"games": games, "wins": self.aces_won[aces]} for aces, games in dealt}

    @property
    def intervals(self) -> dict[str, Any]:
        """The 95% interval of each share and average, by name. None where games are too few."""
        return {
            "wins": [share(won, self.games)[1:] for won in self.wins],
            "draws": share(self.draws, self.games)[1:],
            "endless": share(self.endless, self.games)[1:],
            "opening_wars": share(self.opening_wars.total(), self.games)[1:],
        } | {
            name: None if average is None or average.low is None else average[1:]
            for name, average in self.averages().items()
        }

    def averages(self) -> dict[str, Average | None]:
        return {
            "mean_rounds": mean(self.lengths, self.round_limit) if self.ended else None,
            "median_rounds": median(self.lengths) if self.ended else None,
            "mean_wars": mean(self.war_counts) if self.ended else None,
        }

    def opening_wars_so_far(self) -> list[tuple[int, int]]:
        """At each checkpoint and at the end: the games played, and how many opened with a war."""
        openings = self._openings(after=0) or {0: 0}
        return list(zip(openings, accumulate(openings.values()), strict=True))

    def _openings(self, after: int) -> dict[int, int]:
        """The opening wars since the last checkpoint, by the games played, counting on `after`."""
        skipped = 0 if self.own_checkpoints else self.start
        return {
            after + min(checkpoint - skipped, self.games): self.opening_wars[checkpoint]
            for last, checkpoint in pairwise((0, *(self.own_checkpoints or CHECKPOINTS)))
            if max(last, skipped) < min(checkpoint, skipped + self.games)
        }

    def pack(self) -> dict[str, Any]:
        """Plain values that survive JSON, for `unpack`."""
        return vars(self) | {name: list(getattr(self, name).items()) for name in _COUNTS}

    @classmethod
    def unpack(cls, packed: dict[str, Any]) -> "Summary":
        """The summary that `pack` was given."""
        try:
            values: dict[str, Any] = {**packed}
            values |= {name: Counter(dict(packed[name])) for name in _COUNTS}
            values |= {name: tuple(packed.get(name, ())) for name in ("wins", "own_checkpoints")}
            values |= {name: packed[name] and Notable(*packed[name]) for name in _NOTABLES}
            values["blocks"] = Blocks(*map(tuple, packed.get("blocks", ())))
            return cls(**values)
        except (TypeError, AttributeError, LookupError, ValueError) as error:
            raise WarError(f"packed must be what pack() gave, not {quoted(packed)}.") from error

    def in_words(self) -> dict[str, tuple[str, str]]:
        """The main figures by their labels, each with its interval."""
        counts = {f"Player {seat + 1} wins": won for seat, won in enumerate(self.wins)}
        counts |= {"Draws": self.draws, "Endless": self.endless}
        counts["Opening wars"] = self.opening_wars.total()
        figures = {}
        for label, count in counts.items():
            value, *interval = map(percent, share(count, self.games))
            figures[label] = value, " to ".join(interval)
        for name, average in self.averages().items():
            value, *interval = [number(n) for n in average or () if n is not None] or [_NONE_ENDED]
            figures[name.replace("_", " ").capitalize()] = value, " to ".join(interval)
        return figures

    def _repr_html_(self) -> str:
        start = "" if self.seed is None else f" from seed {self.seed}"
        caption = f"{self.games:,} {'game' if self.games == 1 else 'games'}{start}"
        rows = [(label, *cells) for label, cells in self.in_words().items()]
        return html_table(caption, ["Figure", "Value", "95% interval"], rows)

    def __repr__(self) -> str:
        return (
            f"<Summary of {self.games:,} games: wins {self.wins}, {self.draws} drawn, "
            f"{self.endless} endless, mean {self.mean_rounds:.1f} rounds>"
        )


_COUNTS = (
    "lengths",
    "war_counts",
    "deepest_chains",
    "chains",
    "aces_dealt",
    "aces_won",
    "opening_wars",
)
_NONE_ENDED = "no game ended"
_NOTABLES = ("shortest", "longest", "most_wars")


def _total(many: Counts, few: Counts) -> Counts:
    # Counter's own + walks both in Python. This walks only the batch.
    total = many.copy()
    total.update(few)
    return total
