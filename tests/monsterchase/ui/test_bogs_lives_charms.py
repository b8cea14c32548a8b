"""What a player sees and hears of bogs, lives, charms and a level's own monsters."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.run import Plan
from engine.scenes.runs import run_scene
from engine.storage.folders import gentle_twin
from engine.ui import preferences
from monsterchase import narration
from monsterchase.game import MONSTER_CHASE
from monsterchase.night.bosses import BOSSES
from monsterchase.night.glades import BOSS
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.monsters import KINDS
from monsterchase.rules.own_monsters import OWN_MONSTERS
from monsterchase.ui import sentences
from monsterchase.ui.board import cast, looks
from tests.monsterchase import playing
from tests.tour.chase import GLADE, play_chase
from tests.tour.steps import show

T = Tile.parse


@pytest.fixture
def listener(game):
    game.set(preferences.SPEECH, "on")
    game.app.speech.update = lambda seconds: game.app.speech.hush()
    return game


def sounds(game):
    """A list that grows with every effect from now on."""
    heard, play = [], game.app.audio.play
    game.app.audio.play = lambda name, *how, **more: heard.append(name) or play(name, *how, **more)
    return heard


def test_a_sinking_is_foreseen_and_then_shown_told_and_heard(listener):
    game, heard = listener, sounds(listener)
    play_chase(game, "roll 1, roll 2, roll 1", "P..B.W..... E.........G", shared_dice=True)
    assert sentences.DIE_SINKS() in " ".join(game.spoken)
    game.press("right")
    assert "The wolf would sink!" in game.scene.remark().text
    view = game.scene.board_view
    mud = game.picture().get_at(view.camera.centre(T("d1")) * game.app.canvas.scale)
    game.press("enter")
    assert "The wolf sinks!" in game.spoken
    assert {"monsterchase/bog", "monsterchase/sunk"} <= set(heard)
    assert ([monster.kind.name for monster in view.monsters], view.shown.bogs) == (["ghost"], ())
    game.wait(1.2)
    assert game.picture().get_at(view.camera.centre(T("d1")) * game.app.canvas.scale) != mud


def test_sinking_the_last_monster_is_a_win_even_in_the_last_round(game):
    play_chase(game, "roll 1, roll 2", "P..B.W .....E", shared_dice=True, rounds=1)
    game.press("right")
    assert sentences.THAT_WINS() in game.scene.remark().text
    game.press("enter")
    game.picture()
    assert (game.scene.title, game.scene.won, game.scene.board_view.runner.presence) == ("All sunk!", True, 1)


def test_with_unseen_dice_a_sinking_is_only_a_chance(game):
    play_chase(game, "roll 1", "P..B.....W E.........")
    game.press("o", "right")
    game.picture()
    assert "The wolf may sink." in game.scene.remark().text


def test_a_capture_costs_a_life_and_sends_the_captor_home(listener):
    game = listener
    play_chase(
        game, "roll 1, roll 1, take 1, move b1, roll 1, roll 6", "P.....W E......", shared_dice=True, lives=2
    )
    game.press("1", "right")
    game.picture()
    assert (game.scene.chooser.home_of_captor, sentences.COSTS_A_LIFE() in game.scene.remark().text) == (
        T("g1"),
        True,
    )
    game.press("enter")
    view = game.scene.board_view
    assert "The wolf has caught you! You have 1 life left." in game.spoken
    assert (view.shown.lives, view.monsters[0].tile, view.caught) == (1, T("g1"), False)


@pytest.mark.parametrize("charm", CHARMS, ids=[charm.name for charm in CHARMS])
def test_a_charm_is_worn_explained_and_heard(listener, charm):
    game, heard = listener, sounds(listener)
    assert charm.name in looks.CHARM_COLORS
    play_chase(game, "roll 1, roll 1", "P........ E.......W", worn={1: charm.name}, shared_dice=True)
    game.picture()
    assert charm.meaning() in game.scene.remark().text
    assert charm.meaning() in " ".join(game.spoken)
    game.press("right")
    game.picture()
    game.press("enter")
    game.picture()
    assert f"monsterchase/charm_{charm.name}" in heard


def test_pointing_at_a_puzzle_s_later_die_says_what_it_wears(game):
    play_chase(game, "", "P...E ....W", dice=((1, 2), (3, 4)), worn={4: "hush"}, shared_dice=True)
    row = game.scene.board_view.dice_row
    y = row.box(0).bottom - 20
    game.hover(next((x, y) for x in range(1280) if row.later_die_at((x, y)) == 4))
    assert "one step fewer" in game.scene.remark().text


def test_the_cards_count_the_steps_that_the_rules_give(game):
    rows = "P.........T E.........W ..........S"
    play_chase(game, "roll 2, roll 1, roll 3, roll 6", rows, worn={2: "hush", 3: "trip"}, shared_dice=True)
    cards = [(each.place, each.card_words()) for each in game.scene.board_view.dice_row.holders]
    assert cards == [(0, "You run 2"), (1, "Troll runs 5"), (2, "Wolf stays"), (3, "Spider runs 2")]
    assert game.scene.remark().text.startswith("Hush!")
    game.press("6")
    assert [each.place for each in game.scene.board_view.dice_row.holders] == [1, 2, 3, 0]
    assert game.scene.remark().text == sentences.THEY_QUEUE()


@pytest.mark.parametrize("crowd", range(2, 7))
def test_no_monster_in_a_crowd_overlaps_another(crowd):
    spots = [cast.spot_in_crowd(index, crowd) for index in range(crowd)]
    for (one, size), (other, _) in combinations(spots, 2):
        assert max(map(abs, one - other)) > 0.99 * size


def test_a_level_s_own_monster_goes_by_its_name(listener):
    level = OWN_MONSTERS.put(
        playing.level("P.W.E", shared_dice=True), {"W": {"name": "Grandpa", "like": "troll"}}
    )
    match = Match(MONSTER_CHASE.rules, Setup(level))
    playing.play(match, "roll 1, roll 1")
    show(listener, MONSTER_CHASE, match)
    listener.settle()
    listener.press("n")
    assert listener.scene.board_view.monsters[0].card_words() == "Grandpa runs 6"
    assert "Grandpa would catch you" in listener.scene.remark().text
    listener.press("enter")
    assert "Grandpa has caught you!" in listener.words
    assert listener.scene.picture().actors[0].sprite.startswith("costume:monsterchase/troll:")


def test_all_that_could_frighten_has_a_gentle_twin():
    monsters = [looks.of_monster(kind) for kind in KINDS]
    pictures = [coat.sprite for look in monsters for coat in look.coats]
    pictures += [coat.sprite for coat in looks.BOSS_COATS.values()]
    pictures += [
        "claws",
        "runner-caught",
        "ending-caught",
        "ending-late",
        "ending-escaped",
        "story-2",
        "story-3",
        "card",
    ]
    noises = [*(look.cry for look in monsters), "caught", "scream", "spawn", "thwarted", "swipe"]
    assert all(gentle_twin(f"monsterchase/{name}").endswith("-gentle") for name in pictures)
    assert all(gentle_twin(f"monsterchase/{name}", "sounds").endswith("-gentle") for name in noises)


@pytest.mark.parametrize("seed", range(6))
def test_the_board_shows_what_the_rules_hold_after_every_move(game, seed):
    luck = Random(seed)
    worn = {face: " ".join(charm.name for charm in luck.sample(CHARMS, 2)) for face in range(1, 7)}
    rows = GLADE.replace("V", "O").replace("A", "O") if seed % 3 == 2 else GLADE
    match = play_chase(game, "", rows, worn=worn, shared_dice=seed % 2 == 0, lives=3, spawn_every=2)
    for _ in range(25):
        if game.screen != "ChasePlayScene":
            break
        view, state, chooser = game.scene.board_view, match.state, game.scene.chooser
        assert [(each.number, each.tile) for each in view.monsters] == [
            *zip(state.numbers, state.monsters, strict=True)
        ]
        assert (set(view.shown.bogs), view.shown.lives) == (set(state.bogs), state.lives)
        assert (view.shown.charms, view.shown.decoy) == (state.charms, state.decoy)
        if chooser:
            chooser.aim_at(luck.choice(sorted(chooser.sinkings or chooser.moves)))
        game.press("enter")
    assert match.state.round > 1


def test_the_spent_dice_are_gone_when_a_circle_is_to_be_picked(game):
    play_chase(game, "roll 1, roll 1", "P......W O......O", shared_dice=True, spawn_every=1)
    game.press("right", "enter")
    assert (game.scene.state.phase, game.scene.board_view.dice_row.dice) == ("spawn", [])


def test_a_night_warns_once_that_a_hint_leaves_it_unranked(game):
    game.app.go_home(run_scene.begin(game.app, MONSTER_CHASE, Plan(1, 1, "poacher")))
    game.press("enter", "h")
    assert game.scene.remark().text == sentences.HELP_WILL_MARK_NIGHT()
    while game.screen == "ChasePlayScene":
        game.press("h")
        game.finish_thinking()
        game.press("enter")
    while game.screen == "RunScene":
        game.wait(1)
        game.press("enter")
    game.press("h")
    game.finish_thinking()
    assert game.scene.chooser.hint


@pytest.mark.parametrize("name", BOSSES)
def test_a_finale_s_monster_has_looks_of_its_own_and_is_explained(launch, name):
    game = launch()
    row = {"name": "Boss", **BOSSES[name].row, "floats": True}
    level = OWN_MONSTERS.put(
        playing.level("P..............W E...............", shared_dice=True), {BOSS: row}
    )
    level = replace(level, grid=level.grid.painted({T("p1"): BOSS}))
    show(game, MONSTER_CHASE, Match(MONSTER_CHASE.rules, Setup(level)))
    game.wait(1)
    game.picture()
    assert game.scene.board_view.title_card.name() == "Boss"
    game.press("enter")
    assert (game.scene.board_view.title_card, game.scene.chooser.tile) == (None, None)
    assert game.scene.board_view.monsters[0].sprite == f"monsterchase/boss-{row['like']}"
    game.hover(game.scene.board_view.camera.centre(T("p1")))
    assert "Boss cannot sink." in game.scene.remark().text


def test_in_a_run_the_player_finds_the_die_and_the_tile(game):
    match = play_chase(game, "roll 2, roll 6, roll 1", "P..B.W..... E.........G", shared_dice=True)
    game.scene.board_view.is_in_run = True
    game.scene.show_position()
    game.scene.ready()
    chooser = game.scene.chooser
    assert (chooser.die, chooser.moves, game.scene.headline()) == (None, {}, sentences.TAKE_A_DIE())
    game.press("enter", "enter")
    assert (chooser.die, chooser.can_sink, match.state.round) == (0, False, 1)
    game.press("1")
    game.picture()
    assert (chooser.tile, chooser.can_sink) == (None, True)


@pytest.mark.parametrize(
    ("rows", "dice", "why"),
    [
        ("P.......W E........", "roll 1, roll 3", "Tripped"),
        ("P.......W E........", "roll 2, roll 1", "Hushed"),
        ("P......XW E......X.", "roll 1, roll 4", "No way"),
    ],
)
def test_a_monster_that_will_not_move_says_why(game, rows, dice, why):
    play_chase(game, dice, rows, worn={2: "hush", 3: "trip"}, shared_dice=True)
    game.picture()
    assert game.scene.board_view.monsters[0].idle() == why


def test_two_of_a_kind_are_told_apart_by_their_numbers(listener):
    play_chase(listener, "roll 1, roll 1, roll 2", "P..B.W..... E.........W", shared_dice=True)
    assert "Number 2. The wolf gets a 2." in " ".join(listener.spoken)


def test_a_heart_names_whoever_ignores_it():
    own = {"W": {"name": "Grandpa", "ignores_hearts": True}}
    match = Match(MONSTER_CHASE.rules, Setup(OWN_MONSTERS.put(playing.level("P.H.W.E"), own)))
    assert narration.explain(match.state, T("c1")).endswith("Grandpa is not stopped by hearts.")
