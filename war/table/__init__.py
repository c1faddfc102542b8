"""The table: steps, views and intents, with no DOM."""
