import pygame
import pytest

from engine.core.grid import Tile
from engine.scenes.making.editor import advisor
from engine.ui import preferences
from tests.engine.scenes.editing import (
    BOARD,
    CAVE,
    catch_up,
    drag,
    edit,
    edit_blank,
    own_files,
    place,
    push_buttons,
    rows,
)

HUGE = "game: monsterchase\nmap: |\n  OO" + "." * 126 + f"\n  {'.' * 128}" * 127


@pytest.fixture(autouse=True)
def no_playtest(monkeypatch):
    """The driver would wait for it."""
    monkeypatch.setattr(advisor, "REST_SECONDS", 1000)


def saved(game):
    (name,) = own_files(game)
    return game.app.library.file(game.app.library.own_folder / name).level


def test_a_level_is_made_by_keyboard_alone(game):
    edit_blank(game)
    game.press("shift+down", "shift+down", "right", "3", "enter", "right", "space", "ctrl+s")
    assert [row[:4] for row in saved(game).grid.rows[:3]] == ["X...", "X...", "XOO."]


def test_a_level_is_made_by_mouse_alone(game):
    edit_blank(game)
    game.click("Circle")
    game.click(place(game, "a1"))
    game.click(place(game, "c1"))
    game.click("Save")
    game.click("Back")
    assert saved(game).grid.rows[0].startswith("O.O")
    assert (game.screen, game.scene.file.name) == ("WorkshopScene", "My level")


def test_a_level_is_made_by_pad_alone(game):
    edit_blank(game)
    push_buttons(game, "rt", "a", "d-pad right", "a", "x", "lb+x")
    push_buttons(game, "rb", *["d-pad right"] * 3, "a", "d-pad down", "a", "lb+d-pad right", "y")
    assert game.screen == "ChasePlayScene"
    push_buttons(game, "b", "d-pad up", "a", "b", "a")
    assert [row[:3] for row in saved(game).grid.rows[:2]] == ["OO.", ".HH"]


def test_a_fast_drag_leaves_no_gap_and_is_one_step(game):
    edit(game)
    drag(game, place(game, "b1"), place(game, "b3"), place(game, "d3"))
    assert rows(game) == ("OX...", ".X...", ".XXXO")
    game.press("ctrl+z")
    assert rows(game) == ("O....", ".....", "....O")
    game.press("ctrl+y")
    assert rows(game)[2] == ".XXXO"


def test_a_drag_may_leave_the_map_but_paints_only_if_it_began_there(game):
    edit(game)
    drag(game, place(game, "d2"), (1270, place(game, "d2").y))
    drag(game, game.control("Blocked").rect.center, place(game, "a2"))
    assert rows(game) == ("O....", "...XX", "....O")


def test_fill_and_erase(game):
    edit(game)
    game.press("right", "shift+down", "shift+down", "f", "4", "right", "enter", "delete")
    assert rows(game) == ("OXHHH", ".XHHH", ".X.HO")


def test_the_only_start_moves_and_one_undo_brings_it_back(game):
    edit(game, CAVE)
    before = rows(game)
    game.press("3")
    assert game.scene.brush.advice == "Start: move it."
    drag(game, place(game, "b2"), place(game, "d2"))
    assert rows(game) == (".....E", ".S....", "J....M")
    game.press("ctrl+z")
    assert rows(game) == before


def test_holes_pair_themselves(game):
    edit(game, CAVE)
    game.press("0", "e", "down", "enter")
    assert game.scene.brush.advice == "Hole 1: now place the other one."
    game.press("enter", "right", "enter", "right", "enter", "shift+right", "enter")
    assert rows(game)[1] == "1122.."


def test_problems_come_and_go_as_you_draw_and_lead_to_their_tile(game):
    edit(game)
    game.press("right", "shift+down", "shift+down")
    catch_up(game)
    assert "No monster can walk" in game.words
    game.press("n")
    assert game.scene.viewport.cursor == Tile.parse("e3")
    game.press("ctrl+z")
    catch_up(game)
    assert "Ready to play." in game.words


def test_a_level_with_an_error_is_not_played(game):
    edit(game)
    game.press("enter", "p")
    assert game.screen == "EditorScene"
    assert "exactly two circles" in game.words


@pytest.mark.parametrize("text", [BOARD, CAVE])
def test_one_key_plays_the_unsaved_draft_and_leave_comes_back(game, text):
    path = edit(game, text)
    game.press("down", "right", "enter", "p")
    assert game.scene.session.match.setup.level.grid[Tile(1, 1)] == "X"
    game.press("esc")
    game.choose("Leave")
    assert (game.screen, path.read_text()) == ("EditorScene", text)
    assert not game.app.saves.unfinished()


def test_name_and_house_rules_are_saved(game):
    edit(game)
    game.choose("Story")
    game.press("ctrl+a")
    game.type("No: #1")
    game.choose("Done", "Rules", "Backtracking", "New monster every")
    game.type("0")
    game.press("enter")
    assert "from 1 to" in game.words
    game.press("backspace")
    game.type("12")
    game.press("enter", "left", "esc", "ctrl+s")
    assert (saved(game).name, saved(game).stated_rules) == (
        "No: #1",
        {"spawn_every": 11, "backtracking": False},
    )


def test_a_form_is_its_own_step_of_undo(game):
    edit(game)
    game.press("right", "enter")
    game.click("Rules")
    game.choose("Backtracking", "Done")
    game.press("ctrl+z")
    assert game.scene.draft.level.rules["backtracking"]
    assert rows(game)[0] == "OX..."


def test_resizing_moves_what_would_be_cut_off(game):
    edit(game)
    game.press(*["right"] * 4)
    game.choose("Map")
    game.tab_to("Width")
    game.press("left")
    assert "moves 1 thing inside" in game.words
    game.choose("Done")
    assert (rows(game), game.scene.viewport.cursor) == (("O...", "....", "...O"), Tile(0, 3))


def test_shrinking_and_growing_again_loses_nothing_and_undo_brings_back_the_size(game):
    edit(game)
    before = rows(game)
    game.choose("Map")
    game.tab_to("Width")
    game.press("shift+left", "shift+right", "esc")
    assert rows(game) == tuple(f"{row}......" for row in before)
    game.press("ctrl+z")
    assert rows(game) == before


def test_the_cursor_speaks_its_tile(game):
    game.set(preferences.SPEECH, "on")
    edit(game, CAVE.replace("......", "1.^..1"))
    game.press("down")
    assert game.spoken[-1] == "a2: Hole 1, paired with f2."
    game.press("right", "right")
    assert game.spoken[-1] == "c2: Spikes."


def test_every_part_of_a_huge_map_can_be_reached(game):
    edit(game, HUGE)
    viewport = game.scene.viewport
    game.press(*["down"] * 30)
    game.wait(1)
    assert viewport.shows(Tile(30, 0))
    assert not viewport.shows(Tile(0, 0))
    overview = game.control("The whole map").rect
    game.click((overview.right - 2, overview.bottom - 2))
    assert viewport.shows(Tile(127, 127))
    game.choose("The whole map")
    assert viewport.shows(Tile(0, 0))


def test_a_huge_map_is_checked_once_the_brush_rests(game):
    edit(game, HUGE)
    game.press("enter")
    game.wait(0.4)
    catch_up(game)
    assert "exactly two circles" in game.words


def test_the_wheel_zooms_on_the_tile_under_the_mouse(game):
    edit(game, HUGE)
    camera, at = game.scene.viewport.camera, place(game, "t12")
    size = camera.size
    game.hover(at)
    game.post(*[pygame.Event(pygame.MOUSEWHEEL, y=1)] * 3)
    assert camera.size > size
    assert camera.tile_at(at) == Tile.parse("t12")


@pytest.mark.parametrize(("size", "text_size"), [((960, 540), "largest"), ((2560, 1080), "normal")])
@pytest.mark.parametrize("text", [BOARD, CAVE])
def test_all_our_words_fit(launch, size, text_size, text):
    game = launch(size=size).hurry()
    game.set(preferences.TEXT_SIZE, text_size)
    edit(
        game,
        text.replace(
            "Mine", "\u039b\u03b1\u03b2\u03cd\u03c1\u03b9\u03bd\u03b8\u03bf\u03c2 \u0416\u0443\u043a " * 9
        ),
    )

    def look_at_all():
        for control in game.scene.controls:
            game.scene.focus = control.id
            game.scene.draw(game.app.canvas)

    game.press("enter")
    catch_up(game)
    look_at_all()
    for form in ("Story", "Map", "Rules", "Back"):
        game.choose(form)
        look_at_all()
        game.press("esc")
    game.choose("Back", "Save")
    look_at_all()
    game.choose("Problems")
    look_at_all()
    assert game.app.canvas.cut_short == set()
