"""Which lessons of a game with choices each player has had."""

from war.family.household import people_in
from war.saves import SavedGame, Store
from war.saves.profiles import Profile
from war.table.hand.lessons import HandLesson, lesson_for
from war.table.play.table import Table


def lesson_now(store: Store, saved: SavedGame, table: Table) -> HandLesson | None:
    """The lesson to show to whoever is choosing."""
    profile = _chooser(store, saved, table)
    return lesson_for(table, _learnt(profile)) if profile else None


def learn(store: Store, saved: SavedGame, table: Table) -> None:
    """Notes a lesson as learnt, once its player has made a choice with it in sight."""
    profile = _chooser(store, saved, table)
    if profile and (lesson := lesson_for(table, _learnt(profile))):
        profile.set("lessons", " ".join([*_learnt(profile), lesson.name]))


def _chooser(store: Store, saved: SavedGame, table: Table) -> Profile | None:
    """The player who is choosing. A guest shares the lessons of the player whose game it is."""
    if (seat := table.seat_at_controls) is None:
        return None
    return store.profiles.get(people_in(saved)[seat] or saved.owner)


def _learnt(profile: Profile) -> list[str]:
    return (profile.setting("lessons") or "").split()
