"""The list of levels, and a broken level's problems."""
