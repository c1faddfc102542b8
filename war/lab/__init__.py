"""The odds lab: many games at speed, and what they say."""

from war.lab.questions.comparison import Conclusion, compare
from war.lab.run.rows import game_rows
from war.lab.run.simulation import simulate
from war.lab.run.tournaments import Standings, tournament
from war.lab.stats.differences import Difference
from war.lab.stats.summary import Summary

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
