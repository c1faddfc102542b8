"""Bringing a saved or linked game up to its moment, a slice at a time."""

from collections.abc import Callable

from war.link import choices_to_replay
from war.saves import SavedGame
from war.table.match import Match


class Opening:
    """`fallback` is the game to open instead if this one cannot be played.

    A game that `is_a_copy` of its link is not saved until somebody plays on in it.
    """

    def __init__(self, saved: SavedGame, fallback: "Opening | None", *, is_a_copy: bool) -> None:
        self.saved, self.fallback, self.is_a_copy = saved, fallback, is_a_copy
        self._record = saved.moment.record
        self._match = Match(self._record)
        self._choices = choices_to_replay(self._record, self._match.game)

    @property
    def progress(self) -> float:
        return self._match.game.rounds / max(1, self._record.rounds)

    def work(self, has_time: Callable[[], bool]) -> Match | None:
        """The match, once it is ready. Raises a WarError if the record cannot be played."""
        for prisoners in self._choices:
            self._match.play_round(prisoners)
            if not has_time():
                return None
        return self._match
