"""What the team's board shows of the cave, of its traps and of the die."""

import pytest

from cavegame.game import CAVE_GAME
from cavegame.seat import advice, effects, sentences
from cavegame.team.view import team_view
from cavegame.ui.board import sounds
from cavegame.ui.board.ground import FeltGround
from cavegame.ui.board.themes import CAVERN, theme_named
from cavegame.ui.menus.how_to_play import GUIDE
from engine.core.grid import COMPASS, Tile
from engine.scenes.game_scenes import scenes_of
from engine.scenes.home.go_on import latest_run
from engine.scenes.home.level_card import is_cut
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.storage.folders import shipped
from tests.cavegame.playing import cave, play
from tests.tour.cave import HUNTED, MAZE, play_cave

AROUND = [Tile(row, column) for row in range(-3, 8) for column in range(-3, 14)]
THREE = "clairvoyant beartrap shoes"


def test_the_ground_that_is_kept_is_the_ground_that_would_be_made_afresh():
    match = cave(MAZE, party=THREE)
    kept = FeltGround(CAVERN, team_view(match.events()))
    for move in HUNTED.split(", "):
        play(match, move)
        view = team_view(match.events())
        kept.follow(view, bright=False)
        fresh = FeltGround(CAVERN, view)
        assert [kept.look(tile) for tile in AROUND] == [fresh.look(tile) for tile in AROUND]


def test_every_look_has_every_piece_of_wall():
    art = shipped("assets") / "art"
    pieces = {path.name for path in (art / CAVERN.art).iterdir()}
    for name in CAVE_GAME.themes:
        assert pieces <= {path.name for path in (art / theme_named(name).art).iterdir()}


@pytest.mark.parametrize(("forgiving", "warned"), [(True, {"c1", "b2"}), (False, set())])
def test_a_draught_puts_a_warning_on_each_tile_that_it_may_come_from(game, forgiving, warned):
    play_cave(game, "roll 3, feel b1", "S.^.E X.XX. J.XXM", "clairvoyant", forgiving=forgiving)
    view = game.scene.view
    sides = view.known[Tile.parse("b1")].open_sides
    assert {str(tile) for tile in sides if advice.may_be_a_trap(view, tile)} == warned
    assert (game.scene.headline() == sentences.TRAP_IS_NEAR()) == forgiving


def test_a_still_tile_beside_it_clears_a_suspect():
    view = team_view(cave("S.^E ..X. JXXM", "roll 3, feel b1, feel a2", forgiving=True).events())
    assert advice.may_be_a_trap(view, Tile.parse("c1"))
    assert not advice.may_be_a_trap(view, Tile.parse("b2"))


def test_a_click_on_the_waiting_die_rolls_it(game):
    match = play_cave(game, "", MAZE, THREE)
    game.click(game.control("dice").slots()[0].center)
    assert match.state.turn.feels


def test_how_to_play_sounds_all_that_can_be_felt_or_heard_and_again_on_enter(game, monkeypatch):
    played = []
    monkeypatch.setattr(sounds, "play", lambda app, effects: played.extend(effects))
    for page, entries in enumerate(GUIDE.values()):
        game.app.go_home(HowToPlayScene(game.app, CAVE_GAME, page))
        game.press(*["down", "enter"] * len(entries))
    felt = (*effects.TEXTURES.values(), effects.FUR, effects.TEAMMATE, effects.ROCK)
    heard = (*effects.HEARD.values(), effects.TEETER, effects.CLATTER, effects.COUNT)
    ways = [effects.Effect(effects.AIR, way) for way in COMPASS]
    assert set(played) == {*map(effects.Effect, felt + heard), *ways}
    assert played[::2] == played[1::2]


@pytest.mark.parametrize("code", ["en", "es", "de"])
def test_no_shipped_caves_card_is_cut_off(game, code):
    game.speak(code)
    caves = [file for pack in game.app.library.shipped_packs(CAVE_GAME) for file in pack.levels]
    assert caves and not [file.name for file in caves if is_cut(file, scenes_of(CAVE_GAME))]


def test_the_road_on_the_home_is_that_of_the_run_that_then_begins(game, monkeypatch):
    rules, shown = type(CAVE_GAME.parts.run), []
    road = rules.road
    monkeypatch.setattr(rules, "road", lambda self, plan: shown.append(plan) or road(self, plan))
    game.choose(CAVE_GAME.id, "run")
    before = shown[-1]
    game.choose("Set out")
    assert latest_run(game.app, CAVE_GAME)[1] == before
