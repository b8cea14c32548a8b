"""The commands that read files and report on them: check, replay, and each game's own."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine.cli.output import FINE, REFUSED, say, say_answer, say_json, show_problems
from engine.core.match import Match
from engine.core.words import count, listing
from engine.formats.levels.reading import read_level
from engine.formats.problems import Refused, printable, refusal
from engine.formats.records import read_record
from engine.game import Game


def check(games: Sequence[Game], call: Namespace) -> int:
    status = FINE
    for path in call.files:
        file = read_level(path, games)
        show_problems(file.problems)
        level = file.level
        if level is None or file.game is None:
            status = REFUSED
        elif call.json:
            answer = {"game": level.game, "name": level.name, "map": level.grid.rows, "rules": level.rules}
            say_json(
                answer | {"author": level.author, "description": level.description, "medals": level.medals}
            )
        else:
            verdict = count(len(file.problems), "warning") if file.problems else "fine"
            size = f"{level.grid.width}x{level.grid.height}"
            say(f"{path}: {verdict} ({printable(level.name)}, {file.game.title}, {size})")
    return status


def replay(games: Sequence[Game], call: Namespace) -> int:
    def show(path: Path, game: Game, match: Match[Any, Any]) -> None:
        for number in range(0 if call.steps else len(match.moves), len(match.steps)):
            state = match.steps[number].state
            if call.json:
                legal = [str(move) for move in game.rules.legal_moves(state)]
                say_json(game.rules.position(state) | {"legal": legal})
            else:
                when = f"after move {number}, {match.moves[number - 1]}" if number else "at the opening"
                say(f"{path}, {when}:\n{state}\n")

    return _each_record(games, call.files, show)


def ask_game(games: Sequence[Game], call: Namespace) -> int:
    commands = {
        game.id: command for game in games for command in game.commands if command.name == call.command
    }

    def show(path: Path, game: Game, match: Match[Any, Any]) -> None:
        if game.id not in commands:
            titles = listing(other.title for other in games if other.id in commands)
            raise refusal(path, f"'{call.command}' is for {titles}, and this is a record of {game.title}.")
        try:
            answer = commands[game.id].run(match)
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
