"""The figures in docs/monster-chase-figures.md. Run `python -m tools.chase --help`."""
