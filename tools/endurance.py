"""The long runs of which the tests make only a short one: `python -m tools.endurance monkey|kills [--runs]`."""

import argparse
import os
import random
import tempfile
from collections import Counter
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

from dice_in_the_dark import GAMES
from tests.driver import Driver
from tests.kills import moves_lost_from_a_run, moves_lost_to_a_kill
from tests.monkey import rampage, rampage_through_runs


def monkey(events: int, seed: int, in_runs: bool) -> None:
    seen: Counter[str] = Counter()
    while seen.total() < events:
        with tempfile.TemporaryDirectory() as home:
            game = Driver(Path(home), (640, 360))
            print(f"seed {seed}, after {seen.total()} events", flush=True)
            seen += (rampage_through_runs if in_runs else rampage)(game, seed, events=1000, draw_one_in=60)
            game.close()
        seed += 1
    print(f"{seen.total()} events, no crash and no dead end: {dict(seen.most_common())}")


def kills(times: int, seed: int, in_runs: bool) -> None:
    chance, lost = random.Random(seed), Counter[int]()
    for number in range(times):
        with tempfile.TemporaryDirectory() as home:
            if in_runs:
                lost[moves_lost_from_a_run(Path(home), chance, GAMES[number % len(GAMES)])] += 1
            else:
                lost[moves_lost_to_a_kill(Path(home), chance)] += 1
    print(f"{times} kills, and every save opened. Moves lost, and how often: {dict(sorted(lost.items()))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=("monkey", "kills"))
    parser.add_argument("--count", type=int, help="by default 200,000 events or 200 kills")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", action="store_true", help="in both games' runs, with two people")
    call = parser.parse_args()
    if call.run == "monkey":
        monkey(call.count or 200_000, call.seed, call.runs)
    else:
        kills(call.count or 200, call.seed, call.runs)
