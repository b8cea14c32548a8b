"""Starting, against a bare window: the main menu in each language, at rest and at 4K, and `play RECORD`."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from dice_in_the_dark import GAMES
from engine.formats.records import record_text
from engine.game import Game
from engine.storage.folders import shipped
from engine.storage.library import LevelLibrary
from tools.benchmark.process import BARE, OURS, run, show

SIZES = {"720p": (1280, 720), "1440p": (2560, 1440), "4K": (3840, 2160)}
Start = Callable[[], list[float]]


def _compare(against: Start, starts: dict[str, Start], repeats: int) -> None:
    """They take turns, so that a busy moment slows all alike. The first round only compiles."""
    rounds = [[start()[0] for start in (against, *starts.values())] for _ in range(1 + repeats)][1:]
    unit, *others = (1000 * median(each) for each in zip(*rounds, strict=True))
    for name, ours in zip(starts, others, strict=True):
        show(f"CPU time {name}", ours, unit, "ms")


def menu(quick: bool) -> None:
    codes = ["en", *sorted(path.stem for path in (shipped("assets") / "languages").glob("*.mo"))]
    starts = {f"to the drawn menu, {code}": partial(run, OURS, "start", language=code) for code in codes}
    _compare(partial(run, BARE, "start"), starts, 7 if quick else 31)
    if not quick:
        _by_size("start", "to the drawn menu", 15)
        _by_size("settled", "to 1.5 s after, motion off", 5)
        _at_rest()


def _by_size(mode: str, name: str, repeats: int) -> None:
    starts = {
        f"{name}, {label} against 720p": partial(run, OURS, mode, size=size, reduced_motion="on")
        for label, size in SIZES.items()
    }
    _compare(starts.pop(next(iter(starts))), starts, repeats)


def _at_rest() -> None:
    (bare_cpu, bare_peak), (our_cpu, our_peak) = run(BARE, "rest"), run(OURS, "rest")
    show("peak memory in the menu", our_peak, bare_peak, "MB")
    show("CPU in the menu at rest", 100 * our_cpu, 100 * bare_cpu, "%")
    show("CPU in the menu, minimised", 100 * run(OURS, "minimised")[0], 100 * bare_cpu, "%")


def half_played(game: Game, folder: Path) -> Path:
    """The record of the first half of a bot's game, on the last level of the journey."""
    level = LevelLibrary(folder, GAMES).shipped_packs(game)[0].levels[-1].level
    played = game.parts.simulator.play_game(level, 1, {}, max_rounds=20)
    path = folder / f"{game.id}.yaml"
    path.write_text(record_text(played.setup, played.moves[: len(played.moves) // 2], {}), encoding="utf-8")
    return path


def record(quick: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        starts = {
            f"from `play RECORD` to {game.title} on screen": partial(
                run, OURS, "start", "play", half_played(game, Path(scratch))
            )
            for game in GAMES
        }
        _compare(partial(run, BARE, "start"), starts, 5 if quick else 15)
