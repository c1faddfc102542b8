"""All that it takes to put a table back as it was."""

from typing import NamedTuple

from war.engine.seating import Moment
from war.maths.work import Work
from war.saves import SavedGame


class Notes(NamedTuple):
    """What happened at the table that the game's record does not hold. SavedGame explains each."""

    missed: tuple[str, ...] = ()
    answered: int = 0
    cut_short_at: int | None = None
    stand_in_chose: bool = False
    work: Work = ()
    was_played_for: bool = False
    first_work: Work = ()
    answers: str = ""
    took_a_hint: bool = False


class Snapshot(NamedTuple):
    moment: Moment
    is_past_question: bool = False
    notes: Notes = Notes()
    laid: int = 0

    @classmethod
    def of(cls, saved: SavedGame) -> "Snapshot":
        notes = Notes(*(getattr(saved, name) for name in Notes._fields))
        return cls(saved.moment, saved.is_past_question, notes, saved.laid)

    def saved_as(self, saved: SavedGame) -> SavedGame:
        return saved._replace(
            moment=self.moment,
            is_past_question=self.is_past_question,
            laid=self.laid,
            **self.notes._asdict(),
        )
