"""Bringing a saved or linked game up to its moment, a slice at a time."""

from collections.abc import Callable

from war.link import past_the_end
from war.saves import SavedGame
from war.table.match import Match
from war.table.table import Table


class Opening:
    """`fallback` is the game to open instead if this one cannot be played."""

    def __init__(self, saved: SavedGame, fallback: "Opening | None") -> None:
        self.saved = saved
        self.fallback = fallback
        self._record = saved.moment.record
        self._match = Match(self._record)

    @property
    def progress(self) -> float:
        return self._match.game.rounds / max(1, self._record.rounds)

    def work(self, has_time: Callable[[], bool]) -> Table | None:
        """The table, once it is ready. Raises a WarError if the record cannot be played."""
        game, record = self._match.game, self._record
        while game.rounds < record.rounds:
            if game.outcome:
                raise past_the_end(record.rounds, game.rounds)
            self._match.play_round(record.prisoners(game.rounds))
            if not has_time():
                return None
        if record.time_called:
            game.call_time()
        _, company, flips, elapsed = self.saved.moment
        table = Table(self._match, company, flips, elapsed)
        table.missed, table.answered = list(self.saved.missed), self.saved.answered
        table.cut_short_at = self.saved.cut_short_at
        return table
