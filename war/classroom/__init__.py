"""Maths topics, a pupil's work, and a class's tasks and results, with no DOM."""
