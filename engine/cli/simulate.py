"""The simulate command: bots play a level many times."""

import sys
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from engine.cli.output import (
    FINE,
    REFUSED,
    WRONG_CALL,
    Failure,
    add_json,
    complain,
    say_answer,
    show_problems,
)
from engine.core.chance import chance
from engine.core.match import Match
from engine.core.run import Outcome, Plan
from engine.core.simulation import Flag
from engine.core.words import did_you_mean, tr
from engine.formats.levels.reading import read_level
from engine.formats.records import record_text
from engine.game import Game
from engine.storage import atomic

TERMINAL_PAUSE, LOG_PAUSE = 0.5, 5.0  # Seconds between two words of progress.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, nargs="?", metavar="LEVEL")
    parser.add_argument("--run", metavar="GAME", help="play whole runs of this game instead of a level")
    parser.add_argument("--tier", dest="flag tier", metavar="T", help="with --run; default 1")
    parser.add_argument(
        "--kit", dest="flag kit", metavar="NAME", help="with --run: what the bots set out with"
    )
    parser.add_argument("--games", type=_from_one, default=100, metavar="N", help="default 100")
    parser.add_argument("--seed", type=int, default=0, metavar="K", help="one seed gives the same games")
    parser.add_argument("--max-rounds", type=_from_one, default=1000, metavar="N", help="default 1000")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep each game's record in this folder")
    add_json(parser)
    helps: dict[str, list[str]] = {}  # Two games may share a flag.
    for game in games:
        for flag in game.parts.simulator.FLAGS:
            choices = f"{', '.join(flag.choices)}; default {flag.default}"
            helps.setdefault(flag.name, []).append(f"{game.title}: {flag.help.rstrip('.')} ({choices})")
        if rules := game.parts.run:
            choices = f"{', '.join(rules.bots)}; default {rules.bots[0]}"
            helps.setdefault("bot", []).append(f"{rules.title}: who plays ({choices})")  # In English.
    for name, lines in helps.items():
        parser.add_argument(f"--{name}", dest=f"flag {name}", metavar="CHOICE", help=". ".join(lines))


def run(games: Sequence[Game], call: Namespace) -> int:
    if (call.level is None) == (call.run is None):
        raise Failure(WRONG_CALL, tr("Give either a level's file or --run and a game."))
    return _play_runs(games, call) if call.run is not None else _play_level(games, call)


def _play_runs(games: Sequence[Game], call: Namespace) -> int:
    with_runs = {game.id: (game, game.parts.run) for game in games if game.parts.run}
    if call.run.lower() not in with_runs:
        cause = tr("There is no run of '{name}'.", name=call.run)
        raise Failure(WRONG_CALL, f"{cause} {did_you_mean(call.run, with_runs)}")
    game, rules = with_runs[call.run.lower()]
    choices = {"bot": rules.bots, "kit": rules.kits, "tier": map(str, range(1, len(rules.tiers) + 1))}
    flags = [Flag(name, names, names[0], "") for name, each in choices.items() if (names := tuple(each))]
    chosen = _chosen_flags(game, flags, call)
    won = depth = 0
    for number in _counting(call.games):
        plan = Plan(_seed_of(number, call), int(chosen["tier"]), chosen["kit"])
        ended, matches = rules.played_by(chosen["bot"], plan)
        for index, match in enumerate(matches, 1):
            _keep(match, call.out, f"run-{number}/{index:02}.yaml")
        won, depth = won + (ended.standing.outcome is Outcome.WON), depth + ended.depth
    answer = {
        "games": call.games,
        "won": round(won / call.games, 4),
        "mean_depth": round(depth / call.games, 2),
    }
    say_answer(answer, call.json)
    return FINE


def _play_level(games: Sequence[Game], call: Namespace) -> int:
    file = read_level(call.level, games)
    show_problems(file.problems)
    game, level = file.game, file.level
    if game is None or level is None:
        return REFUSED
    simulator = game.parts.simulator
    flags = _chosen_flags(game, simulator.FLAGS, call)
    unfinished = 0

    def matches() -> Iterator[Match[Any, Any]]:
        nonlocal unfinished
        for number in _counting(call.games):
            match = simulator.play_game(level, _seed_of(number, call), flags, call.max_rounds)
            unfinished += not match.is_over
            _keep(match, call.out, f"game-{number:0{len(str(call.games))}}.yaml")
            yield match

    tally = simulator.tally(matches())
    say_answer({"games": call.games, **tally, "unfinished": unfinished}, call.json)
    return FINE


def _from_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(tr("give a whole number from 1, not '{text}'", text=text))
    return int(text)


def _seed_of(number: int, call: Namespace) -> int:
    return int(chance(call.seed, f"game {number}").random() * 2**53)


def _keep(match: Match[Any, Any], folder: Path | None, name: str) -> None:
    try:
        if folder:
            atomic.write_text(folder / name, record_text(match.setup, match.moves, match.notes))
    except OSError as error:
        message = tr("The records cannot be kept here: {cause}. Pick another --out.", cause=error.strerror)
        raise Failure(REFUSED, message, folder) from None


def _chosen_flags(game: Game, flags: Sequence[Flag], call: Namespace) -> dict[str, str]:
    choices = {flag.name: flag.choices for flag in flags}
    chosen = {flag.name: flag.default for flag in flags}
    for key, value in vars(call).items():
        if key.startswith("flag ") and value is not None:
            name = key.removeprefix("flag ")
            if name not in choices:
                raise Failure(
                    WRONG_CALL, tr("{game} has no --{flag}. Leave it out.", game=game.title, flag=name)
                )
            if value.lower() not in choices[name]:
                cause = tr("{game} has no --{flag} '{value}'.", game=game.title, flag=name, value=value)
                raise Failure(WRONG_CALL, f"{cause} {did_you_mean(value, choices[name])}")
            chosen[name] = value.lower()
    return chosen


def _counting(games: int) -> Iterator[int]:
    """From 1, while a thread shows the progress, since one game can take minutes."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()  # It sees one line that changes.
    pause, end = (TERMINAL_PAUSE, "\r") if is_terminal else (LOG_PAUSE, "\n")
    start, done, played = time.monotonic(), threading.Event(), 0

    def show() -> None:
        line = ""
        while not done.wait(pause):
            counts = {"played": played, "games": games, "seconds": round(time.monotonic() - start)}
            complain(line := tr("{played} of {games} games played in {seconds} s", **counts), end)
        if is_terminal:
            complain(" " * len(line), end)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        for played in range(games):
            yield played + 1
    finally:
        done.set()
        thread.join()
