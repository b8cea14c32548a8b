"""The Long Night on screen."""
