"""A modal dialog with a title, a body that scrolls and a footer that does not."""

from collections.abc import Callable
from typing import Any

from war.text import say
from war.web.dom import Element, document, find, listen, make
from war.web.markup import escape, icon


class Sheet:
    """Made once and reused. `actions` take the presses of buttons with those intents."""

    def __init__(self, name: str, title: str, /, **actions: Callable[[str], object]) -> None:
        self.dialog: Element = make(
            f'<dialog class="sheet" id="{name}" aria-labelledby="{name}-title"><header>'
            f'<h2 id="{name}-title" tabindex="-1" autofocus>{escape(title)}</h2>'
            f'<button type="button" class="button is-round" data-intent="close" '
            f'aria-label="{escape(say("Close"))}">{icon("close")}</button></header>'
            f'<div class="sheet-body" tabindex="0" role="group" aria-labelledby="{name}-title">'
            "</div><footer></footer></dialog>"
        )
        self.title = find("h2", self.dialog)
        self.body = find(".sheet-body", self.dialog)
        self.footer = find("footer", self.dialog)
        self._actions = {"close": lambda _: self.close(), **actions}
        document.body.append(self.dialog)
        listen(self.dialog, "click", self._clicked)

    def open(self) -> None:
        if not self.dialog.open:
            self.dialog.showModal()
        self.body.scrollTop = 0

    def show(self, body: str, footer: str = "") -> None:
        self.body.innerHTML, self.footer.innerHTML = body, footer
        self.open()

    def close(self) -> None:
        self.dialog.close()

    def _clicked(self, event: Any) -> None:
        pressed = event.target.closest("[data-intent]")
        if not pressed:
            return
        action = self._actions.get(pressed.dataset.intent)
        if action:
            event.stopPropagation()
            action(pressed.getAttribute("data-value") or "")
        else:
            # The press goes on up to the table.
            self.close()
