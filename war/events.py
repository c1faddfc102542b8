"""What a round returns: see docs/api.md."""

from war.engine.events import *  # noqa: F403
