"""The coach for every level that goes beyond the printed game."""
