"""Shows the app's open dialogs as modal `<dialog>` elements."""

from collections.abc import Callable
from typing import Any

import htpy as h

from war.markup.blocks import sheet_markup
from war.ui.dialog import Dialog, Sheet
from war.web.devices.awake import keep_awake
from war.web.dom import Element, document, find, listen, make, root, set_attributes, to_js
from war.web.loading import hide_until_styled
from war.web.patching import put


class _Shown:
    def __init__(self, dialog: Dialog) -> None:
        self._dialog, self.element = dialog, make(h.dialog(id=dialog.id))
        self.page: str | None = None
        self.markup = self._reveal = ""
        document.body.append(self.element)
        hide_until_styled(self.element, *dialog.styles, then=self._scroll)

    def draw(self, sheet: Sheet) -> None:
        dialog, element = self._dialog, self.element
        markup, is_same_page = (
            str(h.fragment[sheet_markup(dialog.id, sheet)]),
            self.page == sheet.page,
        )
        named = (
            {"aria-label": sheet.name} if sheet.name else {"aria-labelledby": f"{dialog.id}-title"}
        )
        set_attributes(element, {"class": f"sheet {sheet.look}", "data-page": sheet.page, **named})
        if markup != self.markup or not is_same_page:
            had_focus = element.contains(document.activeElement)
            put(element, markup, is_same_page=is_same_page)
            if not element.open:
                element.showModal()
            if not is_same_page or (had_focus and not element.contains(document.activeElement)):
                first = None if is_same_page else find("[autofocus]", element)
                (first or find("h2", element)).focus(to_js({"preventScroll": True}))
        self.markup, self.page = markup, sheet.page
        if dialog.focus and (wanted := find(dialog.focus, element)):
            wanted.focus()
        if dialog.reveal:
            self._reveal = dialog.reveal
            self._scroll()
        dialog.focus = dialog.reveal = ""

    def _scroll(self) -> None:
        if self._reveal and (wanted := find(self._reveal, self.element)):
            wanted.scrollIntoView(to_js({"block": "nearest"}))


class Dialogs:
    """The open dialogs. `dismissed` is told of one that the browser has closed, as on Escape."""

    def __init__(self, dismissed: Callable[[Dialog], None]) -> None:
        self._shown: dict[Dialog, _Shown] = {}
        self._dismissed = dismissed
        self._topmost: str | None = None
        listen(document, "close", self._closed, capture=True)

    def draw(self, sheets: dict[Dialog, Sheet]) -> bool:
        """Draws the open dialogs, and returns whether any has closed."""
        gone = [dialog for dialog in reversed(self._shown) if dialog not in sheets]
        for dialog in gone:
            element = self._shown.pop(dialog).element
            # Closing it first gives the focus back.
            element.close()
            element.remove()
        for dialog, sheet in sheets.items():
            if dialog not in self._shown:
                self._shown[dialog] = _Shown(dialog)
            elif not self._shown[dialog].element.open:
                continue  # Its close event is on the way.
            self._shown[dialog].draw(sheet)
        if (topmost := next((each.id for each in reversed(sheets)), None)) != self._topmost:
            # By this, a dialog's stylesheet can have it printed in place of the table.
            self._topmost = topmost
            set_attributes(root, {"data-dialog": topmost})
        keep_awake("dialog", any(sheet.keeps_awake for sheet in sheets.values()))
        return bool(gone)

    def holding(self, element: Element) -> Dialog | None:
        return next(
            (d for d, shown in self._shown.items() if shown.element.contains(element)), None
        )

    def distrust(self, dialog: Dialog) -> None:
        """Has the next drawing patch even unchanged markup, since a field has been edited."""
        self._shown[dialog].markup = ""

    def _closed(self, event: Any) -> None:
        if dialog := self.holding(event.target):
            self._dismissed(dialog)
