"""How the devices of a live game agree, with no socket. See docs/together.md."""
