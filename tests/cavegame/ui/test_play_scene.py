"""The Cave Game through its screens."""

import random

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from cavegame.rules.events import Felt
from cavegame.rules.party import check_party
from cavegame.ui.board.fading import FADING
from cavegame.ui.colors import TEAM_COLORS
from cavegame.ui.menus.chosen_party import ChosenParty
from engine.core.grid import Tile
from engine.scenes.game_scenes import scenes_of
from engine.ui import preferences
from tests.cavegame.playing import corridor, only, plight
from tests.driver import key_events
from tests.tour.cave import play_cave

T = Tile.parse
IN_A_PIT = (
    "roll 1, feel b1" + ", roll 1, monster c3, wait, roll 1, monster b3, wait, roll 1, monster c3, wait"
)


def moves(match):
    return [str(move) for move in match.moves if move.verb != "time"]


def alone(game, row, before, **options):
    return play_cave(game, before, rows=corridor(row), party="clairvoyant", **options)


def test_rock_and_felt_tiles_are_free_and_confirm_moves_to_the_finger(game):
    match = alone(game, "S....E", "roll 3")
    game.press("up", "right", "right", "left", "right", "left")
    assert match.state.turn.feels == 1
    game.press("enter")
    assert moves(match)[:4] == ["roll 3", "feel b1", "feel c1", "move b1"]


def test_a_held_key_never_feels_into_the_unknown(game):
    match = alone(game, "S....E", "roll 5")
    down, _ = key_events("right")
    for _ in range(4):
        game.post(down)
        game.settle()
    assert moves(match) == ["roll 5", "feel b1"]


def test_the_mouse_feels_then_moves_and_a_double_click_only_feels(game):
    match = alone(game, "S....E", "roll 3")
    game.click_tile(T("b1"))
    at = game.hover(game.scene.board_view.camera.centre(T("b1")))
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    assert moves(match) == ["roll 3", "feel b1"]
    game.click_tile(T("b1"))
    assert plight(match) == "free b1"


def test_a_known_trap_takes_a_second_press(game):
    match = alone(game, "SR..E", "roll 1, feel b1, roll 1, monster c3, roll 2")
    game.press("right")
    assert moves(match)[-1] == "roll 2"
    game.press("right")
    assert moves(match).count("feel b1") == 2


def test_the_finger_recoils_from_the_monster_but_can_be_forced(game):
    match = play_cave(game, "roll 3", rows="S.M.E JXXXX", party="clairvoyant")
    game.press("right", "right")
    assert game.scene.board_view.finger == T("b1")
    game.press("right", "right", "enter")
    assert plight(match) == "jail a2"


def test_shift_follows_a_known_corridor_and_stops_at_the_unknown(game):
    match = alone(game, "S.....E", "roll 3, feel b1, feel c1, feel d1, move b1, roll 1, monster c3, roll 6")
    game.press("shift+right")
    assert moves(match)[-2:] == ["feel c1", "feel d1"]


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_displaced_player_may_stay(game, by_mouse):
    match = alone(game, "S1X1.E", "roll 2, feel b1")
    game.click("Stay here") if by_mouse else game.press("enter")
    assert "stay" in moves(match)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_climbing_with_no_token_warns_first(game, by_mouse):
    match = alone(game, "SP.E", f"{IN_A_PIT}, roll 1, monster b3")
    game.click("Climb out") if by_mouse else game.press("up")
    assert (game.scene.title, plight(match)) == ("Climb out?", "pit b1")
    game.choose("Climb anyway")
    assert "no token" in game.words


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(
    ("ability", "answers", "move"),
    [
        ("toolkit", ["Use it to the south"], "toolkit b3"),
        ("flashbang", ["Use it now"], "flashbang"),
        ("beartrap", ["Use it now"], "beartrap"),
        ("shoes", ["Use it now"], "shoes"),
        ("mirror", ["Teleporter", "Swap with Red"], "teleporter red"),
        ("mirror", ["Clairvoyant", "Use it now"], "clairvoyant"),
    ],
)
def test_every_ability_can_be_used_out_of_turn(game, by_mouse, ability, answers, move):
    third = "shoes" if ability == "toolkit" else "toolkit"
    match = play_cave(game, "roll 1, feel c2, move c2", party=f"clairvoyant teleporter {third} {ability}")
    game.click("Yellow's ability") if by_mouse else game.press("4")
    for answer in answers:
        game.click(answer) if by_mouse else game.choose(answer)
    assert moves(match)[-1] == f"use yellow {move}"


@pytest.mark.parametrize(("party", "waits"), [("clairvoyant beartrap", True), ("clairvoyant shoes", False)])
def test_the_monsters_roll_waits_only_for_someone_who_could_stop_it(game, party, waits):
    match = play_cave(game, "roll 1, feel c2, move c2, roll 1, feel c2, move c2", party=party)
    assert (match.state.phase == "monster_move") is waits


def test_the_look_lasts_three_seconds_is_blank_while_paused_and_leaves_no_chalk(game):
    play_cave(game, "roll 1", party="clairvoyant")
    scene = game.scene
    known = dict(scene.view.known)

    def shows_the_cave():
        return pygame.transform.average_color(game.picture())[0] > 45

    game.press("1", "1")
    game.wait(2.8)
    assert not shows_the_cave()
    game.wait(1.2)
    assert shows_the_cave()
    game.press("esc")
    game.app.scenes[-2].draw(game.app.canvas)
    assert pygame.transform.average_color(game.app.canvas.surface)[0] < 45
    game.wait(9)
    game.press("enter")
    game.wait(1.7)
    assert shows_the_cave()
    game.wait(0.3)
    assert game.scene is scene
    assert scene.view.known == known


def test_the_clock_is_real_time_and_stops_for_pause_lost_focus_and_sleep(game, monkeypatch):
    match = play_cave(game, "roll 1")
    game.wait(30, step=0.5)
    game.app.frame(3600)
    monkeypatch.setattr(pygame.key, "get_focused", lambda: False)
    game.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.wait(100, step=0.5)
    game.press("enter", "esc")
    assert match.state.clock == 30


def test_overtime_begins_and_runs_out_by_itself(game):
    match = alone(game, "S....E", "", minutes=1, overtime_minutes=1)
    game.wait(61, step=0.5)
    assert match.state.overtime
    assert game.scene.music.endswith("overtime")
    game.wait(61, step=0.5)
    assert "Time ran out" in game.words


def test_a_win_is_kept_and_forgiving_has_its_own_table(game, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/tiny.yaml").write_text("game: cavegame\nmap: [SEXM, JXX.]\n")
    game.drop(home / "levels/tiny.yaml")
    level = game.scene.file.level
    game.choose("Players", "Player 2", "Player 2", "Done", "Play")
    assert game.scene.view.hp == 2
    game.press("right", "enter")
    assert "You escaped!" in game.words
    assert [table.league for table in game.app.scores.tables(level)] == ["forgiving, hearing"]
    assert scenes_of(CAVE_GAME).best(game.app, level)[1] == "ui/medal-gold"


def test_one_person_leads_two_explorers_with_no_press_to_roll(game):
    game.choose("The Cave Game", "Play")
    session = game.scene.session
    assert (session.explorers, session.options.led) == (["red", "blue"], ("blue",))
    assert session.turn() == "red"
    assert session.phase in ("take", "feel")


def test_by_the_book_it_is_one_person_and_two_computers_who_play_by_themselves(game):
    *_, by_the_book = game.app.library.shipped_packs(CAVE_GAME)
    game.app.push(scenes_of(CAVE_GAME).start_level(game.app, by_the_book.levels[0]))
    game.settle()
    assert game.scene.session.phase == "roll"
    assert game.scene.board_view.bots == ("blue", "green")
    game.press("enter")
    view = game.scene.view
    side = view.known[view.player("red").at].open_sides[0]
    game.click_tile(side)
    game.press("enter")
    assert {event.color for event in only(Felt, game.scene.session.match.events())} == {
        "red",
        "blue",
        "green",
    }


def test_any_changes_at_the_set_up_leave_a_party_that_may_play(game):
    chance, party = random.Random(1), ChosenParty(game.app.settings)
    for _ in range(1500):
        color = chance.choice(list(TEAM_COLORS))
        party.hand(color, chance.choice(party.may_hold(color)))
        party.rename(color, chance.choice(("", "Sam")))
        if color in party.explorers:
            party.give(color, chance.choice(party.may_have(color)))
            party.recolor(color, chance.choice(list(TEAM_COLORS)))
        check_party(party.explorers, list(party.abilities.values()))
        assert "person" in party.holders.values()
        party.keep()
        assert ChosenParty(game.app.settings).players() == party.players()


def test_a_human_dm_rolls_and_picks_once_eyes_are_closed(game):
    match = play_cave(game, "roll 1, feel c2, move c2", party="clairvoyant", way=PlayMode.DM)
    assert game.screen == "CloseEyesScene"
    game.set(preferences.REAL_DICE, "on")
    game.press("enter", "enter", "2")
    game.click_tile(T("b2"))
    assert "cannot end there" in game.scene.remark().text
    game.click_tile(T("i4"))
    assert moves(match)[-2:] == ["roll 2", "monster i4"]


def test_the_dms_window_takes_the_pick_while_the_players_see_only_their_lantern(game):
    game.set(preferences.REDUCED_MOTION, "on")
    play_cave(game, "roll 1, feel c2, move c2, roll 2", party="clairvoyant", way=PlayMode.DM_WINDOW)
    scene, side = game.scene, game.app.side_window
    players_see = pygame.image.tobytes(game.picture(), "RGB")
    game.post(*key_events("down"))
    assert pygame.image.tobytes(game.picture(), "RGB") == players_see
    assert pygame.transform.average_color(side.window.canvas.surface)[0] < 40, "it opens face down"
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1, window=side.window.native))
    game.picture()
    at = scene._cave.camera.centre(T("j3")) / side.window.units_per_point
    game.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1, window=side.window.native))
    assert moves(scene.session.match)[-1] == "monster j3"
    game.app.go_home()
    assert game.app.side_window is None


@pytest.mark.parametrize(("chalk", "remembers"), [("stays", True), ("off", False)])
def test_the_review_cursor_is_free_and_reads_the_chalk(game, chalk, remembers):
    game.set(FADING, chalk)
    match = alone(game, "S.^..E", "roll 2, feel b1, feel c1, move b1, roll 1, monster c3, roll 1", extra_hp=1)
    played = len(match.moves)
    game.press("m", "right")
    assert ("spikes" in game.scene.remark().text) is remembers
    assert len(match.moves) == played
