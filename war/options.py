"""A released import path. The code is in war.engine.options."""

from war.engine.options import *  # noqa: F403
