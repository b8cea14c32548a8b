"""Every sentence that must have a clip."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from dice_in_the_dark import GAMES
from engine.scenes import launch
from engine.ui.speech.clips import clip_path, sentences

from .crawl import crawl
from .told import told
from .written import written

ROOT = Path(__file__).resolve().parents[2]
SOURCES = (
    *(
        "cavegame/rules/abilities.py",
        "cavegame/team/finger.py",
        "cavegame/team/narration.py",
        "cavegame/ui/**/*.py",
    ),
    *("engine/ui/app.py", "engine/ui/scene.py", "engine/ui/speech/speech.py"),
    *(f"engine/scenes/{name}.py" for name in ("menus/saved_games", "dialogs/dialog", "menus/main_menu")),
    *("engine/scenes/play/play_scene.py", "engine/scenes/play/results.py"),
    *("monsterchase/narration.py", "monsterchase/ui/play_scene.py", "monsterchase/ui/tutorial.py"),
)
# Filling every blank with every ability makes some sentences that no game can come to.
IMPOSSIBLE = re.compile(r"(can use the|^A(?= .* is already waiting)) (?!Flash Bang|Bear Trap)| has no [A-Z]")


def script() -> dict[str, Path]:
    """With where each clip belongs."""
    files = [file.relative_to(ROOT) for pattern in SOURCES for file in sorted(ROOT.glob(pattern))]
    texts = set(told())
    with TemporaryDirectory() as folder:
        app = launch.start(GAMES, Path(folder))
        controls = app.controls

        def on_either_device(*asked: object) -> str:
            said = []
            for controls.pad_in_use in (True, False):
                said.append(controls.how_to(*asked))  # type: ignore[arg-type]
            return " ".join(said)

        for file in files:
            texts.update(written(".".join(file.with_suffix("").parts), on_either_device))
        texts.update(crawl(app))
        app.close()
        app.window.native.destroy()
    said = {each for text in texts for each in sentences(text) if not IMPOSSIBLE.search(each)}
    by_clip = {clip_path(each): each for each in sorted(said)}  # Capitals make no difference to a clip.
    return {each: path for path, each in by_clip.items()}
