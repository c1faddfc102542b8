"""Maths at the table: the problems, their pictures and the marks."""
