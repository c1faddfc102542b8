"""The odds lab: many games at speed, and what they say."""

from war.lab.comparison import Conclusion, compare
from war.lab.differences import Difference
from war.lab.rows import game_rows
from war.lab.simulation import simulate
from war.lab.summary import Summary
from war.lab.tournaments import Standings, tournament

__all__ = [
    "Conclusion",
    "Difference",
    "Standings",
    "Summary",
    "compare",
    "game_rows",
    "simulate",
    "tournament",
]
