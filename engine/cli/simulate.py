"""The simulate command: bots play a level many times."""

import sys
import threading
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine.cli.output import FINE, REFUSED, WRONG_CALL, add_json, complain, fail, say_answer, show_problems
from engine.core.chance import chance
from engine.core.match import Match
from engine.core.words import did_you_mean, tr
from engine.formats.levels.reading import read_level
from engine.formats.records import record_text
from engine.game import Game
from engine.storage import atomic

TERMINAL_PAUSE, LOG_PAUSE = 0.5, 5.0  # Seconds between two words of progress.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL")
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
    for name, lines in helps.items():
        parser.add_argument(f"--{name}", dest=f"flag {name}", metavar="CHOICE", help=". ".join(lines))


def run(games: Sequence[Game], call: Namespace) -> int:
    file = read_level(call.level, games)
    show_problems(file.problems)
    game, level = file.game, file.level
    if game is None or level is None:
        return REFUSED
    simulator = game.parts.simulator
    try:
        flags = _chosen_flags(game, call)
    except ValueError as error:
        return fail(WRONG_CALL, str(error))
    played = unfinished = 0

    def matches() -> Iterator[Match[Any, Any]]:
        nonlocal played, unfinished
        for number in range(1, call.games + 1):
            seed = int(chance(call.seed, f"game {number}").random() * 2**53)
            match = simulator.play_game(level, seed, flags, call.max_rounds)
            unfinished += not match.is_over
            if call.out:
                path = call.out / f"game-{number:0{len(str(call.games))}}.yaml"
                atomic.write_text(path, record_text(match.setup, match.moves, match.notes))
            played = number
            yield match

    try:
        with _showing_progress(lambda: played, call.games):
            tally = simulator.tally(matches())
    except OSError as error:
        message = tr("The records cannot be kept here: {cause}. Pick another --out.", cause=error.strerror)
        return fail(REFUSED, message, call.out)
    say_answer({"games": call.games, **tally, "unfinished": unfinished}, call.json)
    return FINE


def _from_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(tr("give a whole number from 1, not '{text}'", text=text))
    return int(text)


def _chosen_flags(game: Game, call: Namespace) -> dict[str, str]:
    flags = game.parts.simulator.FLAGS
    choices = {flag.name: flag.choices for flag in flags}
    chosen = {flag.name: flag.default for flag in flags}
    for key, value in vars(call).items():
        if key.startswith("flag ") and value is not None:
            name = key.removeprefix("flag ")
            if name not in choices:
                raise ValueError(tr("{game} has no --{flag}. Leave it out.", game=game.title, flag=name))
            if value.lower() not in choices[name]:
                cause = tr("{game} has no --{flag} '{value}'.", game=game.title, flag=name, value=value)
                raise ValueError(f"{cause} {did_you_mean(value, choices[name])}")
            chosen[name] = value.lower()
    return chosen


@contextmanager
def _showing_progress(played: Callable[[], int], games: int) -> Iterator[None]:
    """From a thread, since one game can take minutes. A terminal sees one line that changes; a log gets several."""
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    pause, end = (TERMINAL_PAUSE, "\r") if is_terminal else (LOG_PAUSE, "\n")
    start, done = time.monotonic(), threading.Event()

    def show() -> None:
        line = ""
        while not done.wait(pause):
            counts = {"played": played(), "games": games, "seconds": round(time.monotonic() - start)}
            complain(line := tr("{played} of {games} games played in {seconds} s", **counts), end)
        if is_terminal:
            complain(" " * len(line), end)

    thread = threading.Thread(target=show)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
