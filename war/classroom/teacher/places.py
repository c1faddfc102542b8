"""Where the teacher is, and the way that they came."""

import re
from typing import NamedTuple

from war.link import class_key


class PanelPlace(NamedTuple):
    """A panel. `subject` is the id of a task or a class, and `item` of something in it."""

    subject: str = ""
    panel: str = ""
    item: str = ""

    def __str__(self) -> str:
        """Its address."""
        keys = (f"&{key}={value}" for key, value in (("show", self.panel), ("of", self.item)))
        start = f"class={self.subject}" if self.subject else "class"
        return start + "".join(key for key in keys if not key.endswith("="))

    @classmethod
    def read(cls, address: str) -> "PanelPlace":
        keys = dict(re.findall("&(show|of)=([0-9a-z-]+)", address.lower()))
        return cls(class_key(address)[1], keys.get("show", ""), keys.get("of", ""))


class Trail:
    """Mirrors the browser's history: `earlier` has a place for each entry that a panel added."""

    def __init__(self) -> None:
        self.here = PanelPlace()
        self.earlier: list[PanelPlace] = []

    @property
    def previous(self) -> PanelPlace | None:
        return self.earlier[-1] if self.earlier else None

    def go(self, place: PanelPlace) -> None:
        self.earlier.append(self.here)
        self.here = place

    def arrive(self, place: PanelPlace) -> None:
        """Follows the address. After anything but a step back, the history is no longer known."""
        if place == self.here:
            return
        self.earlier = self.earlier[:-1] if place == self.previous else []
        self.here = place
