"""What brings a player back to Tactics: the ladder, the daily deal and a game's review."""
