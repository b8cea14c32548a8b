"""The commands that read and write levels."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from engine.cli import output
from engine.cli.output import FINE, REFUSED, WRONG_CALL, Failure, complain, say, show_problems
from engine.core.generation import DIFFICULTIES
from engine.core.words import alternatives, tr, tr_n
from engine.formats.file_names import is_pack_file
from engine.formats.levels.reading import LevelFile, game_named, read_level
from engine.formats.levels.writing import level_text
from engine.formats.packs import folder_contents, is_pack, opened_pack, read_in_pack
from engine.formats.problems import printable
from engine.game import Game
from engine.printing.sheets import pack_html, page_html
from engine.storage import atomic


def check_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="LEVEL", help="or a pack's folder or zip")
    output.add_json(parser)


def check(games: Sequence[Game], call: Namespace) -> int:
    status = FINE
    for path in call.files:
        if is_pack(path):
            with opened_pack(path, games) as pack:
                files, problems = pack.levels, pack.problems
        elif is_pack_file(path):
            files, problems = (), folder_contents(path.parent, games).pack(()).problems
        else:
            files, problems = (read_level(path, games),), ()
        show_problems(problems)
        for file in files:
            _show(file, call.json)
        if any(file.level is None for file in files) or any(not problem.warning for problem in problems):
            status = REFUSED
    return status


def _show(file: LevelFile, as_json: bool) -> None:
    show_problems(file.problems)
    level = file.level
    if level is None or file.game is None:
        return
    if as_json:
        answer = {"game": level.game, "name": level.name, "map": level.grid.rows, "rules": level.stated_rules}
        about = {"author": level.author, "description": level.description, "medals": level.medals}
        later = {key: value for key in ("story", "ending", "theme") if (value := getattr(level, key))}
        output.say_answer(answer | about | level.written_extras | later, as_json)
    else:
        verdict = (
            tr_n("{count} warning", "{count} warnings", len(file.problems)) if file.problems else tr("fine")
        )
        size = f"{level.grid.width}x{level.grid.height}"
        say(printable(f"{file.path}: {verdict} ({level.name}, {file.game.title}, {size})"))


def new_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(game.id for game in games))
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, metavar="K", help="one seed gives one level")
    parser.add_argument("--size", metavar="WxH", help="or small, medium (default), large")
    parser.add_argument("--difficulty", default="normal", metavar="D", help=", ".join(DIFFICULTIES))
    styles = (f"{game.title}: {', '.join(game.parts.styles)}" for game in games if game.parts.styles)
    parser.add_argument(
        "--style", default="", metavar="S", help="; ".join(["beyond the printed rules", *styles])
    )


def new(games: Sequence[Game], call: Namespace) -> int:
    seed = randrange(1_000_000) if call.seed is None else call.seed
    style, difficulty = call.style.lower(), call.difficulty.lower()
    try:
        game = game_named(call.game, games)
        if call.size is not None and style in game.parts.unsized_styles:
            complain(tr("This style picks its own size. Leave out --size."))
        size_asked = _size(game, "medium" if call.size is None else call.size)
        level = game.generate(seed, *size_asked, difficulty, style)
    except ValueError as error:
        raise Failure(WRONG_CALL, str(error)) from None
    size = f"{level.grid.width}x{level.grid.height}"
    origin = tr(
        "Generated from seed {seed}: {size}, {difficulty}.", seed=seed, size=size, difficulty=difficulty
    )
    path: Path = call.file
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# {origin}\n{level_text(level, game)}")
    except FileExistsError:
        message = tr("This file exists already, and is left as it is. Pick another name.")
        raise Failure(REFUSED, message, path) from None
    except OSError as error:
        raise _cannot_write(path, error) from None
    say(f"{path}: {level.name}. {origin}")
    return FINE


def _cannot_write(path: Path, error: OSError) -> Failure:
    message = tr("This file cannot be written: {cause}. Pick another name or folder.", cause=error.strerror)
    return Failure(REFUSED, message, path)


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


def export_arguments(parser: ArgumentParser, games: Sequence[Game]) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL", help="or a pack's folder or zip")
    parser.add_argument("file", type=Path, metavar="FILE", help="its name ends in .html")
    parser.add_argument("--gentle", action="store_true", help="draw the gentle monsters")


def export(games: Sequence[Game], call: Namespace) -> int:
    path: Path = call.file
    if path.suffix.lower() not in (".html", ".htm"):  # This also keeps a slip from overwriting a level.
        message = tr("The page is a web page. End its name in .html, and print it from a browser.")
        raise Failure(WRONG_CALL, message, path)
    page = _page(call.level, games, call.gentle)
    if page is None:
        return REFUSED
    try:
        atomic.write_text(path, page)
    except OSError as error:
        raise _cannot_write(path, error) from None
    say(tr("{file}: open it in a browser to print it.", file=path))
    return FINE


def _page(path: Path, games: Sequence[Game], gentle: bool) -> str | None:
    if not is_pack(path):
        file = read_in_pack(path, games)
        show_problems(file.problems)
        return page_html(file.level, file.game, gentle) if file.level and file.game else None
    with opened_pack(path, games) as pack:
        problems = [*pack.problems, *(problem for file in pack.levels for problem in file.problems)]
        show_problems(problems)
        return pack_html(pack, gentle) if all(problem.warning for problem in problems) else None
