"""Making levels.

`workshop/` arranges a pack, `editor/` paints one level, and `photos/` puts the player's pictures into either.
The files beside them are what these share. A game describes its levels to them in a `MakerGuide`.
"""
