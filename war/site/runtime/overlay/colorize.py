"""Takes the place of _colorize, which traceback imports at every start and a page never needs."""

from types import SimpleNamespace


class _NoColours:
    def __getattr__(self, name: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> SimpleNamespace:
    return SimpleNamespace(traceback=_NoColours())
