"""Keeps this tab's address and history entry true to what is on the screen."""

from collections.abc import Collection

from war.app.session import Session
from war.link import class_key
from war.table.intents import Intent
from war.web import address
from war.web.address import Bookmark
from war.web.dom import Timer, find

# Safari refuses a page that rewrites its history as fast as a replay can be dragged.
_SETTLING_MS = 250


class Tab:
    """`resumable` names the intents that may be carried over a reload."""

    def __init__(self, session: Session, resumable: Collection[str]) -> None:
        self._session, self._resumable = session, {"look-back", *resumable} - {"unusual"}
        self._is_reloading = False
        self._written: Bookmark | None = None
        self._later = Timer(self._write)
        self.is_comparing = False

    def arrive(self, *, is_first: bool) -> list[Intent]:
        """Opens what the address says. Returns what is still to do once the game is open."""
        mark, link, self._written = address.bookmark(), address.link_in_address(), None
        self._later.cancel()
        (self._session.arrive if is_first else self._session.revisit)(link, mark.slot)
        opening = self._session.opening
        if mark.intent == "unusual" and opening and opening.saved.id == mark.slot:
            return [Intent("unusual", link if address.is_for_the_lab() else "")]
        wanted = [Intent(mark.intent, mark.value)] if mark.intent in self._resumable else []
        if key := class_key(link)[0]:
            return [Intent("task" if key == "task" else "class", link)]
        if address.is_for_the_lab() and mark.intent != "lab":
            wanted.append(Intent("lab", link))
        return wanted

    def go_to(self, fragment: str, *, leave_a_trail: bool = False) -> None:
        """With a trail, Back returns to the address that was left."""
        if leave_a_trail:
            address.add_entry()
        self._later.cancel()
        self._written = None
        address.remember(Bookmark(), fragment)

    def keep(self) -> None:
        mark, written = self._mark(), self._written
        if written is None or mark[:2] != written[:2]:
            self._write()
        elif mark != written:
            self._later.set(_SETTLING_MS)

    def reload(self, *, with_this_game: bool) -> None:
        """Otherwise, the next page opens what the address says."""
        session = self._session
        if with_this_game and not session.opening:
            session.keep()
            session.apply(Intent("shared"))
            self._write()
        self._later.cancel()
        address.reload(session.store.unsaved)

    def reload_for(self, waiting: list[Intent]) -> None:
        """Reloads, once, and leaves the next page to open the link or do what is waiting."""
        if self._is_reloading:
            return
        self._is_reloading = True
        if waiting and not self._session.opening:
            address.remember(Bookmark(self._session.saved.id, waiting[0].name, waiting[0].value))
        self.reload(with_this_game=False)

    def _mark(self) -> Bookmark:
        slot, replay = self._session.saved.id, self._session.replay
        if self.is_comparing and find("#lab[open]"):
            return Bookmark(slot, "unusual")
        return Bookmark(slot, "look-back", str(replay.step.rounds)) if replay else Bookmark(slot)

    def _write(self) -> None:
        mark, written = self._mark(), self._written
        is_same_game = written is not None and written.slot == mark.slot
        # A link stays in the address only while the game that it began is on the table.
        keeps_link = (
            is_same_game
            or find("#lab[open], .is-classroom[open], #join[open]")
            or self._session.began_with(address.link_in_address())
        )
        address.remember(mark, None if keeps_link else "")
        self._written = mark
