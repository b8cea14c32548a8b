"""The scenes that every game gets, and the bases of its own."""
