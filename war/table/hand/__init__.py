"""Playing from a hand of cards: the table, its view, where the cards lie, and their markup."""
