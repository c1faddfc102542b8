"""The parts of the New game dialog."""
