"""The scenes that a player decorates with stickers, and where each sticker stands in them."""

import json
from typing import NamedTuple

from war.text import say

SCENES = {
    "meadow": say("In the garden"),
    "sea": say("By the sea"),
    "space": say("Out in space"),
}
# The player's own animal, who stands in every scene and is moved like a sticker.
ME = "me"
# No sticker's centre comes nearer than this to an edge.
_MARGIN = 8


class StickerPlace(NamedTuple):
    """A sticker's place, in percentages of a scene's width and height from its top left corner."""

    x: int
    y: int


_MY_PLACE = StickerPlace(30, 74)
# The middle first, and none under the buttons along the top.
_FREE_PLACES = [StickerPlace(x, y) for y in (54, 70, 38, 86, 24) for x in (56, 72, 40, 24, 87, 11)]


class Scenes:
    """A player's scenes, kept in one setting. Any part of it that makes no sense is left out."""

    def __init__(self, setting: str) -> None:
        stored = _as_dict(_parsed(setting))
        self.current = next((name for name in SCENES if name == stored.get("at")), "meadow")
        self._places = {name: {ME: _MY_PLACE} for name in SCENES}
        for name, places in self._places.items():
            for key, place in _as_dict(stored.get(name)).items():
                match place:
                    case [int(x), int(y)]:
                        places.pop(key, None)
                        places[key] = _inside(StickerPlace(x, y))

    @property
    def setting(self) -> str:
        return json.dumps({"at": self.current, **self._places}, separators=(",", ":"))

    @property
    def places(self) -> dict[str, StickerPlace]:
        """What stands in the current scene, from the back to the front."""
        return self._places[self.current]

    def put(self, key: str, place: StickerPlace) -> None:
        """Brings a sticker to the front at that place. Below the scene lies the tray."""
        self.places.pop(key, None)
        if place.y <= 100 or key == ME:
            self.places[key] = _inside(place)

    def free_place(self) -> StickerPlace:
        def room(place: StickerPlace) -> int:
            gaps = (max(abs(place.x - x), abs(place.y - y)) for x, y in self.places.values())
            return min(20, *gaps)

        return max(_FREE_PLACES, key=room)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _as_dict(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def _inside(place: StickerPlace) -> StickerPlace:
    return StickerPlace(*(min(max(_MARGIN, each), 100 - _MARGIN) for each in place))
