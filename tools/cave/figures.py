"""Tables of how the cave's bots do. Run as `python -m tools.cave.figures TABLE`."""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time
from typing import Any

from cavegame import simulation
from cavegame.ai.dm import monster_move
from cavegame.ai.teammates import Teammates
from cavegame.game import CAVE_GAME
from cavegame.options import UNHEEDED, Temper
from cavegame.rules import events
from cavegame.rules.party import COLORS
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from engine.core.level import Level
from engine.core.match import Match
from engine.formats.levels.reading import read_level

CAVES = sorted((Path(__file__).parents[2] / "levels" / "cavegame").glob("*.yaml"))
JOURNEY = sorted((CAVES[0].parent / "journey").glob("*-*.yaml"))
ORDINARY = "normal"
MAX_ROUNDS = 1000


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def load(path: Path) -> Level:
    level = read_level(path, [CAVE_GAME]).level
    assert level, f"{path} does not load"
    return level


def simulate(path: Path, players: int, games: int) -> dict[str, float]:
    command = [Path(sys.executable).with_name("dice-in-the-dark"), "simulate", path, "--json"]
    command += ["--games", str(games), "--seed", "1", "--players", str(players)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def caves() -> None:
    heading("cave", "size", "1 bot", "2", "3", "4", "rounds for 3", "minutes for 3", "overtime for 3")
    for path in CAVES:
        level = load(path)
        tallies = {size: simulate(path, size, 200 if size == 3 else 100) for size in simulation.PARTY_SIZES}
        three = tallies[3]
        row(
            level.name,
            f"{level.grid.width}x{level.grid.height}",
            *(f"{tally['won']:.0%}" for tally in tallies.values()),
            f"{three['mean_rounds']:.0f}",
            f"{three['mean_minutes']:.0f}",
            f"{three['overtime']:.0%}",
        )


def tallied(level: Level, games: int, **flags: str) -> dict[str, Any]:
    return simulation.tally(simulation.play_game(level, seed, flags, MAX_ROUNDS) for seed in range(games))


def journey() -> None:
    """The journey's caves, with hearing."""
    heading("cave", "lamp", "1 bot", "2", "3", "rounds for 2", "gems for 2")
    for level in map(load, JOURNEY):
        one, two, three = (tallied(level, 40, players=size, hearing="yes") for size in "123")
        won = (f"{tally['won']:.0%}" for tally in (one, two, three))
        row(level.name, level.rules["rounds"], *won, f"{two['mean_rounds']:.0f}", f"{two['mean_gems']:.1f}")


def hearing() -> None:
    """Captures a game in the printed caves."""
    heading("cave", "bots that ignore sound", "bots that listen and sneak")
    for level in map(load, CAVES):
        row(level.name, *(tallied(level, 100, hearing=how)["mean_captures"] for how in (UNHEEDED, "yes")))


def ordinary_games(count: int, flags: dict[str, str]) -> list[Match]:
    """One game in each of so many generated caves."""
    return [
        simulation.play_game(CAVE_GAME.generate(seed, 13, 11, ORDINARY), seed, flags, MAX_ROUNDS)
        for seed in range(count)
    ]


def ordinary() -> None:
    heading("bots", "won", "minutes")
    for size in simulation.PARTY_SIZES:
        tally = simulation.tally(ordinary_games(200, {"players": str(size)}))
        row(size, f"{tally['won']:.0%}", f"{tally['mean_minutes']:.0f}")


def tempers() -> None:
    heading("temper", "captures a game", "won", "rounds")
    for temper in Temper:
        games = ordinary_games(200, {"dm": temper})
        captures = fmean(sum(isinstance(event, events.Captured) for event in game.events()) for game in games)
        tally = simulation.tally(games)
        row(temper, f"{captures:.1f}", f"{tally['won']:.0%}", f"{tally['mean_rounds']:.0f}")


def speed() -> None:
    """Replays long games, with HP to spare, and times each decision on the way."""
    heading("cave", "who", "decisions", "mean ms", "99th percentile", "worst")
    for name, level in (
        ("The Long Dark", load(CAVES[-1])),
        ("generated 128x128", CAVE_GAME.generate(1, 128, 128, ORDINARY)),
    ):
        level = Level(level.game, level.name, level.grid, {**level.rules, "extra_hp": 99})
        costs: dict[str, list[float]] = {"teammate": [], **{f"{temper} DM": [] for temper in Temper}}
        for seed in range(3):
            played = simulation.play_game(level, seed, {"players": "4"}, MAX_ROUNDS)
            match = played.branch(0)
            teammates = Teammates(CaveSession(match), COLORS, match.setup.seed)
            for move in played.moves:
                began = process_time()
                if teammates.next_move():
                    costs["teammate"].append(process_time() - began)
                for temper in Temper if match.state.phase is Phase.MONSTER_MOVE else ():
                    began = process_time()
                    monster_move(match, temper)
                    costs[f"{temper} DM"].append(process_time() - began)
                match.play(move)
        for who, times in costs.items():
            figures = fmean(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
            row(name, who, len(times), *(f"{seconds * 1000:.1f}" for seconds in figures))
    began = process_time()
    *_, verdict = simulation.playtest(CAVE_GAME.generate(1, 13, 11, ORDINARY))
    print(f"\nA playtest of a generated 13x11 cave takes {process_time() - began:.0f} s. {verdict.words}")


if __name__ == "__main__":
    tables = {table.__name__: table for table in (caves, journey, hearing, ordinary, tempers, speed)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    tables[parser.parse_args().table]()
