"""The command line: which commands there are, and which one was called."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from engine import __version__
from engine.cli import check, edit, export, game_command, new, play, replay, simulate
from engine.cli.output import REFUSED, WRONG_CALL, fail
from engine.core.words import did_you_mean, tr
from engine.formats.problems import printable
from engine.game import Game
from engine.launch_request import Launch

OpenWindow = Callable[[Sequence[Game], Launch], int]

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
    parser, commands = _parser(games)
    first = argv[0]
    if first not in commands and first not in ("-h", "--help", "--version"):
        if not (first.startswith("-") or _looks_like_file(first)):
            cause = tr("There is no command or file '{name}'.", name=first)
            return fail(WRONG_CALL, f"{cause} {did_you_mean(first, commands)}")
        argv.insert(0, "play")
    if first == "simulate":  # Only this command pays for importing the bots.
        simulate.add_game_flags(commands[first], games)
    try:
        if argv[0] not in commands:
            parser.parse_args(argv)  # Prints the help or the version, and stops.
        call = commands[argv[0]].parse_intermixed_args(
            argv[1:], Namespace(command=argv[0], open_window=open_window)
        )
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = call.run(games, call)
    except OSError as error:
        if call.run in (play.run, edit.run):
            raise
        return fail(REFUSED, tr("The answer could not be written: {cause}.", cause=error.strerror))
    return status


def _looks_like_file(word: str) -> bool:
    try:
        return any(sign in word for sign in "./\\") or Path(word).exists()
    except OSError:
        return False


def _parser(games: Sequence[Game]) -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = _Parser(
        prog="dice-in-the-dark", description="With no command, opens the main menu; with a file, plays it."
    )
    parser.add_argument("--version", action="version", version=f"Dice in the Dark {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, summary: str, module: ModuleType) -> None:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=module.run)
        module.add_arguments(command, games)

    for name, module in COMMANDS.items():
        add(name, module.SUMMARY, module)
    for name, summary in {own.name: own.help for game in games for own in game.commands}.items():
        add(name, summary, game_command)
    return parser, dict(subparsers.choices)
