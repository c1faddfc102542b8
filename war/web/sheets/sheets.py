"""Makes each dialog the first time that it is asked for, and holds the simple ones itself."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

import js

from war.table.rulebook import rulebook
from war.web.cardface import picture
from war.web.markup import button, escape, figures
from war.web.sheet import Sheet

if TYPE_CHECKING:
    from war.web.app import App
    from war.web.sheets.history import History
    from war.web.sheets.new_game import NewGame
    from war.web.sheets.saved import SavedGames
    from war.web.sheets.settings import SettingsSheet
    from war.web.sheets.share import Share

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
_LONG_PICTURE = 7


class Sheets:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._simple: dict[str, Sheet] = {}

    @cached_property
    def new_game(self) -> "NewGame":
        from war.web.sheets.new_game import NewGame

        return NewGame(self._app)

    @cached_property
    def share(self) -> "Share":
        from war.web.sheets.share import Share

        return Share(self._app.session)

    @cached_property
    def history(self) -> "History":
        from war.web.sheets.history import History

        return History(self._app.session)

    @cached_property
    def settings(self) -> "SettingsSheet":
        from war.web.sheets.settings import SettingsSheet

        return SettingsSheet(self._app)

    @cached_property
    def saved(self) -> "SavedGames":
        from war.web.sheets.saved import SavedGames

        return SavedGames(self._app.session)

    def refusal(self, message: str) -> None:
        body = f"<p>{escape(message)}</p><p>The game on the table is not the one in the link.</p>"
        self._show(
            "refusal", "This link did not open", body, button("OK", "close", style="is-main")
        )

    def how_to_play(self) -> None:
        table = self._app.session.table
        pages = "".join(
            f'<section class="rule-page"><h3>{escape(title)}</h3>'
            f"{picture(cards, 'is-small' * (len(cards) > _LONG_PICTURE)) if cards else ''}"
            f"<p>{escape(text)}</p></section>"
            for title, text, cards in rulebook(table.game.rules, table.company)
        )
        self._show("how-to-play", f"How to play {table.game.rules.name}", pages)

    def menu(self) -> None:
        offline = js.warOffline
        entries = [
            button("Odds lab", "lab", sign="lab"),
            button("History", "history", sign="history"),
            button("Replay", "look-back", self._app.view.rounds, sign="again"),
            button("Saved games", "saved", sign="saved"),
            button("Statistics", "statistics", sign="chart"),
            button("Settings", "settings", sign="settings"),
            button("Install the app", "install", sign="download") * bool(offline.canInstall),
        ]
        self._show(
            "menu",
            "More",
            f'<div class="menu">{"".join(entries)}</div><p>{_OFFLINE_WORDS[offline.state]}</p>'
            f'<p class="aside">{_HOME_SCREEN * bool(offline.needsHomeScreenHint)}</p>',
            "<small>No account, adverts or tracking.</small>"
            '<a class="button" href="licences.txt" target="_blank">Licences</a>',
        )

    def statistics(self) -> None:
        totals = self._app.session.store.statistics()
        sections = {
            "Against the computer": {
                "Won": totals.wins,
                "Lost": totals.losses,
                "Drawn": totals.draws,
                "Streak": totals.streak,
                "Best streak": totals.best_streak,
            },
            "Records": {
                "Longest game": totals.longest,
                "Shortest game": totals.shortest,
                "Most wars": totals.most_wars,
                "Longest chain": totals.longest_chain,
                "Biggest war": totals.biggest_pot,
            },
            "Wins by name": dict(sorted(totals.wins_by_name.items(), key=lambda win: -win[1])),
        }
        body = figures([("Games finished", f"{totals.games:,}")]) + "".join(
            f"<section><h3>{title}</h3>{figures(numbers.items())}</section>"
            for title, numbers in sections.items()
            if numbers
        )
        note = "<small>A game that was rewound, or opened part-way, does not count.</small>"
        self._show("statistics", "Statistics", body + note)

    def _show(self, name: str, title: str, body: str, footer: str = "") -> None:
        if name not in self._simple:
            self._simple[name] = Sheet(name, title)
        sheet = self._simple[name]
        sheet.title.textContent, sheet.body.innerHTML, sheet.footer.innerHTML = title, body, footer
        sheet.open()


@cache
def sheets_of(app: "App") -> Sheets:
    return Sheets(app)
