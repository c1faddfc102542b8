"""Playing many games, in batches and on several cores."""
