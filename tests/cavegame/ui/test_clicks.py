"""What a click does in a cave with a lamp, and what the screen says of it beforehand."""

import random

import pytest

from cavegame.options import Temper
from cavegame.rules import stalking
from cavegame.rules.moves import Prowl
from cavegame.ui.play.finger_marks import tags
from engine.core.grid import Tile
from engine.scenes.menus.how_to_play import Paragraph
from tests.cavegame.playing import plight
from tests.cavegame.ui.test_long_game import DEALT, chosen, right_click
from tests.tour.cave import BETWEEN_TRAPS, FELT_ABOUT, play_long

T = Tile.parse


def tagged(game, tile):
    return {str(at): words for at, (words, _) in tags(game.scene.clicks.aim, T(tile)).items()}


def way(game, tile):
    return " ".join(map(str, game.scene.clicks.aim.way_to(T(tile))))


def test_a_new_tile_is_felt_and_only_a_felt_one_ends_the_turn(game):
    match = play_long(game, "roll 2, roll 2, roll 3")
    assert tagged(game, "c2") == {"c2": "Feel"}
    game.click_tile(T("c2"))
    assert (plight(match, "red"), tagged(game, "c2")) == ("free b2", {"c2": "End turn"})
    game.click_tile(T("c2"))
    assert plight(match, "red") == "free c2"


@pytest.mark.parametrize(
    ("tile", "tag", "last"), [("e3", "End turn", "move d2"), ("e4", "Feel and go", "move d2")]
)
def test_beyond_the_die_a_click_does_what_its_tag_says_part_of_the_way(game, tile, tag, last):
    match = play_long(game, FELT_ABOUT)
    assert tagged(game, tile) == {tile: "Too far", "d2": tag}
    game.click_tile(T(tile))
    assert [move for move in chosen(match) if move.startswith(("feel", "move"))][-1] == last


@pytest.mark.parametrize(
    ("row", "stands"),
    [("S....E", "c1"), ("S.G..E", "c1"), ("SG...E", "a1"), ("S.^..E", "a1"), ("S.E...", "a1")],
)
def test_a_click_that_spends_the_whole_die_also_moves_unless_there_is_something_to_weigh(game, row, stands):
    rows = f"{row} JXXXXX XXXXXX M....."
    match = play_long(game, "roll 2, roll 1, take 1, use red clairvoyant", rows, "clairvoyant", extra_hp=1)
    for _ in range(1 + ("^" in row)):
        game.click_tile(T("c1"))
    assert "feel c1" in chosen(match)
    assert plight(match, "red") == f"free {stands}"


def test_a_second_click_out_of_habit_does_not_spend_the_next_explorers_turn(game):
    match = play_long(game, "roll 1, roll 1, roll 3")
    for _ in range(2):
        game.click_tile(T("c2"))
        game.wait(9)
    assert "already ended" in game.scene.remark().text
    assert chosen(match) == ["take 1", "feel c2", "move c2", "take 1"]
    game.click_tile(T("c2"))
    assert plight(match, "blue") == "free c2"


def test_nor_does_a_press_of_the_confirm_key(game):
    match = play_long(game, "roll 1, roll 1, roll 3")
    game.click_tile(T("c2"))
    game.wait(9)
    game.press("enter")
    assert "stay" not in chosen(match)


def test_the_price_of_a_capture_is_told_before_and_after(game):
    moves = (
        "roll 1, roll 1, take 1, feel b1, move b1, monster e1, roll 1, roll 2, take 1, use red clairvoyant"
    )
    play_long(game, moves + ", feel c1", "SG...M.E JXXXXXXX", "clairvoyant", look_radius=4, extra_hp=1)
    assert "loses every gem" in str(game.scene.bar.prompt().advice)
    game.scene.session.bot_move = lambda: Prowl(T("c1"))
    game.press("enter")
    assert "Red loses a gem" in game.scene.remark().text


def test_a_look_that_would_show_nothing_new_says_so_first(game):
    play_long(
        game, DEALT + ", take 2, feel c1, feel c2, feel d2, feel e2, feel e1", BETWEEN_TRAPS, look_radius=1
    )
    game.press("1")
    assert "no new tile" in game.words


def test_once_someone_is_left_inside_the_last_round_plays_itself(game):
    match = play_long(game, DEALT, rounds=1)
    game.click("Hold your breath")
    assert match.is_over


def test_a_paw_is_bright_only_where_the_monster_is_after_you_and_can_likely_get(game):
    moves = "roll 6, roll 2, roll 2, take 1, feel b1, feel c1, use red clairvoyant"
    play_long(game, moves, "S.....G ...M... J.....E", stalks=True, look_radius=4)
    board = game.scene.board_view
    assert not board.tracks.likely
    game.press("right")
    assert T("e1") in board.tracks.likely and "likely" in board.explain(T("e1"))


def test_one_press_walks_everyone_out(game):
    there = (
        "roll 6, roll 6, roll 1, take 1, feel b1, feel c1, feel d1, feel e1, feel f1, move b1, take 1, stay, "
    )
    match = play_long(game, there + "monster b4, roll 1, roll 1, roll 1", "S....E JXXXXX XXXXXX M.....")
    game.press("o")
    assert match.state.outcome.won


@pytest.mark.parametrize(("rounds", "is_warned"), [(2, True), (3, False)])
def test_a_move_that_risks_a_jailing_too_late_to_get_out_takes_a_second_click(game, rounds, is_warned):
    moves = "roll 3, roll 2, take 1, use red clairvoyant, feel b1"
    match = play_long(game, moves, "S..M..E JXXXXXX", "clairvoyant", rounds=rounds)
    game.click_tile(T("b1"))
    assert ("move b1" not in chosen(match)) is is_warned
    if is_warned:
        assert "before you are out of jail" in game.scene.remark().text
        game.wait(0.6)
        game.click_tile(T("b1"))
        assert "move b1" in chosen(match)


def test_the_first_feel_of_the_monster_says_that_it_is_harmless(game):
    play_long(game, "roll 3, roll 3, roll 3", "SM....E ......J")
    game.click_tile(T("b1"))
    assert "harmless" in str(game.scene.bar.prompt().text)


def test_the_way_crosses_green_tiles_but_no_marked_one(game):
    bend = "feel b1, feel c1, feel c2, feel c3, move c3, monster f3, roll 6, roll 1"
    play_long(game, "roll 6, roll 1, take 1, " + bend, "S.....E ....... ......M JXXXXXX", "clairvoyant")
    assert "b2" in way(game, "a2")
    right_click(game, "b2")
    assert way(game, "a2") == "c2 c1 b1 a1 a2"


def test_the_way_takes_no_short_cut_over_a_tile_that_is_not_green(game):
    round_it = "feel a2, feel a3, feel b3, feel c3, feel c2, feel c1, stay, monster f3, roll 6, roll 1"
    play_long(game, "roll 6, roll 1, take 1, " + round_it, "S.....E .^.XXXX ......M JXXXXXX", "clairvoyant")
    assert way(game, "c1") == "a2 a3 b3 c3 c2 c1"


def test_the_way_goes_round_a_monster_that_was_only_heard(game):
    felt = "feel b1, feel c1, feel d1, feel b2, feel c2, feel d2, stay, monster d1, roll 6, roll 1"
    listened = ", take 1, stay, monster c1, roll 6, roll 1"
    play_long(game, "roll 6, roll 1, take 1, " + felt + listened, "S...M..E J...XXXX", "clairvoyant")
    assert game.scene.board_view.tracks.may_be == {T("c1")} and not game.scene.view.monster_seen
    assert way(game, "d1") == "b1 b2 c2 d2 d1"
    assert tagged(game, "c1") == {"c1": "Feel the monster"}


def test_whoever_the_monster_shuts_in_needs_no_press(game):
    moves = "roll 2, roll 2, roll 2, take 1, stay, take 1, stay, monster b1, roll 3, roll 3, roll 2"
    match = play_long(game, moves, "S..M..E XXXXXXJ")
    assert match.state.round > 2


def test_the_map_keeps_its_size_and_place_while_the_next_tile_is_in_view(game):
    play_long(game, "roll 6, roll 1, take 1", "S.J .XX .XX .XX .XX .XX .XX .XX .XX E.M", "clairvoyant")
    camera = game.scene.board_view.camera
    size, origin = camera.size, camera.origin.copy()
    for row in range(2, 8):
        tile = T(f"a{row}")
        assert camera.viewport.collidepoint(camera.centre(tile))
        game.click_tile(tile)
        camera.arrive()
        assert camera.size == size and (row > 3 or camera.origin == origin)


def test_the_price_of_a_noise_shows_without_being_pointed_at(game):
    moves = "roll 6, roll 2, roll 2, take 1, use red clairvoyant"
    play_long(game, moves, "S.....G ...M... J.....E", stalks=True, look_radius=4)
    assert T("e1") in game.scene.board_view.at_risk_if_loud()


def test_how_to_play_tells_of_the_lamp_and_not_of_the_clock(game):
    play_long(game, DEALT, stalks=True)
    game.choose("Pause", "How to play")
    pages = []
    for _ in range(3):
        pages.append(" ".join(each.text for each in game.scene.widgets if isinstance(each, Paragraph)))
        game.press("right")
    assert "before the last round ends" in pages[0] and stalking.RULES[Temper.STALKING]() in pages[2]
    assert not any(words in "".join(pages) for words in ("overtime", "one token fewer", "last noise"))


@pytest.mark.parametrize("seed", range(3))
def test_every_click_keeps_the_promise_of_its_tag(game, seed):
    match, chance, clicks = play_long(game, "", stalks=True, rounds=12), random.Random(seed), 0
    while not match.is_over and clicks < 20:
        if not (finger := game.scene.clicks.aim):
            game.press("enter")
            continue
        safe = [tile for tile in finger.reach() if not match.state.is_armed(tile)]
        tile = chance.choice(sorted([*safe, *finger.view.turn.felt]) or [None])
        if tile in (None, match.state.monster) or match.state.monster in finger.way_to(tile):
            game.press("enter")
            continue
        game.scene.clicks.ended_at = None
        (words, _), before = tags(finger, tile)[tile], len(match.moves)
        game.click_tile(tile)
        made = [str(move) for move in match.moves[before:]]
        assert (f"move {tile}" in made) == (words != "Feel") or words == "Feel and go"
        clicks += 1
    assert clicks > 5


def test_enter_holds_ones_breath_after_a_moment_even_with_a_die_that_was_handed_out(game):
    match = play_long(game, "roll 2, roll 2, roll 3")
    game.wait(1.5)
    game.press("enter")
    assert chosen(match)[:2] == ["take 1", "stay"]


def test_a_turn_whose_only_feel_finds_the_monster_ends_by_itself(game):
    match = play_long(game, "roll 1, roll 1, roll 3", "SM....E J......")
    game.click_tile(T("b1"))
    assert chosen(match)[:3] == ["take 1", "feel b1", "stay"]
