"""Every sentence that must have a clip: those in the `sentences` modules, and what the menus' controls say."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANGUAGE"] = "en"

from dice_in_the_dark import GAMES
from engine.core.words import Message
from engine.scenes import launch
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import sentences as menu_sentences
from engine.scenes.play import sentences as play_sentences
from engine.scenes.runs import sentences as run_sentences
from engine.ui import sentences as ui_sentences
from engine.ui.input.controls import Controls, KeyTip
from engine.ui.speech.clips import clip_path, sentences
from engine.ui.widgets import sentence

from .crawl import crawl

ROOT = Path(__file__).resolve().parents[2]


def script() -> dict[str, Path]:
    """With where each clip belongs."""
    modules = [ui_sentences, menu_sentences, play_sentences, run_sentences]
    modules += [module for game in GAMES for module in scenes_of(game).sentences]
    listed = [getattr(module, name) for module in modules for name in _own_constants(module)]
    with TemporaryDirectory() as folder:
        app = launch.start(GAMES, Path(folder))
        texts = {*_texts(listed, app.controls), *crawl(app)}
        app.close()
        app.window.native.destroy()
    said = {each for text in texts for each in sentences(text)}
    by_clip = {clip_path(each): each for each in sorted(said)}  # Capitals make no difference to a clip.
    return {each: path for path, each in by_clip.items()}


def _own_constants(module: object) -> list[str]:
    return [name for name in vars(module) if name.isupper() and not name.startswith("_")]


def _texts(listed: object, controls: Controls) -> Iterator[str]:
    match listed:
        case Message():
            # Words that only fill a blank, such as "north", are not said.
            yield from (sentence(each) for each in listed.every_filling() if not each[:1].islower())
        case KeyTip():
            for controls.pad_in_use, controls.playstation in ((True, True), (True, False), (False, False)):
                yield controls.how_to(*listed)
        case Mapping():
            yield from _texts(list(listed.values()), controls)
        case list() | tuple():
            for each in listed:
                yield from _texts(each, controls)
