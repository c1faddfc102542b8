"""A released import path. The code is in war.engine.record."""

from war.engine.record import *  # noqa: F403
