"""The running program: the loop, and the services that scenes share."""

import sys
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from engine.core.words import set_language
from engine.game import Game
from engine.launch_request import Launch
from engine.storage.languages import Languages, system_languages
from engine.storage.people import Household, Person
from engine.storage.saves import Saves
from engine.storage.writer import Writer
from engine.ui import preferences, sentences, window
from engine.ui.audio.mixer import Mixer
from engine.ui.base_scene import BaseScene
from engine.ui.input import intents
from engine.ui.input.controls import Controls
from engine.ui.input.devices import Devices
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.input.pads import Pads, Rumble
from engine.ui.input.stray_presses import Moment, StrayPresses
from engine.ui.notices import Notices
from engine.ui.render.canvas import Canvas
from engine.ui.scene_manager import SceneManager
from engine.ui.speech.speech import Speech
from engine.ui.window import Window

if TYPE_CHECKING:
    from engine.storage.library import LevelLibrary
    from engine.storage.scores import Scores
    from engine.ui.side_window import SideWindow

TITLE = "Dice in the Dark"  # In English.
FRAME_SECONDS = 1 / 60
RESTING_FRAME_SECONDS, REST_AFTER_SECONDS = 1 / 20, 2  # With nothing to draw, say or do, look less often.
LONGEST_FRAME = 1.0  # Any longer, and the computer was asleep: that time does not count.
POLL_SECONDS = 0.5


class Service(Protocol):
    """Goes on whatever scene is on top, as a party on phones does. The computer stays awake for it."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        """Its sign, over the scene."""

    def close(self) -> None:
        """The program is ending."""


class App:
    def __init__(self, games: Sequence[Game], folder: Path, request: Launch) -> None:
        pygame.display.init()
        pygame.font.init()
        self.games, self.folder, self.request = games, folder, request
        self.notices = Notices()
        self.writer = Writer(folder, self.notices.report)
        self.languages = Languages(folder, self.notices.report)
        self.household = Household(folder, games, self.writer)
        self.settings = self.household.settings
        self.follow_language()
        self.audio = Mixer(self.settings)
        self.speech = Speech(self.settings, self.audio)
        self.speech.show = self.notices.show
        self.controls = Controls(self.settings)
        self.pads = Pads()
        self.window = Window(TITLE, self.settings, self.settings[window.SIZE])
        self.side_window: SideWindow | None = None
        self.service: Service | None = None
        self.on_drop: Callable[[list[Path]], None] = lambda paths: None
        self.on_unsaved_quit: Callable[[], None] = self.stop
        self.scene_manager = manager = SceneManager(
            self.window, self.speech, fades=lambda: not self.still and self.speed < 3
        )
        self.push, self.pop = manager.push, manager.pop
        self.swap, self.go_home = manager.swap, manager.go_home
        self.time = self.idle = self._drawn_at = 0.0
        self.running = True
        self._devices = Devices(self.controls, self.pads)
        self.stray_presses = StrayPresses()
        self._changes_seen = 0
        self._when = Moment(0, 0)
        self._dropped: list[Path] = []
        self._dirty, self._exposed, self._minimised = True, False, False

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def person(self) -> Person:
        """Who is playing. It changes only on the main menu."""
        return self.household.playing

    @property
    def saves(self) -> Saves:
        return self.person.saves

    @property
    def scores(self) -> "Scores":
        return self.person.scores

    def follow_language(self) -> None:
        """Speaks the language that this person chose, or else the system's."""
        system = system_languages() or [each["language"] for each in pygame.system.get_pref_locales()]
        self.language = self.languages.best_for([self.settings[preferences.LANGUAGE], *system])
        set_language(self.languages.load(self.language))

    @cached_property
    def library(self) -> "LevelLibrary":
        from engine.storage.library import LevelLibrary  # The main menu does not wait for this.

        return LevelLibrary(self.folder, self.games)

    @property
    def still(self) -> bool:
        return self.settings.is_on(preferences.REDUCED_MOTION)

    @property
    def speed(self) -> float:
        return preferences.SPEEDS[self.settings[preferences.SPEED]]

    def rumble(self, rumble: Rumble, pad: int | None = None) -> None:
        if self.settings.is_on(preferences.RUMBLE):
            self.pads.rumble(rumble, pad)

    @property
    def scenes(self) -> list[BaseScene]:
        return self.scene_manager.scenes

    @property
    def scene(self) -> BaseScene:
        return self.scene_manager.top

    def cut(self) -> None:
        """No fade this time: the last scene showed something that must go at once."""
        self.scene_manager.end_fade()
        self.redraw()

    # The loop.

    def wake_devices(self) -> None:
        self.audio.open()
        self.pads.open()

    def run(self) -> None:
        last = time.perf_counter()  # On Windows, `monotonic` ticks only once a frame.
        while self.running:
            now = time.perf_counter()
            self.frame(now - last)
            last = now
            # Polling and sleeping costs less at rest than pygame.event.wait does.
            resting = min(self.idle, self.time - self._drawn_at) > REST_AFTER_SECONDS and not self.speech.busy
            length = RESTING_FRAME_SECONDS if resting else FRAME_SECONDS
            time.sleep(max(0, length - (time.perf_counter() - now)))

    def close(self) -> None:
        self.scene_manager.close()
        if self.service:
            self.service.close()
        self.window.remember_size()
        self.writer.finish()

    def quit(self) -> None:
        self.writer.finish()
        if self.writer.trouble:
            self.on_unsaved_quit()
        else:
            self.stop()

    def stop(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._dirty = True

    def frame(self, seconds: float) -> None:
        if seconds > LONGEST_FRAME:
            seconds = 0
        polls = int(self.time / POLL_SECONDS)
        self._when = Moment(self.time, self.time + seconds)
        self.time += seconds
        self.idle += seconds
        self.scene_manager.since_change += seconds
        for event in pygame.event.get():
            self._handle(event)
        if self._dropped:  # SDL sends the files of one drop one by one, but in the same frame.
            dropped, self._dropped = self._dropped, []
            if not self.scene.take_drop(dropped):
                self.on_drop(dropped)
            self.scene.refresh()
        if held := self._devices.repeat(self.scene.intents, self.time):
            self._deliver(held)
        self.window.type_in(box.rect if (box := self.scene.text_box) else None)
        self.window.set_fullscreen(self.settings.is_on(preferences.FULLSCREEN))
        if self.window.fit():
            self.scene_manager.resized()
        if int(self.time / POLL_SECONDS) != polls:
            self.writer.retry()
            self.notices.keep_showing(self.writer.trouble)
            self.scene.poll()
            pygame.display.set_allow_screensaver(self.scene.lets_screen_sleep and not self.service)
        was_moving = self.scene.is_moving
        if self.service:
            self.service.update(seconds)
        self.scene_manager.update(seconds)
        self.speech.update(seconds)
        self.audio.music(self.scene_manager.music)
        self.audio.ambience(self.scene_manager.ambience, seconds)
        self.audio.pulse(*self.scene.pulse, seconds)
        self._dirty |= (
            self.notices.update(seconds, self.speech, self.controls) or self.scene_manager.is_fading
        )
        if (self._dirty or was_moving) and not self._minimised:
            self.draw()
        elif self._exposed:
            self._show()

    def draw(self) -> None:
        canvas = self.canvas
        whole, self._dirty = self._dirty, False
        self.scene_manager.draw(canvas, whole)
        if self.service:
            self.service.draw(canvas)
        self._drawn_at = self.time
        self._show()
        if self.side_window and whole:
            self.side_window.draw()

    def _show(self) -> None:
        self._exposed = False
        with self.notices.drawn_on(self.canvas, self.scene.notices_below if self.scenes else 0):
            self.window.native.flip()

    def _handle(self, event: pygame.Event) -> None:
        side = self.side_window
        if side and getattr(event, "window", None) is not side.window.native:
            side = None
        match event.type:
            case pygame.WINDOWCLOSE if side:
                side.on_close()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.scene_manager.once_free(self.quit)
            case pygame.WINDOWMINIMIZED if not side:
                self._minimised = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN if not (side or self._minimised):
                self._exposed = True  # The picture is still good, and at 4K it is dear to draw.
            case pygame.WINDOWRESTORED | pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN | pygame.WINDOWSIZECHANGED:
                self._dirty, self._minimised = True, False
            case pygame.WINDOWFOCUSLOST if not pygame.key.get_focused():
                self.scene.interrupt()
            case pygame.DROPFILE if not (
                sys.platform == "darwin" and self.time < 1 and event.file in sys.argv
            ):
                # A Mac hands a program its own arguments a second time, as dropped files.
                self._dropped.append(Path(event.file))
            case pygame.AUDIODEVICEADDED if self.audio.has_failed and not event.iscapture:
                self.audio.open()
            case pygame.JOYDEVICEADDED | pygame.CONTROLLERDEVICEADDED if self.pads.plug_in(
                event.device_index
            ):
                self.notices.show(sentences.PAD_CONNECTED())
                self.scene.refresh()
            case pygame.CONTROLLERDEVICEREMOVED if self.pads.unplug(event.instance_id):
                self.controls.pad_in_use = False
                self.scene.interrupt()
                self.notices.show(sentences.PAD_UNPLUGGED())
        scale = (side.window if side else self.window).units_per_point
        meant = self._devices.read(event, self.scene.intents, scale, self._when)
        if side and isinstance(meant, Pointer):
            side.point(meant)
            self.redraw()
        elif meant:
            self._deliver(meant)

    def _deliver(self, meant: Input) -> None:
        self.idle = 0
        self._note_change_of_scene(by_a_press=False)
        if not self.stray_presses.is_stray(meant, self._when):
            self._act_on(meant)
            self._note_change_of_scene(by_a_press=True)

    def _note_change_of_scene(self, by_a_press: bool) -> None:
        if self._changes_seen != self.scene_manager.changes:
            self._changes_seen = self.scene_manager.changes
            self.stray_presses.scene_changed(by_a_press)

    def _act_on(self, meant: Input) -> None:
        scene = self.scene
        if isinstance(meant, Press) and scene.text_box and (meant.letter or meant.control[:4] == "num "):
            return
        intent = None
        if isinstance(meant, Press) and not (scene.takes_any_key or scene.wants_key(meant)):
            intent = meant.intent
        if isinstance(meant, Press) or (isinstance(meant, Pointer) and meant.gesture is Gesture.CLICK):
            self.speech.hush()
            self.notices.dismiss()
            if self.notices.close_errors(intent, meant):
                return
        if intent == intents.FULLSCREEN:
            self.settings.toggle(preferences.FULLSCREEN)
        elif intent == intents.SPEECH:
            self.settings.toggle(preferences.SPEECH)
            on = self.settings.is_on(preferences.SPEECH)
            self.speech.say(sentences.SPEECH_ON() if on else sentences.SPEECH_OFF(), always=True)
            self.speech.say(scene.key_help())
            scene.read_out()
        elif intent == intents.REPEAT:
            self.speech.say(self.speech.last, always=True)
        else:
            scene.handle(meant)
        self.scene.after_input()
