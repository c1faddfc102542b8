"""House rules that a family has named and kept. Each set has a key of its own."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from war.link import read_link
from war.saves.saved_game import new_id
from war.saves.values import Values, checked, to_json
from war.text.numbers import digits

LONGEST_NAME = 30
_PREFIX = "rules:"


class Kept(NamedTuple):
    """A named set of rules. `link` deals them afresh, and `at` is when they were first kept."""

    id: str
    name: str
    link: str
    at: int


def encode_kept(kept: Kept) -> dict[str, object]:
    return {"name": kept.name, "link": kept.link, "at": kept.at}


def decode_kept(key: str, value: Any) -> Kept:
    name, link = checked(checked(value, dict)["name"], str), checked(value["link"], str)
    if not re.fullmatch("[0-9a-f]{12}", key) or not _tidy(name):
        raise ValueError("Kept rules lack an id or a name.")
    read_link(link)
    return Kept(key, _tidy(name), link, checked(value["at"], int))


def _tidy(name: str) -> str:
    # Joiners stay: they hold emoji and several scripts together.
    shown = (c for c in " ".join(name.split()) if c.isprintable() or c in "\u200c\u200d")
    return "".join(shown)[:LONGEST_NAME].strip()


class KeptRules:
    """The kept sets of rules. None replaces another: a name that is in use gets a number."""

    def __init__(self, values: Values) -> None:
        self._values = values

    def newest_first(self) -> list[Kept]:
        found = filter(None, map(self._read, self._values.storage.names(_PREFIX)))
        return sorted(found, key=lambda kept: (kept.at, kept.id), reverse=True)

    def keep(self, name: str, link: str, stock_name: str) -> Kept:
        """Keeps a set of rules under `name`, or under `stock_name` if that is blank."""
        return self._write(Kept(new_id(), _tidy(name) or stock_name, link, self._values.stamp()))

    def rename(self, kept: Kept, name: str) -> Kept:
        return self._write(kept._replace(name=_tidy(name) or kept.name))

    def remove(self, kept: Kept) -> None:
        self._values.storage.remove(f"{_PREFIX}{kept.id}")

    def merge(self, theirs: Iterable[Kept]) -> int:
        """Adds those that are new here, and says how many. The others keep this device's names."""
        ours = self.newest_first()
        ids, alike = {kept.id for kept in ours}, {(kept.name, kept.link) for kept in ours}
        new = [k for k in theirs if k.id not in ids and (k.name, k.link) not in alike]
        for kept in new:
            self._write(kept._replace(at=min(kept.at, self._values.stamp())))
        return len(new)

    def _read(self, key: str) -> Kept | None:
        return self._values.read(f"{_PREFIX}{key}", lambda value: decode_kept(key, value))

    def _write(self, kept: Kept) -> Kept:
        taken = {other.name.casefold() for other in self.newest_first() if other.id != kept.id}
        name, numbers = kept.name, count(2)
        while name.casefold() in taken:
            suffix = f" {digits(next(numbers))}"
            name = kept.name[: LONGEST_NAME - len(suffix)].strip() + suffix
        kept = kept._replace(name=name)
        self._values.storage.put(f"{_PREFIX}{kept.id}", to_json(encode_kept(kept)))
        return kept
