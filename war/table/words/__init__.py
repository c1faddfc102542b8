"""What the table says, and what it calls the players."""
