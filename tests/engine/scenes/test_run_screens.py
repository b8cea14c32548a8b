"""A run as a player meets it: the home, the choices, the end, and a friend's line."""

import json
import os
from datetime import date

import pytest

from engine.cli.commands import run
from engine.core.run_code import code_for, plan_in, seed_of
from engine.scenes.runs import summary
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from tests.driver import key_events
from tests.engine.scenes.test_home import BOARD, write
from tests.engine.scenes.test_progress import leave_a_game
from tests.running import WITH_RUNS, choose_offer, finish_level, finish_run, on_to_a_level, plan, set_out
from tests.storing import win

each_game = pytest.mark.parametrize("description", WITH_RUNS, ids=lambda game: game.id)


def file_of(game):
    return game.scene.file if game.screen == "RunScene" else game.scene.session.store.file


def tabs(game):
    return [each.label for each in game.scene.controls if each.id == "run" or each.id.startswith("tab")]


def test_the_night_comes_first_once_the_dice_are_learnt(game):
    game.choose("Monster Chase")
    assert (tabs(game)[:2], game.scene.focus) == (["The Long Night", "Journey"], "trail")
    for path in game.scene.tab.pack.paths[:2]:
        win(game, path)
    game.press("esc")
    game.choose("Monster Chase")
    assert tabs(game) == ["The Long Night", "Journey", "Puzzles", "By the book"]
    assert game.scene.focused.label == "Set out"


def test_a_home_first_offers_its_own_games_unfinished_run_and_level_the_latest_first(launch, home):
    game = launch().hurry()
    left = leave_a_game(game, *write(home / "levels", {"mine.yaml": BOARD}))
    set_out(game, MONSTER_CHASE)
    name = file_of(game).name
    game.app.writer.wait()
    os.utime(left.store.path, (1, 1))  # Both were written within one tick of the file system's clock.
    game = launch().hurry()
    game.choose("The Cave Game")
    assert "Continue" not in game.words
    game.press("esc")
    game.choose("Monster Chase")
    run, level = game.scene.controls[:2]
    assert (run.what.split(":")[0], level.what.split(":")[0]) == ("The Long Night", "Mine")
    assert (game.control("play").label, game.control("play").primary) == ("New run", False)
    game.press("enter")
    assert file_of(game).name == name
    game.app.go_home()
    game.choose("Monster Chase")
    game.press("right", "enter")
    assert game.scene.session.store.path == left.store.path


@each_game
def test_a_run_that_is_given_up_leaves_the_home_under_it(game, description):
    game.choose(description.id, "run", "Set out")
    on_to_a_level(game)
    game.press("esc")
    game.choose("Give up", "Give up")
    assert (game.screen, "Continue" in game.words) == ("HomeScene", False)
    assert game.control("play").label == "Set out"


@each_game
def test_tier_and_kit_are_chosen_on_the_home_with_the_arrows(game, description):
    game.choose(description.id, "run")
    game.press("up", "right", "up", "right", "down", "down", "enter")
    assert file_of(game).run.plan[1:] == (2, list(description.parts.run.kits)[1])


@each_game
def test_continue_goes_on_with_a_run_in_a_level_and_between_two(launch, description):
    game = launch().hurry()
    set_out(game, description)
    on_to_a_level(game)
    before = game.scene.session.match
    game = launch()
    game.choose("Continue")
    assert (game.scene.session.match.setup, game.scene.session.match.moves) == (before.setup, before.moves)
    finish_level(game)
    assert game.screen == "RunScene"
    offers = file_of(game).run.standing.offers
    game = launch()
    game.choose("Continue")
    assert file_of(game).run.standing.offers == offers


@each_game
def test_a_level_cannot_be_begun_again_and_giving_up_asks_first(game, description):
    set_out(game, description)
    on_to_a_level(game)
    assert "Undo" not in game.words
    game.press("esc")
    assert "Start over" not in game.words
    assert all(each.icon for each in game.scene.controls)
    game.choose("Give up")
    game.press("enter")
    assert game.app.person.runs.unfinished()
    game.press("esc")
    game.choose("Give up", "Give up")
    assert game.screen == "MainMenuScene"
    assert "Continue" not in game.words


@each_game
def test_a_hurrying_press_chooses_nothing_and_the_level_can_be_gone_over(game, description):
    set_out(game, description)
    on_to_a_level(game)
    finish_level(game)
    before = file_of(game).run
    game.post(*key_events("enter"))
    assert file_of(game).run == before
    game.wait(1)
    game.choose("go over")
    assert game.scene.session.match.moves == game.app.scenes[-2].file.played(0).moves
    game.press("esc")
    choose_offer(game)
    assert file_of(game).run != before


@each_game
def test_the_end_tells_the_story_and_its_line_gives_a_friend_the_same_run(game, description, monkeypatch):
    copied = []
    monkeypatch.setattr(summary, "copy", copied.append)
    game.set(preferences.SPEECH, "on")
    set_out(game, description, seed=77)
    opening = file_of(game).run
    finish_run(game)
    ended = file_of(game)
    assert len(game.control("story").items) == len(ended.run.chapters)
    assert any(ended.rules.headline(ended.run) in said for said in game.spoken)
    game.choose("share")
    game.press("esc")
    game.choose("again")
    assert file_of(game).run.plan.seed != 77
    game.app.go_home()
    game.choose("Monster Chase", "run", "A friend's code")
    game.type(f"Look! {copied[0]}, see you")
    game.press("enter")
    assert file_of(game).run == opening


def test_todays_run_is_one_run_until_it_ends(game):
    names = []
    for _ in range(2):
        game.app.go_home()
        game.choose("Monster Chase", "Today", "Today's run")
        names.append(file_of(game).name)
    assert names[0] == names[1]
    assert file_of(game).run.plan.seed == seed_of(date.today())


def test_each_person_has_their_own_runs_and_can_put_one_away(game):
    first = game.app.person
    for seed in (1, 2):
        set_out(game, MONSTER_CHASE, seed)
    game.app.household.switch_to(game.app.household.add("Sam"))
    game.app.go_home()
    assert "Continue" not in game.words
    game.app.household.switch_to(first)
    game.app.go_home()
    game.choose("Unfinished games", "Put away", "Put away")
    assert [run["seed"] for run in first.runs.unfinished().values()] == [1]


def test_a_code_is_found_however_it_was_pasted_and_a_wrong_one_is_named():
    rules, wanted = MONSTER_CHASE.parts.run, plan(MONSTER_CHASE, 20270104, tier=2)
    code = code_for("monsterchase", wanted)
    assert code == "monsterchase-2-poacher-20270104"
    for text in (code, f"try-this-{code}!", code.upper(), code.replace("-", "\u2013")):
        assert plan_in(text, "monsterchase", rules) == wanted
    assert plan_in("monsterchase is fun", "monsterchase", rules) is None
    for wrong in (code.replace("-2-", "-99-"), code.replace("poacher", "ladle")):
        with pytest.raises(ValueError, match="mistyped"):
            plan_in(wrong, "monsterchase", rules)


@each_game
def test_simulate_plays_whole_runs_and_keeps_their_levels(description, tmp_path, capsys):
    call = [
        "simulate",
        "--run",
        description.id,
        "--games",
        "2",
        "--bot",
        description.parts.run.bots[1],
        "--json",
    ]
    assert run(WITH_RUNS, [*call, "--out", str(tmp_path / "out")]) == run(WITH_RUNS, call) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert (list(first), first["games"]) == (["games", "won", "mean_depth"], 2)
    assert run(WITH_RUNS, ["replay", str(tmp_path / "out/run-2/01.yaml")]) == 0


@pytest.mark.parametrize(
    ("call", "cure"),
    [
        ("", "either"),
        ("--run monsterchace", "Did you mean 'monsterchase'"),
        ("--run monsterchase --tier 0", "Use 1, 2"),
        ("--run monsterchase --bot coatch", "Did you mean 'coach'"),
        ("--run monsterchase --kit ladle", "Use poacher"),
    ],
)
def test_simulate_names_a_wrong_call(call, cure, capsys):
    assert run(WITH_RUNS, ["simulate", *call.split()]) == 2
    assert cure in capsys.readouterr().err
