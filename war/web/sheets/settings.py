"""Sound, looks, and deleting all that is saved."""

from typing import Any

from war.table.intents import Intent
from war.table.settings import CHOICES
from war.web.dom import find, find_all, listen
from war.web.markup import button, chips, switch
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.speech import has_voice

_SWITCHES = {
    "sound": ("Sounds", "For the flip, the war and the win."),
    "speech": ("Read aloud", ""),
    "motion": ("Motion", "Cards slide and turn."),
    "keys": ("Letter keys", "P for a prisoner, H for a hint, W for War."),
}


def _swatches(name: str, legend: str, style: str) -> str:
    return chips(
        name,
        legend,
        ((c, f'<i class="{style}" data-{name}="{c}"></i>{c.title()}') for c in CHOICES[name]),
        style="swatch",
    )


class SettingsSheet:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = sheet = Sheet("settings", "Settings", ask=self._ask_to_delete)
        self._question = Sheet("delete-all", "Delete everything?", delete=self._delete)
        self._question.body.innerHTML = (
            "<p>This deletes the game on the table, and all saved games, settings and statistics "
            "on this device. It cannot be undone.</p>"
        )
        self._question.footer.innerHTML = button("Delete", "delete", style="is-danger") + button(
            "Keep it all", "close", style="is-main"
        )
        themes = zip(CHOICES["theme"], ("Like my device", "Light", "Dark"), strict=True)
        sheet.body.innerHTML = (
            "".join(switch(f"setting:{name}", *words) for name, words in _SWITCHES.items())
            + _swatches("felt", "Table", "")
            + _swatches("back", "Card back", "back")
            + chips("theme", "Light or dark", themes)
            + button("Delete all saved data", "ask", style="is-danger", sign="bin")
        )
        listen(sheet.body, "change", self._changed)

    def open(self, _: str) -> None:
        settings, body = self._host.settings, self._sheet.body
        for control in find_all("input", body):
            control.checked = settings[control.name] == control.value
        find("#setting-speech-about", body).textContent = (
            "Speaks each round, with a voice on this device."
            if has_voice()
            else "Needs an English voice on this device, and none was found."
        )
        self._sheet.open()

    def _changed(self, event: Any) -> None:
        control = event.target
        value = control.value if control.checked else "off"
        self._host.act(Intent("set", f"{control.name}={value}"))

    def _ask_to_delete(self, _: str) -> None:
        self._question.open()

    def _delete(self, _: str) -> None:
        self._question.close()
        self._sheet.close()
        self._host.act(Intent("delete-everything"))
