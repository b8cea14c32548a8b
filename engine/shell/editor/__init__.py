"""The level editor. It works from a game's symbols, house rules and checks, and so serves any game."""
