"""A released import path. The code is in war.engine.seating."""

from war.engine.seating import *  # noqa: F403
from war.engine.seating import Seating

Company = Seating
