"""A released import path. The code is in war.engine.chance."""

from war.engine.chance import *  # noqa: F403
