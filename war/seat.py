"""A released import path. The code is in war.engine.seat."""

from war.engine.seat import *  # noqa: F403
