"""The dialogs of Play together."""
