"""Opens each dialog, and hands it the little of the session that it shows.

They are imported on first use, as they come with the extras.
"""

from war.app.session import Session
from war.table.rulebook.rule_labels import game_title
from war.text import say
from war.ui import intents
from war.ui.actions import Handler, handles
from war.ui.dialog import Host, Plain


class Opener(Handler):
    def __init__(self, session: Session, host: Host) -> None:
        self._session, self._host, self._open = session, host, host.open

    @handles(intents.MENU)
    def _menu(self) -> None:
        from war.app.menu import Menu, MenuFacts

        session, offline = self._session, self._host.device.offline

        def facts() -> MenuFacts:
            sound, speed = session.settings.is_on("sound"), session.settings["speed"]
            is_opening = session.opening is not None
            return MenuFacts(
                session.view, is_opening, sound, speed, offline.state(), offline.can_install()
            )

        self._open(Menu(facts))

    @handles(intents.REFUSAL)
    def _refusal(self, reason: str) -> None:
        from war.app.refusal import refusal_sheet

        self._open(Plain("refusal", lambda: refusal_sheet(reason)))

    @handles(intents.RULES)
    def _how_to_play(self) -> None:
        from war.table.rulebook.how_to_play import how_to_play

        session = self._session
        letter_keys = session.settings.is_on("keys")
        sheet = how_to_play(session.saved.moment, session.view.layout, letter_keys=letter_keys)
        self._open(Plain("how-to-play", lambda: sheet))

    @handles(intents.POT)
    def _pot(self) -> None:
        from war.table.screens.pot import pot_sheet

        self._open(Plain("spread-out", lambda: pot_sheet(self._session.view)))

    @handles(intents.ALBUM)
    def _album(self) -> None:
        from war.family.album_sheet import Album

        self._open(Album(self._session.store.stickers(), self._session.settings))

    @handles(intents.HISTORY)
    def _history(self) -> None:
        from war.table.screens.history import History

        self._open(History(self._session.table))

    @handles(intents.SHARE)
    def _share(self, lab_link: str) -> None:
        """With no link to the lab, it shares the game on the table."""
        from war.table.screens.share import GameLink, Share

        if lab_link:
            self._open(Share(say("Odds lab"), fragment=lab_link))
            return
        session = self._session
        replay, snapshot = session.replay, session.table.snapshot
        game = (
            GameLink(replay.moment, answered=False)
            if replay
            else GameLink(snapshot.moment, snapshot.is_past_question)
        )
        session.keep_unplayed()
        self._open(Share(game_title(session.table.game.rules), game))
