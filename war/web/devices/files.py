"""Gives a file to the person at the screen: as a download, or through the share sheet.

In an app on the iOS Home Screen a download saves nothing (WebKit bugs 236943 and 275288), so there
the share sheet is used. It opens only during a press, so call these functions from one.
"""

import asyncio
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import js

from war.files.outcomes import Outcome
from war.text import isolated, say
from war.web.dom import document, guarded, listen, to_js
from war.web.loading import load
from war.web.markup import button, escape
from war.web.sheet import Sheet

Blob = Any
Tell = Callable[[Outcome], object]

_MAKERS, _WORKBOOKS = "static/files.js", "vendor/write-excel-file.js"
_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_link = document.createElement("a")


def blob(*pieces: str | Blob) -> Blob:
    """Joins text and blobs, outside Python's memory."""
    return js.Blob.new(js.Array.of(*pieces))


def save(name: str, content: str | Blob, tell: Tell) -> None:
    """The ending of `name` gives the file its type. `tell` hears what became of it."""
    kind = to_js({"type": _TYPES[name.rpartition(".")[2]]})
    file = js.File.new(js.Array.of(content), name, kind)
    # An app in a Mac's Dock is `standalone` too, but has no touch screen, and can download.
    if getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints:
        _share(file, tell, if_too_late=lambda: _second_press().offer(file, tell))
    else:
        js.URL.revokeObjectURL(_link.href)
        _link.href, _link.download = js.URL.createObjectURL(file), name
        _link.click()
        tell(Outcome("handed over", name))


def save_png(name: str, svg: str, tell: Tell) -> None:
    _save_when_made(name, [_MAKERS], lambda: js.warFiles.png(svg), tell)


def save_workbook(name: str, description: str | Blob, tell: Tell) -> None:
    """`description` is as `war.files.workbook` writes it."""
    lines = blob(description)
    _save_when_made(name, [_MAKERS, _WORKBOOKS], lambda: js.warFiles.workbook(lines), tell)


def prepare_to_copy() -> bool:
    """Whether `copy_png` can be called yet. A copy cannot wait for a download."""
    return load(_MAKERS).done()


def copy_png(svg: str, tell: Callable[[bool], object]) -> None:
    """`tell` hears whether the clipboard took it."""
    js.warFiles.copyPng(svg).add_done_callback(guarded(lambda copy: tell(not copy.exception())))


def _save_when_made(name: str, scripts: Iterable[str], make: Callable[[], Any], tell: Tell) -> None:
    def loaded(arrivals: asyncio.Future[list[bool]]) -> None:
        if all(arrivals.result()):
            make().add_done_callback(guarded(made))
        else:
            tell(Outcome("not loaded", name))

    def made(making: asyncio.Future[Blob]) -> None:
        if error := making.exception():
            js.console.warn(f"{name} could not be made: {error}")
            tell(Outcome("failed", name))
        else:
            save(name, making.result(), tell)

    asyncio.gather(*map(load, scripts)).add_done_callback(guarded(loaded))


def _share(file: Blob, tell: Tell, if_too_late: Callable[[], object]) -> None:
    def ended(sharing: asyncio.Future[None]) -> None:
        error = sharing.exception()
        if error is None:
            tell(Outcome("shared", file.name))
        elif (why := getattr(error, "name", "")) == "NotAllowedError":
            if_too_late()
        else:
            tell(Outcome("cancelled" if why == "AbortError" else "failed", file.name))

    # With a title or a text beside the file, iOS saves those as a second file.
    data = to_js({})
    data.files = js.Array.of(file)
    js.navigator.share(data).add_done_callback(guarded(ended))


class _SecondPress:
    """Asks for another press, for a file that took longer to make than the first one lasted."""

    def __init__(self) -> None:
        self._sheet = Sheet("file-ready", say("Your file is ready"), save=self._pressed)
        self._waiting: tuple[Blob, Tell] | None = None
        listen(self._sheet.dialog, "close", self._closed)

    def offer(self, file: Blob, tell: Tell) -> None:
        self._waiting = file, tell
        self._sheet.show(
            f'<p translate="no">{escape(isolated(file.name))}</p>',
            button(say("Save or share"), "save", sign="share", style="is-main"),
        )

    def _pressed(self, _: str) -> None:
        if self._waiting:
            (file, tell), self._waiting = self._waiting, None
            _share(file, tell, if_too_late=lambda: tell(Outcome("failed", file.name)))
        self._sheet.close()

    def _closed(self, _: object) -> None:
        if self._waiting and not self._sheet.dialog.open:
            (file, tell), self._waiting = self._waiting, None
            tell(Outcome("cancelled", file.name))


_second_press = cache(_SecondPress)
