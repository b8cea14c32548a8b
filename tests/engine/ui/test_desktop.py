"""What anyone expects of a desktop program."""

import ctypes
import math
import os
import subprocess
import sys
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from engine.core.grid import Direction, Tile
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer, Dialog, DieDialog
from engine.storage.folders import shipped
from engine.ui.board import cursor
from engine.ui.input import intents
from engine.ui.input.controls import key_name
from engine.ui.input.intents import Intent
from engine.ui.scene import Scene
from engine.ui.speech.tempo import at_tempo
from engine.ui.window import first_size
from tests.driver import key_events
from tests.virtual_pad import VirtualPad

ODDS, ABILITY, BEFORE, SIX = (Intent(key, key, (key,)) for key in "oeq6")


class Listener(Scene):
    own_intents = (ODDS, ABILITY, BEFORE, SIX)
    backdrop = "monsterchase/backdrop"

    def __init__(self, game):
        super().__init__(game.app)
        self.presses = []
        game.app.push(self)

    def press(self, press):
        self.presses.append(press)


def strike(game, key, place):
    facts = {"key": ord(key) if isinstance(key, str) else key, "scancode": getattr(pygame, f"KSCAN_{place}")}
    game.post(*(pygame.Event(kind, facts, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)))


@pytest.mark.parametrize(
    ("printed", "place", "meant"),
    [
        ("o", "S", ODDS),  # Dvorak.
        ("e", "D", ABILITY),
        (",", "W", intents.UP),
        ("s", "D", intents.RIGHT),  # Colemak.
        ("q", "A", BEFORE),  # AZERTY.
        ("z", "W", intents.UP),
        ("-", "6", SIX),
        (")", "MINUS", None),
        ("+", "RIGHTBRACKET", intents.ZOOM_IN),  # German.
        ("-", "SLASH", intents.ZOOM_OUT),
        ("\u0449", "O", ODDS),  # Russian.
        (pygame.K_KP_8, "KP_8", intents.UP),
        (pygame.K_KP_6, "KP_6", intents.RIGHT),
        (pygame.K_KP_ENTER, "KP_ENTER", intents.CONFIRM),
    ],
)
def test_a_key_does_what_is_printed_on_it(game, printed, place, meant):
    scene = Listener(game)
    strike(game, printed, place)
    assert [press.intent for press in scene.presses] == [meant]


def test_the_minus_of_a_french_keyboard_is_found_under_its_six(game, monkeypatch):
    six = pygame.Event(pygame.KEYDOWN, key=pygame.K_6, scancode=pygame.KSCAN_6, mod=0)
    assert key_name(six) == "6"
    monkeypatch.setattr("engine.ui.input.controls._has_key", lambda key: False)
    assert key_name(six) == "-"


def test_a_letter_beyond_ascii_can_be_bound(game):
    name = key_name(pygame.Event(pygame.KEYDOWN, key=ord("\u00f6"), scancode=pygame.KSCAN_SEMICOLON, mod=0))
    game.app.controls.bind(ODDS, False, name, [])
    scene = Listener(game)
    strike(game, "\u00f6", "SEMICOLON")
    assert (game.app.controls.name(ODDS), scene.presses[0].intent) == ("\u00d6", ODDS)


def test_the_number_pad_goes_diagonally_but_gives_a_real_dies_number(game):
    scene, shown = Listener(game), []
    strike(game, pygame.K_KP_3, "KP_3")
    way, lit = scene.presses[0].eight_way, [Tile(0, 1), Tile(1, 0), Tile(1, 3), Tile(2, 2)]
    assert (way, cursor.jump(Tile(0, 0), way, lit)) == (Direction(1, 1), Tile(2, 2))
    game.app.push(DieDialog(game.app, "Roll", shown.append, print))
    strike(game, pygame.K_KP_4, "KP_4")
    assert shown == [4]


def questions(game, count=5):
    """One after another, each with its button in the same place."""
    answered = []

    def ask():
        if len(answered) < count:
            game.app.push(
                Dialog(game.app, "Sure?", answers=[Answer("Yes", lambda: (answered.append(1), ask()))])
            )

    ask()
    game.wait(1)
    return answered


@pytest.mark.parametrize(("pause", "wanted"), [(0.15, 1), (0.3, 5)])
def test_hammering_enter_answers_one_question_and_a_quick_player_all(game, pause, wanted):
    answered = questions(game)
    for _ in range(5):
        game.post(*key_events("enter"), hasty=True)
        game.wait(pause)
    assert len(answered) == wanted


def test_hammering_escape_leaves_one_scene_and_another_key_needs_no_pause(game):
    for _ in range(3):
        questions(game)
    for _ in range(4):
        game.post(*key_events("esc"), hasty=True)
    assert len(game.app.scenes) == 3
    game.post(*key_events("down"), *key_events("esc"), hasty=True)
    assert len(game.app.scenes) == 2


def test_enter_that_hurried_a_game_does_not_answer_what_comes_after_it(game):
    Listener(game)
    game.post(*key_events("enter"), hasty=True)
    game.wait(0.4)
    game.app.push(dialog := Dialog(game.app, "You won"))
    game.post(*key_events("enter"), hasty=True)
    assert game.scene is dialog


def test_a_double_click_on_a_slow_frame_is_one_click(game):
    answered = questions(game)
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=game.hover(game.control("Yes").rect.center), button=1)
    game.post(click)
    pygame.event.post(click)
    game.app.frame(0.8)
    assert len(answered) == 1


def test_a_stick_flicked_across_turns_round_and_tells_where_it_is(game, plug_in):
    pad, scene = plug_in(game), Listener(game)
    pad.tilt(0, 32_000)
    pad.tilt(0, -32_768)
    game.wait(0.5)
    assert [press.intent for press in scene.presses[:3]] == [intents.RIGHT, intents.LEFT, intents.LEFT]
    assert all(press.stick for press in scene.presses)
    assert game.app.pads.stick() == (-1, 0)


def test_a_slanting_push_of_the_stick_is_one_press(game, plug_in):
    pad, scene = plug_in(game), Listener(game)
    for axis, value in ((0, 25_000), (1, 25_000), (0, 30_000), (0, 0), (1, 0)):
        pad.tilt(axis, value)
    assert [press.intent for press in scene.presses] == [intents.RIGHT]


def test_the_left_bumper_is_a_button_when_tapped_and_shift_when_held(game, plug_in):
    pad, scene = plug_in(game), Listener(game)
    pad.press("lb")
    pad.hold("lb", 1)
    pad.press("a")
    pad.hold("lb", 0)
    assert [(press.control, press.shift) for press in scene.presses] == [("lb", False), ("a", True)]


def test_a_playstation_pad_gets_its_own_labels(game):
    pad = VirtualPad(game, name=b"PS5 Controller")
    pad.press("left")
    pad.detach()
    assert game.app.controls.name(intents.CONFIRM) == "Cross"


def test_the_first_window_suits_the_screen():
    assert first_size((3840, 2160), "") == (2560, 1440)
    assert first_size((1920, 1080), "nonsense") == (1280, 720)
    for remembered in ("", "2560x1440"):
        width, height = first_size((1366, 768), remembered)
        assert 1100 < width <= 1366
        assert height + 32 + 48 <= 768  # A title bar and a taskbar.


def test_the_windows_size_is_remembered(launch):
    launch().resize((1000, 700))
    assert launch(size=None).app.window.native.size == (1000, 700)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    program = shipped("assets").parent / "dice_in_the_dark.py"
    done = subprocess.run(
        [sys.executable, program], env=environment, capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, "no display" in done.stderr) == (1, True)


def test_the_screensaver_may_start_in_a_menu_but_not_in_a_game(game):
    game.wait(1)
    assert pygame.display.get_allow_screensaver()
    Listener(game)
    game.wait(1)
    assert not pygame.display.get_allow_screensaver()


def test_files_dropped_together_arrive_together_but_not_a_macs_own_arguments(game, monkeypatch, tmp_path):
    drops = []
    game.app.on_drop = drops.append
    monkeypatch.setattr("engine.ui.app.sys", SimpleNamespace(platform="darwin", argv=["game.py"]))
    game.drop("game.py", tmp_path / "a", tmp_path / "b")
    assert drops == [[tmp_path / "a", tmp_path / "b"]]


def test_a_sound_device_that_comes_later_is_opened(game, monkeypatch):
    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "no-such-driver")
        game.app.audio.open()
    game.post(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
    assert game.app.audio.is_open


def test_other_programs_do_not_inherit_the_bundles_libraries(game, monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="win32", _MEIPASS="bundle"))
    windll = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=calls.append))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(desktop.subprocess, "Popen", lambda command: calls.append(command[0]))
    desktop.show(game.app, tmp_path, as_text=True)
    assert calls == [None, "notepad.exe", "bundle"]


def test_a_notice_leaves_a_moving_scene_to_draw_only_what_moves(game):
    scene, wholes = Listener(game), []
    scene.draw_motion, scene.draw = lambda canvas: True, wholes.append
    game.draws = True
    game.app.notices.show("A gamepad is connected.")
    game.wait(0.5)
    before, wholes[:] = pygame.image.tobytes(game.app.canvas.surface, "RGB"), []
    game.wait(0.5)
    assert not wholes
    assert pygame.image.tobytes(game.app.canvas.surface, "RGB") == before


@pytest.mark.parametrize("tempo", [0.85, 1.25, 2])
def test_speech_changes_its_speed_and_keeps_its_pitch(tempo):
    tone = [round(9000 * math.sin(2 * math.pi * 210 * (index // 2) / 44_100)) for index in range(88_200)]
    made = array("h", at_tempo(array("h", tone).tobytes(), tempo))[::2]
    seconds = len(made) / 44_100
    assert seconds == pytest.approx(1 / tempo, abs=0.05)
    assert sum(a < 0 <= b for a, b in pairwise(made)) / seconds == pytest.approx(210, abs=4)
    assert max(abs(a - b) for a, b in pairwise(made)) < 400  # No click where two pieces meet.
