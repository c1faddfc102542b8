"""All that the page saves, behind one object."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from war.engine.arguments import check_type
from war.engine.options import Switch
from war.saves.missed_facts import MissedFacts
from war.saves.profiles import Profiles
from war.saves.saved_game import FIRST, SavedGame, game_of
from war.saves.slots import Slots
from war.saves.statistics import Result, Statistics
from war.saves.storage import Storage
from war.saves.values import Values
from war.text import say

if TYPE_CHECKING:
    from war.saves.classbook import Classbook
    from war.saves.importing import PlayerDoubt
    from war.saves.kept_rules import KeptRules
    from war.saves.pupils import Pupils
    from war.saves.transfer import Imported


class Store:
    """One tab's view of what the site at the path `scope` has saved.

    Its stickers, statistics and missed facts are those of `profiles.current`.
    Trouble with storage never raises: the data stays in memory, and is written when it can be.
    """

    def __init__(self, storage: Storage, scope: str) -> None:
        check_type("storage", storage, Storage, "a Storage, such as MemoryStorage()")
        check_type("scope", scope, str, "text")
        self._values = Values(storage, scope)
        self._slots = Slots(self._values)
        self.profiles = Profiles(self._values, self._slots)

    @property
    def missed_facts(self) -> MissedFacts:
        return self.profiles.current.missed_facts

    @property
    def saving(self) -> bool:
        """Whether saving works.

        It is False from a failure of storage until everything has been written.
        """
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
        self.profiles.reload()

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

    @cached_property
    def kept_rules(self) -> "KeptRules":
        from war.saves.kept_rules import KeptRules

        return KeptRules(self._values)

    def save_game(self, saved: SavedGame, finished: bool = False) -> SavedGame:
        """Saves a game, and returns the one to go on with.

        That has a new id if another tab took its slot.
        """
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
        """The device's settings, with the first player's own."""
        return self.profiles.get(FIRST).settings()

    def set(self, key: str, value: str) -> None:
        check_type("key", key, str, "text")
        check_type("value", value, str, "text")
        self.profiles.get(FIRST).set(key, value, at=0)

    def keep_first_paint(self, description: str) -> None:
        """Saves what the next visit shows while it loads. It is never read here, nor exported."""
        if self._values.storage.get("first-paint") != description:
            self._values.storage.put("first-paint", description)

    def count_result(self, saved: SavedGame, result: Result) -> bool:
        """Counts a finished game. Returns False if it was counted before, or does not count."""
        check_type("saved", saved, SavedGame, "a SavedGame")
        check_type("result", result, Result, "a Result")
        players = self.profiles.among(saved.players) if saved.counts else []
        return sum(each.ledger.count(saved, result) for each in players) > 0

    def take_back_result(self, saved: SavedGame) -> bool:
        """Takes a game out of the statistics, and returns whether they now leave it out.

        Only recent results can be undone.
        """
        check_type("saved", saved, SavedGame, "a SavedGame")
        players = self.profiles.among(saved.players)
        return sum(each.ledger.take_back(saved) for each in players) == len(players)

    def statistics(self) -> Statistics:
        return self.profiles.current.ledger.accounts().statistics

    def earn_sticker(self, saved: SavedGame) -> int:
        """Gives a sticker to each of a finished game's players, and returns its number, from 1.

        That is its number in the current player's album. All of a game's branches share one.
        """
        check_type("saved", saved, SavedGame, "a SavedGame")
        players = self.profiles.among(saved.players)
        numbers = {each.key: each.stickers.earn(game_of(saved.id)) for each in players}
        return numbers.get(self.profiles.current.key, 0)

    def stickers(self) -> int:
        return self.profiles.current.stickers.earned().total

    def export_file(self) -> str:
        from war.saves.importing import belongings_of
        from war.saves.transfer import Contents, write_file

        first, *others = (belongings_of(p)._replace(ids=p.ids()) for p in self.profiles.all())
        contents = Contents(
            tuple(self.games()),
            (first._replace(settings={**self.settings(), **first.settings}), *others),
            self.classbook.folders(),
            self.classbook.classes.lists(),
            self.pupils.newest_first(),
            self.kept_rules.newest_first(),
            # Last, since reading the rest may have put something aside.
            self._values.aside(),
        )
        return write_file(contents)

    def doubts_about(self, text: str) -> "list[PlayerDoubt]":
        """The players in a file who might be somebody here. Raises as `import_file` does."""
        from war.saves.importing import Import
        from war.saves.transfer import read_file

        check_type("text", text, str, "text")
        return Import(read_file(text), self.profiles, self._slots).doubts

    def import_file(self, text: str, in_use: str = "") -> "Imported":
        """Adds what is new in an exported file, or raises TransferError and changes nothing.

        `in_use` is the slot of the game on the table, which is left as it is.
        """
        check_type("text", text, str, "text")
        check_type("in_use", in_use, str, "text")
        return self.import_answered(text, in_use, ("name", "cast"), {})

    def import_answered(
        self, text: str, in_use: str, personal: Collection[str], answers: Mapping[str, bool]
    ) -> "Imported":
        """As `import_file`, with `answers` to `doubts_about` by the key of the file's player.

        The `personal` settings go to each player, and the rest to the device.
        """
        from war.saves.importing import Import
        from war.saves.transfer import TransferError, read_file

        theirs = read_file(text)

        def merge() -> "Imported":
            matched = Import(theirs, self.profiles, self._slots)
            imported = matched.merge(in_use, personal, answers)
            tasks, class_results = self.classbook.merge(theirs.tasks)
            return imported._replace(
                tasks=tasks,
                class_results=class_results,
                classes=self.classbook.classes.merge(theirs.classes),
                pupils=self.pupils.merge(theirs.pupils),
                rules=self.kept_rules.merge(theirs.rules),
                aside=self._values.merge_aside(theirs.aside),
            )

        imported = self._values.storage.all_or_nothing(merge)
        if imported is None:
            raise TransferError(
                say("This browser’s storage is blocked, or has no room for that file.")
            )
        return imported

    def delete_all(self) -> bool:
        """Removes all that this site has saved, even if kept aside or newer. False if blocked."""
        is_deleted = self._values.delete_all()
        self.profiles.reload()
        return is_deleted
