"""Monster Chase through its screens."""

from dataclasses import replace

import pytest

from engine.core.grid import Tile
from engine.formats.records import read_record
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.score_tables import ScoresScene
from engine.ui import preferences
from monsterchase.ai import coach
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui.assists import SHOW_ODDS
from tests.driver import key_events
from tests.tour.chase import play_chase
from tests.tour.steps import show

T = Tile.parse
CAUGHT = "start b1, roll 3, move e1, roll 3, roll 1"


def moves(match):
    return list(map(str, match.moves))


def lose(game):
    while game.screen == "ChasePlayScene":
        game.press(*["n"] * bool(game.scene.chooser), "enter")
    game.wait(1)


def start_printed(game):
    game.choose("Monster Chase", "By the book", "Play")


def test_the_story_is_there_for_whoever_asks(game):
    game.choose("Monster Chase", "The story")
    assert game.screen == "StoryPagesScene"
    game.press("enter", "enter", "enter")
    assert game.screen == "HomeScene"


@pytest.mark.parametrize(
    ("before", "keys", "tile", "move"),
    [
        ("", ["right", "enter"], "j5", "start j5"),
        ("start b1, roll 1", ["right", "enter"], "c1", "move c1"),
        ("start b1, roll 6, move h1", ["down", "enter"], "h1", None),
        ("start b1, roll 3, move e1, roll 1", ["right", "enter"], "j5", "spawn j5"),
    ],
)
def test_each_kind_of_choice_by_keyboard_and_by_mouse(game, before, keys, tile, move):
    by_keys = play_chase(game, before, spawn_every=1)
    made = len(by_keys.moves)
    game.press(*keys)
    by_mouse = play_chase(game, before, spawn_every=1)
    game.click_tile(T(tile))
    assert (moves(by_keys)[made], moves(by_mouse)[made]) == ((move, move) if move else ("dash f3", "stay"))


def test_a_refused_move_says_why(game):
    play_chase(game, "start b1, roll 1")
    game.click_tile(T("e4"))
    assert game.scene.remark().text == "No walk of exactly 1 step ends there."


def test_the_score_never_runs_ahead_of_the_pieces_and_a_key_hurries_them(launch):
    game = launch()
    match = play_chase(game, "start b1, roll 3")
    game.scene.play(match.rules.parse_move("move e1"))
    while match.state.score == 0:
        game.wait(0.05)
    assert game.scene.board_view.shown.score == 0
    game.post(*key_events("x"))
    assert (game.scene.board_view.shown.score, game.scene.waiting) == (1, True)


def test_hurrying_the_die_does_not_also_pick_a_tile(launch):
    game = launch()
    match = play_chase(game, "start b1")
    game.post(*key_events("enter"))
    game.post(*key_events("enter"))
    assert match.state.phase == "move"


def test_every_move_is_saved_and_reloading_rerolls_nothing(launch):
    game = launch().hurry()
    start_printed(game)
    game.press("left", "enter")
    path, seen = game.scene.session.store.path, []
    game.app.saves.wait()
    before_the_roll = path.read_text()
    for _ in range(4):
        game = launch()
        path.write_text(before_the_roll)
        path.with_name(path.name + ".spare").write_text(before_the_roll)
        game.choose("Continue")
        game.press("enter")
        game.app.saves.wait()
        seen.append(moves(read_record(path, game.app.games)[1]))
    assert len(seen[0]) == 2
    assert all(each == seen[0] for each in seen)


def test_odds_are_off_at_first_and_then_remembered(launch):
    game = launch()
    play_chase(game, "start b1, roll 3")
    game.press("down")
    assert game.scene.remark().text == "Open ground."
    game.press("o", "right", "left")
    assert "safe" in game.scene.remark().text
    assert launch().app.settings.is_on(SHOW_ODDS)


@pytest.mark.parametrize("key", ["h", "u"])
def test_a_run_with_help_is_ranked_apart(game, key):
    level = play_chase(game, "start b1, roll 3").setup.level
    game.press(key)
    assert "no medal" in game.scene.remark().text
    assert not game.scene.session.notes.assisted
    game.press(key)
    game.finish_thinking()
    lose(game)
    assert not game.app.scores.table(level)
    assert len(game.app.scores.table(level, "assisted")) == 1


def test_a_hint_puts_the_cursor_on_the_best_move(game):
    match = play_chase(game, "start b1, roll 3")
    best = coach.hint(match.state)
    game.press("h", "h")
    game.finish_thinking()
    assert best.reason in game.scene.remark().text
    game.press("enter")
    assert match.moves[2] == best.move


def test_a_named_score_is_kept_with_its_replay_and_the_tally(launch):
    game = launch().hurry()
    game.set(preferences.PLAYER_NAME, "No: #1 'Ада'")
    start_printed(game)
    lose(game)
    played = game.scene.session.match
    game = launch()
    assert game.app.scores.table(played.setup.level)[0].name == "No: #1 'Ада'"
    tally = game.app.scores.tally("monsterchase")
    assert sum(tally.get(f"rolled_{face}", 0) for face in range(1, 7)) == str(moves(played)).count("roll")
    game.choose("Monster Chase")
    game.scene.show(played.setup.level.file)
    game.choose("More", "Scores", "Scores")
    assert game.scene.session.match.moves == played.moves


def test_an_edited_board_starts_a_new_table_and_keeps_the_old(game):
    old = play_chase(game, f"{CAUGHT}, move f1")
    lose(game)
    play_chase(game, CAUGHT)
    lose(game)
    edited = play_chase(game, "", rows="O..O")
    assert not game.app.scores.table(edited.setup.level)
    assert [table.content for table in game.app.scores.tables(edited.setup.level)] == [
        old.setup.level.fingerprint
    ]


def test_a_code_gives_a_friend_the_same_board_and_dice(game):
    start_printed(game)
    lose(game)
    mine = game.scene.session.match
    game.choose("Dare a friend")
    code = game.scene.figure
    game.app.go_home()
    game.choose("Monster Chase", "More", "A friend's code")
    game.type("nonsense")
    game.press("enter")
    assert game.screen == "TextEntry"
    game.press(*["backspace"] * 8)
    game.type(code.lower())
    game.press("enter")
    lose(game)
    assert game.scene.session.match.moves == mine.moves


def test_only_the_first_try_at_the_daily_challenge_is_ranked(game):
    setups = []
    for _ in range(2):
        game.choose("Monster Chase", "Today", "Daily challenge")
        setups.append(game.scene.session.match.setup)
        lose(game)
        game.app.go_home()
    assert setups[0] == setups[1]
    first, second = game.app.scores.tables(setups[0].level)
    assert first.league.startswith("daily")
    assert (len(first.scores), second.league) == (1, f"{first.league}, assisted")


def test_practice_goes_on_from_the_position_shown(game):
    play_chase(game, CAUGHT)
    lose(game)
    game.choose("Review")
    game.press("right", "right")
    game.choose("Play from here")
    assert moves(game.scene.session.match) == ["start b1", "roll 3"]
    assert "assisted" in game.scene.session.match.notes


def test_real_dice_are_asked_for_the_player_and_each_monster(game):
    game.set(preferences.REAL_DICE, "on")
    match = play_chase(game, "start b1")
    game.press("enter", "3")
    game.click_tile(T("e1"))
    game.click("It shows 2")
    assert moves(match) == ["start b1", "roll 3", "move e1", "roll 2"]


def test_from_a_capture_to_the_next_try_is_one_press_even_with_a_medal(game):
    play_chase(game, f"{CAUGHT}, move f1")
    lose(game)
    assert "bronze" in game.words
    game.press("enter")
    assert (game.screen, moves(game.scene.session.match)) == ("ChasePlayScene", [])


def test_the_statistics_count_a_game_once(game):
    play_chase(game, f"{CAUGHT}, move f1")
    level = game.scene.session.match.setup.level
    lose(game)
    game.app.push(ScoresScene(game.app, MONSTER_CHASE, level))
    assert "Games played: 1" in game.words
    assert game.words.count("Games") == 1


@pytest.mark.parametrize(("medals", "done"), [((1, 50, 90), True), ((30, 50, 90), False), ((), True)])
def test_a_run_for_points_is_done_by_a_medal_if_the_level_has_any(game, medals, done):
    play_chase(game, f"{CAUGHT}, move f1")
    level = replace(game.scene.session.match.setup.level, medals=medals)
    lose(game)
    assert scenes_of(MONSTER_CHASE).standing(game.app, level).done == done


def test_a_hinted_win_ticks_a_level_that_lasts_till_dawn(game):
    play_chase(game, "roll 1", "P" + "." * 9 + "W", rounds=1)
    game.press("h", "h")
    game.finish_thinking()
    game.press("enter")
    assert (game.scene.title, game.scene.session.notes.assisted) == ("Dawn at last!", True)
    standing = scenes_of(MONSTER_CHASE).standing(game.app, game.scene.session.match.setup.level)
    assert (standing.done, standing.sprite) == (True, "")


@pytest.mark.parametrize("notes", [{}, {"daily": "2027-01-04"}, {"code": "yes"}, {"dice": "real"}])
def test_a_medal_is_offered_and_announced_only_if_it_is_kept(game, notes):
    match = play_chase(game, CAUGHT)
    match.notes |= notes
    show(game, MONSTER_CHASE, match)
    lose(game)
    is_kept = bool(scenes_of(MONSTER_CHASE).best(game.app, match.setup.level)[1])
    assert ("You won" in game.words) == is_kept == (not notes)
    assert ("wins no medal" in game.words) == bool(notes)
