"""Charts as plain values, their layout, and their pictures."""
