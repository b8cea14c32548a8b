"""Saving and continuing a very long game."""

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
from tests.driver import Driver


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
