"""Both games, from the main menu to the result, in the built program, on levels that it has never seen."""

import os

import pytest
import yaml

from cavegame.rules import rules as cave_rules
from cavegame.rules.moves import Time, Use
from tests.e2e.program import MAIN_MENU
from tests.e2e.screen import wait_for

pytestmark = pytest.mark.e2e

# The monster is too far off to arrive in round 1, so there is always a score.
CHASE = """
game: monsterchase
name: Long Meadow
map: |
  O..........O
  ............
"""
CAVE = """
game: cavegame
name: Short Tunnel
map: |
  JS..E
  XXXXX
  M..XX
"""
SET_UP = ("Tutorial", "How to play")
RESULT = ("Main menu",)  # Tesseract cannot read the dark words on the amber button, so those are left out.


def test_the_program_opens_its_menu_speaks_and_quits(program, tmp_path):
    write(program.home / "settings.yaml", "format: 1\nmusic: 0%\neffects: 0%\n")
    heard = tmp_path / "heard.raw"
    program.start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name)
    program.until(lambda: heard.exists() and heard.read_bytes().strip(b"\0"), "the narrator's welcome")
    program.photograph("menu")
    program.quit()


def test_monster_chase_on_a_level_beside_the_program_with_sound(program, tmp_path):
    level = write(program.folder / "levels/monsterchase/meadow.yaml", CHASE)
    assert program.ask("check", level)["name"] == "Long Meadow"
    heard = tmp_path / "heard.raw"
    program.start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name)
    program.screen.press("Return")
    program.see("open your eyes")
    program.screen.press("Escape")
    program.see(*SET_UP)
    program.screen.press("Escape")
    pick_last_level(program, "monsterchase")

    match = play(program, lambda state: None if state.phase == "monster_roll" else "Return")

    assert match.setup.level.name == "Long Meadow"
    position = program.ask("replay", program.record("finished"))
    assert position["phase"] == "over"
    assert position["score"] == match.state.score > 0
    program.see(*RESULT, "High scores", "Caught by")
    program.photograph("chase")
    assert int(only_score(program, "Long Meadow")["points"]) == position["score"]
    leave(program)
    assert heard.read_bytes().strip(b"\0"), "it was silent throughout"


def test_the_cave_on_a_level_in_the_players_folder_with_no_sound_device(program, tmp_path):
    write(program.home / "levels/tunnel.yaml", CAVE)
    program.start(ALSA_CONFIG_PATH=os.devnull, XDG_RUNTIME_DIR=str(tmp_path))  # They hide any real device.
    pick_last_level(program, "cavegame", switch_game=True)

    match = play(program, head_east)

    assert match.setup.level.name == "Short Tunnel"
    position = program.ask("replay", program.record("finished"))
    assert position["result"] == "won"
    assert {player["status"] for player in position["players"]} == {"escaped"}
    program.see(*RESULT, "Best times", "Lights on")
    program.photograph("cave")
    party = len(position["players"])
    assert only_score(program, "Short Tunnel")["detail"].startswith(f"{party} of {party}")
    leave(program)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def pick_last_level(program, game, switch_game=False):
    """New levels are listed after the shipped ones."""
    press = program.screen.press
    program.see(*MAIN_MENU)
    press("Escape", "Left", "Left", "Return")
    first = min(program.folder.glob("levels/monsterchase/*.yaml"))
    program.see(yaml.safe_load(first.read_text(encoding="utf-8"))["name"])
    if switch_game:
        press("Up", "Right", "Down")
    levels = [*program.folder.glob(f"levels/{game}/*.yaml"), *program.home.glob("levels/*.yaml")]
    press(*["Down"] * (len(levels) - 1), "Return")
    program.see(*SET_UP)
    press("Return")


def head_east(state):
    """The key for the one person in the party. The computer plays the others."""
    if cave_rules.whose_turn(state) != state.players[0].color:
        return None
    at_the_end = state.phase == "feel" and any(
        state.cave.kind(tile).name == "EXIT" for tile in state.turn.felt
    )
    return "Right" if state.phase == "feel" and state.turn.feels and not at_the_end else "Return"


def play(program, key_for):
    """One key at a time, each after the saved record has shown what the last one did."""

    def progress(match):
        return sum(not isinstance(move, Time | Use) for move in match.moves) if match else 0

    def step():
        match = program.saved_match()
        if match and match.is_over:
            return match
        if key := key_for(match.state) if match else "Return":
            program.screen.press(key)
            # Not for long, because a key may only have ended an animation.
            wait_for(lambda: progress(program.saved_match()) > progress(match), seconds=3)
        return None

    return program.until(step, "the end of the game")


def only_score(program, level_name):
    [table] = yaml.safe_load((program.home / "scores.yaml").read_text(encoding="utf-8"))["tables"]
    [score] = table["scores"]
    assert (table["level"], score["record"]) == (level_name, program.record("finished").name)
    return score


def leave(program):
    program.screen.press("Escape")
    program.see(*MAIN_MENU)
    program.quit()
    assert not program.record("unfinished")
