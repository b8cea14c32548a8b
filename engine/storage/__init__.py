"""The player's folder: saves, scores, settings and levels."""
