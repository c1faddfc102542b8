"""New game: choosing a game, its players and its house rules."""
