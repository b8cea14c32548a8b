"""Scenes with a board on them: play, results and replay."""
