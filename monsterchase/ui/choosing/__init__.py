"""Choosing a die and a tile: the choice, its input, its words and its marks on the board."""
