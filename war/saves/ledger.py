"""Counts each finished game once, whatever other tabs are doing.

Storage has no locks, so no tab adds to a shared number. Each result has a key of its own, and
the statistics are the totals plus the results that those do not yet include. Results are folded
into the totals in batches, and removed only a batch later: if two tabs fold at once and one
overwrites the other, the results that it lacked are still there.
"""

from typing import Any, NamedTuple

from war.engine.seating import KINDS, Player
from war.saves.saved_game import game_of
from war.saves.statistics import Result, Statistics
from war.saves.values import Values, checked, checked_list, to_json

BATCH = 20
# A game with no slot can only be finished again by a tab that has had it open all this while.
IDS_KEPT = 1_000


class _Totals(NamedTuple):
    statistics: Statistics
    counted: tuple[str, ...]


class Ledger:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._storage = values.storage

    def count(self, game: str, result: Result) -> bool:
        failures = self._storage.failures
        totals = self._totals()
        if game in totals.counted or self._result(game):
            return False
        value = {"at": self._values.stamp(), **result._asdict()}
        self._storage.put(f"result:{game}", to_json(value), yielding=True)
        # The newest result stays out of the totals, so that it can be taken back.
        listed = set(self._storage.names("result:")) - {game}
        if len(listed.difference(totals.counted)) >= BATCH and self._storage.saving:
            self._fold(totals, listed, failures)
        return True

    def take_back(self, game: str) -> bool:
        if game in self._totals().counted:
            return False
        self._storage.remove(f"result:{game}")
        return True

    def statistics(self) -> Statistics:
        return self._with_results(self._totals(), set(self._storage.names("result:"))).statistics

    def counted(self) -> tuple[str, ...]:
        """The latest games in the statistics, oldest first."""
        return self._with_results(self._totals(), set(self._storage.names("result:"))).counted

    def _totals(self) -> _Totals:
        return self._values.read("totals", _decode_totals) or _Totals(Statistics(), ())

    def _result(self, game: str) -> tuple[int, Result] | None:
        return self._values.read(f"result:{game}", _decode_result)

    def _with_results(self, totals: _Totals, listed: set[str]) -> _Totals:
        results = [
            (*stamped, game)
            for game in listed.difference(totals.counted)
            if (stamped := self._result(game))
        ]
        statistics, counted = totals.statistics, list(totals.counted)
        for _, result, game in sorted(results):
            statistics = statistics.after(result)
            counted.append(game)
        return _Totals(statistics, tuple(counted))

    def _fold(self, totals: _Totals, listed: set[str], failures: int) -> None:
        statistics, counted = self._with_results(totals, listed)
        needed = listed.union(counted[-IDS_KEPT:], map(game_of, self._storage.names("game:")))
        value = statistics._asdict() | {
            "wins_by_name": dict(statistics.wins_by_name),
            "counted": [game for game in counted if game in needed],
        }
        # After a failed read these totals may lack what storage holds.
        if self._storage.failures != failures:
            return
        if self._storage.put_now_or_never("totals", to_json(value)):
            for game in listed.intersection(totals.counted):
                self._storage.remove(f"result:{game}")


def _decode_result(value: Any) -> tuple[int, Result]:
    seats = [checked_list(seat, str) for seat in checked(checked(value, dict)["seats"], list)]
    winners = checked_list(value["winners"], int)
    if not winners or max(winners) >= len(seats):
        raise ValueError("A saved result's winner has no seat.")
    return checked(value["at"], int), Result(
        checked(value["rules"], str),
        tuple(Player(KINDS[KINDS.index(kind)], name) for kind, name in seats),
        winners,
        checked(value["reason"], str),
        *(checked(value[key], int) for key in ("rounds", "wars", "longest_chain", "biggest_pot")),
    )


def _decode_totals(value: Any) -> _Totals:
    wins = checked(checked(value, dict)["wins_by_name"], dict)
    parts: dict[str, Any] = {
        key: checked(value[key], int) for key in Statistics._fields if key != "wins_by_name"
    }
    parts["wins_by_name"] = {name: checked(count, int) for name, count in wins.items()}
    return _Totals(Statistics(**parts), checked_list(value["counted"], str))
