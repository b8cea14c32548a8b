"""The commands that read records: replay, and those that a game brings, such as analyse."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine.cli.output import FINE, REFUSED, add_json, say, say_answer, show_problems
from engine.core.match import Match
from engine.core.words import listing, tr
from engine.formats.problems import Refused, refusal
from engine.formats.records import read_record
from engine.game import Game


def replay_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    ask_arguments(parser, games)
    parser.add_argument("--steps", action="store_true", help="print the opening and every later position")


def replay(games: Sequence[Game], call: Namespace) -> int:
    def show(path: Path, game: Game, match: Match[Any, Any]) -> None:
        for number in range(0 if call.steps else len(match.moves), len(match.steps)):
            state = match.steps[number].state
            if call.json:
                legal = [str(move) for move in game.rules.legal_moves(state)]
                say_answer(game.rules.position(state) | {"legal": legal}, as_json=True)
                continue
            if number:
                move = match.moves[number - 1]
                say(tr("{file}, after move {number}, {move}:", file=path, number=number, move=move))
            else:
                say(tr("{file}, at the opening:", file=path))
            say(f"{state}\n")

    return _each_record(games, call.files, show)


def ask_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="RECORD")
    add_json(parser)


def ask(games: Sequence[Game], call: Namespace) -> int:
    def show(path: Path, game: Game, match: Match[Any, Any]) -> None:
        if call.command not in game.commands:
            titles = listing(other.title for other in games if call.command in other.commands)
            message = tr(
                "'{command}' is for {games}, and this is a record of {game}.",
                command=call.command,
                games=titles,
                game=game.title,
            )
            raise refusal(path, message)
        try:
            answer = game.parts.answers[call.command](match)
        except ValueError as error:
            raise refusal(path, str(error)) from None
        say_answer(answer, call.json)

    return _each_record(games, call.files, show)


def _each_record(
    games: Sequence[Game], paths: Sequence[Path], show: Callable[[Path, Game, Match[Any, Any]], None]
) -> int:
    status = FINE
    for path in paths:
        try:
            show(path, *read_record(path, games))
        except Refused as refused:
            show_problems(refused.problems)
            status = REFUSED
    return status
