"""A released import path. The code is in war.engine.game."""

from war.engine.game import *  # noqa: F403
