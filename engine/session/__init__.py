"""A game in progress. No pygame, no disk and no real clock: all three are handed in."""
