"""A game's home: the map of progress through a pack."""
