"""The replay command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.cli.arguments import add_json, add_records, each_record
from engine.cli.output import say, say_json
from engine.core.match import Match
from engine.core.words import tr
from engine.game import Game

SUMMARY = "print the position at the end of game records"  # In English, like all --help.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    add_records(parser)
    parser.add_argument("--steps", action="store_true", help="print the opening and every later position")
    add_json(parser)


def run(games: Sequence[Game], call: Namespace) -> int:
    def show(path: Path, game: Game, match: Match[Any, Any]) -> None:
        for number in range(0 if call.steps else len(match.moves), len(match.steps)):
            state = match.steps[number].state
            if call.json:
                legal = [str(move) for move in game.rules.legal_moves(state)]
                say_json(game.rules.position(state) | {"legal": legal})
                continue
            if number:
                say(
                    tr(
                        "{file}, after move {number}, {move}:",
                        file=path,
                        number=number,
                        move=match.moves[number - 1],
                    )
                )
            else:
                say(tr("{file}, at the opening:", file=path))
            say(f"{state}\n")

    return each_record(games, call.files, show)
