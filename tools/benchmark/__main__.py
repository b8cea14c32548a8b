import argparse
import os
from importlib import import_module

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Or Xvfb emulates a GPU, and that is all that is measured.
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tools.benchmark import frames, library, long_games, memory, starts

PARTS = {
    "menu": lambda: starts.menu(call.quick),
    "record": lambda: starts.record(call.quick),
    "memory": memory.measure,
    "frames": lambda: frames.measure(call.quick),
    "library": lambda: library.measure(call.quick),
    "long-game": long_games.saving,
    # Imported late, or the server and the test tools would count in the others' memory.
    "phones": lambda: import_module("tools.benchmark.phones").measure(),
    "flood": lambda: import_module("tools.benchmark.flood").measure(),
}

parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
parser.add_argument("--quick", action="store_true", help="fewer starts and frames, and nothing at 4K")
call = parser.parse_args()
for part in call.parts or PARTS:
    PARTS[part]()
