"""The odds lab: many games at speed, and what they say."""

from war.lab.simulation import simulate
from war.lab.summary import Summary

__all__ = ["Summary", "simulate"]
