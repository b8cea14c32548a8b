"""A run on screen: its road, its choices and its end."""
