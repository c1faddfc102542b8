"""The games that are not on the table: those in progress, and the last few finished."""

from war.saves import SavedGame
from war.table.rulebook.rule_labels import game_title
from war.table.words.cast import stock_names
from war.text import say, say_as
from war.together.shared_games import cast_for
from war.web.cardface import character
from war.web.devices.notation import date
from war.web.dom import find
from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import remark, small_print


def _when(saved: SavedGame) -> str:
    words = date(saved.saved_at * 1000, "medium", with_time=True)
    return f'<small translate="no">{escape(words)}</small>'


class SavedGames:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._doomed = ""
        self._sheet = Sheet("saved-games", say("Saved games"), remove=self._remove)
        self._sheet.footer.innerHTML = button(say("Export and Import"), "transfer", sign="download")

    def open(self, _: str) -> None:
        self._doomed = ""
        self._draw()
        self._sheet.open()

    def _remove(self, slot: str) -> None:
        """The first press asks, and the second removes."""
        if slot == self._doomed:
            self._host.session.store.forget_game(slot)
        self._doomed = slot
        self._draw()
        body = self._sheet.body
        (find('[data-intent="remove"][data-value=""]', body) or body).focus()

    def _draw(self) -> None:
        session = self._host.session
        others = [game for game in session.store.games() if game.id != session.saved.id]
        entries = "".join(self._entry(game) for game in others if game.moment.record.rounds)
        none_yet = say("None yet. A game that you leave for a link or a new one waits here.")
        self._sheet.body.innerHTML = (
            f'<ul class="list">{entries}</ul>' if entries else remark("cat", "calm", none_yet)
        )

    def _entry(self, saved: SavedGame) -> str:
        record, players = saved.moment.record, saved.moment.seating.players
        cast = cast_for(saved, self._host.settings)
        seats = "".join(
            f"<span>{character(who)}<bdi>{escape(player.name or stock)}</bdi></span>"
            for player, stock, who in zip(players, stock_names(players, cast), cast, strict=False)
        )
        place = (
            say_as("a saved game", "Finished")
            if saved.finished
            else say("Round {number}", number=record.rounds)
        )
        together = small_print(say("Play together")) * saved.invitation.is_together
        return (
            f'<li class="saved-game"><div><b>{escape(game_title(record.rules))}</b>'
            f"<p>{small_print(place)}{together}{_when(saved)}</p><p>{seats}</p></div>"
            f'<div class="row">{self._buttons(saved)}</div></li>'
        )

    def _buttons(self, saved: SavedGame) -> str:
        if saved.id == self._doomed:
            # It takes Resume's place, so that a double tap on Remove cannot reach it.
            yes = button(say("Yes, remove"), "remove", saved.id, style="is-danger")
            return yes + button(say_as("a saved game", "Keep it"), "remove")
        label, style = (
            (say_as("see how a game ended", "Result"), "")
            if saved.finished
            else (say("Resume"), "is-main")
        )
        resume = button(label, "resume", saved.id, style=style)
        return resume + button(say("Remove"), "remove", saved.id)
