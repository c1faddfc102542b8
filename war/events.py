"""A released import path. The code is in war.engine.events."""

from war.engine.events import *  # noqa: F403
