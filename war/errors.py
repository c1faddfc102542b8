"""A released import path. The code is in war.engine.errors."""

from war.engine.errors import *  # noqa: F403
