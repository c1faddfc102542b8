"""Who plays at this device, and what they keep: settings, stickers and saved games."""
