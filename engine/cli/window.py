"""The commands that open the window. Each gives what it is to open."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine.cli.output import WRONG_CALL, Failure, complain
from engine.core.words import tr
from engine.game import Game
from engine.launch_request import Launch


def play_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="or a folder, a zip or several levels"
    )
    parser.add_argument("--seed", type=int, metavar="K", help="one seed gives the same dice")
    parser.add_argument("--phones", action="store_true", help="let phones join a cave, and print their link")
    parser.add_argument("--address", metavar="A", help="this computer's address, for the phones")
    parser.add_argument("--port", type=_port, metavar="N", help="for the phones; 0 picks a free one")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(tr("give a whole number from 0 to 65535, not '{text}'", text=text))
    return int(text)


def play(games: Sequence[Game], call: Namespace) -> Launch:
    if not call.phones and (call.address is not None or call.port is not None):
        raise Failure(WRONG_CALL, tr("--address and --port are for phones. Add --phones."))
    if call.phones and len(call.files) != 1:
        raise Failure(WRONG_CALL, tr("--phones needs one cave to join. Name it: play FILE --phones"))
    if call.seed is not None and not call.files:
        message = tr(
            "--seed does nothing without a level. Name one: play LEVEL --seed {seed}", seed=call.seed
        )
        complain(f"warning: {message}")  # In English, for scripts.
    return Launch(tuple(call.files), call.seed, phones=call.phones, address=call.address, port=call.port)


def edit_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL")


def edit(games: Sequence[Game], call: Namespace) -> Launch:
    return Launch((call.level,), edit=True)
