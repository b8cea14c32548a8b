"""How a teammate decides. Nothing here may import the true state."""
