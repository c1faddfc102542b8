"""The sealed line to the relays that the site names. static/relay.js does the work."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy
from pyscript import js_import

from war.web.dom import Timer, document, find, guarded

_MODULES = ("static/relay.js", "vendor/mqtt.js")
_RETRY_SECONDS = 1.5
_TICK_MS = 500


def _addresses() -> str:
    """The relays' addresses, or none where the page has no WebCrypto."""
    tag = find('meta[name="war-relays"]')
    return tag.content if tag and js.isSecureContext else ""


class Line:
    """The line that war.ui.device describes."""

    # A browser remembers that a module failed, so the next try needs another address.
    _failed_imports = 0

    def __init__(
        self,
        secret: str,
        *,
        heard: Callable[[str], object],
        junk: Callable[[], object],
        changed: Callable[[bool], object],
        ticked: Callable[[], object],
    ) -> None:
        if not re.fullmatch(r"[0-9a-fA-F]{32}", secret):
            raise ValueError("a line's secret is 32 hexadecimal digits")
        self._line: Any = None
        self._unsent: tuple[int, str] | None = None
        self._is_closed = False
        self._ticked, self._timer = ticked, Timer(self._tick)
        self._timer.set(_TICK_MS)
        self._task = asyncio.ensure_future(self._run(secret.lower(), heard, junk, changed))

    def publish(self, seat: int, text: str) -> None:
        if not self._line:
            self._unsent = (seat, text)
        elif not self._is_closed:
            self._line.publish(seat, text)

    def close(self, clear: int | None = None) -> None:
        if self._line and not self._is_closed:
            self._line.close(clear)
        self._is_closed = True
        self._timer.cancel()

    def _tick(self) -> None:
        self._timer.set(_TICK_MS)
        self._ticked()

    async def _run(self, secret: str, *callbacks: Callable[..., object]) -> None:
        modules = await self._load()
        if self._is_closed or not modules:
            return
        relay, mqtt = modules
        proxies = [create_proxy(guarded(callback)) for callback in callbacks]
        self._line = relay.openLine(mqtt, _addresses(), secret, *proxies)
        if self._unsent:
            self.publish(*self._unsent)
        await self._line.closed
        for proxy in proxies:
            proxy.destroy()

    async def _load(self) -> Any:
        while _addresses() and not self._is_closed:
            retry = f"?try={Line._failed_imports}" if Line._failed_imports else ""
            urls = (js.URL.new(path + retry, document.baseURI).href for path in _MODULES)
            try:
                return await js_import(*urls)
            except JsException:
                Line._failed_imports += 1
                await asyncio.sleep(_RETRY_SECONDS)
        return None


class Relays:
    open = Line

    def names(self) -> list[str]:
        return list(dict.fromkeys(js.URL.new(each).hostname for each in _addresses().split()))
