"""Saving and continuing a very long game, and memory over many games."""

import gc
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from cavegame import simulation as cave_bots
from cavegame.game import CAVE_GAME
from cavegame.rules import rules
from engine.core.match import Match
from engine.ui.app import FRAME_SECONDS
from tests.driver import Driver, key_events


def saving() -> None:
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home))
        level = game.app.library.as_shipped(CAVE_GAME)[-1]
        played = [
            cave_bots.play_game(level, seed, {"players": "4", "dm": "hunting"}, 1000) for seed in range(5)
        ]
        long_game = int(median(len(match.moves) for match in played))
        people = tuple(
            {"color": seat["color"], "ability": seat["ability"]} for seat in played[0].setup.players
        )
        immortal = replace(level, rules={**level.rules, "extra_hp": 100_000})
        match, chance = (
            Match(rules, replace(played[0].setup, level=immortal, players=people)),
            random.Random(1),
        )
        while len(match.moves) < 10 * long_game:
            exits = [f"move {tile}" for tile in match.state.cave.exits]
            match.play(
                chance.choice(
                    [m for m in rules.turn_moves(match.state) if str(m) not in exits]
                    or rules.turn_moves(match.state)
                )
            )
        saves, costs = game.app.saves, []
        path = saves.new_path(match)
        for _ in range(20):
            before = time.process_time()
            saves.save(path, match)
            saves.wait()
            costs.append(time.process_time() - before)
        game.app.go_home()
        game.draws = True
        gc.freeze()  # As the program does, once its menu is up.
        before = time.process_time()
        game.choose("Continue")
        took = time.process_time() - before
        assert len(game.scene.session.match.moves) >= len(match.moves)
        game.close()
    share = median(costs) / FRAME_SECONDS
    print(
        f"{len(match.moves)} moves, ten times a long cave: a save costs {share:.2f} frames of CPU, in the background"
    )
    print(f"Continue, to the drawn cave: {took:.2f} s of CPU")


def _megabytes() -> float:
    gc.collect()
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def memory() -> None:
    with tempfile.TemporaryDirectory() as home:
        game, chance, sizes = Driver(Path(home)).hurry(), random.Random(1), {}
        game.app.wake_devices()
        for number in range(1, 101):
            game.app.go_home()
            game.choose(("Monster Chase", "The Cave Game")[number % 2])
            game.choose("Play")
            while game.screen in ("ChasePlayScene", "CavePlayScene"):
                game.post(*key_events(chance.choice(("enter", "enter", "n", "up", "down", "left", "right"))))
                game.wait(0.9, step=0.9)
                if not chance.randrange(12):
                    game.picture()
            game.picture()
            if number % 20 == 0:
                sizes[number] = _megabytes()
        game.close()
    course = ", ".join(f"{size:.0f} MB after {number}" for number, size in sizes.items())
    print(f"memory after 100 games: {sizes[100] / sizes[20]:.2f}x that after 20 ({course})")
