"""The level editor. It works from a game's tile kinds, house rules and checks, and so serves any game."""
