"""What finished games add up to."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from war.engine.seating import Player

# The names that won least recently make way, so that the totals cannot grow for ever.
MAX_NAMES = 500
MAX_SCORES = 100
_PLAYED_OUT = ("all-cards", "short", "stalemate")


# For each group of people, in sorted order: each one's wins, and then the games that they played.
Scores = Mapping[tuple[str, ...], tuple[int, ...]]


class Result(NamedTuple):
    """A finished game. `rules` is the rules' name, and `winners` are seats: several are a draw.

    If several people played, `people` says who sat in each seat, and has "" for a computer.
    """

    rules: str
    seats: tuple[Player, ...]
    winners: tuple[int, ...]
    reason: str
    rounds: int
    wars: int
    longest_chain: int
    biggest_pot: int
    people: tuple[str, ...] = ()


class Statistics(NamedTuple):
    """One player's statistics.

    Wins, losses, draws and streaks are those of a lone person against computers. A record is 0
    until it has been set. `longest` and `shortest` are in rounds.
    """

    games: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    best_streak: int = 0
    longest: int = 0
    shortest: int = 0
    most_wars: int = 0
    longest_chain: int = 0
    biggest_pot: int = 0
    wins_by_name: Mapping[str, int] = MappingProxyType({})
    scores: Scores = MappingProxyType({})

    def after(self, result: Result) -> "Statistics":
        shortest = self.shortest
        if result.reason in _PLAYED_OUT:
            shortest = min(shortest or result.rounds, result.rounds)
        return self._against_computers(result)._replace(
            games=self.games + 1,
            longest=max(self.longest, result.rounds),
            shortest=shortest,
            most_wars=max(self.most_wars, result.wars),
            longest_chain=max(self.longest_chain, result.longest_chain),
            biggest_pot=max(self.biggest_pot, result.biggest_pot),
            wins_by_name=self._wins_by_name(result),
            scores=_added(self.scores, _score_of(result)),
        )

    def joined(self, other: "Statistics") -> "Statistics":
        """Returns these statistics with another device's games added.

        The streak stays this one's.
        """
        wins = dict(other.wins_by_name)
        for name, count in self.wins_by_name.items():
            wins[name] = wins.get(name, 0) + count
        return self._replace(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            losses=self.losses + other.losses,
            draws=self.draws + other.draws,
            best_streak=max(self.best_streak, other.best_streak),
            longest=max(self.longest, other.longest),
            shortest=min(self.shortest or other.shortest, other.shortest or self.shortest),
            most_wars=max(self.most_wars, other.most_wars),
            longest_chain=max(self.longest_chain, other.longest_chain),
            biggest_pot=max(self.biggest_pot, other.biggest_pot),
            wins_by_name=wins,
            scores=_added(other.scores, self.scores),
        )

    def _against_computers(self, result: Result) -> "Statistics":
        people = [seat for seat, (kind, _) in enumerate(result.seats) if kind == "person"]
        if len(people) != 1:
            return self
        if people[0] not in result.winners:
            return self._replace(losses=self.losses + 1, streak=0)
        if len(result.winners) > 1:
            return self._replace(draws=self.draws + 1, streak=0)
        streak = self.streak + 1
        best = max(self.best_streak, streak)
        return self._replace(wins=self.wins + 1, streak=streak, best_streak=best)

    def _wins_by_name(self, result: Result) -> Mapping[str, int]:
        if len(result.winners) != 1:
            return self.wins_by_name
        kind, name = result.seats[result.winners[0]]
        if kind != "person" or not name:
            return self.wins_by_name
        wins = dict(self.wins_by_name)
        wins[name] = wins.pop(name, 0) + 1
        return dict(list(wins.items())[-MAX_NAMES:])


def _score_of(result: Result) -> Scores:
    group = tuple(sorted(filter(None, result.people)))
    winner = result.people[result.winners[0]] if group and len(result.winners) == 1 else ""
    return {group: (*(int(each == winner) for each in group), 1)} if group else {}


def _added(older: Scores, newer: Scores) -> Scores:
    """Adds newer scores to older ones. The groups that played least recently make way."""
    scores = dict(older)
    for group, counts in newer.items():
        before = scores.pop(group, (0,) * len(counts))
        scores[group] = tuple(map(sum, zip(before, counts, strict=True)))
    return dict(list(scores.items())[-MAX_SCORES:])
