"""The third game in docs/ gets the menu, saves, dice, the editor and the commands without asking."""

import json
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from docs.example import star_hunt
from docs.example.star_hunt import STAR_HUNT
from engine.cli import commands
from engine.core.moves import Move
from engine.scenes.basic.scenes import BasicScenes

THREE = (*GAMES, STAR_HUNT)


@pytest.fixture
def level(home, monkeypatch):
    monkeypatch.setattr("tests.driver.GAMES", THREE)
    (home / "levels").mkdir(parents=True)
    path = home / "levels" / "yard.yaml"
    path.write_text("game: starhunt\nmap: |\n  PS\n  XS\n")
    return path


def test_it_is_short():
    assert len(Path(star_hunt.__file__).read_text().splitlines()) <= 150


def test_it_is_played_from_the_main_menu_saved_continued_and_scored(level, launch):
    game = launch().hurry()
    game.choose("Star Hunt", "Play")
    game.press("enter", "enter")
    assert len(game.scene.session.match.state.stars) == 1

    game = launch().hurry()
    game.draws = True
    game.choose("Continue")
    game.press("enter", "enter")
    while game.screen == "BasicPlayScene":  # The cursor begins on the nearest tile, which may be the start.
        game.press("enter", "down", "right", "enter")
    assert game.screen == "ResultsScene"
    (score,) = game.app.scores.table(game.scene.session.match.setup.level)
    assert score.detail.startswith("All the stars in")
    assert score.detail in game.words
    game.press("v")
    assert game.screen == "BasicReplayScene"


def test_a_move_that_picks_no_tile_has_the_label_that_the_game_gives_it(level, launch, monkeypatch):
    class Rest(Move):
        verb = "rest"

    usual = star_hunt.Rules.legal_moves
    monkeypatch.setattr(star_hunt.Rules, "legal_moves", lambda rules, state: [*usual(rules, state), Rest()])
    monkeypatch.setattr(BasicScenes, "move_label", lambda scenes, move: {"rest": "Descansar"}[move.verb])
    game = launch().hurry()
    game.choose("Star Hunt", "Play")
    game.press("enter")
    assert {each.id: each.label for each in game.scene.controls}["rest"] == "Descansar"


def test_the_editor_opens_its_level(level, launch):
    game = launch()
    game.draws = True
    game.choose("Star Hunt", "More", "Edit")
    assert game.screen == "EditorScene"
    assert "star" in game.words.lower()


def test_the_commands_know_it(level, tmp_path, capsys):
    made, page = str(tmp_path / "made.yaml"), tmp_path / "page.html"
    assert commands.run(THREE, ["new", "starhunt", made, "--seed", "1"]) == 0
    assert commands.run(THREE, ["check", made]) == 0
    assert commands.run(THREE, ["export", made, str(page)]) == 0
    assert "Stop here to gather it" in page.read_text()
    capsys.readouterr()
    assert commands.run(THREE, ["simulate", str(level), "--games", "3", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unfinished"] == 0
    level.write_text("game: starhunt\nmap: PXS\n")
    assert commands.run(THREE, ["check", str(level)]) == 1
    assert "Nobody can reach the star at c1" in capsys.readouterr().err
