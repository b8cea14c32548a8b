"""CPU time to read the largest files and to refuse absurd ones, and to write a long record.

Run from the project's folder: python -m tools.file_speed
"""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from dice_in_the_dark import GAMES
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.formats.levels.reading import read_level
from engine.formats.levels.writing import level_text
from engine.formats.problems import Refused
from engine.formats.records import read_record, record_text

SMALL = "game: monsterchase\nmap: |\n  O.H.O\n"
MOVES = 30_000


def timed(label: str, work: Callable[[], object]) -> None:
    began = time.process_time()
    with suppress(Refused):
        work()
    print(f"{1000 * (time.process_time() - began):6.0f} ms  {label}")


def awkward_levels() -> dict[str, str]:
    """Each just under the size limit, where there is most to wade through."""
    fillers = ("\n", "#\n", "  .\n", "a: b\n", "a: [\n", "x\n", "- ", "[", "{a: ", " #", " ", "'", "\u2026")
    texts = {
        f"{filler!r} after the map": SMALL + filler * (10**6 // len(filler.encode())) for filler in fillers
    }
    for start in ("name: ", "extra: ", "extra: [", "extra: |\n"):
        for filler in ("a,", " ", " a\n", "\n", "#,", '"a"'):
            texts[f"{filler!r} after {start!r}"] = SMALL + start + filler * (10**6 // len(filler))
    texts["different comments"] = SMALL + "".join(f"#{number:x}\n" for number in range(150_000))
    texts["aliases"] = (
        SMALL + "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))
    )
    texts["unknown symbols"] = "game: cavegame\nmap: |\n" + f"  {'?' * 128}\n" * 128
    texts["tile by tile"] = json.dumps({"game": "monsterchase", "map": [["O"] * 128] * 128})
    return texts


def main(path: Path) -> None:
    for game in GAMES:
        timed(f"generate {game.id}, 128x128", partial(game.generate, 0, 128, 128, "hard"))
        path.write_text(level_text(game.generate(0, 128, 128, "hard"), game), encoding="utf-8")
        timed(f"read {game.id}, 128x128", partial(read_level, path, GAMES))
    game = GAMES[0]
    moves: list[Move] = [game.rules.parse_move(text) for text in ("roll 3", "move c4", "roll 1")] * (
        MOVES // 3
    )
    setup = Setup(game.generate(0, 12, 9, "normal"))
    timed(f"write {MOVES} moves", partial(record_text, setup, moves, {}))
    path.write_text(record_text(setup, moves, {}), encoding="utf-8")
    timed(
        f"read {MOVES} moves, up to their replay", partial(read_record, path, GAMES)
    )  # The first is illegal.
    for label, text in awkward_levels().items():
        path.write_text(text, encoding="utf-8")
        timed(label, partial(read_level, path, GAMES))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "sample.yaml"))
