"""Keys, mouse and gamepads, turned into intents."""
