"""The commands that a game brings, such as analyse. Each answers a question about records."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.cli.arguments import add_json, add_records, each_record
from engine.cli.output import say_answer
from engine.core.match import Match
from engine.core.words import listing, tr
from engine.formats.problems import refusal
from engine.game import Game


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    add_records(parser)
    add_json(parser)


def run(games: Sequence[Game], call: Namespace) -> int:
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

    return each_record(games, call.files, show)
