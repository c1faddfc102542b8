"""The games that are not on the table: those in progress, and the last few finished."""

import js

from war.saves import SavedGame
from war.table.present import game_title
from war.table.words import Names
from war.web.dom import to_js
from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class SavedGames:
    def __init__(self, host: Host) -> None:
        self._session = host.session
        self._doomed = ""
        self._sheet = Sheet("saved-games", "Saved games", remove=self._remove)

    def open(self, _: str) -> None:
        self._doomed = ""
        self._draw()
        self._sheet.open()

    def _remove(self, slot: str) -> None:
        """The first press asks, and the second removes."""
        if slot == self._doomed:
            self._session.store.forget_game(slot)
        self._doomed = slot
        self._draw()
        self._sheet.body.focus()

    def _draw(self) -> None:
        others = [game for game in self._session.store.games() if game.id != self._session.saved.id]
        entries = "".join(map(self._entry, (game for game in others if game.moment.record.rounds)))
        self._sheet.body.innerHTML = (
            f'<ul class="list">{entries}</ul>'
            if entries
            else "<p>None yet. A game that you leave for a link or a new one waits here.</p>"
        )

    def _entry(self, saved: SavedGame) -> str:
        record, company = saved.moment.record, saved.moment.company
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        when = js.Date.new(saved.saved_at * 1000).toLocaleString(None, style)
        players = ", ".join(Names(company.players).labels)
        resume = button("Result" if saved.finished else "Resume", "resume", saved.id)
        remove = button("Remove", "remove", saved.id)
        if saved.id == self._doomed:
            # It takes Resume's place, so that a double tap on Remove cannot reach it.
            resume = button("Yes, remove", "remove", saved.id, style="is-danger")
            remove = button("Keep it", "remove")
        return (
            f'<li><div class="entry"><b>{escape(game_title(record.rules))}, round {record.rounds:,}'
            f"</b><small>{escape(players)}</small><small>{escape(when)}</small></div>"
            f"{resume}{remove}</li>"
        )
