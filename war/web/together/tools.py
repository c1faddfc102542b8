"""The round number that keeps a call in step, and the reactions of a live game."""

from collections.abc import Callable
from typing import Any

from war.family.album import REACTIONS, picture_of_deal
from war.table.view.view import View
from war.text import say
from war.text.numbers import numeral
from war.web.cardface import character, sticker_markup
from war.web.dom import Element, Painter, Timer, document, find, listen, make, part
from war.web.loading import hide_until_styled
from war.web.markup import escape, icon

_REACTION_MS = 2600
_BY_KEY = {sticker.key: sticker for sticker in REACTIONS}


class Tools:
    def __init__(self, play: Callable[[str], object]) -> None:
        self._play, self._paint = play, Painter(part)
        self._shown: dict[int, Element] = {}
        self._timer = Timer(self._clear_reactions)
        tools = make(_markup())
        hide_until_styled(tools, "together")
        part("menu-bar").prepend(tools)
        listen(document, "click", self._clicked)
        listen(tools, "keydown", self._key_pressed)

    def draw(self, view: View) -> None:
        paint, number = self._paint, numeral(view.round_on_table)
        paint.attributes("app", data_together=view.layout.together or None)
        paint.attributes("catch-up", hidden="catch-up" not in view.tools or bool(view.ending))
        paint.attributes("react", hidden="react" not in view.tools)
        paint.text("round-reached", number)
        picture = view.layout.together == "call" and picture_of_deal(view.layout.deal)
        paint.fill("deal-picture", picture, sticker_markup)

    def show_reaction(self, view: View, seat: int, key: str) -> None:
        """One that this release does not know is passed over."""
        if key not in _BY_KEY:
            return
        occupant, sticker = view.layout.seats[seat], _BY_KEY[key]
        box = find(f'.seat[data-seat="{seat}"] .plate').getBoundingClientRect()
        bubble = make(
            f'<div class="reaction hue-{seat}" data-reaction="{key}" aria-hidden="true" '
            f'style="--x:{box.x + box.width / 2:.0f}px;--y:{box.y + box.height / 2:.0f}px">'
            f"{sticker_markup(sticker)}{character(occupant.character, 'happy')}</div>"
        )
        if seat in self._shown:
            self._shown[seat].remove()
        self._shown[seat] = bubble
        part("app").append(bubble)
        part("reaction-said").textContent = say(
            "{name}: {reaction}", name=occupant.name, reaction=sticker.name
        )
        self._timer.set(_REACTION_MS)
        self._play("pop")

    def _clear_reactions(self) -> None:
        part("reaction-said").textContent = ""
        while self._shown:
            self._shown.popitem()[1].remove()

    def _clicked(self, event: Any) -> None:
        if event.target.closest("#reactions"):
            part("react").focus()
        self._open_tray(bool(event.target.closest("#react")) and part("reactions").hidden)

    def _key_pressed(self, event: Any) -> None:
        if event.key == "Escape" and not part("reactions").hidden:
            event.stopPropagation()
            part("react").focus()
            self._open_tray(False)

    def _open_tray(self, is_open: bool) -> None:
        self._paint.attributes("reactions", hidden=not is_open)
        self._paint.attributes("react", aria_expanded=str(is_open).lower())


def _markup() -> str:
    reactions = "".join(
        f'<button type="button" data-intent="react" data-value="{sticker.key}" '
        f'aria-label="{escape(sticker.name)}">{sticker_markup(sticker)}</button>'
        for sticker in REACTIONS
    )
    return (
        '<div id="together-tools"><button type="button" id="catch-up" data-intent="behind" '
        f'title="{escape(say("Catch up"))}" hidden><span id="deal-picture"></span>'
        f"<small>{escape(say('Round'))}</small> "
        f'<b id="round-reached"></b><span class="unseen">{escape(say("Catch up"))}</span></button>'
        '<button type="button" id="react" class="tool is-round" aria-expanded="false" '
        f'aria-label="{escape(say("Send a picture"))}" hidden>{icon("heart")}</button>'
        f'<div id="reactions" hidden>{reactions}</div>'
        '<p id="reaction-said" class="unseen" role="status"></p></div>'
    )
