"""The command line. Only `play` imports pygame."""
