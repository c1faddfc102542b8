"""A released import path. The code is in war.engine.rules."""

from war.engine.rules import *  # noqa: F403
