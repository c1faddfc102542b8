"""The whole page but for its DOM: a session, the dialogs over it, and the way of each intent."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from war.app import notices, routing
from war.app.dialogs import Opener
from war.app.panels import Panels
from war.app.session import Session
from war.app.tab import Tab
from war.link import LinkError, fields
from war.ui import intents
from war.ui.actions import Entry, Handler, Intent, handles
from war.ui.device import Device
from war.ui.dialog import Dialog, Sheet

if TYPE_CHECKING:
    from war.together.wire import Wire

FLIPS = (intents.FLIP, intents.PRISONER, intents.PLAY_CARD)


class App(Handler):
    """The page's state, and the way of each intent.

    `dialogs` are those that are open, the topmost last. `redraw` draws the page afresh. Nothing
    that needs the extras is done until `has_extras`. `others_moved` is called in place of `redraw`
    when a live game has news.
    """

    def __init__(self, session: Session, device: Device, redraw: Callable[[], None]) -> None:
        self.session, self.device, self._redraw = session, device, redraw
        self.dialogs: list[Dialog] = []
        self.has_extras = False
        self.panels = Panels(session, self, lambda: self.has_extras)
        self._tab, self._opener = Tab(session, device.address, self.dialogs), Opener(session, self)
        self._once_open: list[Intent] = []
        self.others_moved = redraw
        self._wire: Wire | None = None

    @property
    def waits_for_extras(self) -> bool:
        opening = self.session.opening
        return not self.has_extras and (
            bool(opening and opening.needs_extras)
            or any(intent.action.needs_extras for intent in self._once_open)
        )

    def start(self, early_presses: Sequence[Intent] = ()) -> bool:
        """Opens what the address says.

        Returns False if the page is reloading in a link's language.
        """
        if self.device.languages.is_overtaken_by_a_link():
            self._tab.reload(with_this_game=False)
            return False
        self._once_open = self._tab.arrive(is_first=True) or list(early_presses)
        if self.device.languages.has_failed():
            self.session.notice = notices.IN_ENGLISH
        return True

    def follow_the_address(self) -> bool:
        """Opens an address that was changed by hand, or by Back or Forward, as `start` does."""
        if self.device.languages.is_overtaken_by_a_link():
            fragment = self.device.address.link_in_address().partition("#")[2]
            self._tab.reload(with_this_game=_holds_no_game(fragment))
            return False
        self._close_dialogs()
        self.session.waiting_task = ""
        self._once_open = self._tab.arrive(is_first=False)
        return True

    def read(self, name: str, text: str, inside: Dialog | None = None) -> Intent:
        """Reads the intent that markup names. A dialog's own actions come first."""
        own = inside.actions() if inside else {}
        return (own.get(name) or intents.BY_NAME[name]).read(text)

    def press(self, intent: Intent, inside: Dialog | None, *, is_button: bool = True) -> None:
        """Acts on an intent from the table, or from inside a dialog."""
        if inside and inside.takes(intent):
            inside.apply(intent)
        elif inside and is_button:
            inside.leave_for(intent)
        else:
            self.act(intent)

    def act(self, intent: Intent) -> None:
        # Whatever was waiting for a long game to open has been overtaken by this.
        if intent.action not in FLIPS:
            self._once_open.clear()
        elif self.waits_for_extras:
            return
        if intent.action.needs_extras and not self.has_extras:
            self._once_open = [intent]
        elif handler := next((h for h in (self, self._opener) if h.takes(intent)), None):
            handler.apply(intent)
        else:
            routing.apply(self.session, intent)

    def keep_up(self) -> None:
        """Follows the other devices of a live game, and tells them what has changed here."""
        if self.session.live and not self._wire:
            from war.together.wire import Wire

            self._wire = Wire(self.device, self.others_moved)
        if self._wire:
            routing.keep_up(self.session)
            self._wire.serve(self.session.live)
            for dialog in [each for each in self.dialogs if each.is_done]:
                self.close(dialog)

    def reload_for_the_extras(self) -> None:
        """Moves to the release that has replaced this one, and does there what is waiting."""
        self._tab.reload_for(self._once_open)

    def take_waiting(self) -> list[Intent]:
        """What had to wait for the game to be on the table."""
        waiting, self._once_open = self._once_open, []
        question, self.session.question = self.session.question, None
        return [question] if question else waiting

    def sheets(self) -> dict[Dialog, Sheet]:
        return {dialog: dialog.sheet() for dialog in self.dialogs}

    def keep_the_address(self, sheets: dict[Dialog, Sheet]) -> None:
        # A link that is still to be opened stays in the address.
        if not (self.session.opening or self.waits_for_extras):
            links = [sheet.address for sheet in sheets.values() if sheet.address]
            self._tab.keep(links[-1] if links else self.session.waiting_task)

    def open(self, dialog: Dialog) -> None:
        """Puts a dialog on top, in place of any other of its kind."""
        for other in [each for each in self.dialogs if each.id == dialog.id]:
            self.close(other)
        dialog.host = self
        self.dialogs.append(dialog)
        dialog.opened()

    def close(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            dialog.closed()
            self.saves_changed()

    def saves_changed(self) -> None:
        for dialog in self.dialogs[:]:
            dialog.reread()

    def redraw(self) -> None:
        self._redraw()

    def _close_dialogs(self) -> None:
        for dialog in self.dialogs[::-1]:
            self.close(dialog)

    @handles(intents.LINK)
    def _follow(self, fragment: str) -> None:
        self.session.waiting_task = ""
        self._tab.go_to(fragment)
        routing.apply(self.session, intents.LINK(fragment))

    @handles(intents.WATCH)
    def _watch(self, fragment: str) -> None:
        """Opens a game from the lab, whose link stays behind so that Back returns to it."""
        self._close_dialogs()
        self._tab.go_to(fragment, leave_a_trail=True)
        routing.apply(self.session, intents.WATCH(fragment))

    @handles(intents.DELETE_EVERYTHING)
    def _delete_everything(self) -> None:
        self.session.apply(intents.DELETE_EVERYTHING())
        self.device.saves.delete_second_copy()

    @handles(intents.CHOOSE_STICKER)
    def _choose_sticker(self, key: str) -> None:
        """Chooses a sticker without waiting for the extras. With them, it can be placed at once."""
        if self.session.choose_sticker(key) and self.has_extras:
            self.act(intents.SCENES(key))

    @handles(intents.MUTE)
    def _toggle_mute(self) -> None:
        self._set("sound", "off" if self.session.settings.is_on("sound") else "on")
        self.device.speech.stop()

    @handles(intents.USE_LANGUAGE)
    def _use_language(self, tag: str) -> None:
        """Switches language. An empty `tag` leaves the choice to the device."""
        languages, address = self.device.languages, self.device.address
        self._set("language", tag)
        # With no storage, the next page can learn of the choice only as it would from a link.
        languages.set_for_this_visit("" if self.session.store.saving else tag)
        address.remember(address.bookmark())
        if not languages.is_shown(tag):
            self._tab.reload(with_this_game=True)

    @handles(intents.USE_DIGITS)
    def _use_digits(self, indic: str) -> None:
        self._set("indic", indic)
        self._tab.reload(with_this_game=True)

    @handles(intents.UPDATE)
    def _update(self) -> None:
        self.device.offline.update()

    @handles(intents.INSTALL)
    def _install(self) -> None:
        self.device.offline.install()

    @handles(intents.EXPORT_WIN_CHANCE)
    def _export_win_chance(self, asked: Entry) -> None:
        if self.panels.win_chance:
            self.panels.win_chance.export(asked)

    @handles(intents.PRINT)
    def _print(self) -> None:
        # The menu that was pressed must not be on the paper.
        self.redraw()
        self.device.sharing.print()

    def _set(self, name: str, value: str) -> None:
        self.session.apply(intents.SET(Entry(name, value)))


def _holds_no_game(fragment: str) -> bool:
    """Whether an address has nothing in it but, perhaps, a language."""
    try:
        return not fields(f"#{fragment}")
    except LinkError:
        return False
