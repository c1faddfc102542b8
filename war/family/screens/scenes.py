"""The dialog in which a player puts their stickers into a scene, with no word to read."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.family.album import Collection, Sticker
from war.family.prize import gift_sample
from war.family.scenes import ME, SCENES, Scenes, StickerPlace
from war.family.settings import Settings
from war.markup.controls import icon, sends
from war.markup.faces import character, sticker
from war.table.words.cast import CHARACTERS
from war.text import say
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import flag


class Drop(NamedTuple):
    """Where something was let go. With no `key`, the scene itself was touched there."""

    place: StickerPlace
    key: str

    @classmethod
    def read(cls, text: str) -> "Drop":
        x, y, key = text.split(" ")
        return cls(StickerPlace(int(x), int(y)), key)


DROP = Action("drop", Drop.read)
_TOUCH = Action("touch", str)
_GO_TO = Action("go-to", str)
_OPEN_ALBUM = Action("open-album", nothing)
_EMPTY_SLOTS = 3


class StickerScenes(Dialog):
    """Lets a player place stickers.

    A sticker is dragged, or else touched and then sent wherever the next touch is. It opens with
    the sticker `in_hand` that has just been chosen, if any.
    """

    id, styles = "scenes", ("scenes",)

    def __init__(self, held: Collection, settings: Settings, animal: str, in_hand: str) -> None:
        self._held, self._settings, self._animal = held, settings, animal
        self._scenes, self._in_hand = Scenes(settings["scenes"]), in_hand
        self._touches = 0

    def sheet(self) -> Sheet:
        scenes = self._scenes
        stage = h.div(".stage", data_scene=scenes.current, data_drops=DROP.name)[self._placed()]
        tabs = [
            h.button(
                sends(_GO_TO(name)),
                data_scene=name,
                aria_label=title,
                aria_pressed=flag(name == scenes.current),
            )
            for name, title in SCENES.items()
        ]
        body = [h.div(".scene-tabs")[tabs], stage]
        return Sheet(say("Play with stickers"), body, [self._tray(), self._to_the_album()])

    @handles(_TOUCH)
    def _touch(self, key: str) -> None:
        """Answers a touch: a sticker in the tray jumps into the scene, and one there wiggles."""
        scenes = self._scenes
        self._drop(Drop(scenes.places.get(key) or scenes.free_place(), key))
        self.focus = f"#sticker-{key}"

    @handles(DROP)
    def _drop(self, drop: Drop) -> None:
        if key := drop.key or self._in_hand:
            self._scenes.put(key, drop.place)
            self._in_hand = key if key in self._scenes.places else ""
            self._touches += 1
            self._settings["scenes"] = self._scenes.setting
            self.host.device.sound.play("pop")

    @handles(_GO_TO)
    def _go_to(self, name: str) -> None:
        if self._in_hand in self._scenes.places:
            self._in_hand = ""
        self._scenes.current = name
        self._settings["scenes"] = self._scenes.setting
        self.host.device.sound.play("sweep")

    @handles(_OPEN_ALBUM)
    def _open_album(self) -> None:
        """Opens the album on top, so that closing it comes back here."""
        self.host.act(intents.ALBUM())

    def _placed(self) -> list[Element]:
        """The placed stickers, in one order, so that the focus stays put when one comes forward."""
        places = self._scenes.places
        mood = "happy" if self._in_hand else "calm"
        things = {ME: (CHARACTERS[self._animal], character(self._animal, mood))}
        things |= {each.key: (each.name, sticker(each.key)) for each in self._held.copies}
        styles = {
            key: f"--x:{x}%;--y:{y}%;z-index:{depth}"
            for depth, (key, (x, y)) in enumerate(places.items())
        }
        return [self._thing(key, *things[key], styles[key]) for key in things if key in places]

    def _tray(self) -> Element:
        def is_older(each: Sticker) -> bool:
            return each != self._held.newest

        spare = [each for each in self._held.copies if each.key not in self._scenes.places]
        slots = [
            h.li[self._thing(each.key, each.name, sticker(each.key))]
            for each in sorted(spare, key=is_older)
        ]
        empty = [h.li(aria_hidden="true")] * (_EMPTY_SLOTS - len(slots))
        return h.ul(".sticker-tray", aria_label=say("Stickers"))[slots, empty]

    def _thing(self, key: str, name: str, picture: Node, style: str | None = None) -> Element:
        # Two names for one animation, so that it starts again at every touch.
        wiggle = ("odd" if self._touches % 2 else "even") if key == self._in_hand else None
        return h.button(
            f"#sticker-{key}.thing",
            sends(_TOUCH(key)),
            aria_label=name,
            data_dragged=key,
            data_in_hand=wiggle,
            style=style,
        )[picture]

    def _to_the_album(self) -> Element:
        gift = self._held.newest.gift if self._held.newest else None
        return h.button(".button.to-album", sends(_OPEN_ALBUM()), aria_label=say("Sticker album"))[
            icon("star"), gift and gift_sample(gift)
        ]
