"""Takes the place of each module in patches.STOOD_IN, with the names that a start asks of them.

asyncio and PyScript import them all, for work that this page never does.
"""

import _thread
from collections import UserString

FIRST_COMPLETED, FIRST_EXCEPTION = "FIRST_COMPLETED", "FIRST_EXCEPTION"
ALL_COMPLETED = "ALL_COMPLETED"
DEBUG = 10
HTML = display = None
AF_UNSPEC, AI_PASSIVE = 0, 1
PIPE = -1
Lock, local = _thread.allocate_lock, vars(_thread)["_local"]


class Path(UserString):
    """A path that writes nothing.

    PyScript would write out its own package as source, and the library has it compiled.
    """

    def mkdir(self, **_: object) -> None: ...

    def write_text(self, *_: object, **__: object) -> None: ...
