"""The figures in docs/figures.md. Run `python -m tools.chase --help`."""
