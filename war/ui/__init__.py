"""What every screen is made of besides its markup: intents, dialogs and the device."""
