"""Sound, looks, and the ways to export or delete all that is saved."""

from typing import Any

import js

from war.family.album import gifts_earned
from war.text import say, say_as
from war.web.devices import speech
from war.web.dom import find, find_all, listen, root
from war.web.legacy import Intent
from war.web.markup import button, chips, escape, switch
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import chapter, remark, small_print

_FREE = {
    "felt": {
        "green": say_as("a table", "Green"),
        "blue": say_as("a table", "Blue"),
        "red": say_as("a table", "Red"),
        "purple": say_as("a table", "Purple"),
        "slate": say_as("a table", "Slate"),
    },
    "back": {
        "red": say_as("a card back", "Red"),
        "blue": say_as("a card back", "Blue"),
        "gold": say_as("a card back", "Gold"),
        "plum": say_as("a card back", "Plum"),
    },
}
_SPEECH = {"auto": say("In Little ones"), "on": say("Always"), "off": say("Never")}
_THEMES = {"auto": say("Like my device"), "light": say("Light"), "dark": say("Dark")}


def _choice(name: str, legend: str, labels: dict[str, str]) -> str:
    return chips(name, legend, ((value, escape(label)) for value, label in labels.items()))


def _sound() -> str:
    navigator = js.navigator
    has_touch = navigator.maxTouchPoints > 0
    # Only Safari has `standalone`, and only on an iPhone or an iPad does it have a touch screen.
    has_silent_switch = has_touch and hasattr(navigator, "standalone")
    silent = say("No sound? The silent switch, or Silent Mode in Control Centre, may be on.")
    buzz = switch("setting:buzz", say("Vibration"), say("A light buzz for a war or a win."))
    return (
        switch("setting:sound", say("Sounds"), say("For the flip, the war and the win."))
        + f'<p class="aside">{escape(silent)}</p>' * has_silent_switch
        + buzz * (has_touch and hasattr(navigator, "vibrate"))
        + _choice("speech", say("Read aloud"), _SPEECH)
        + '<small id="setting-speech-about"></small>'
    )


def _playing() -> str:
    keys = say("P for a prisoner, H for a hint, W for War.")
    motion = switch("setting:motion", say("Motion"), say("Cards slide and turn."))
    return motion + switch("setting:keys", say("Letter keys"), keys)


def _digits() -> str:
    # Translators: this setting is shown only in Arabic. Keep the three digits as they are.
    about = say("Numbers look like ٣ ٤ ٦, and sums run from right to left.")
    return switch("setting:indic", say("Arabic-Indic digits"), about) if root.lang == "ar" else ""


def _saved_data() -> str:
    transfer = button(say("Export and Import"), "transfer", sign="download")
    delete = button(say("Delete all saved data"), "ask", style="is-danger", sign="bin")
    about = small_print(say("Games, stickers and statistics are kept only on this device."))
    return f'{about}<div class="row">{transfer}{delete}</div>'


class SettingsSheet:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("settings", say("Settings"), ask=self._ask_to_delete)
        self._question = Sheet("delete-all", say("Delete everything?"), delete=self._delete)
        listen(self._sheet.body, "change", self._changed)

    def open(self, _: str) -> None:
        body = self._sheet.body
        self._sheet.show(
            button(say("Language"), "language", sign="globe")
            + chapter("sound", say("Sound"), _sound())
            # Translators: a heading: the appearance.
            + chapter("new", say("Looks"), self._looks())
            + chapter("flip", say("Playing"), _playing())
            + chapter("saved", say("Saved data"), _saved_data())
        )
        for control in find_all("input", body):
            control.checked = self._host.settings[control.name] == control.value
        self._describe_voice()

    def _looks(self) -> str:
        return (
            self._swatches("felt", "cloth", say("Table"))
            + self._swatches("back", "back", say("Card back"))
            + _choice("theme", say("Light or dark"), _THEMES)
            + _digits()
        )

    def _swatches(self, name: str, style: str, legend: str) -> str:
        gifts = gifts_earned(self._host.session.store.stickers())
        labels = _FREE[name] | {gift.value: gift.name for gift in gifts if gift.setting == name}
        swatches = (
            (
                value,
                f'<i class="{style}" data-{name}="{value}"></i>{escape(label)}',
            )
            for value, label in labels.items()
        )
        return chips(name, legend, swatches, style="swatch")

    def _describe_voice(self) -> None:
        find("#setting-speech-about").textContent = (
            say("Each round is spoken by a voice on this device.")
            if speech.has_voice()
            else say("This needs a voice for this language on this device, and none was found.")
        )

    def _changed(self, event: Any) -> None:
        control = event.target
        value = control.value if control.checked else "off"
        is_digits = control.name == "indic"
        self._host.act(
            Intent("use-digits", value) if is_digits else Intent("set", f"{control.name}={value}")
        )
        # Some browsers list their voices only a while after they are first asked.
        self._describe_voice()

    def _ask_to_delete(self, _: str) -> None:
        warning = say(
            "This deletes the game on the table, and all saved games, stickers, settings, "
            "statistics and class results on this device. It cannot be undone."
        )
        delete = button(say("Delete"), "delete", style="is-danger")
        keep = button(say("Keep it all"), "close", style="is-main")
        self._question.show(remark("rabbit", "amazed", warning), delete + keep)

    def _delete(self, _: str) -> None:
        self._question.close()
        self._sheet.close()
        self._host.act(Intent("delete-everything"))
