"""All that the page saves, behind one object."""

from functools import cached_property
from typing import TYPE_CHECKING

from war.engine.arguments import check_type
from war.engine.options import Switch
from war.saves.ledger import Ledger
from war.saves.missed_facts import MissedFacts
from war.saves.saved_game import SavedGame, game_of
from war.saves.slots import Slots
from war.saves.statistics import Result, Statistics
from war.saves.stickers import Stickers
from war.saves.storage import Storage
from war.saves.values import Values, checked, to_json
from war.text import say

if TYPE_CHECKING:
    from war.saves.classbook import Classbook
    from war.saves.pupils import Pupils
    from war.saves.transfer import Contents, Imported


class Store:
    """One tab's view of what the site at the path `scope` has saved.

    Trouble with storage never raises: the data stays in memory, and is written when it can be.
    """

    def __init__(self, storage: Storage, scope: str) -> None:
        check_type("storage", storage, Storage, "a Storage, such as MemoryStorage()")
        check_type("scope", scope, str, "text")
        self._values = Values(storage, scope)
        self._slots = Slots(self._values)
        self._ledger = Ledger(self._values)
        self._stickers = Stickers(self._values, self._ledger, self._slots)
        self.missed_facts = MissedFacts(self._values)

    @property
    def saving(self) -> bool:
        """False from a failure of storage until everything has been written."""
        return self._values.storage.saving

    @property
    def unsaved(self) -> dict[str, str]:
        """What waits in memory, for the next page's `take_over` when this one has to reload."""
        return self._values.storage.unwritten

    def try_again(self) -> None:
        """Writes whatever is waiting, if storage now has room for it."""
        self._values.storage.try_again()

    def take_over(self, unsaved: dict[str, str]) -> None:
        for name, text in unsaved.items():
            self._values.storage.put(name, text)

    @property
    def notices(self) -> list[str]:
        """What to tell the player. Any read may add one, once."""
        return self._values.notices

    @cached_property
    def classbook(self) -> "Classbook":
        from war.saves.classbook import Classbook

        return Classbook(self._values)

    @cached_property
    def pupils(self) -> "Pupils":
        from war.saves.pupils import Pupils

        return Pupils(self._values, self._slots)

    def save_game(self, saved: SavedGame, finished: bool = False) -> SavedGame:
        """Go on with the game that this returns: it has a new id if another tab took its slot."""
        check_type("saved", saved, SavedGame, "a SavedGame")
        Switch("finished").check(finished)
        return self._slots.save(saved, finished)

    def games(self) -> list[SavedGame]:
        """Every game in progress and the latest finished and untouched ones, newest first."""
        return self._slots.newest_first()

    def game(self, slot: str) -> SavedGame | None:
        check_type("slot", slot, str, "text")
        return self._slots.get(slot)

    def forget_game(self, slot: str) -> None:
        check_type("slot", slot, str, "text")
        self._slots.forget(slot)

    def settings(self) -> dict[str, str]:
        found = {key: self._setting(key) for key in self._values.storage.names("setting:")}
        return {key: value for key, value in found.items() if value is not None}

    def set(self, key: str, value: str) -> None:
        check_type("key", key, str, "text")
        check_type("value", value, str, "text")
        # Reading first puts a damaged value aside. With a key each, tabs never undo each other.
        self._setting(key)
        self._values.storage.put(f"setting:{key}", to_json(value))

    def keep_first_paint(self, description: str) -> None:
        """What the next visit shows while it loads. It is never read here, nor exported."""
        if self._values.storage.get("first-paint") != description:
            self._values.storage.put("first-paint", description)

    def count_result(self, saved: SavedGame, result: Result) -> bool:
        """Whether this call counted it: not if it was counted before, or does not count."""
        check_type("saved", saved, SavedGame, "a SavedGame")
        check_type("result", result, Result, "a Result")
        return saved.counts and self._ledger.count(saved, result)

    def take_back_result(self, saved: SavedGame) -> bool:
        """Whether the statistics now leave this game out. Only recent results can be undone."""
        check_type("saved", saved, SavedGame, "a SavedGame")
        return self._ledger.take_back(saved)

    def statistics(self) -> Statistics:
        return self._ledger.accounts().statistics

    def earn_sticker(self, saved: SavedGame) -> int:
        """Which sticker, from 1, this finished game earned. Its branches all get the same one."""
        check_type("saved", saved, SavedGame, "a SavedGame")
        return self._stickers.earn(game_of(saved.id))

    def stickers(self) -> int:
        return self._stickers.earned().total

    def export_file(self) -> str:
        from war.saves.transfer import Contents, write_file

        contents = Contents(
            tuple(self.games()),
            self.settings(),
            self._ledger.accounts(),
            self._ledger.recent(),
            self._stickers.earned(),
            self.missed_facts.stored(),
            self.classbook.folders(),
            self.pupils.newest_first(),
            # Last, since reading the rest may have put something aside.
            self._values.aside(),
        )
        return write_file(contents)

    def import_file(self, text: str, in_use: str = "") -> "Imported":
        """Adds what is new in an exported file, or raises TransferError and changes nothing.

        `in_use` is the slot of the game on the table, which is left as it is.
        """
        from war.saves.transfer import TransferError, read_file

        check_type("text", text, str, "text")
        check_type("in_use", in_use, str, "text")
        theirs = read_file(text)
        imported = self._values.storage.all_or_nothing(lambda: self._merge(theirs, in_use))
        if imported is None:
            raise TransferError(
                say("This browser’s storage is blocked, or has no room for that file.")
            )
        return imported

    def delete_all(self) -> bool:
        """Removes all that this site has saved, even if kept aside or newer. False if blocked."""
        return self._values.delete_all()

    def _merge(self, theirs: "Contents", in_use: str) -> "Imported":
        from war.saves.transfer import Imported

        results, stickers, ours = self.statistics().games, self.stickers(), self.settings()
        self._stickers.merge(theirs.stickers)
        self._ledger.merge(theirs.accounts, theirs.recent)
        new_settings = theirs.settings.keys() - ours.keys()
        for key in new_settings:
            self.set(key, theirs.settings[key])
        tasks, class_results = self.classbook.merge(theirs.tasks)
        return Imported(
            tasks=tasks,
            class_results=class_results,
            pupils=self.pupils.merge(theirs.pupils),
            games=self._slots.merge(theirs.games, in_use),
            results=max(0, self.statistics().games - results),
            stickers=self.stickers() - stickers,
            settings=len(new_settings),
            facts=self.missed_facts.merge(theirs.facts),
            aside=self._values.merge_aside(theirs.aside),
            settings_kept=sum(theirs.settings.get(key, own) != own for key, own in ours.items()),
        )

    def _setting(self, key: str) -> str | None:
        return self._values.read(f"setting:{key}", lambda value: checked(value, str))
