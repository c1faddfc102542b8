"""The thin DOM layer: it draws views and passes intents back, and knows no rule."""
