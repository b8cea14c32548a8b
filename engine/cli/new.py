"""The new command."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from engine.cli.output import FINE, REFUSED, WRONG_CALL, cannot_write, fail, say
from engine.core.generation import DIFFICULTIES
from engine.core.words import alternatives, tr
from engine.formats.levels.reading import game_named
from engine.formats.levels.writing import level_text
from engine.game import Game

SUMMARY = "write a generated level; no file is overwritten"  # In English, like all --help.


def add_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(game.id for game in games))
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, metavar="K", help="one seed gives one level")
    parser.add_argument("--size", default="medium", metavar="WxH", help="or small, medium (default), large")
    parser.add_argument("--difficulty", default="normal", metavar="D", help=", ".join(DIFFICULTIES))
    styles = (f"{game.title}: {', '.join(game.parts.styles)}" for game in games if game.parts.styles)
    parser.add_argument(
        "--style", default="", metavar="S", help="; ".join(["beyond the printed rules", *styles])
    )


def run(games: Sequence[Game], call: Namespace) -> int:
    seed = randrange(1_000_000) if call.seed is None else call.seed
    try:
        game = game_named(call.game, games)
        level = game.generate(seed, *_size(game, call.size), call.difficulty.lower(), call.style.lower())
    except ValueError as error:
        return fail(WRONG_CALL, str(error))
    size = f"{level.grid.width}x{level.grid.height}"
    origin = tr(
        "Generated from seed {seed}: {size}, {difficulty}.",
        seed=seed,
        size=size,
        difficulty=call.difficulty.lower(),
    )
    path: Path = call.file
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# {origin}\n{level_text(level, game)}")
    except FileExistsError:
        return fail(REFUSED, tr("This file exists already, and is left as it is. Pick another name."), path)
    except OSError as error:
        return cannot_write(path, error)
    say(f"{path}: {level.name}. {origin}")
    return FINE


def _size(game: Game, text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,9}) ?[x\xd7*] ?(\d{1,9})", text.lower()):
        return int(found[1]), int(found[2])
    if text.lower() not in game.sizes:
        raise ValueError(
            tr(
                "'{text}' is no size. Write it like 15x11, or use {sizes}.",
                text=text,
                sizes=alternatives(game.sizes),
            )
        )
    return game.sizes[text.lower()]
