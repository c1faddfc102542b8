"""What the lab can be asked, and how it answers."""
