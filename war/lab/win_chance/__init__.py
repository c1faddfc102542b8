"""The chance of winning from a position."""
