"""Counts each finished game once, whatever other tabs and other devices are doing.

Storage has no locks, so no tab adds to a shared number. Each result has a key of its own, and
the statistics are the totals plus the results that those do not yet include. Results are folded
into the totals in batches, and removed only a batch later: if two tabs fold at once and one
overwrites the other, the results that it lacked are still there.

Another device's totals are kept whole beside these, and replaced by a later copy. A game that was
imported may be finished on both devices, so its result is never folded.
"""

from collections.abc import Iterable, Mapping
from itertools import dropwhile
from typing import NamedTuple

from war.saves.saved_game import SavedGame, game_of
from war.saves.statistics import Result, Statistics
from war.saves.tally import (
    Dated,
    DeviceTotals,
    decode_result,
    decode_tallies,
    decode_tally,
    encode_result,
    encode_tally,
)
from war.saves.values import Values, to_json

BATCH = 20
# A game with no slot can only be finished again by a tab that has had it open all this while.
IDS_KEPT = 1_000


class Accounts(NamedTuple):
    """Each device's tally, this one's first, and the imported games that are in none of them."""

    tallies: tuple[DeviceTotals, ...]
    results: Mapping[str, Dated]

    @property
    def statistics(self) -> Statistics:
        total, *others = (tally.statistics for tally in self.tallies)
        for other in (*others, *(Statistics().after(r.result) for r in self.results.values())):
            total = total.joined(other)
        return total

    @property
    def counted(self) -> tuple[str, ...]:
        return (*(game for tally in self.tallies for game in tally.counted), *self.results)


class Ledger:
    """One player's record, in the keys that start with `prefix`."""

    def __init__(self, values: Values, prefix: str) -> None:
        self._values = values
        self._storage = values.storage
        self._own, self._imported = f"{prefix}result:", f"{prefix}imported-result:"
        self._totals_name, self._other_devices = f"{prefix}totals", f"{prefix}imported-totals"

    def count(self, saved: SavedGame, result: Result) -> bool:
        game, failures = game_of(saved.id), self._storage.failures
        totals, others = self._totals(), self._others()
        if game in _games_in(totals, *others) or self._results_of(game):
            return False
        value = to_json(encode_result(Dated(self._values.stamp(), result)))
        self._storage.put(
            (self._imported if saved.is_imported else self._own) + game, value, yielding=True
        )
        # The newest result stays out of the totals, so that it can be taken back.
        listed = set(self._storage.names(self._own)) - {game}
        if len(listed.difference(totals.counted)) >= BATCH and self._storage.saving:
            self._fold(totals, others, listed, failures)
        return True

    def take_back(self, saved: SavedGame) -> bool:
        game = game_of(saved.id)
        # Another tab may have brought this game to another end, which stands.
        ends = {dated.result.rounds for dated in self._results_of(game)}
        if game in _games_in(self._totals(), *self._others()) or ends - {
            saved.moment.record.rounds
        }:
            return False
        for kind in (self._own, self._imported):
            self._storage.remove(kind + game)
        return True

    def accounts(self) -> Accounts:
        return self._accounts(self._totals(), self._others(), self._storage.names(self._own))

    def recent(self) -> dict[str, Dated]:
        """This device's latest results, which its tally includes."""
        return self._results(self._own, self._storage.names(self._own))

    def merge(self, theirs: Accounts, their_recent: Mapping[str, Dated]) -> None:
        self._merge_tallies(theirs.tallies)
        accounts = self.accounts()
        own = set(accounts.tallies[0].counted)
        results = dict(theirs.results)
        # A device restored from another's backup shares its tally, and adds games of its own.
        for game in dropwhile(lambda game: game not in own, theirs.tallies[0].counted):
            if game in their_recent:
                results[game] = their_recent[game]
        counted = set(accounts.counted)
        for game, dated in results.items():
            if game not in counted:
                self._storage.put(self._imported + game, to_json(encode_result(dated)))
        for game in _games_in(*accounts.tallies).intersection(self._storage.names(self._imported)):
            self._storage.remove(self._imported + game)

    def _merge_tallies(self, theirs: tuple[DeviceTotals, ...]) -> None:
        own, *others = self.accounts().tallies
        for tally in theirs:
            if not tally.statistics.games:
                continue
            if tally.is_same_device(own):
                self._restore(tally, own)
            elif all(tally.is_later(old) for old in others if tally.is_same_device(old)):
                others = [*(old for old in others if not tally.is_same_device(old)), tally]
                self._storage.put(self._other_devices, to_json([*map(encode_tally, others)]))
        if not own.statistics.games and (streak := theirs[0].statistics.streak):
            # Somebody who moves to a new device goes on with their streak.
            carried = DeviceTotals(Statistics(streak=streak), at=theirs[0].at)
            self._storage.put(self._totals_name, to_json(encode_tally(carried)))

    def _restore(self, exported: DeviceTotals, own: DeviceTotals) -> None:
        """Takes back this device's own tally from a file, in case some has been lost since."""
        latest_folded = set(self._totals().counted[-1:])
        if exported.statistics.games > own.statistics.games and latest_folded <= {
            *exported.counted
        }:
            self._storage.put(self._totals_name, to_json(encode_tally(exported)))

    def _totals(self) -> DeviceTotals:
        return self._values.read(self._totals_name, decode_tally) or DeviceTotals()

    def _others(self) -> tuple[DeviceTotals, ...]:
        return self._values.read(self._other_devices, decode_tallies) or ()

    def _results(self, kind: str, games: Iterable[str]) -> dict[str, Dated]:
        return {g: dated for g in games if (dated := self._values.read(kind + g, decode_result))}

    def _results_of(self, game: str) -> list[Dated]:
        return [
            *self._results(self._own, [game]).values(),
            *self._results(self._imported, [game]).values(),
        ]

    def _accounts(
        self, totals: DeviceTotals, others: tuple[DeviceTotals, ...], listed: Iterable[str]
    ) -> Accounts:
        counted = _games_in(totals, *others)
        own = self._results(self._own, set(listed) - counted)
        imported = self._results(
            self._imported, set(self._storage.names(self._imported)) - counted - {*own}
        )
        for dated, game in sorted((dated, game) for game, dated in (own | imported).items()):
            if game in own:
                totals = totals.after(game, dated)
            elif dated.at > totals.at:
                totals = totals.with_streak_after(dated.result)._replace(at=dated.at)
        return Accounts((totals, *others), imported)

    def _fold(
        self, old: DeviceTotals, others: tuple[DeviceTotals, ...], listed: set[str], failures: int
    ) -> None:
        totals = self._accounts(old, others, listed).tallies[0]
        slots = map(game_of, self._storage.names("game:"))
        needed = listed.union(totals.counted[-IDS_KEPT:], slots)
        totals = totals._replace(counted=tuple(game for game in totals.counted if game in needed))
        # After a failed read these totals may lack what storage holds.
        if self._storage.failures != failures:
            return
        if self._storage.put_now_or_never(self._totals_name, to_json(encode_tally(totals))):
            for game in listed & _games_in(old, *others):
                self._storage.remove(self._own + game)


def _games_in(*tallies: DeviceTotals) -> set[str]:
    return {game for tally in tallies for game in tally.counted}
