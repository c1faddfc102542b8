"""What the screen shows of a game, where each card lies, and what a press there means."""
