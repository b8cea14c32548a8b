"""Choosing a die and a tile: the cursor, the preview, and their marks on the board."""
