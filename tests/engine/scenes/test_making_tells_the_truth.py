"""What the editor and the workshop say of a level or a pack is so."""

import pytest

from dice_in_the_dark import GAMES
from engine.scenes import desktop
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.draft import blank_level
from tests.engine.scenes.editing import BOARD, edit, pick, write

# Even dice never lead to an exit that is an odd number of steps away.
UNWINNABLE = (
    "game: monsterchase\nname: Never\nmap: |\n  P..H...H....\n"
    + "  .H....H...H.\n  ...H....H...\n" * 2
    + "  S.....H....H\n  ..H........E\n"
    + f"dice: {[[2, 2], [4, 2], [2, 4]] * 4}\n"
)


@pytest.fixture
def sent(monkeypatch):
    paths = []
    monkeypatch.setattr(desktop, "show", lambda app, path, **how: paths.append(path))
    return paths


def test_a_puzzle_that_cannot_be_won_is_not_ready_to_play(game):
    edit(game, UNWINNABLE)
    assert game.control("problems").label.startswith("Warning")


def test_a_thousand_monsters_open_in_the_editor_but_are_not_played(game):
    edit(game, "game: monsterchase\nmap: |\n  P" + "." * 39 + f"\n  {'M' * 40}" * 25)
    game.picture()
    game.press("p")
    assert game.screen == "EditorScene"
    assert "200" in game.control("problems").label


@pytest.mark.parametrize("each", GAMES, ids=lambda each: each.id)
def test_every_place_kind_and_picture_has_a_name(each):
    guide = scenes_of(each).making
    assert (tuple(guide.places), tuple(guide.styles)) == (each.themes, tuple(each.parts.styles))
    assert set(guide.roles(blank_level(each, ""))) == set(each.picture_names)


@pytest.mark.parametrize("kind", range(1 + len(GAMES[0].parts.styles)))
def test_a_surprise_has_the_size_that_is_shown(game, kind):
    pick(game, BOARD)
    game.choose("add")
    game.turn_to("surprise")
    game.choose(*["style"] * kind, "difficulty", "difficulty")
    for _ in range(2):
        game.finish_thinking()
    (shown,) = (each.spoken for each in game.scene.widgets if " by " in each.spoken)
    game.choose("Keep it")
    grid = game.scene.file.level.grid
    assert f"{grid.width} by {grid.height}" in shown


def test_a_sound_pack_is_ready_to_send(game, sent):
    pick(game, BOARD)
    game.choose("share")
    assert (game.scene.title, len(sent)) == ("Ready to send", 1)


@pytest.mark.parametrize(
    ("text", "title", "named"),
    [
        (BOARD.replace("Mine", "Holed").replace("....O", "....."), "Not ready to send", "Holed"),
        (UNWINNABLE, "Send it as it is?", "Never"),
    ],
)
def test_a_pack_with_problems_is_sent_only_when_its_maker_insists(game, sent, text, title, named):
    write(game, text, "other.yaml")
    pick(game, BOARD)
    game.choose("share")
    assert (game.scene.title, sent) == (title, [])
    assert named in game.words
    game.choose("send")
    assert (game.scene.title, len(sent)) == ("The zip is made", 1)


def test_a_pack_too_large_to_open_is_not_sent(game, sent):
    for number in range(17):
        write(game, f"{BOARD}# {'x' * 1_000_000}\n", f"{number}.yaml")
    pick(game, BOARD)
    game.choose("share")
    assert (game.scene.title, sent) == ("No zip was made", [])
    assert "16 MiB" in game.words
    assert "disk" not in game.words


def test_packs_of_one_name_are_told_apart_beside_delete(game):
    for maker in ("Ann", "Bob"):
        write(game, BOARD, f"{maker}/easy/1.yaml")
    game.choose("Make levels", "My packs")
    listed = []
    for key in ("up", "down"):
        game.press(key)
        listed.append(game.control("list").spoken)
    assert "Ann" in listed[0]
    assert "Bob" in listed[1]
