"""The dialogs of Play together, and what it adds to the table."""
