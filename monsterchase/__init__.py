"""Monster Chase: alone in a dark forest, roll and run for as long as you can."""
