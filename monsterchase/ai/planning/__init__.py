"""How the coach looks ahead on every level that goes beyond the printed game."""
