"""The scenes of a cave in play, and their parts."""
