"""Sound, looks, and the ways to export or delete all that is saved."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.family.album import Gift
from war.family.settings import Settings
from war.markup.blocks import chapter
from war.markup.controls import button, chips, reports, switch
from war.markup.questions import AskToDelete
from war.text import say, say_as
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.device import Device
from war.ui.dialog import Dialog, Sheet

_ASK = Action("ask", nothing)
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


class SettingsDialog(Dialog):
    """The Settings dialog. `gifts` are those that the player has earned."""

    id = "settings"

    def __init__(self, settings: Settings, gifts: Sequence[Gift]) -> None:
        self._settings, self._gifts = settings, gifts

    def sheet(self) -> Sheet:
        settings, device = self._settings, self.host.device
        looks = [
            self._swatches("felt", "cloth", say("Table")),
            self._swatches("back", "back", say("Card back")),
            _choice(settings, "theme", say("Light or dark"), _THEMES),
            device.languages.current() == "ar" and _digits(settings),
        ]
        keys = say("P for a prisoner, H for a hint, W for War.")
        meter = say("Your chance of winning, after each round. Tap it to study the position.")
        playing = [
            _switch(settings, "meter", say("Chance meter"), meter),
            _switch(settings, "motion", say("Motion"), say("Cards slide and turn.")),
            _switch(settings, "keys", say("Letter keys"), keys),
        ]
        body = [
            button(say("Language"), intents.LANGUAGE(), sign="globe"),
            chapter("sound", say("Sound"), _sound(settings, device)),
            # Translators: a heading: the appearance.
            chapter("new", say("Looks"), looks),
            chapter("flip", say("Playing"), playing),
            chapter("saved", say("Saved data"), _saved_data()),
        ]
        return Sheet(say("Settings"), body)

    def _swatches(self, name: str, look: str, legend: str) -> Node:
        gifts = {gift.value: gift.name for gift in self._gifts if gift.setting == name}
        swatches: list[tuple[str, Node]] = [
            (value, [h.i({f"data-{name}": value}, class_=look), label])
            for value, label in (_FREE[name] | gifts).items()
        ]
        report = reports(intents.SET, name)
        return chips(name, legend, swatches, self._settings[name], report, "swatch")

    @handles(_ASK)
    def _ask_to_delete(self) -> None:
        title, keep = say("Delete everything?"), say("Keep it all")
        warning = say(
            "This deletes the game on the table, and all saved games, stickers, settings, "
            "statistics and class results on this device. It cannot be undone."
        )
        self.host.open(AskToDelete("delete-all", title, warning, keep, self._delete))

    def _delete(self) -> None:
        self.leave_for(intents.DELETE_EVERYTHING())


def _switch(settings: Settings, name: str, label: str, about: str) -> Node:
    return switch(f"setting-{name}", label, about, settings.is_on(name), reports(intents.SET, name))


def _choice(settings: Settings, name: str, legend: str, labels: dict[str, str]) -> Node:
    return chips(name, legend, labels.items(), settings[name], reports(intents.SET, name))


def _sound(settings: Settings, device: Device) -> Node:
    silent = say("No sound? The silent switch, or Silent Mode in Control Centre, may be on.")
    buzz = _switch(settings, "buzz", say("Vibration"), say("A light buzz for a war or a win."))
    voice = (
        say("Each round is spoken by a voice on this device.")
        if device.speech.has_voice()
        else say("This needs a voice for this language on this device, and none was found.")
    )
    return [
        _switch(settings, "sound", say("Sounds"), say("For the flip, the war and the win.")),
        device.sound.has_silent_switch and h.p(".aside")[silent],
        device.sound.can_buzz and buzz,
        _choice(settings, "speech", say("Read aloud"), _SPEECH),
        h.small("#setting-speech-about")[voice],
    ]


def _digits(settings: Settings) -> Node:
    # Translators: this setting is shown only in Arabic. Keep the three digits as they are.
    about = say("Numbers look like ٣ ٤ ٦, and sums run from right to left.")
    label, report = say("Arabic-Indic digits"), reports(intents.USE_DIGITS)
    return switch("setting-indic", label, about, settings.is_on("indic"), report)


def _saved_data() -> Node:
    return [
        h.small[say("Games, stickers and statistics are kept only on this device.")],
        h.div(".row")[
            button(say("Export and Import"), intents.TRANSFER(), sign="download"),
            button(say("Delete all saved data"), _ASK(), look="is-danger", sign="bin"),
        ],
    ]
