"""Every kind of tile is played, drawn, heard, spoken of and printed. A new kind is tested without a line added here."""

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.rules.tiles import Kind
from cavegame.team.looks import looks_of
from cavegame.ui.menus.how_to_play import GUIDE, TRAPS_PAGE
from engine.core.grid import Tile
from engine.printing.sheets import page_html
from engine.storage.folders import shipped
from engine.ui import preferences
from tests.cavegame.playing import level
from tests.engine.printing.pages import art
from tests.tour.cave import play_cave

BESIDE_THE_START = Tile.parse("b1")
FELT = [kind for kind in Kind if kind is not Kind.START]  # The piece stands on that.


def rows_with(kind):
    """It lies east of the start. What else a cave needs is out of the way."""
    letter = kind.row.letters[0]
    others = "".join(each for each in "EJM" if each != letter) + letter * kind.comes_in_pairs
    return f"S{letter}..... .XXXXXX ....... " + "X".join(others).ljust(7, "X")


@pytest.mark.parametrize("way", [PlayMode.LANTERN, PlayMode.EYES_CLOSED, PlayMode.DM])
@pytest.mark.parametrize("kind", FELT)
def test_feeling_it_sounds_speaks_and_draws_through_to_the_replay(launch, kind, way):
    game = launch(size=(480, 270)).hurry()
    game.set(preferences.SPEECH, "on")
    game.set(preferences.DETAIL, "full")
    off_the_lair = (
        "roll 1, feel a2, move a2, roll 1, monster c1, roll 1, feel a1, move a1, roll 1, monster d1, "
    )
    play_cave(
        game, off_the_lair * (kind is Kind.LAIR) + "roll 2", rows_with(kind), "clairvoyant", way, extra_hp=1
    )
    if way is PlayMode.DM:
        game.press("enter")
    sounds, play = [], game.app.audio.play
    game.app.audio.play = lambda name, **how: (sounds.append(name), play(name, **how))
    game.press("right")
    game.picture()
    assert f"cavegame/{looks_of(kind).sound}" in sounds
    assert kind.row.found() in " ".join(game.spoken)
    assert kind.row.effect() in game.scene.board_view.explain(BESIDE_THE_START) or kind is Kind.PATH
    game.choose("Pause", "Give up", "Give up")
    game.wait(2)
    game.picture()
    game.choose("Lights on")
    game.picture()
    assert game.screen == "CaveReplayScene"


def test_each_has_its_own_picture_and_sound(game):
    sprites = game.app.canvas.sprites
    owners = {}
    for kind in Kind:
        picture = pygame.image.tobytes(sprites.sprite(looks_of(kind).sprite, (32, 32)), "RGBA")
        assert owners.setdefault(picture, kind) is kind, f"{kind} looks just like {owners[picture]}"
        assert owners.setdefault(looks_of(kind).sound, kind) is kind, f"{kind} needs a sound of its own"
    for kind in Kind:
        assert (shipped("assets") / "art" / f"{looks_of(kind).sprite}.svg").is_file()
        assert game.app.audio.files(f"cavegame/{looks_of(kind).sound}")


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.PATH])
def test_it_is_in_the_guide_with_its_sound_and_in_the_printout(game, kind):
    (entry,) = (each for each in GUIDE[TRAPS_PAGE] if each.sprite == looks_of(kind).sprite)
    sounds = []
    game.app.audio.play = lambda name, **how: sounds.append(name)
    entry.play(game.app)
    assert sounds == [f"cavegame/{looks_of(kind).sound}"]
    page = page_html(level(rows_with(Kind.PATH if kind is Kind.START else kind)), CAVE_GAME)
    assert art(looks_of(kind).sprite) in page
