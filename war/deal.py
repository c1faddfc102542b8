"""A released import path. The code is in war.engine.deal."""

from war.engine.deal import *  # noqa: F403
