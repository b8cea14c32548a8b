"""Computer teammates. `crew` follows the match and `glimpse` takes a look; no other module sees the board."""
