"""The people who play on this device, and what is saved for each.

The first player's keys have no prefix, so all that a device held before it had players is theirs.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from war.saves.ledger import Ledger
from war.saves.missed_facts import MissedFacts
from war.saves.saved_game import FIRST, new_id
from war.saves.slots import Slots
from war.saves.stickers import Stickers
from war.saves.values import Values, checked, checked_list, to_json

MOST_PLAYERS = 8
# These settings list what a player has done, as words. An import adds to them and takes none away.
LISTS = ("ladder", "tries")


class _Entry(NamedTuple):
    at: int
    ids: tuple[str, ...]


def _decode_entry(value: Any) -> _Entry:
    return _Entry(checked(checked(value, dict)["at"], int), checked_list(value["ids"], str))


class Profile:
    """One player's saves. `key` names the player on this device, and their `ids` on any."""

    def __init__(self, key: str, values: Values, slots: Slots) -> None:
        self.key, self._values, self._storage = key, values, values.storage
        self._prefix = prefix = "" if key == FIRST else f"of:{key}:"
        self._slots = slots
        self.ledger = Ledger(values, prefix)
        self.stickers = Stickers(values, prefix, self.ledger, lambda: slots.played_by(key))
        self.missed_facts = MissedFacts(values, prefix)

    def settings(self) -> dict[str, str]:
        """This player's settings. The first player's are mixed with the device's own."""
        found = {name: self.setting(name) for name in self._names("setting:")}
        return {name: value for name, value in found.items() if value is not None}

    def setting(self, name: str) -> str | None:
        return self._values.read(f"{self._prefix}setting:{name}", lambda v: checked(v, str))

    def set(self, name: str, value: str, at: int | None = None) -> None:
        """Saves a setting and its time, so that an import can tell the later of two values.

        A time of 0 is not noted.
        """
        # Reading first puts a damaged value aside.
        old = self.setting(name)
        if name == "cast" and self.key == FIRST and old != value:
            self._slots.fix_faces(old or "")
        self._storage.put(f"{self._prefix}setting:{name}", to_json(value))
        if at != 0 and old != value:
            self._storage.put(f"{self._prefix}set-at:{name}", to_json(at or self._values.stamp()))

    def times_set(self) -> dict[str, int]:
        def time_of(name: str) -> int:
            return self._values.read(f"{self._prefix}set-at:{name}", lambda v: checked(v, int)) or 0

        return {name: time_of(name) for name in self._names("set-at:")}

    def merge_settings(self, theirs: Mapping[str, str], their_times: Mapping[str, int]) -> int:
        """Takes each setting that is new here or was set later, and returns how many."""
        ours, times, taken = self.settings(), self.times_set(), 0
        for name, value in theirs.items():
            at = their_times.get(name, 0)
            if name in LISTS and name in ours:
                joined = " ".join(dict.fromkeys([*ours[name].split(), *value.split()]))
                self.set(name, joined)
                taken += joined != ours[name]
            elif name not in ours or (value != ours[name] and at > times.get(name, 0)):
                # The other device's clock may be ahead.
                self.set(name, value, min(at, self._values.stamp()))
                taken += 1
        return taken

    @property
    def entry(self) -> _Entry:
        return self._values.read(f"player:{self.key}", _decode_entry) or _Entry(0, ())

    def ids(self) -> tuple[str, ...]:
        """The ids that name this player on any device. Makes one if there is none yet."""
        if not self.entry.ids:
            self.add_ids([new_id()])
        return self.entry.ids

    def add_ids(self, ids: Iterable[str]) -> None:
        old = self.entry
        at = old.at or (0 if self.key == FIRST else self._values.stamp())
        if (new := _Entry(at, tuple(dict.fromkeys((*old.ids, *ids))))) != old:
            self._storage.put(f"player:{self.key}", to_json(new._asdict()))

    def erase(self, personal: Collection[str]) -> None:
        """Erases this player's saves.

        `personal` tells the first player's settings from the device's.
        """
        names = self._names("")
        if self.key == FIRST:
            own = ("result:", "imported-", "totals", "stickers", "facts", "set-at:")
            settings = {f"setting:{name}" for name in personal}
            names = [name for name in names if name.startswith(own) or name in settings]
        for name in names:
            self._storage.remove(self._prefix + name)
        self._storage.remove(f"player:{self.key}")

    def _names(self, start: str) -> list[str]:
        return self._storage.names(self._prefix + start)


class Profiles:
    """The device's players, of whom there is at least one. Each tab has its own `current` one."""

    def __init__(self, values: Values, slots: Slots) -> None:
        self._values, self._slots = values, slots
        self.reload()

    def reload(self) -> None:
        """Makes whoever played last on this device the current player."""
        wanted, everybody = self._values.read("playing", lambda v: checked(v, str)), self.all()
        self.current = next((each for each in everybody if each.key == wanted), everybody[0])

    def all(self) -> list[Profile]:
        """The players, in the order that they were added."""
        listed = [self.get(key) for key in self._values.storage.names("player:")]
        for profile in listed:
            # An entry that was damaged is made again, so that its player is not lost with it.
            profile.ids()
        return sorted(listed, key=lambda profile: profile.entry.at) or [self.get(FIRST)]

    def get(self, key: str) -> Profile:
        return Profile(key, self._values, self._slots)

    def among(self, keys: Collection[str]) -> list[Profile]:
        """The players with these keys or, if all of them have been removed, the current one."""
        return [each for each in self.all() if each.key in keys] or [self.current]

    def switch_to(self, key: str) -> None:
        self.current = self.get(key)
        self._values.storage.put("playing", to_json(key))

    def add(self, ids: Iterable[str] = ()) -> Profile:
        """Adds a player. The caller keeps to MOST_PLAYERS."""
        # Until now a lone player may have had no entry.
        self.all()[0].ids()
        profile = self.get(new_id())
        profile.add_ids(ids or [new_id()])
        return profile

    def remove(self, key: str, personal: Collection[str]) -> None:
        """Erases a player, unless they are the last. Games that they shared stay with the rest."""
        others = [each for each in self.all() if each.key != key]
        if not others:
            return
        if key == FIRST:
            self._slots.fix_faces(self.get(key).setting("cast") or "")
        for saved in self._slots.played_by(key):
            if rest := sorted(saved.players - {key}):
                people = tuple("" if each == key else each for each in saved.people)
                self._slots.amend(saved._replace(owner=rest[0], people=people))
            else:
                self._slots.forget(saved.id)
        self.get(key).erase(personal)
        if self.current.key == key:
            self.switch_to(others[0].key)
