"""Takes the place of asyncio's __init__: futures, tasks and locks, but no sockets or processes.

The loop is Pyodide's own, and is always running.
"""

from asyncio import events
from asyncio.coroutines import *
from asyncio.events import *
from asyncio.exceptions import *
from asyncio.futures import *
from asyncio.locks import *
from asyncio.queues import *
from asyncio.tasks import *
from asyncio.timeouts import *

DefaultEventLoopPolicy = vars(events)["_BaseDefaultEventLoopPolicy"]
set_event_loop_policy = vars(events)["_set_event_loop_policy"]


def run(*_: object, **__: object) -> None:
    raise RuntimeError("asyncio.run() cannot be called from a running event loop")
