"""Games, settings and statistics that outlive the page. docs/saves.md states the format."""

from war.saves.saved_game import SavedGame, branch_id, new_id
from war.saves.statistics import Result, Statistics
from war.saves.storage import MemoryStorage, Storage
from war.saves.store import Store

__all__ = [
    "MemoryStorage",
    "Result",
    "SavedGame",
    "Statistics",
    "Storage",
    "Store",
    "branch_id",
    "new_id",
]
