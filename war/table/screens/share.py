"""Sharing a link to these rules, this deal or this moment, or to a page of the lab."""

from typing import NamedTuple

import htpy as h

from war import link
from war.engine.seating import Moment
from war.markup.controls import button, chips, reports, switch
from war.markup.links import COPY, SEND, LinkDialog, copied_note, link_field, qr_code
from war.text import say
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Sheet

_LINK_TO = Action("link-to", str)
_NAMES = Action("names", str)
_ENLARGE = Action("enlarge", nothing)
_KINDS = {
    "rules": (say("These rules"), say("Whoever opens it gets a new deal.")),
    "deal": (say("This deal"), say("Everybody gets this same deal, from the start.")),
    "moment": (say("This moment"), say("It opens right here, with every choice made so far.")),
}


class GameLink(NamedTuple):
    """What is chosen of a link to a game. Its latest question may be `answered`."""

    moment: Moment
    answered: bool
    kind: str = "deal"
    names: bool = False

    def __str__(self) -> str:
        if self.kind == "rules":
            return link.write_fresh_link(self.moment, self.names)
        if self.kind == "deal":
            return link.write_deal(self.moment.record, self.moment.seating, self.names)
        return link.write_moment(self.moment, self.names, answered=self.answered)


def share_sheet(
    address: str, game: GameLink | None, copied: str, *, is_big: bool, can_send: bool
) -> Sheet:
    body = [
        h.div("#share-choices")[game and _choices(game), link_field(address, id="share-text")],
        qr_code(address, id="share-code"),
    ]
    footer = [
        copied_note(copied, id="share-status"),
        # Translators: the QR code.
        button(say("Small code") if is_big else say("Big code"), _ENLARGE()),
        button(say("Copy link"), COPY(address), sign="copy", look="" if can_send else "is-main"),
        can_send and button(say("Send"), SEND(address), sign="share", look="is-main"),
    ]
    look = "is-code-only" if is_big else ""
    return Sheet(say("Share"), body, footer, look=look, keeps_awake=is_big)


def _choices(game: GameLink) -> h.Element:
    labels = ((kind, label) for kind, (label, _) in _KINDS.items())
    about_names = say("Off, the link says nothing about anybody.")
    return h.div("#share-game")[
        # Translators: a heading, over "These rules", "This deal" and "This moment".
        chips("kind", say("Link to"), labels, game.kind, reports(_LINK_TO)),
        h.p("#share-about")[_KINDS[game.kind][1]],
        switch("share-names", say("Include names"), about_names, game.names, reports(_NAMES)),
    ]


class Share(LinkDialog):
    """The dialog that shares a game, or else a `fragment` as it is."""

    id = "share"

    def __init__(self, subject: str, game: GameLink | None = None, fragment: str = "") -> None:
        self.subject, self._game, self._fragment = subject, game, fragment
        self._is_big = False

    def sheet(self) -> Sheet:
        address = self.address_of(self._fragment or str(self._game))
        can_send = self.host.device.sharing.can_send
        return share_sheet(address, self._game, self.copied, is_big=self._is_big, can_send=can_send)

    @handles(_LINK_TO)
    def _link_to(self, kind: str) -> None:
        self._game, self.copied = self._game and self._game._replace(kind=kind), ""

    @handles(_NAMES)
    def _include_names(self, switched: str) -> None:
        self._game, self.copied = self._game and self._game._replace(names=switched == "on"), ""

    @handles(_ENLARGE)
    def _enlarge(self) -> None:
        self._is_big = not self._is_big
