"""The Cave Game: feel your way out of a maze, together, before the monster finds you."""
