"""What the screen tells a newcomer: the level's lesson, what each die offers, and which rolls reach a goal."""

from dataclasses import replace
from itertools import count

import pytest

from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.scenes.game_scenes import scenes_of
from engine.storage.folders import shipped
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui import sentences
from monsterchase.ui.board.goal_bar import tallies
from monsterchase.ui.board.view import ChaseBoardView
from tests.monsterchase import playing
from tests.tour.chase import play_chase
from tests.tour.steps import show

T = Tile.parse
LANTERNS = "...........W ..PL........ .....L...... E..........."


def tags(game):
    return [tag.words() for tag in game.scene.board_view.dice_row.tags]


def open_level(game, **words):
    level = replace(playing.level("P" + "." * 20 + "EW", shared_dice=True), **words)
    show(game, MONSTER_CHASE, Match(MONSTER_CHASE.rules, Setup(level)))
    game.settle()


@pytest.mark.parametrize("key", ["description", "story"])
def test_a_level_s_words_stay_so_that_the_board_never_shifts(game, key, monkeypatch):
    open_level(game, **{key: "Mind the wolf."})
    before = game.scene.board_rect
    game.press("n", "enter")
    assert game.scene.board_rect == before
    assert "Mind the wolf." in written(game, monkeypatch)


def test_a_last_round_that_cannot_be_won_points_to_undo(game):
    play_chase(game, "roll 1, roll 1", "P.....E........W", shared_dice=True, rounds=1)
    assert game.scene.headline() == sentences.OUT_OF_TIME()


def test_a_long_description_is_the_first_round_s_remark(game):
    open_level(game, description=(words := "Mind the wolf. " * 6))
    assert game.scene.remark().text == words


def test_a_player_never_reads_of_a_level_s_seed(game, monkeypatch):
    open_level(game, description=MONSTER_CHASE.generate(1, 9, 9, "easy").description)
    assert "seed" not in " ".join(written(game, monkeypatch))


def written(game, monkeypatch):
    """All the text in a fresh picture."""
    canvas, texts = game.app.canvas, []
    draw = canvas.text
    monkeypatch.setattr(
        canvas, "text", lambda text, *how, **more: texts.append(text) or draw(text, *how, **more)
    )
    game.picture()
    return texts


def test_each_card_says_who_runs_how_far(game, monkeypatch):
    play_chase(game, "roll 2, roll 6, roll 5", "P.........W E.........G", shared_dice=True)
    game.wait(0.3)
    assert {"You run 2", "Wolf runs 6", "Ghost runs 3"} <= set(written(game, monkeypatch))


@pytest.mark.parametrize(
    ("rows", "medals", "now", "target"),
    [
        ("P.E.W", (9, 6, 3), {"round": 3}, ("Gold", "by round 3")),
        ("P.E.W", (9, 6, 3), {"round": 4}, ("Silver", "by round 6")),
        ("P.E.W", (9, 6, 3), {"round": 10}, ("Round", "10")),
        ("P...W", (3, 6, 9), {"score": 3}, ("Silver", "6 points")),
        ("P...W", (3, 6, 9), {"score": 9}, ("Gold", "Yours")),
    ],
)
def test_the_bar_names_the_medal_to_play_for(game, rows, medals, now, target):
    level = replace(playing.level(rows), medals=medals)
    view = ChaseBoardView(game.app, level, replace(Match(MONSTER_CHASE.rules, Setup(level)).state, **now))
    assert [*tallies(view, view.level.medals)][-1][:2] == target
    assert not any(tally.icon for tally in tallies(view, ()))


def test_picking_an_arrow_shows_the_dashes_that_it_will_offer(game):
    play_chase(game, "roll 2, roll 1", "P.A...... ...X..... ........W", shared_dice=True)
    game.press("right")
    foreseen = {path[-1] for path in game.scene.chooser.dashes}
    game.press("enter")
    assert foreseen == game.scene.chooser.moves.keys() - {T("c1")} == {T("a1"), T("e1"), T("a3"), T("c3")}


@pytest.mark.parametrize(
    ("rows", "dice", "shared", "headline"),
    [
        ("P..W", "roll 4, roll 6", True, sentences.CORNERED()),
        ("P...W", "roll 1, roll 6", True, sentences.PROMPTS["take"]()),
        ("PW..", "roll 2", False, sentences.MUST_STAY()),
    ],
)
def test_being_cornered_is_announced(game, rows, dice, shared, headline):
    play_chase(game, dice, rows, shared_dice=shared)
    assert game.scene.headline() == headline


@pytest.mark.parametrize(
    ("rows", "dice", "house_rules", "expected", "held"),
    [
        ("P.....E ...W...", "roll 1, roll 6", {}, ["Not safe", "A win!"], 1),
        (LANTERNS, "roll 2, roll 1", {}, ["Safe", "A lantern"], 0),
        ("P.E........W", "roll 1, roll 2", {"rounds": 1}, ["Too late", "A win!"], 1),
        ("PL.W.E", "roll 1, roll 5", {}, ["Not safe", "A lantern"], 1),
    ],
)
def test_each_die_says_what_it_offers_and_the_first_safe_one_is_held(
    game, rows, dice, house_rules, expected, held, monkeypatch
):
    monkeypatch.setattr("monsterchase.ui.play_scene._is_a_first_level", lambda app, session: True)
    play_chase(game, dice, rows, shared_dice=True, **house_rules)
    assert (tags(game), game.scene.chooser.die) == (expected, held)


@pytest.mark.parametrize(("name", "tag"), [("01-the-garden-gate", "A win!"), ("04-the-stag", "Safe")])
def test_only_the_first_levels_say_which_die_wins(game, name, tag):
    source = shipped("levels") / f"monsterchase/journey/{name}.yaml"
    match = playing.chase("P.....E ...W...", "roll 1, roll 6", shared_dice=True)
    game.app.go_home(scenes_of(MONSTER_CHASE).start(game.app, match, source))
    game.settle()
    assert tags(game) == ["Not safe", tag]


def test_only_the_player_s_own_card_says_safe(game, monkeypatch):
    play_chase(game, "roll 2, roll 1, roll 1", "P.........W E.........G", shared_dice=True)
    game.wait(0.3)
    assert tags(game) == ["Safe"] * 3
    assert [text for text in written(game, monkeypatch) if "safe" in text.lower()] == ["Safe"]


def test_a_picked_tile_shows_the_rolls_that_reach_the_next_goals(game):
    play_chase(game, "roll 2, roll 1", LANTERNS, shared_dice=True)
    game.hover(game.scene.board_view.camera.centre(T("b1")))
    assert game.scene.chooser.rolls_to_goals == {T("d2"): (3, 5), T("f3"): (6,)}
    assert "a 3 or 5 reaches" in game.scene.remark().text


def test_lighting_the_last_lantern_makes_the_exit_the_next_goal(game):
    play_chase(game, "roll 1, roll 1", "PL.E.......W", shared_dice=True)
    game.press("right")
    assert game.scene.chooser.rolls_to_goals == {T("d1"): (2, 4, 6)}


def test_a_goal_that_no_die_reaches_says_which_rolls_would(game):
    play_chase(game, "roll 2, roll 2", LANTERNS, shared_dice=True)
    game.click_tile(T("d2"))
    assert "a 1, 3 or 5 reaches" in game.scene.remark().text


def test_the_journey_opens_on_no_double_unless_that_seed_is_asked_for(game, monkeypatch):
    file = game.app.library.file(shipped("levels") / "monsterchase/journey/01-the-garden-gate.yaml")
    scenes = scenes_of(MONSTER_CHASE)

    def is_double(scene):
        match = Match(MONSTER_CHASE.rules, scene.session.match.setup)
        while match.waits_for_die:
            match.play(match.next_roll())
        return len(set(match.state.dice)) == 1

    double = next(seed for seed in range(99) if is_double(scenes.start_level(game.app, file, seed)))
    monkeypatch.setattr("monsterchase.ui.scenes.fresh_seed", count(double).__next__)
    first = scenes.start_level(game.app, file)
    monkeypatch.setattr("monsterchase.ui.scenes.fresh_seed", count(double).__next__)
    assert not is_double(first)
    assert not is_double(scenes.start_again(game.app, first.session))


def test_pointing_at_a_monster_shades_its_reach(game):
    play_chase(game, "roll 1, roll 2", "P.....W E......", shared_dice=True)
    camera = game.scene.board_view.camera

    def colours():
        picture, scale = game.picture(), game.app.canvas.scale
        return [picture.get_at(camera.centre(T(tile)) * scale) for tile in ("e1", "e2")]

    near, far = colours()
    game.hover(camera.centre(T("g1")))
    shaded, unshaded = colours()
    assert near.g - shaded.g > 25 > abs(unshaded.g - far.g)


def test_whoever_has_gone_through_the_gate_stays_gone(game):
    play_chase(game, "roll 2, roll 1, take 1, move c1", "P.E.. ...W.", shared_dice=True)
    assert (game.scene.title, game.scene.board_view.runner.presence) == ("Escaped!", 0)


@pytest.mark.parametrize(("monster", "warns"), [("W", False), ("G", True)])
def test_a_heart_warns_of_ghosts_only_where_there_is_one(game, monster, warns):
    play_chase(game, "roll 1, roll 2", f"P.H.....E{monster}", shared_dice=True)
    assert ("ghost" in game.scene.board_view.explain(T("c1"))) == warns
