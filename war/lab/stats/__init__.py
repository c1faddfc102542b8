"""Counts of games, estimates from them, and the differences between them."""
