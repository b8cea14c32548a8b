"""How the cave looks and sounds."""
