"""One game on the felt, from a press to the markup of its screens."""
