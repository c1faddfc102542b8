"""Everything that is one press away from the table."""

import js

from war.web.markup import button
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_OFFLINE_WORDS = {
    "ready": "Ready to play offline: all of the game is on this device.",
    "saving": "Getting ready to play offline…",
    "failed": "Not ready to play offline: the game could not be stored. Reload to try again.",
    "unsupported": "This browser cannot keep the game for playing offline at this address.",
}
_HOME_SCREEN = (
    "Safari may clear a site that goes unused for a week. To keep the game and its saves, "
    "press Safari’s Share button, then Add to Home Screen."
)


class Menu:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("menu", "More")

    def open(self, _: str) -> None:
        offline = js.warOffline
        entries = [
            button("Odds lab", "lab", sign="lab"),
            button("History", "history", sign="history"),
            button("Replay", "look-back", self._host.session.view.rounds, sign="again"),
            button("Saved games", "saved", sign="saved"),
            button("Statistics", "statistics", sign="chart"),
            button("Settings", "settings", sign="settings"),
            button("Install the app", "install", sign="download") * bool(offline.canInstall),
        ]
        self._sheet.show(
            f'<div class="menu">{"".join(entries)}</div><p>{_OFFLINE_WORDS[offline.state]}</p>'
            f'<p class="aside">{_HOME_SCREEN * bool(offline.needsHomeScreenHint)}</p>',
            "<small>No account, adverts or tracking.</small>"
            '<a class="button" href="licences.txt" target="_blank">Licences</a>',
        )
