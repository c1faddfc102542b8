"""A released import path. The code is in war.engine.round."""

from war.engine.round import *  # noqa: F403
