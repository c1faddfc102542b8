"""The protocol between devices that play live, with no DOM or socket. See docs/together.md."""
