"""Playing from several devices, on a call or live. See docs/together.md."""
