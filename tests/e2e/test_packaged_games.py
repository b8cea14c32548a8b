"""Both games, from the main menu to the result, in the built program, on levels that it has never seen."""

import io
import os
import time
import zipfile

import pygame
import pytest
import yaml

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
# Tesseract cannot read the dark words on an amber button, so none of those is looked for.
HOME = ("along the road",)
STEP = "game: monsterchase\nname: Step {0}\nmap: ['PE{1}W']\ndice: [[1, 1]]\n"


def test_the_program_opens_its_menu_speaks_and_quits(program, tmp_path):
    program.prefer(music="0%", effects="0%")
    heard = tmp_path / "heard.raw"
    program.start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name)
    program.until(lambda: heard.exists() and heard.read_bytes().strip(b"\0"), "the narrator's welcome")
    program.photograph("menu")
    program.quit()


def test_monster_chase_on_a_level_beside_the_program_with_sound(program, tmp_path):
    level = write(program.folder / "levels/monsterchase/meadow.yaml", CHASE)
    assert program.ask("check", level)["name"] == "Long Meadow"
    heard = tmp_path / "heard.raw"
    program.prefer(monsterchase_level="monsterchase/meadow.yaml")
    program.start(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=heard.name)
    start_level(program, "Return")

    match = play(program, any_tile)

    assert match.setup.level.name == "Long Meadow"
    position = program.ask("replay", program.record("finished"))
    assert position["phase"] == "over"
    assert position["score"] == match.state.score > 0
    program.see("has caught you", "Review")
    program.photograph("chase")
    assert int(only_score(program, "Long Meadow")["points"]) == position["score"]
    leave(program)
    assert heard.read_bytes().strip(b"\0"), "it was silent throughout"


def test_the_cave_on_a_level_in_the_players_folder_with_no_sound_device(program, tmp_path):
    write(program.home / "levels/tunnel.yaml", CAVE)
    program.prefer(cavegame_level="levels/tunnel.yaml")
    program.start(ALSA_CONFIG_PATH=os.devnull, XDG_RUNTIME_DIR=str(tmp_path))  # They hide any real device.
    start_level(program, "Right", "Return")

    match = play(program, head_east)

    assert match.setup.level.name == "Short Tunnel"
    position = program.ask("replay", program.record("finished"))
    assert position["result"] == "won"
    assert {player["status"] for player in position["players"]} == {"escaped"}
    program.see("Lights on")
    program.photograph("cave")
    assert only_score(program, "Short Tunnel")["facts"]["escaped"] == len(position["players"])
    leave(program)


def test_a_zipped_pack_with_a_story_and_a_photo_is_kept_and_played_to_its_end(program, tmp_path):
    photo, present = io.BytesIO(), tmp_path / "present.zip"
    pygame.image.save(pygame.Surface((300, 400)), photo, "jpg")
    with zipfile.ZipFile(present, "w") as pack:
        pack.writestr("pack.yaml", "name: Birthday\npictures: {player: child.jpg}\n")
        pack.writestr("child.jpg", photo.getvalue())
        for number in (1, 2, 10):
            pack.writestr(
                f"{number}.yaml", STEP.format(number, "." * (number + 2)) + "story: Find the cake\n"
            )
    program.start(present, showing=("Just play",))
    program.press("Return")
    program.see(*HOME)
    for done in range(3):
        program.press("Return")
        program.see("Find the cake")
        program.press("n", "Return")
        program.until(lambda done=done: len(list(program.home.glob("finished/*.yaml"))) > done, "a win")
        program.see("through the gate", "Review")
    program.photograph("pack")
    tables = yaml.safe_load((program.home / "scores.yaml").read_text(encoding="utf-8"))["tables"]
    assert [table["level"] for table in tables] == ["Step 1", "Step 2", "Step 10"]
    assert list(program.home.glob("levels/*/child.jpg"))


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def start_level(program, *keys_to_the_game):
    program.press(*keys_to_the_game)
    program.see(*HOME)
    program.press("Return")
    program.see("Pause")


def any_tile(state):
    return {"monster_roll": (), "roll": ("Return",)}.get(state.phase, ("n", "Return"))


def head_east(state):
    """The key for the person who leads the party. The dice roll by themselves."""
    if state.phase != "feel":
        return ()
    at_the_end = any(state.cave.kind(tile).name == "EXIT" for tile in state.turn.felt)
    return ("Right" if state.turn.feels and not at_the_end else "Return",)


def play(program, key_for):
    """One key at a time, each after the saved record has shown what the last one did."""

    def progress(match):
        return sum(not isinstance(move, Time | Use) for move in match.moves) if match else 0

    def step():
        time.sleep(0.5)  # For the record to catch up, so that no key is left over for the results.
        match = program.saved_match()
        if match and match.is_over:
            return match
        if keys := key_for(match.state) if match else ("n", "Return"):
            program.screen.press(*keys)
            # Not for long, because a key may only have ended an animation.
            wait_for(lambda: progress(program.saved_match()) > progress(match), seconds=5)
        return None

    return program.until(step, "the end of the game")


def only_score(program, level_name):
    [table] = yaml.safe_load((program.home / "scores.yaml").read_text(encoding="utf-8"))["tables"]
    [score] = table["scores"]
    assert (table["level"], score["record"]) == (level_name, program.record("finished").name)
    return score


def leave(program):
    program.press("Escape")
    program.see(*HOME)
    program.press("Escape")
    program.see(*MAIN_MENU)
    program.quit()
    assert not program.record("unfinished")
