"""Plain scenes that can play any game of rolling a die and picking a tile. A new game starts from these."""
