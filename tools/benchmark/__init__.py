"""Speed and memory, as ratios within one run. Needs a display and Linux: `xvfb-run python -m tools.benchmark`."""
