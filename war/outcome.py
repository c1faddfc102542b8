"""A released import path. The code is in war.engine.outcome."""

from war.engine.outcome import *  # noqa: F403
