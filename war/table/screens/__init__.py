"""The markup of the table, and of the dialogs about the game on it."""
