"""The dialogs about players, and about what is saved for them."""
