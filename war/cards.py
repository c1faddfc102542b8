"""Cards, ranks and suits."""

from war.engine.cards import *  # noqa: F403
