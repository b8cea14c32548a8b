"""Every kind of tile and of monster is played, drawn, spoken and printed. A new kind needs no new test."""

from html import unescape

import pytest

from engine.core.grid import FLOOR, Tile
from engine.printing.sheets import page_html
from engine.scenes.game_scenes import scenes_of
from engine.storage.folders import shipped
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.monsters import BY_LETTER, KINDS
from monsterchase.rules.tiles import CIRCLE, START, SYMBOLS
from monsterchase.ui.board import looks
from tests.engine.printing.pages import art
from tests.tour.chase import play_chase

CURE = "give it a row in monsterchase/ui/board/looks.py"
GROUND = [symbol for symbol in SYMBOLS if symbol.letters not in BY_LETTER]
B1 = Tile.parse("b1")


def by_name(kinds):
    return pytest.mark.parametrize("kind", kinds, ids=[kind.name for kind in kinds])


def is_drawn(sprite):
    return (shipped("assets") / "art" / "monsterchase" / f"{sprite}.svg").is_file()


def is_heard(game, sound):
    return bool(game.app.audio.files(f"monsterchase/{sound}"))


def printout(level):
    return unescape(page_html(level, MONSTER_CHASE))


@pytest.fixture
def listener(game):
    game.set(preferences.SPEECH, "on")
    game.app.speech.update = lambda seconds: game.app.speech.hush()
    return game


def map_with(tile):
    """It lies one step from the player."""
    letter = tile.letters[0]
    first_row = {START: "P...", CIRCLE: "PO.O"}.get(letter, f"P{letter}..")
    return f"{first_row}.....E .........W"


@by_name(GROUND)
def test_a_tile_has_its_looks_and_sounds(game, kind):
    assert kind.name in looks.THINGS, CURE
    thing = looks.of_tile(kind)
    assert not thing.sprite or is_drawn(thing.sprite)
    assert not thing.sound or is_heard(game, thing.sound)


@by_name(KINDS)
def test_a_monster_has_its_looks_and_sounds(game, kind):
    assert kind.name in looks.MONSTERS, CURE
    look = looks.of_monster(kind)
    assert len(look.coats) == len(kind.subjects)
    assert all(is_drawn(coat.sprite) for coat in look.coats)
    assert is_heard(game, look.cry)
    assert is_heard(game, look.gait.step_sound)


@by_name(GROUND)
def test_a_tile_is_drawn_explained_stepped_on_and_printed(listener, kind):
    game = listener
    match = play_chase(game, "roll 1, roll 1", map_with(kind), shared_dice=True)
    level = match.setup.level
    game.picture()
    in_editor = scenes_of(MONSTER_CHASE).look(level.grid, level.grid.find(kind.letters)[0]).sprites
    assert looks.of_tile(kind).sprite in in_editor[-1]
    assert game.scene.board_view.explain(B1)
    game.click_tile(B1)
    game.picture()
    assert (match.state.player == B1) != kind.blocks
    assert kind.letters == FLOOR or art(
        MONSTER_CHASE.parts.printable(level).tiles[kind.letters].sprite
    ) in printout(level)


@by_name(KINDS)
def test_a_monster_hunts_catches_is_named_and_is_printed(listener, kind):
    game = listener
    match = play_chase(game, "", f"P.... ..... ..{kind.letter}.. .....", shared_dice=True)
    assert kind.habit() in game.scene.board_view.explain(Tile.parse("c3"))
    for _ in range(40):
        if game.screen == "ChasePlayScene":
            chooser = game.scene.chooser
            chooser.aim_at(max(chooser.risks, key=chooser.risks.get))
            game.picture()
            game.press("enter")
    game.picture()
    assert f"{kind.subjects[0]} has caught you!" in game.spoken
    assert game.scene.picture().actors[0].sprite == f"monsterchase/{looks.of_monster(kind).coat(0).sprite}"
    assert kind.habit() in printout(match.setup.level)


def test_a_monster_that_has_no_looks_yet_can_still_be_played(game, monkeypatch):
    monkeypatch.delitem(looks.MONSTERS, "wolf")
    play_chase(game, "roll 1, roll 6", "P.W.E", shared_dice=True)
    game.picture()
    game.press("n", "enter")
    assert game.scene.title == "Caught!"
