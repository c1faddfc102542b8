"""Bringing a saved or linked game up to its moment, a slice at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from war.link import choices_to_replay
from war.link.levels import table_of
from war.saves import SavedGame
from war.table.play.match import Match
from war.table.play.snapshot import Snapshot
from war.table.play.table import Table
from war.table.words.cast import Cast


class Opening:
    """A game being replayed up to its moment. If it cannot be played, `fallback` opens instead.

    A game that `is_a_copy` of its link is not saved until somebody plays on in it.
    """

    def __init__(self, saved: SavedGame, fallback: "Opening | None", *, is_a_copy: bool) -> None:
        self.saved, self.fallback, self.is_a_copy = saved, fallback, is_a_copy
        self._record = saved.moment.record
        self._begun: tuple[Match, Iterator[Iterable[int]]] | None = None

    @property
    def needs_extras(self) -> bool:
        """Whether its table uses code that the page fetches only after its start."""
        saved, rules = self.saved, self._record.rules
        is_plain = not (
            saved.moment.seating.mode == "maths" or rules.has_choices or rules.card_limit
        )
        is_level = bool(saved.moment.seating.faces or table_of(self._record))
        return not is_plain or is_level or saved.invitation.is_together or bool(saved.pupil)

    @property
    def progress(self) -> float:
        return self._begun[0].game.rounds / max(1, self._record.rounds) if self._begun else 0

    def work(self, has_time: Callable[[], bool]) -> Match | None:
        """Replays a slice, and returns the match once it is ready.

        Raises a WarError if the record cannot be played.
        """
        if not self._begun:
            match = Match(self._record)
            self._begun = match, choices_to_replay(self._record, match.game)
        match, choices = self._begun
        for prisoners in choices:
            match.play_round(prisoners, match.game.recorded_cards(self._record))
            if not has_time():
                return None
        # This refuses a led card that its seat does not hold.
        match.game.seats_of(self.saved.moment.led)
        return match


def lay_table(
    match: Match, snapshot: Snapshot, cast: Cast, here: Sequence[int] | None = None
) -> Table:
    """The kind of table that the game's rules call for."""
    if not match.game.rules.hand:
        return Table(match, snapshot, cast, here)
    from war.table.hand.table import HandTable

    return HandTable(match, snapshot, cast, here)
