"""The rules of War: cards, options, the judge, the round, the game and its record."""
