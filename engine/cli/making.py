"""The commands that write a file: new and export."""

import re
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from engine.cli.output import FINE, REFUSED, WRONG_CALL, complain, say, show_problems
from engine.core.words import listing
from engine.formats.levels.reading import game_named, read_level
from engine.formats.levels.writing import level_text
from engine.formats.printing import page_html
from engine.game import Game
from engine.storage import atomic


def new(games: Sequence[Game], call: Namespace) -> int:
    seed = randrange(1_000_000) if call.seed is None else call.seed
    try:
        game = game_named(call.game, games)
        level = game.generate(seed, *_size(game, call.size), call.difficulty.lower())
    except ValueError as error:
        complain(f"error: {error}")
        return WRONG_CALL
    path: Path = call.file
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(level_text(level, game))
    except FileExistsError:
        complain(f"{path}: error: This file exists already, and is left as it is. Pick another name.")
        return REFUSED
    except OSError as error:
        return _unwritable(path, error)
    say(f"{path}: {level.name}. {level.description}")
    return FINE


def _size(game: Game, text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,9}) ?[x\xd7*] ?(\d{1,9})", text.lower()):
        return int(found[1]), int(found[2])
    if text.lower() not in game.sizes:
        raise ValueError(f"'{text}' is no size. Write it like 15x11, or use {listing(game.sizes, 'or')}.")
    return game.sizes[text.lower()]


def export(games: Sequence[Game], call: Namespace) -> int:
    path: Path = call.file
    if path.suffix.lower() not in (".html", ".htm"):  # This also keeps a slip from overwriting a level.
        complain(
            f"{path}: error: The page is a web page. End its name in .html, and print it from a browser."
        )
        return WRONG_CALL
    file = read_level(call.level, games)
    show_problems(file.problems)
    if file.level is None or file.game is None:
        return REFUSED
    try:
        atomic.write_text(path, page_html(file.level, file.game))
    except OSError as error:
        return _unwritable(path, error)
    say(f"{path}: open it in a browser to print it.")
    return FINE


def _unwritable(path: Path, error: OSError) -> int:
    complain(f"{path}: error: This file cannot be written: {error.strerror}. Pick another name or folder.")
    return REFUSED
