"""One device's statistics with the games that they include, and their form in storage."""

from typing import Any, NamedTuple

from war.engine.seating import KINDS, Player
from war.saves.statistics import Result, Scores, Statistics
from war.saves.values import checked, checked_list


class Dated(NamedTuple):
    at: int
    result: Result


class DeviceTotals(NamedTuple):
    """One device's statistics.

    `counted` is its latest games, `first` its first, and `at` the time of its last.
    """

    statistics: Statistics = Statistics()
    counted: tuple[str, ...] = ()
    first: str = ""
    at: int = 0

    def after(self, game: str, dated: Dated) -> "DeviceTotals":
        statistics = self.statistics.after(dated.result)
        return DeviceTotals(
            statistics, (*self.counted, game), self.first or game, max(self.at, dated.at)
        )

    def with_streak_after(self, result: Result) -> "DeviceTotals":
        after = self.statistics.after(result)
        streaks = self.statistics._replace(streak=after.streak, best_streak=after.best_streak)
        return self._replace(statistics=streaks)

    def is_same_device(self, other: "DeviceTotals") -> bool:
        """Whether two totals are from one device, which they are if they share a game.

        A game is only ever added up by the device that dealt it.
        """
        return self.first == other.first or not set(self.counted).isdisjoint(other.counted)

    def is_later(self, other: "DeviceTotals") -> bool:
        return (self.statistics.games, self.at) > (other.statistics.games, other.at)


def encode_result(dated: Dated) -> dict[str, Any]:
    value = {"at": dated.at, **dated.result._asdict()}
    if not dated.result.people:
        del value["people"]
    return value


def decode_result(value: Any) -> Dated:
    seats = [checked_list(seat, str) for seat in checked(checked(value, dict)["seats"], list)]
    winners = checked_list(value["winners"], int)
    if not winners or max(winners) >= len(seats):
        raise ValueError("A saved result's winner has no seat.")
    people = checked_list(value.get("people", []), str)
    if len(people) not in (0, len(seats)):
        raise ValueError("A saved result's people do not fill its seats.")
    result = Result(
        checked(value["rules"], str),
        tuple(Player(KINDS[KINDS.index(kind)], name) for kind, name in seats),
        winners,
        checked(value["reason"], str),
        checked(value["rounds"], int),
        checked(value["wars"], int),
        checked(value["longest_chain"], int),
        checked(value["biggest_pot"], int),
        people,
    )
    return Dated(checked(value["at"], int), result)


def encode_tally(tally: DeviceTotals) -> dict[str, Any]:
    return tally.statistics._asdict() | {
        "wins_by_name": dict(tally.statistics.wins_by_name),
        "scores": list(tally.statistics.scores.items()),
        "counted": tally.counted,
        "first": tally.first,
        "at": tally.at,
    }


def decode_tally(value: Any) -> DeviceTotals:
    wins = checked(checked(value, dict)["wins_by_name"], dict)
    numbers = (key for key in Statistics._fields if key not in ("wins_by_name", "scores"))
    parts: dict[str, Any] = {key: checked(value[key], int) for key in numbers}
    parts["scores"] = _decode_scores(value.get("scores", []))
    parts["wins_by_name"] = {name: checked(count, int) for name, count in wins.items()}
    counted = checked_list(value["counted"], str)
    first = checked(value.get("first", counted[0] if counted else ""), str)
    return DeviceTotals(Statistics(**parts), counted, first, checked(value.get("at", 0), int))


def _decode_scores(value: Any) -> Scores:
    rows = checked_list(value, list)
    scores = {checked_list(group, str): checked_list(counts, int) for group, counts in rows}
    if any(len(counts) != len(group) + 1 for group, counts in scores.items()):
        raise ValueError("A saved score does not fit its people.")
    return scores


def decode_tallies(value: Any) -> tuple[DeviceTotals, ...]:
    return tuple(map(decode_tally, checked(value, list)))
