"""Takes the place of each module in runtime.STOOD_IN, with the names that a start asks of them.

asyncio and PyScript import them all, for work that this page never does.
"""

from collections import UserString

DEBUG = 10
AF_UNSPEC, AI_PASSIVE = 0, 1
PIPE = -1
html5: dict[str, str] = {}


def getLogger(_: str) -> None:  # noqa: N802
    """Only the futures of threads would use it."""


class Path(UserString):
    """PyScript would write out its own package as source, and the library has it compiled."""

    def mkdir(self, **_: object) -> None: ...

    def write_text(self, *_: object, **__: object) -> None: ...
