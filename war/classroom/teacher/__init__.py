"""The teacher's page. Each panel is a dialog with an address of its own."""
