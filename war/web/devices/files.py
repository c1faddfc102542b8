"""Gives a file to the person at the screen: as a download, or through the share sheet.

In an app on the iOS Home Screen a download saves nothing (WebKit bugs 236943 and 275288), so there
the share sheet is used. It opens only during a press, so call these functions from one.
"""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

import js
from pyodide.ffi import create_proxy

from war.files.outcomes import FileOutcome
from war.markup.file_ready import FileReady
from war.ui.device import Blob, ChosenFile, Tell
from war.ui.dialog import Host
from war.web.dom import document, guarded, set_attributes, to_js
from war.web.loading import load

_MAKERS, _WORKBOOKS = "static/files.js", "vendor/write-excel-file.js"
_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_link, _chooser = document.createElement("a"), document.createElement("input")
_host: Host


def ask_in(host: Host) -> None:
    """Names the page that opens the dialog for a second press."""
    global _host  # noqa: PLW0603
    _host = host


def blob(*pieces: str | Blob) -> Blob:
    return js.Blob.new(js.Array.of(*pieces))


def save(name: str, content: str | Blob, tell: Tell) -> None:
    kind = to_js({"type": _TYPES[name.rpartition(".")[2]]})
    file = js.File.new(js.Array.of(content), name, kind)
    # An app in a Mac's Dock is `standalone` too, but has no touch screen, and can download.
    if getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints:
        _share(file, tell, if_too_late=lambda: _ask_again(file, tell))
    else:
        js.URL.revokeObjectURL(_link.href)
        _link.href, _link.download = js.URL.createObjectURL(file), name
        _link.click()
        tell(FileOutcome("handed over", name))


def save_png(name: str, svg: str, tell: Tell) -> None:
    _save_when_made(name, [_MAKERS], lambda: js.warFiles.png(svg), tell)


def save_workbook(name: str, description: str | Blob, tell: Tell) -> None:
    lines = blob(description)
    _save_when_made(name, [_MAKERS, _WORKBOOKS], lambda: js.warFiles.workbook(lines), tell)


def prepare_to_copy() -> bool:
    return load(_MAKERS).done()


def copy_png(svg: str, tell: Callable[[bool], object]) -> None:
    js.warFiles.copyPng(svg).add_done_callback(guarded(lambda copy: tell(not copy.exception())))


def choose(accept: str, then: Callable[[ChosenFile], object]) -> None:
    def chosen(_: object) -> None:
        if file := _chooser.files.item(0):
            then(ChosenFile(file.size, lambda tell: _read(file, tell)))

    set_attributes(_chooser, {"type": "file", "accept": accept, "hidden": True})
    # With the old value, choosing the same file again would be no change.
    _chooser.value, _chooser.onchange = "", create_proxy(guarded(chosen))
    document.body.append(_chooser)
    _chooser.click()


def _read(file: Blob, tell: Callable[[str | None], object]) -> None:
    def ended(reading: asyncio.Future[str]) -> None:
        tell(None if reading.exception() else reading.result())

    file.text().add_done_callback(guarded(ended))


def _save_when_made(name: str, scripts: Iterable[str], make: Callable[[], Any], tell: Tell) -> None:
    def loaded(arrivals: asyncio.Future[list[bool]]) -> None:
        if all(arrivals.result()):
            make().add_done_callback(guarded(made))
        else:
            tell(FileOutcome("not loaded", name))

    def made(making: asyncio.Future[Blob]) -> None:
        if error := making.exception():
            js.console.warn(f"{name} could not be made: {error}")
            tell(FileOutcome("failed", name))
        else:
            save(name, making.result(), tell)

    asyncio.gather(*map(load, scripts)).add_done_callback(guarded(loaded))


def _share(file: Blob, tell: Tell, if_too_late: Callable[[], object]) -> None:
    def ended(sharing: asyncio.Future[None]) -> None:
        error = sharing.exception()
        if error is None:
            tell(FileOutcome("shared", file.name))
        elif (why := getattr(error, "name", "")) == "NotAllowedError":
            if_too_late()
        else:
            tell(FileOutcome("cancelled" if why == "AbortError" else "failed", file.name))

    # With a title or a text beside the file, iOS saves those as a second file.
    data = to_js({})
    data.files = js.Array.of(file)
    js.navigator.share(data).add_done_callback(guarded(ended))


def _ask_again(file: Blob, tell: Tell) -> None:
    def share() -> None:
        _share(file, tell, if_too_late=lambda: tell(FileOutcome("failed", file.name)))

    _host.open(FileReady(file.name, share, tell))
    _host.redraw()
