"""Handing out a link: as text, by the system's share sheet, or as a QR code."""

import htpy as h
from htpy import Attribute, Element, Node, VoidElement

from war.markup.controls import button
from war.text import say, say_as
from war.ui.actions import Action, handles
from war.ui.dialog import Dialog

COPY = Action("copy", str)
SEND = Action("send", str)
# Past this, a code is too dense for a camera across a room.
_LONGEST_IN_A_CODE = 1800


def qr_code(address: str, **attributes: Attribute) -> Element:
    """A QR code. The element `war-code`, of static/patch.js, draws it when its library has come."""
    if len(address) > _LONGEST_IN_A_CODE:
        too_long = say("This link is too long for a QR code. Copy it instead.")
        return h.div(".link-code", **attributes)[too_long]
    return h.war_code(
        ".link-code",
        data_label=say("QR code of the link"),
        data_failure=say("The QR code could not be loaded. Copy the link instead."),
        data_link=address,
        **attributes,
    )


def link_field(address: str, **attributes: Attribute) -> VoidElement:
    fixed: dict[str, Attribute] = {"type": "text", "dir": "ltr", "translate": "no"}
    return h.input(
        ".link-text", fixed, readonly=True, value=address, aria_label=say("The link"), **attributes
    )


def link_buttons(address: str, *, can_send: bool) -> Node:
    return [
        button(say("Copy link"), COPY(address), sign="copy"),
        can_send and button(say("Send"), SEND(address), sign="share"),
    ]


def copied_note(words: str, **attributes: Attribute) -> Element:
    return h.p(".link-copied", role="status", **attributes)[words]


class LinkDialog(Dialog):
    """A dialog with a link to copy or send. `copied` tells how the last copy went."""

    copied = ""
    subject = say_as("the game", "War")

    def address_of(self, fragment: str) -> str:
        return f"{self.host.device.address.site_address()}#{fragment}"

    @handles(COPY)
    def _copy(self, address: str) -> None:
        self.host.device.sharing.copy(address, self._tell_copied)

    @handles(SEND)
    def _send(self, address: str) -> None:
        self.host.device.sharing.send(self.subject, address, lambda: self._copy(address))

    def _tell_copied(self, is_copied: bool) -> None:
        self.copied = say("Copied.") if is_copied else say("Copy the selected link.")
        self.reveal = ".link-copied"
        self.host.redraw()
