"""Files that the game hands to people, as plain data. The page saves them."""
