"""The chance of winning from a position: for a program, the table's meter and the lab."""

from war.lab.outlook.futures import chances

__all__ = ["chances"]
