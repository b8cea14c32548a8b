"""Screens that hide the whole cave until the right eyes are closed."""
