"""A released import path. The code is in war.engine.round."""

from war.engine.round import *  # noqa: F403
from war.engine.round import CallToWar

Quarrel = CallToWar
