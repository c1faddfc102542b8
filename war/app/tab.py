"""Keeps this tab's address and history entry true to what is on the screen."""

from collections.abc import Sequence

from war.app import arrival
from war.app.session import Session
from war.link import class_key, is_lab_link
from war.ui import intents
from war.ui.actions import Intent
from war.ui.device import Address, Bookmark
from war.ui.dialog import Dialog


class Tab:
    def __init__(self, session: Session, address: Address, dialogs: Sequence[Dialog]) -> None:
        self._session, self._address, self._dialogs = session, address, dialogs
        self._written: Bookmark | None = None
        self._dialog_link = ""
        self._is_reloading = False

    def arrive(self, *, is_first: bool) -> list[Intent]:
        """Opens what the address says. Returns what is still to do once the game is open."""
        mark, link = self._address.bookmark(), self._address.link_in_address()
        self._forget()
        if is_first:
            arrival.arrive(self._session, link, mark.slot)
        elif not (class_key(link)[0] and mark.slot == self._session.saved.id):
            # Between the teacher's panels, the game behind them is left as it is.
            arrival.revisit(self._session, link, mark.slot)
        opening, is_for_the_lab = self._session.opening, is_lab_link(link)
        if mark.intent == intents.UNUSUAL.name and opening and opening.saved.id == mark.slot:
            return [intents.UNUSUAL(link if is_for_the_lab else "")]
        if key := class_key(link)[0]:
            return [intents.TASK(link) if key == "task" else intents.CLASS(link)]
        action = intents.BY_NAME.get(mark.intent)
        wanted = [action.read(mark.value)] if action and action is not intents.UNUSUAL else []
        return (
            [*wanted, intents.LAB(link)] if is_for_the_lab and action is not intents.LAB else wanted
        )

    def go_to(self, fragment: str, *, leave_a_trail: bool = False) -> None:
        """Puts a link in the address. With a trail, Back returns to the one that was there."""
        if leave_a_trail:
            self._address.add_entry()
        self._forget()
        self._address.remember(Bookmark(), fragment)

    def keep(self, dialog_link: str) -> None:
        """Updates the address. An open dialog's `dialog_link` comes before the game's link."""
        mark, written = self._mark(), self._written
        if written is None or mark[:2] != written[:2] or dialog_link != self._dialog_link:
            self._write(dialog_link)
        elif mark != written:
            self._written = mark
            self._address.remember_soon(mark)

    def reload(self, *, with_this_game: bool) -> None:
        """Loads the page again, on this game or else on what the address says."""
        session = self._session
        if with_this_game and not session.opening:
            session.keep()
            session.keep_unplayed()
            self._write(self._dialog_link)
        self._address.reload(session.store.unsaved)

    def reload_for(self, waiting: list[Intent]) -> None:
        """Reloads, once, and leaves the next page to open the link or do what is waiting."""
        if self._is_reloading:
            return
        self._is_reloading = True
        if waiting and not self._session.opening:
            intent = waiting[0]
            self._address.remember(
                Bookmark(self._session.saved.id, intent.action.name, intent.text)
            )
        self.reload(with_this_game=False)

    def _forget(self) -> None:
        self._written, self._dialog_link = None, ""
        self._address.remember_soon(None)

    def _mark(self) -> Bookmark:
        slot, replay = self._session.saved.id, self._session.replay
        if any(dialog.is_about_the_table for dialog in self._dialogs):
            return Bookmark(slot, intents.UNUSUAL.name)
        if intent := next(filter(None, (each.reopened_by for each in self._dialogs)), None):
            return Bookmark(slot, intent.action.name, intent.text)
        if replay:
            return Bookmark(slot, intents.LOOK_BACK.name, str(replay.step.rounds))
        return Bookmark(slot)

    def _write(self, dialog_link: str) -> None:
        mark, written = self._mark(), self._written
        is_unchanged = written is not None and written.slot == mark.slot and not self._dialog_link
        # A link stays in the address only while the game that it began is on the table.
        keeps_link = not dialog_link and (
            is_unchanged or arrival.began_with(self._session, self._address.link_in_address())
        )
        self._address.remember(mark, None if keeps_link else dialog_link)
        self._written, self._dialog_link = mark, dialog_link
