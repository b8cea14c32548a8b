"""What the team knows. Nothing here may import the true state."""
