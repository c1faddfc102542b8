"""The dialogs. Each is imported and made when it is first opened."""

from functools import cache
from importlib import import_module
from typing import Protocol

from war.web.sheets.host import Host

# The intent that opens each dialog, and the module and class that are it.
SHEETS = {}


class Openable(Protocol):
    def open(self, value: str, /) -> None:
        """`value` is that of the intent."""


@cache
def sheet_for(intent: str, host: Host) -> Openable:
    module, name = SHEETS[intent].rsplit(".", 1)
    sheet: Openable = getattr(import_module(f"{__name__}.{module}"), name)(host)
    return sheet
