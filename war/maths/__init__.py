"""Maths facts, topics and levels, and the games that practise them."""
