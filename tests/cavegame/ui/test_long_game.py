"""Open dice, counts, marks, gems and the lamp, through the window."""

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.levels.laws import BETWEEN, LAWS
from cavegame.options import PlayMode, Temper
from cavegame.seat import prompts
from cavegame.seat.chart import chart_of, drawn_tracks
from cavegame.team.view import TEAM
from cavegame.ui.play import law_card
from engine.core.grid import Tile
from engine.core.run import Plan
from engine.formats.records import read_record, record_text
from engine.scenes.game_scenes import scenes_of
from engine.ui import preferences
from engine.ui.board.camera import whole
from tests.cavegame.playing import plight
from tests.driver import key_events
from tests.running import finish_level, on_to_a_level, set_out
from tests.tour.cave import BETWEEN_TRAPS, FELT_ABOUT, play_long

T = Tile.parse
DEALT = "roll 2, roll 5, roll 3"


def last(match, count):
    return [str(move) for move in match.moves[-count:]]


def chosen(match):
    return [str(move) for move in match.moves if move.verb != "roll"]


def right_click(game, tile):
    at = game.hover(game.scene.board_view.camera.centre(T(tile)))
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    game.post(*(pygame.Event(kind, pos=at, button=pygame.BUTTON_RIGHT) for kind in kinds))


@pytest.mark.parametrize(("keys", "feels"), [("enter", 5), ("x", 2), ("c", 5), ("up enter", 2)])
def test_a_die_is_taken_by_key(game, keys, feels):
    match = play_long(game, DEALT)
    game.press(*keys.split())
    assert match.state.turn.feels == feels


def test_a_click_takes_a_die_and_the_last_one_needs_no_press(game):
    match = play_long(game, DEALT)
    game.click(game.control("dice").slots()[0].center)
    game.press("right", "enter")
    assert (match.state.turn.color, match.state.turn.feels) == ("blue", 5)


def test_a_click_on_the_way_ahead_takes_the_picked_die_and_feels_there(game):
    match = play_long(game, DEALT)
    game.click_tile(T("c2"))
    assert last(match, 2) == ["take 2", "feel c2"]


def test_a_press_out_of_habit_does_not_hold_ones_breath_but_the_button_does(game):
    match = play_long(game, DEALT)
    game.press("enter", "enter")
    assert last(match, 1) == ["take 2"]
    game.press("enter")
    game.click("Hold your breath")
    assert chosen(match)[:4] == ["take 2", "stay", "take 1", "stay"]
    assert len(game.scene.view.listened) == 2


def test_a_press_a_moment_after_choosing_a_die_holds_ones_breath_but_not_after_being_handed_one(game):
    match = play_long(game, DEALT)
    for _ in range(3):
        game.press("enter")
        game.wait(0.5)
    assert chosen(match) == ["take 2", "stay", "take 1"]


def test_the_count_stays_under_the_warning_of_a_loud_feel_and_spikes_come_before_both(game):
    play_long(game, DEALT + ", take 2, feel c2, feel c3, feel d3")
    game.scene.pointed_at = None
    assert "The next feel is loud" in game.scene.headline()
    assert "in the eight tiles around" in game.scene.remark().text
    game.press("down")
    assert game.scene.headline() == "You touch spikes!"


def test_only_the_first_cave_of_a_descent_says_that_none_needs_a_guess(game):
    game.choose(CAVE_GAME.id, "run")
    set_out(game, CAVE_GAME)
    on_to_a_level(game)
    assert "needs a guess" in game.scene.status()
    finish_level(game)
    on_to_a_level(game)
    assert "needs a guess" not in game.scene.status()


def test_a_cave_of_a_descent_lies_whole_in_a_frame_that_never_moves(game):
    game.choose(CAVE_GAME.id, "run")
    set_out(game, CAVE_GAME)
    on_to_a_level(game)
    scene, frames = game.scene, set()
    camera, grid = scene.board_view.camera, scene.session.match.setup.level.grid
    assert scene.board_view.shows(whole(grid))
    while game.scene is scene and len(scene.session.match.moves) < 80:
        frames.add((camera.size, *camera.origin))
        finger, state = scene.clicks.aim, scene.session.match.state
        new = (
            [at for at in finger.reach() if at not in finger.view.known and not state.is_armed(at)]
            if finger
            else []
        )
        game.click_tile(min(new)) if new else game.press("enter")
        game.wait(0.7)
    assert len(frames) == 1


def test_the_law_is_on_screen_and_spoken_on_request(game):
    play_long(game, DEALT, BETWEEN_TRAPS)
    game.press("t")
    assert BETWEEN.sentence() in game.control("law").label and BETWEEN.sentence() in game.spoken[-1]


@pytest.mark.parametrize("law", LAWS)
def test_a_laws_diagram_shows_a_gem_and_none_on_a_trap(law):
    for group in law.groups[:2]:
        traps, gems = law_card.example(law, group)
        assert gems and not gems & traps


def test_under_a_law_a_mark_goes_from_trap_to_gem_to_nothing(game):
    play_long(game, DEALT + ", take 2, feel d2", BETWEEN_TRAPS)
    presenter, states = game.scene.presenter, []
    for _ in range(3):
        right_click(game, "d3")
        states.append((T("d3") in presenter.marks, T("d3") in presenter.gem_marks))
    assert states == [(True, False), (False, True), (False, False)]


def test_keys_mark_a_gem(game):
    play_long(game, DEALT + ", take 2, feel d2", BETWEEN_TRAPS)
    game.press("f", "down", "f", "f", "enter")
    assert (game.scene.presenter.gem_marks, game.scene.cursor.tile) == ({T("d3")}, None)


def test_no_tile_is_dotted_beside_a_count_that_the_marks_use_up(game):
    play_long(game, DEALT + ", take 2, feel c2, feel c3")
    chart = chart_of(game.scene.view)
    assert (chart.unsure(()), chart.unsure([T("c4")])) == ({T("b4"), T("d4")}, set())


def test_the_monster_s_true_tile_is_always_among_its_shadows_in_a_descent():
    rules, shaded = CAVE_GAME.parts.run, 0
    for match in rules.played_by("careful", Plan(3, 1, "two"))[1]:
        for at in (at for at, step in enumerate(match.steps) if step.state.phase == "take"):
            view = CAVE_GAME.session(match.branch(at)).view(TEAM)
            if shadows := drawn_tracks(view).may_be:
                assert match.steps[at].state.monster in shadows
                shaded += 1
    assert shaded, "no round showed a shadow, so nothing was checked"


def test_nothing_warns_of_a_noise_that_the_monster_cannot_hear(game):
    play_long(game, DEALT + ", take 2, feel c2, feel c3", stalks=True)
    finger = game.scene.presenter.finger
    assert "loud" in str(prompts.to_feel(finger).text)
    for temper in (Temper.DEAF, Temper.SHY):
        finger.follow(finger.view._replace(temper=temper))
        assert "loud" not in str(prompts.to_feel(finger).text)


def test_how_to_play_at_the_home_tells_of_what_is_picked_there(game):
    game.choose(CAVE_GAME.id, "run", "More", "How to play")
    assert "before the last round ends" in " ".join(getattr(each, "text", "") for each in game.scene.widgets)


def test_a_click_walks_over_known_ground_as_far_as_the_die_goes(game):
    match = play_long(game, FELT_ABOUT)
    game.click_tile(T("e3"))
    assert plight(match, "blue") == "free d2"


def test_a_walk_to_a_gem_takes_the_lowest_die_that_gets_there(game):
    found = "roll 2, roll 2, roll 1, take 1, feel b1, stay, take 1, stay, monster f1, roll 6, roll 2, roll 1"
    match = play_long(game, found, "SG....ME JXXXXXXX")
    game.click_tile(T("b1"))
    assert chosen(match)[-4:] == ["take 2", "feel b1", "move b1", "take 1"]


def test_a_click_on_known_ground_with_feels_to_spare_does_not_end_the_turn(game):
    match = play_long(game, FELT_ABOUT + ", feel c2, move c2, monster g3, roll 6, roll 2, roll 1")
    game.click_tile(T("d2"))
    assert chosen(match)[-2:] == ["take 1", "feel d2"]


def test_a_low_lamp_tells_how_far_the_way_out_is(game):
    scouted = "roll 4, roll 1, take 1, feel b1, feel c1, feel d1"
    play_long(game, scouted, "S..E.... JXXXXXXX XXXXXXXX M.......", "clairvoyant", rounds=3)
    game.press("left", "left")
    assert "the way out is 2 steps" in game.scene.remark().text


def test_holding_ones_breath_takes_the_lowest_die(game):
    match = play_long(game, DEALT)
    game.click("Hold your breath")
    assert chosen(match) == ["take 1", "stay", "take 1"]


def test_beside_a_friend_in_jail_the_highest_die_needs_no_press(game):
    caught = (
        "roll 1, roll 1, roll 1, take 1, stay, take 1, feel b1, move b1, monster b1, roll 2, roll 5, roll 1"
    )
    match = play_long(game, caught, "S.M..E JXXXXX")
    assert (plight(match, "blue"), match.state.turn.feels) == ("jail a2", 5)


LONG_WAY = "S......E JXXXXXXX XXXXXXXX M......."
SCOUTED = (
    "roll 6, roll 1, take 1, feel b1, feel c1, feel d1, feel e1, feel f1, feel g1, move g1, monster b4, "
)


def test_a_click_on_the_exit_holds_for_later_turns(game):
    back = (
        "roll 6, roll 1, take 1, feel h1, feel f1, feel e1, feel d1, feel c1, feel b1, move b1, monster c4, "
    )
    match = play_long(game, SCOUTED + back + "roll 1, roll 1", LONG_WAY, "clairvoyant", rounds=20)
    game.click_tile(T("h1"))
    assert match.state.outcome.won


def test_the_walk_to_the_exit_waits_while_a_friend_explores(game):
    there = (
        "roll 6, roll 6, roll 1, take 1, feel b1, feel c1, feel d1, feel e1, feel f1, move b1, take 1, stay, "
    )
    match = play_long(game, there + "monster b4, roll 1, roll 1, roll 1", "S....E JXXXXX XXXXXX M.....")
    game.click_tile(T("f1"))
    game.click("Hold your breath")
    assert (match.state.round, plight(match, "red")) == (3, "free c1")


def test_a_look_ends_with_the_round_and_leaves_only_its_traps_marked(game):
    looked = DEALT + ", take 2, feel c2, use red clairvoyant, move c2, take 1, stay, monster g3, " + DEALT
    play_long(game, looked)
    chart = chart_of(game.scene.view)
    assert (game.scene.presenter.marks, chart.seen) == ({T("d4")}, {})
    assert not {T("c4"), T("e3")} & chart.clear


def test_a_click_on_a_tile_that_was_only_seen_feels_it_and_the_turn_goes_on(game):
    match = play_long(game, DEALT + ", take 2, use red clairvoyant")
    game.click_tile(T("d2"))
    assert last(match, 2) == ["feel c2", "feel d2"]


def test_the_price_of_a_noise_shows_before_it_is_paid(game):
    moves = "roll 6, roll 2, roll 2, take 1, feel b1, feel c1, use red clairvoyant"
    play_long(game, moves, "S.....G ...M... J.....E", stalks=True, look_radius=4)
    board = game.scene.board_view
    assert T("e1") in board.at_risk_if_loud() - board.tracks.may_land
    game.press("right")
    assert T("e1") in board.tracks.may_land


def test_a_mark_guards_its_tile_and_survives_a_save(game, tmp_path):
    match = play_long(game, DEALT + ", take 2, feel c2, feel c3")
    right_click(game, "c4")
    right_click(game, "c2")
    assert game.scene.presenter.marks == {T("c4")}
    game.press("down")
    assert last(match, 1) == ["feel c3"]

    (tmp_path / "game.yaml").write_text(record_text(match.setup, match.moves, match.notes))
    _, loaded = read_record(tmp_path / "game.yaml", [CAVE_GAME])
    game.app.go_home(type(game.scene)(game.app, CAVE_GAME, CAVE_GAME.session(loaded)))
    game.settle()
    assert game.scene.presenter.marks == {T("c4")}
    game.press("down", "down")
    assert last(loaded, 1) == ["feel c4"]


def test_keys_mark_a_tile_on_the_slant_and_take_the_mark_away(game):
    play_long(game, DEALT + ", take 2, feel c2, feel c3")
    game.press("f", "down", "right", "enter")
    assert game.scene.presenter.marks == {T("d4")}
    game.press("f", "down", "right", "f")
    assert not game.scene.presenter.marks


def test_the_map_clears_only_what_lies_beside_a_nought(game):
    play_long(game, DEALT + ", take 2, feel c2, feel c3")
    chart = chart_of(game.scene.view)
    assert chart.counts == {T("c3"): 1}
    assert chart.covered - chart.clear == {T("b4"), T("c4"), T("d4")}


def test_the_look_stays_on_the_map_and_guards_the_traps_that_it_shows(game):
    match = play_long(game, DEALT + ", take 2, feel c2, feel c3, feel d3")
    game.press("1", "1")
    assert game.screen == "CavePlayScene"
    assert T("d4") in game.scene.board_view.chart.seen
    game.press("down")
    assert last(match, 1) == ["use red clairvoyant"]


def test_with_eyes_closed_the_dice_the_counts_and_the_lamp_are_spoken(game):
    play_long(game, DEALT, way=PlayMode.EYES_CLOSED)
    game.press("enter", "right", "down", "t")
    spoken = " ".join(game.spoken)
    for words in (
        "One die shows 2.",
        "die shows 3.",
        "No trap lies around.",
        "One trap lies",
        "9 rounds left",
    ):
        assert words in spoken


@pytest.mark.parametrize(
    ("way", "words"), [(PlayMode.LANTERN, "touch spikes"), (PlayMode.EYES_CLOSED, "sandpaper")]
)
def test_a_caption_names_what_is_drawn_or_else_what_is_felt(game, way, words):
    play_long(game, DEALT + ", take 2, feel c2, feel c3, feel d3", way=way)
    game.press("down")
    assert words in " ".join(game.scene.board_view.captions)


def test_a_round_takes_three_seconds_at_most(launch):
    """Of the game's own time: four explorers walk six tiles each, and hear it. `pytest -s` prints it."""
    game, rows = launch(), "S..........M JXXXXXXXXXXE"
    match = play_long(game, "roll 6, " * 4 + "roll 3", rows, "clairvoyant toolkit shoes teleporter")
    began = game.app.time
    for key in (["right"] * 6 + ["enter"]) * 4:
        game.post(*key_events(key))
        while not game.scene.waiting:
            game.app.frame(1 / 60)
    print(f"{game.app.time - began:.2f} s")
    assert match.state.round == 2
    assert game.app.time - began <= 3


def test_lights_on_tells_of_a_trap_that_the_counts_had_proved(game):
    play_long(game, FELT_ABOUT.replace("roll 2", "roll 6") + ", feel c2, feel c3, feel d3, feel d4")
    game.choose("Pause", "Give up", "Give up")
    assert "Blue touched a trap that the counts proved." in game.words
    game.wait(1.5)
    game.choose("Lights on")
    captions = [game.scene.caption(step) for step in range(1, len(game.scene.match.steps))]
    assert "Blue finds spikes." in captions


def test_an_arrow_that_hurries_one_explorer_feels_nothing_for_the_next(launch):
    game = launch()
    match = play_long(game, DEALT + ", take 2, feel c2")
    game.post(*key_events("enter"))
    game.press("down")
    assert last(match, 2) == ["move c2", "take 1"]


def test_real_dice_are_asked_for_the_team_and_then_for_the_monster(game):
    game.set(preferences.REAL_DICE, "on")
    match, asked = play_long(game, ""), []
    for pips in "256":
        asked.append(game.scene.title)
        game.press(pips)
        game.settle()
    assert asked == ["Roll for the team", "Roll for the team", "Roll for the monster"]
    assert (match.state.dice, match.state.monster_die) == ((2, 5), 6)


@pytest.mark.parametrize("open_dice", [True, False])
def test_a_short_look_shows_and_tells_nothing_beyond_its_radius(launch, open_dice):
    def look(rows):
        game = launch(size=(640, 360))
        game.set(preferences.SPEECH, "on")
        game.set(preferences.REDUCED_MOTION, "on")
        play_long(game, "roll 2, " * (1 + open_dice), rows, "clairvoyant", open_dice=open_dice, look_radius=2)
        game.press("1", "1")
        game.wait(4, step=0.5)
        return pygame.image.tobytes(game.picture(), "RGB"), game.spoken

    usual = look("S.^....E J.G....M")
    assert usual == look("S.^M.^.. J.G....E")
    assert usual[0] != look("S......E J.G....M")[0]


def test_nothing_is_shaded_until_the_monster_has_been_heard(game):
    play_long(game, DEALT + ", take 2")
    game.press("1", "1")
    assert not any(game.scene.board_view.tracks)
    match = play_long(game, FELT_ABOUT + ", feel c2, move c2, monster g3, roll 4, roll 1, roll 2")
    ends = match.state.cave.monster_walks(match.state.monster, 2)
    assert set(ends) & game.scene.view.known.keys() <= game.scene.board_view.tracks.may_land != set()


@pytest.mark.parametrize(
    ("pack", "cave", "way_out"), [(0, 0, "stair"), (0, 6, "stair"), (0, -1, "exit"), (-1, 0, "exit")]
)
def test_the_journey_leads_down_until_its_last_cave(game, pack, cave, way_out):
    file = game.app.library.shipped_packs(CAVE_GAME)[pack].levels[cave]
    scene = scenes_of(CAVE_GAME).start_level(game.app, file)
    assert scene.board_view.scenery.sprite("exit") == f"cavegame/{way_out}"
