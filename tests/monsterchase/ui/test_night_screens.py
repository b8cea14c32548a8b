"""A feat in its glade, a charm finding its face, and the end of a night."""

from dataclasses import replace

import pytest

from engine.core.grid import Tile
from engine.core.rules import Setup
from engine.core.run import Chapter, Offer, Outcome, Standing
from engine.scenes.game_scenes import scenes_of
from engine.scenes.runs import run_scene, wording
from engine.scenes.runs import sentences as run_sentences
from engine.storage.run_file import RunLevel
from engine.storage.runs import Best
from engine.ui import preferences
from monsterchase import sentences as game_sentences
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Feat, Status
from monsterchase.rules.charms import DASH, SLANT, SNARE
from monsterchase.ui import sentences
from tests.driver import key_events
from tests.monsterchase import playing
from tests.monsterchase.ui.test_guidance import written
from tests.running import finish_run, plan, set_out
from tests.tour.chase import play_chase

T = Tile.parse
FAR = "P.E" + "." * 15 + "W"


@pytest.fixture
def game(game):
    game.set(preferences.SPEECH, "on")
    game.app.speech.update = lambda seconds: game.app.speech.hush()
    return game


def stand(game, standing):
    set_out(game, MONSTER_CHASE)
    file = game.scene.file
    file._move_to(replace(file.run, standing=standing))
    return file


def enter_glade(game, feat, moves, rows=FAR, lives=3):
    level = playing.level(rows, shared_dice=True, rounds=6, lives=lives)
    carried = Carried(lives, {}, path={"feat": feat._asdict(), "gifts": ["dash"]}, keepsakes=("blinkers",))
    file = stand(game, Standing(carried.facts, due=Setup(level, seed=1)))
    playing.play(match := file.match(), moves)
    session = MONSTER_CHASE.session(match, RunLevel(file, file.level_path, game.app.scores))
    game.app.go_home(scenes_of(MONSTER_CHASE).play(game.app, session))
    game.settle()


@pytest.mark.parametrize(
    ("feat", "die", "foreseen", "told", "status"),
    [
        (Feat("humble", 2, "cup"), "1", sentences.WOULD_COUNT, "1 of 2 so far.", Status.UNDER_WAY),
        (Feat("humble", 1, "cup"), "1", sentences.WOULD_DO_FEAT, "Feat done!", Status.DONE),
        (Feat("humble", 6, "cup"), "5", sentences.WOULD_LOSE_FEAT, "Feat missed.", Status.FAILED),
    ],
)
def test_what_a_move_does_to_the_feat_is_foreseen_and_then_told(
    game, monkeypatch, feat, die, foreseen, told, status
):
    enter_glade(game, feat, "roll 1, roll 5")
    assert feat.asks(game.scene.state.board) in " ".join(game.spoken)
    game.press(die)
    assert foreseen() not in written(game, monkeypatch)
    game.press("right")
    assert foreseen() in written(game, monkeypatch) and foreseen() in game.spoken[-1]
    game.press("enter")
    assert (told in " ".join(game.spoken), game.scene.feat.shown.status) == (True, status)


def test_leaving_with_the_feat_undone_is_warned_of(game):
    enter_glade(game, Feat("humble", 3, "cup"), "roll 2, roll 1")
    game.press("2", "right")
    assert game.scene.chooser.for_feat.would is sentences.WOULD_LOSE_FEAT


def test_a_corner_that_has_counted_loses_its_star(game, monkeypatch):
    rows = "P" + "." * 9 + " .....E.... .......... .........W"
    enter_glade(game, Feat("corners", 2, "cup"), "roll 2, roll 1, take 1, move a1, roll 1, roll 1", rows)
    stars, camera = [], game.scene.board_view.camera
    monkeypatch.setattr(game.app.canvas, "sprite", lambda _, box: stars.append(camera.tile_at(box.center)))
    game.scene.feat.mark(game.app.canvas)
    assert set(stars) == {T("j1"), T("a4"), T("j4")}


def test_a_keepsake_is_explained_in_the_glade_by_key_and_by_mouse(game):
    enter_glade(game, Feat("humble", 3, "cup"), "roll 2, roll 1")
    game.hover(game.control("keepsake blinkers").rect.center)
    assert "diagonally" in game.scene.remark().text
    game.tab_to("keepsake blinkers")
    assert "diagonally" in game.spoken[-1]


def test_a_lost_night_says_how_near_it_was(game):
    enter_glade(game, Feat("humble", 3, "cup"), "roll 1, roll 6", "P..EW", lives=1)
    game.press("1", "right", "enter")
    assert "The wolf took your last life. The exit was 2 steps away. Feats: 0 of 1." in game.words
    assert not {run_sentences.OWN_BEST(), run_sentences.NEW_BEST()} & {
        each.label for each in game.scene.widgets
    }


def test_a_run_that_scored_nothing_is_no_best():
    words = wording.best_words(MONSTER_CHASE.parts.run, plan(MONSTER_CHASE), Best(Outcome.LOST, 0, 0))
    assert words == run_sentences.NO_BEST()


def test_the_end_offers_a_die_that_was_never_played_at_any_tier(game):
    set_out(game, MONSTER_CHASE)
    finish_run(game)
    game.choose("other kit")
    finish_run(game)
    assert game.control("other kit").label == "Not yet tried: The lamplighter's die"


def test_a_face_says_what_it_would_lose_and_a_free_one_has_the_focus(game):
    offers = tuple(Offer(f"dash-{face}", {"placing": True}) for face in (4, 5))
    file = stand(game, Standing(Carried(3, {4: (SNARE, SLANT)}).facts, offers=offers))
    file.run = replace(file.run, chapters=(Chapter(True, {}),))
    game.set(preferences.SPEED, "normal")
    game.app.go_home(run_scene.RunScene(game.app, file))
    game.wait(1)
    assert game.scene.focus == "offer dash-5"
    game.press("left")
    assert "Slant and Dash on the 4. It takes the place of Snare." in game.spoken[-1]
    game.post(*key_events("enter"))
    game.picture()
    game.wait(1)
    assert Carried.of(file.run.standing.carried).faces == {4: (SLANT, DASH)}


def test_a_gift_can_be_put_back_until_it_has_its_face(game):
    file = stand(game, Standing(Carried(3, {}).facts, offers=(Offer("dash"), Offer("slant"))))
    game.app.go_home(run_scene.RunScene(game.app, file))
    before = file.run
    game.choose("offer slant")
    assert file.run != before
    game.press("esc")
    assert (game.screen, run_scene.resume(game.app, file.name).file.run) == ("RunScene", before)


def test_a_tile_that_risks_a_cornering_is_known_before_it_is_picked(game):
    play_chase(game, "roll 1, roll 1, roll 1", "P....WWE .XXXXXXX", shared_dice=True)
    game.wait(0.2)
    assert (game.scene.chooser.tile, game.scene.chooser.traps[T("b1")] > 0) == (None, True)


def test_a_picked_arrow_shows_which_of_its_dashes_are_safe(game):
    play_chase(game, "roll 2, roll 2", "P.A...W E......", shared_dice=True)
    game.scene.chooser.aim_at(T("c1"))
    game.picture()
    assert [game.scene.chooser.dash_risks[T(tile)] for tile in ("a1", "e1")] == [0, 1]


def test_a_tile_that_only_a_dash_reaches_leads_to_its_arrow(game):
    match = play_chase(game, "roll 2, roll 1", "P.A........W E...........", shared_dice=True)
    assert game.scene.chooser.by_dash == {T("e1"): T("c1")}
    game.click_tile(T("e1"))
    assert (game.scene.chooser.tile, match.state.player) == (T("c1"), T("a1"))


def test_a_dash_s_sinking_and_a_spark_s_reach_show_before_the_walk(game):
    play_chase(game, "roll 2, roll 1", "P.AL....BW E.........", worn={2: "spark"}, shared_dice=True)
    chooser = game.scene.chooser
    assert chooser.sparking == [T("c1")]
    chooser.aim_at(T("c1"))
    game.picture()
    assert chooser.dash_sinkings[T("e1")] == 1


@pytest.mark.parametrize(
    ("dice", "is_told"), [("roll 1, roll 2, roll 1", True), ("roll 1, roll 1, roll 2", False)]
)
def test_a_twin_die_is_pointed_out_only_if_it_deals_differently(game, dice, is_told):
    play_chase(game, dice, "P" + "." * 18 + "W E" + "." * 18 + "T", shared_dice=True)
    assert (game.scene.remark().text == sentences.TWIN_DIFFERS()) == is_told


def test_a_tile_that_is_safe_only_by_dashing_on_is_marked(game):
    play_chase(game, "roll 2, roll 3", "P.A..W E.....", shared_dice=True)
    game.picture()
    assert game.scene.chooser.dash_on == [T("c1")]


def test_no_miss_is_called_close_in_a_round_that_costs_a_life(game):
    play_chase(game, "roll 1, roll 1, roll 6", "P..WW E....", shared_dice=True, lives=2)
    game.press("1")
    game.click_tile(T("b1"))
    assert "has caught you" in " ".join(game.spoken) and game_sentences.NEAR_MISS() not in game.spoken
