"""The command line: which commands there are, and which one was called."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from gettext import NullTranslations
from typing import NoReturn

from engine import __version__
from engine.cli import window
from engine.cli.output import REFUSED, WRONG_CALL, Failure, complain
from engine.core.words import did_you_mean, set_language, tr
from engine.formats.problems import printable
from engine.game import Game
from engine.launch_request import Launch
from engine.storage.folders import player_folder
from engine.storage.languages import Languages, system_languages

# What adds its arguments, and what runs it.
Command = tuple[Callable[..., None], Callable[..., Launch | int]]

_PROGRAM = "dice-in-the-dark"
_SUMMARIES = {  # In English, like all --help.
    "play": "open a level at its set-up, a record where it stopped, or a pack",
    "edit": "open a level in the editor",
    "check": "list all that is wrong with levels or packs",
    "new": "write a generated level; no file is overwritten",
    "export": "write a level as a web page to print and play at the table",
    "replay": "print the position at the end of game records",
    "simulate": "let bots play a level or whole runs, and sum up how they did",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It may quote a file's name.


def dispatch(games: Sequence[Game], argv: list[str]) -> Launch | int:
    """What the window is to open, or else the exit status."""
    languages = Languages(player_folder(), complain)
    set_language(languages.load(languages.best_for(system_languages())))
    try:
        return _run(games, argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    except Failure as error:
        failure = error
    except OSError as error:
        failure = Failure(REFUSED, tr("The answer could not be written: {cause}.", cause=error.strerror))
    complain(str(failure))
    return failure.status


def _run(games: Sequence[Game], argv: list[str]) -> Launch | int:
    summaries = _SUMMARIES | {name: summary for game in games for name, summary in game.commands.items()}
    name, *arguments = argv
    if name in ("-h", "--help", "--version"):
        _overview(summaries).parse_args(argv)  # Prints it, and stops.
    if name not in summaries:
        if not (name.startswith("-") or any(sign in name for sign in "./\\") or os.path.lexists(name)):
            cause = tr("There is no command or file '{name}'.", name=name)
            raise Failure(WRONG_CALL, f"{cause} {did_you_mean(name, summaries)}")
        name, arguments = "play", argv
    # Only this command's arguments are added, since some load every game's bots.
    add_arguments, run = _command(name)
    parser = _Parser(prog=f"{_PROGRAM} {name}", description=summaries[name])
    add_arguments(parser, games)
    call = parser.parse_intermixed_args(arguments, Namespace(command=name))
    if getattr(call, "json", False):  # A program reads it, so it is the same on every computer.
        set_language(NullTranslations())
    return run(games, call)


def _command(name: str) -> Command:
    if name == "play":
        return window.play_arguments, window.play
    if name == "edit":
        return window.edit_arguments, window.edit
    from engine.cli import levels, records, simulate  # A double-clicked file does not wait for these.

    commands = {
        "check": (levels.check_arguments, levels.check),
        "new": (levels.new_arguments, levels.new),
        "export": (levels.export_arguments, levels.export),
        "replay": (records.replay_arguments, records.replay),
        "simulate": (simulate.add_arguments, simulate.run),
    }
    return commands.get(name, (records.ask_arguments, records.ask))


def _overview(summaries: Mapping[str, str]) -> ArgumentParser:
    parser = _Parser(
        prog=_PROGRAM, description="With no command, opens the main menu; with a file, plays it."
    )
    parser.add_argument("--version", action="version", version=f"Dice in the Dark {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in summaries.items():
        subparsers.add_parser(name, help=summary)
    return parser
