"""The command line: which commands there are, and what each takes."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from engine import __version__
from engine.cli import making, reading, simulate
from engine.cli.output import REFUSED, WRONG_CALL, complain
from engine.core.generation import DIFFICULTIES
from engine.core.words import did_you_mean
from engine.game import Game

Command = Callable[[Sequence[Game], Namespace], int]


def dispatch(games: Sequence[Game], argv: list[str], play: Command) -> int:
    parser, commands = _parser(games, play)
    first = argv[0]
    if first not in commands and first not in ("-h", "--help", "--version"):
        if not (first.startswith("-") or _looks_like_file(first)):
            complain(f"error: There is no command or file '{first}'. {did_you_mean(first, commands)}")
            return WRONG_CALL
        argv.insert(0, "play")
    if first == "simulate":  # Only this command pays for importing the bots.
        simulate.add_game_flags(commands[first], games)
    try:
        if argv[0] not in commands:
            parser.parse_args(argv)  # Prints the help or the version, and stops.
        call = commands[argv[0]].parse_intermixed_args(argv[1:], Namespace(command=argv[0]))
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        status: int = call.run(games, call)
    except OSError as error:
        if call.run is play:
            raise
        complain(f"error: The answer could not be written: {error.strerror}.")
        return REFUSED
    return status


def _looks_like_file(word: str) -> bool:
    try:
        return any(sign in word for sign in "./\\") or Path(word).is_file()
    except OSError:
        return False


def _parser(games: Sequence[Game], play: Command) -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = ArgumentParser(
        prog="dice-in-the-dark", description="With no command, opens the main menu; with a file, plays it."
    )
    parser.add_argument("--version", action="version", version=f"Dice in the Dark {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, run: Command, summary: str) -> ArgumentParser:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        return command

    def add_json(command: ArgumentParser) -> None:
        command.add_argument("--json", action="store_true", help="print one JSON object a line")

    command = add("play", play, "open a level at its set-up, or a record where it stopped")
    command.add_argument("file", nargs="?", type=Path, metavar="FILE")
    command.add_argument("--seed", type=int, metavar="K", help="one seed gives the same dice")

    command = add("check", reading.check, "list all that is wrong with level files")
    command.add_argument("files", nargs="+", type=Path, metavar="LEVEL")
    add_json(command)

    command = add("new", making.new, "write a generated level; no file is overwritten")
    command.add_argument("game", metavar="GAME", help=" or ".join(game.id for game in games))
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--seed", type=int, metavar="K", help="one seed gives one level")
    command.add_argument("--size", default="medium", metavar="WxH", help="or small, medium (default), large")
    command.add_argument("--difficulty", default="normal", metavar="D", help=", ".join(DIFFICULTIES))

    command = add("export", making.export, "write a level as a web page to print and play at the table")
    command.add_argument("level", type=Path, metavar="LEVEL")
    command.add_argument("file", type=Path, metavar="FILE", help="its name ends in .html")

    command = add("replay", reading.replay, "print the position at the end of game records")
    command.add_argument("files", nargs="+", type=Path, metavar="RECORD")
    command.add_argument("--steps", action="store_true", help="print the opening and every later position")
    add_json(command)

    for name, summary in {own.name: own.help for game in games for own in game.commands}.items():
        command = add(name, reading.ask_game, summary)
        command.add_argument("files", nargs="+", type=Path, metavar="RECORD")
        add_json(command)

    command = add("simulate", simulate.simulate, "let bots play a level, and sum up how they did")
    command.add_argument("level", type=Path, metavar="LEVEL")
    command.add_argument("--games", type=_from_one, default=100, metavar="N", help="default 100")
    command.add_argument("--seed", type=int, default=0, metavar="K", help="one seed gives the same games")
    command.add_argument("--max-rounds", type=_from_one, default=1000, metavar="N", help="default 1000")
    command.add_argument("--out", type=Path, metavar="DIR", help="keep each game's record in this folder")
    add_json(command)
    return parser, dict(subparsers.choices)


def _from_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"give a whole number from 1, not '{text}'")
    return int(text)
