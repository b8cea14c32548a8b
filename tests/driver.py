"""Plays the real program with no display: real pygame events go in, and frames are drawn on demand."""

import os
import threading
from functools import cache

import pygame

from dice_in_the_dark import GAMES
from engine.core.words import language
from engine.scenes import launch
from engine.scenes.play.play_scene import PlayScene
from engine.storage.folders import shipped
from engine.ui import preferences
from engine.ui.jobs import Job
from tests.made_up import english

os.environ["LANGUAGE"] = "en"  # Also for the tools that drive the game.

_KEYS = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}


def key_events(name):
    *held, key = name.split("+") if len(name) > 1 else [name]
    key = _KEYS.get(key, key)
    facts = {
        "key": pygame.key.key_code(key),
        "scancode": getattr(pygame, f"KSCAN_{key.upper()}", 0),
        "mod": sum(_MODIFIERS[each] for each in held),
    }
    return pygame.Event(pygame.KEYDOWN, facts), pygame.Event(pygame.KEYUP, facts)


@cache
def _has_music(name):
    return (shipped("assets") / "sounds" / f"{name}.ogg").is_file()


def _demand_sound_files(mixer):
    """Tests open no sound device, and without one the mixer never looks for a file."""
    play, pulse, music, ambience = mixer.play, mixer.pulse, mixer.music, mixer.ambience

    def strict_play(name, pan=0, pitch=1, volume=1):
        assert mixer.files(name), f"there is no sound '{name}'"
        play(name, pan, pitch, volume)

    def strict_pulse(name, strength, seconds):
        assert not name or mixer.files(name), f"there is no sound '{name}'"
        pulse(name, strength, seconds)

    def strict_music(name):
        assert not name or _has_music(name), f"there is no music '{name}'"
        music(name)

    def strict_ambience(name, seconds):
        assert not name or mixer.files(name), f"there is no sound '{name}'"
        ambience(name, seconds)

    mixer.play, mixer.pulse, mixer.music = strict_play, strict_pulse, strict_music
    mixer.ambience = strict_ambience


def is_called(widget, label):
    """By its id, or by its label in English, whatever the language."""
    catalogue = getattr(language(), "_catalog", {})  # A context comes before the character 4.
    theirs = (text for key, text in catalogue.items() if str(key).split("\x04")[-1] == label)
    return label in (english(widget.label), widget.label, widget.id) or widget.label in theirs


class Driver:
    def __init__(self, folder, size=(1280, 720)):
        self.app = app = launch.start(GAMES, folder)
        self.draws = False  # Most tests need no pixels, and are far quicker without.
        self.spoken = []
        say, draw = app.speech.say, app.draw

        def listen(text, always=False, optional=False):
            if text and (always or (app.speech.is_on and not optional)):
                self.spoken.append(text)
            say(text, always, optional)

        app.speech.say = listen
        _demand_sound_files(app.audio)
        app.draw = lambda: self.draws and draw()
        self._draw = draw
        pygame.event.clear()
        self.resize(size or app.window.native.size)

    def close(self):
        self.app.close()
        self.app.window.native.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def words(self):
        """All the labels on the screen."""
        return " ".join(widget.label for widget in self.scene.widgets)

    def set(self, setting, value):
        self.app.settings[setting] = value
        self.wait(0)

    def speak(self, code):
        self.set(preferences.LANGUAGE, code)
        self.app.follow_language()
        self.scene.refresh()

    def hurry(self):
        self.set(preferences.SPEED, "instant")
        return self

    def resize(self, size):
        self.app.window.native.size = size
        self.wait(0)

    def wait(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.app.frame(step if seconds else 0)

    def settle(self):
        """Until a game waits for the player, or has ended."""
        for _ in range(20_000):
            self.wait(0.05)
            if not isinstance(self.scene, PlayScene) or self.scene.waiting:
                return
        raise AssertionError("the game never came to rest")

    def finish_thinking(self):
        for thread in threading.enumerate():
            if isinstance(thread, Job):
                thread.join()
        self.settle()

    def post(self, *events, hasty=False):
        """As a player who looks at each screen first, unless `hasty`."""
        if not hasty:
            self.app.stray_presses.forget()
        for event in events:
            pygame.event.post(event)
        self.app.frame(0.001)

    def press(self, *keys):
        """Each key, and then whatever it sets going."""
        for key in keys:
            self.post(*key_events(key))
            self.settle()

    def type(self, text):
        self.post(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, *paths):
        self.post(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))

    def hover(self, at):
        position = tuple(part / self.app.window.units_per_point for part in at)
        self.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0)))
        return position

    def click(self, target):
        """A point in layout units, or a control's label or id."""
        self.wait(0.45, step=0.45)  # Or it would be a double click.
        position = self.hover(self.control(target).rect.center if isinstance(target, str) else target)
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.post(*(pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT) for kind in kinds))
        self.settle()

    def click_tile(self, tile):
        self.scene.board_view.camera.arrive()
        self.click(self.scene.board_view.camera.centre(tile))

    def control(self, label):
        found = [widget for widget in self.scene.controls if is_called(widget, label)]
        assert found, f"no '{label}' among {[widget.label for widget in self.scene.controls]}"
        return found[0]

    def tab_to(self, label):
        wanted = self.control(label).id
        for _ in self.scene.controls:
            if self.scene.focus != wanted:
                self.post(*key_events("tab"))
        assert self.scene.focus == wanted

    def choose(self, *labels):
        """By keyboard alone."""
        for label in labels:
            self.tab_to(label)
            self.press("enter")

    def turn_to(self, page):
        """Through the tabs, by keyboard alone."""
        self.tab_to("page")
        for _ in self.control("page").options:
            if self.control("page").value != page:
                self.press("right")

    def picture(self):
        self.app.cut()
        self._draw()
        return self.app.canvas.surface.copy()
