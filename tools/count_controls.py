"""Counts the tour's screens and their controls: `python -m tools.count_controls [CHECKOUT]`."""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import mean, median

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def count() -> dict[str, tuple[str, int]]:
    """Each stop's kind of scene, and how many controls it shows."""
    from tests.driver import Driver  # From the checkout that was asked for.

    tour = import_module(
        "tests.tour" if Path(sys.path[0], "tests/tour.py").exists() else "tests.tour.whole"
    ).tour

    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home))
        stops = {
            name: (game.screen, sum(each.focusable for each in game.scene.widgets)) for name in tour(game)
        }
        game.close()
    return stops


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", nargs="?", default=".", help="of another version, to compare with")
    sys.path[0] = str(Path(parser.parse_args().checkout).absolute())
    stops = count()
    for name, (screen, controls) in stops.items():
        print(f"{controls:3}  {name} ({screen})")
    screens, numbers = zip(*stops.values(), strict=True)
    print(f"{len(stops)} stops on {len(set(screens))} kinds of screen, with {sum(numbers)} controls")
    print(f"controls at a stop: median {median(numbers):g}, mean {mean(numbers):.1f}, most {max(numbers)}")
