"""The chance over a whole game, and its turning point. There is no time to try every round."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from itertools import count, pairwise
from operator import sub

from war.lab.run.pool import Assignment
from war.lab.win_chance.meter import position_link, whole_percent
from war.lab.win_chance.tally import FIRST_GAMES, USUAL_GAMES, Tally
from war.table.play.table import Table
from war.text import say

Gap = tuple[int, int]
# A round, and how many games must have been played on from it.
Need = tuple[int, int]
Lines = tuple[tuple[tuple[int, float], ...], ...]

_SPACED_GAPS = 32
_GLANCE_GAMES = 40
_HAULS_TRIED = 10
_MOST_SPLITS = 16
_RIVALS_CHECKED = 3
# Two counts of a thousand games differ by this much when nothing has happened.
_LEAST_TURN = 0.04


class WinChanceStory:
    """Tries evenly spaced rounds and big hauls, then halves the steepest stretch down to a round.

    Steepest is the winner's greatest lasting rise or, with no winner, anybody's. The same game
    always gives the same story.
    """

    def __init__(self, table: Table, last_round: int) -> None:
        self.table, self.last_round = table, last_round
        outcome = table.game.outcome if table.is_over else None
        is_won = outcome and len(outcome.winners) == 1 and outcome.reason != "time-limit"
        self._seats = outcome.winners if outcome and is_won else range(table.game.rules.players)
        self.counts: dict[int, Tally] = {}
        self.turning_point: int | None = None
        self._is_drawable = self.is_complete = False
        self._needs = self.needs()
        self._need = next(self._needs, None)

    def is_of(self, table: Table) -> bool:
        return (self.table, self.last_round) == (table, table.step.rounds)

    def next_task(self) -> Assignment | None:
        while self._need:
            rounds, games = self._need
            so_far = self.counts.get(rounds) or Tally((0,) * self.table.game.rules.players)
            if so_far.games < games:
                arguments = position_link(self.table, rounds), so_far.games, games
                return Assignment(arguments, partial(self._take, rounds, so_far))
            self._need = next(self._needs, None)
        return None

    def _take(self, rounds: int, so_far: Tally, reply: str | None) -> None:
        if reply:
            self.counts[rounds] = so_far.plus(reply)

    def needs(self) -> Iterator[Need]:
        """Yields the counts that the story needs. Each must be in `counts` before the next."""
        gaps = max(1, min(self.last_round, _SPACED_GAPS))
        rounds = {self.last_round * gap // gaps for gap in range(gaps + 1)}
        yield from ((each, _GLANCE_GAMES) for each in sorted(rounds))
        self._is_drawable = True
        rounds |= {haul - back for haul in self._biggest_hauls() for back in (0, 1)}
        yield from ((each, FIRST_GAMES) for each in sorted(rounds))
        if self.last_round:
            yield from self._search()
        self.is_complete = True

    @property
    def lines(self) -> Lines:
        """For each seat, its chance after each round that was tried, once those span the game."""
        known = [
            (each, found.shares) for each, found in sorted(self.counts.items()) if self._is_drawable
        ]
        seats = range(self.table.game.rules.players)
        return tuple(tuple((each, shares[seat]) for each, shares in known) for seat in seats)

    @property
    def subject(self) -> int:
        """The seat whose chance the story follows."""
        if (turn := self.turning_point) is None:
            return self._seats[0]
        return max(self._seats, key=lambda seat: self._lasting_rise((turn - 1, turn), seat))

    @property
    def verdict(self) -> str:
        if not self.is_complete:
            return say("Playing on from each round…")
        if self.turning_point is None:
            return say("No one round turned this game for good.")
        before, after = (self.counts[self.turning_point - back].shares for back in (1, 0))
        seat, names = self.subject, self.table.names
        was, now = whole_percent(before[seat]), whole_percent(after[seat])
        turn = say(
            "The turning point was round {round}: the biggest rise that lasted.",
            round=self.turning_point,
        )
        rose = names.choose(
            [seat],
            you=say("Your chance rose from {was} to {now}.", was=was, now=now),
            one=say(
                "{name}’s chance rose from {was} to {now}.", name=names.of(seat), was=was, now=now
            ),
        )
        return f"{turn} {rose}"

    def _biggest_hauls(self) -> list[int]:
        """The rounds in which most cards were won, which are the likeliest to have turned it."""
        hauls: list[tuple[int, int]] = []
        for seat in self._seats:
            held = self.table.match.counts[seat][: self.last_round + 1]
            hauls += nlargest(_HAULS_TRIED, zip(map(sub, held[1:], held), count(1)))
        return [number for _, number in nlargest(_HAULS_TRIED, hauls)]

    def _search(self) -> Iterator[Need]:
        for _ in range(_MOST_SPLITS):
            start, end = max(self._gaps(), key=self._rise)
            if end - start > 1:
                yield (start + end) // 2, FIRST_GAMES
            elif self._is_sure((start, end)):
                break
            else:
                yield from ((start, USUAL_GAMES), (end, USUAL_GAMES))
        # In a very long game, stretches go on outweighing rounds, so one is followed right down.
        start, end = max(self._gaps(), key=self._rise)
        while end - start > 1:
            middle = (start + end) // 2
            yield middle, FIRST_GAMES
            start, end = max((start, middle), (middle, end), key=self._rise)
        for rival in nlargest(_RIVALS_CHECKED, self._single_rounds(), key=self._rise):
            yield from ((each, USUAL_GAMES) for each in rival)
        while not self._is_sure(best := max(self._single_rounds(), key=self._rise)):
            yield from ((each, USUAL_GAMES) for each in best)
        self.turning_point = best[1] if self._rise(best) >= _LEAST_TURN else None

    def _gaps(self) -> Iterator[Gap]:
        return pairwise(sorted(self.counts))

    def _single_rounds(self) -> list[Gap]:
        return [(start, end) for start, end in self._gaps() if end - start == 1]

    def _is_sure(self, gap: Gap) -> bool:
        return all(self.counts[each].games == USUAL_GAMES for each in gap)

    def _rise(self, gap: Gap) -> float:
        return max(self._lasting_rise(gap, seat) for seat in self._seats)

    def _lasting_rise(self, gap: Gap, seat: int) -> float:
        """As much of the rise as no later round that was tried takes back."""
        start, end = gap
        later = (each.wins[seat] / each.games for at, each in self.counts.items() if at >= end)
        return min(later) - self.counts[start].shares[seat]
