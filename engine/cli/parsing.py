"""The command line: which commands there are, and which one was called."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from engine import __version__
from engine.cli import check, edit, export, game_command, new, play, replay, simulate
from engine.cli.output import REFUSED, WRONG_CALL, fail
from engine.core.words import did_you_mean, tr
from engine.formats.problems import printable
from engine.game import Game
from engine.launch_request import Launch

OpenWindow = Callable[[Sequence[Game], Launch], int]

_PROGRAM = "dice-in-the-dark"
# Each module has SUMMARY, `add_arguments` and `run`.
COMMANDS = {
    "play": play,
    "edit": edit,
    "check": check,
    "new": new,
    "export": export,
    "replay": replay,
    "simulate": simulate,
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote a file's name.


def dispatch(games: Sequence[Game], argv: list[str], open_window: OpenWindow) -> int:
    summaries = {name: module.SUMMARY for name, module in COMMANDS.items()}
    summaries |= {name: summary for game in games for name, summary in game.commands.items()}
    name = argv[0]
    try:
        if name in ("-h", "--help", "--version"):
            _overview(summaries).parse_args(argv)  # Prints it, and stops.
        if name not in summaries:
            if not (name.startswith("-") or _looks_like_file(name)):
                cause = tr("There is no command or file '{name}'.", name=name)
                return fail(WRONG_CALL, f"{cause} {did_you_mean(name, summaries)}")
            name, argv = "play", ["play", *argv]
        # Only this command's arguments are added, since some load every game's bots.
        command = COMMANDS.get(name, game_command)
        parser = _Parser(prog=f"{_PROGRAM} {name}", description=summaries[name])
        command.add_arguments(parser, games)
        call = parser.parse_intermixed_args(argv[1:], Namespace(command=name, open_window=open_window))
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = command.run(games, call)
    except OSError as error:
        if command in (play, edit):
            raise
        return fail(REFUSED, tr("The answer could not be written: {cause}.", cause=error.strerror))
    return status


def _looks_like_file(word: str) -> bool:
    try:
        return any(sign in word for sign in "./\\") or Path(word).exists()
    except OSError:
        return False


def _overview(summaries: Mapping[str, str]) -> ArgumentParser:
    parser = _Parser(
        prog=_PROGRAM, description="With no command, opens the main menu; with a file, plays it."
    )
    parser.add_argument("--version", action="version", version=f"Dice in the Dark {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in summaries.items():
        subparsers.add_parser(name, help=summary)
    return parser
