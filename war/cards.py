"""A released import path. The code is in war.engine.cards."""

from war.engine.cards import *  # noqa: F403
