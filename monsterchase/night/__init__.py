"""The Long Night: eight glades in a row, in which the player builds a die."""
