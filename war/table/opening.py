"""Bringing a saved or linked game up to its moment, a slice at a time."""

from collections.abc import Callable

from war.link import choices_to_replay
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
        self._choices = choices_to_replay(self._record, self._match.game)

    @property
    def progress(self) -> float:
        return self._match.game.rounds / max(1, self._record.rounds)

    def work(self, has_time: Callable[[], bool]) -> Table | None:
        """The table, once it is ready. Raises a WarError if the record cannot be played."""
        for prisoners in self._choices:
            self._match.play_round(prisoners)
            if not has_time():
                return None
        saved = self.saved
        _, company, flips, elapsed = saved.moment
        table = Table(self._match, company, flips, elapsed)
        table.missed, table.answered = list(saved.missed), saved.answered
        table.cut_short_at, table.stand_in_chose = saved.cut_short_at, saved.stand_in_chose
        if saved.is_past_question:
            table.pass_over_question()
        return table
