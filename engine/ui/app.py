"""The running program: the loop, the stack of scenes, and the services that scenes share."""

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from engine.game import Game
from engine.storage.saves import Saves
from engine.storage.settings import Settings
from engine.ui import preferences
from engine.ui.audio.mixer import Mixer
from engine.ui.input import intents
from engine.ui.input.controls import Controls
from engine.ui.input.devices import Devices
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.input.pads import Pads, Rumble
from engine.ui.notices import Notices
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.speech.speech import Speech
from engine.ui.window import Window

if TYPE_CHECKING:
    from engine.storage.library import LevelLibrary
    from engine.storage.scores import Scores
    from engine.ui.side_window import SideWindow

TITLE = "Dice in the Dark"
FRAME_SECONDS = 1 / 60
LONGEST_FRAME = 1.0  # Any longer, and the computer was asleep: that time does not count.
FADE_SECONDS = 0.22
POLL_SECONDS = 0.5


class App:
    def __init__(self, games: Sequence[Game], folder: Path) -> None:
        pygame.display.init()
        pygame.font.init()
        self.games, self.folder = games, folder
        self.notices = Notices()
        self.settings = Settings(folder, self.notices.report)
        self.saves = Saves(folder, games, self.notices.report)
        self.audio = Mixer(self.settings)
        self.speech = Speech(self.settings, self.audio)
        self.controls = Controls(self.settings)
        self.pads = Pads()
        self.window = Window(TITLE, self.settings)
        self.side_window: SideWindow | None = None
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.scenes: list[Scene] = []
        self.time = self.idle = 0.0
        self.running = True
        self._devices = Devices(self.controls, self.pads)
        self._dirty, self._minimised = True, False
        self._changed_at = -1.0
        self._faded_from: pygame.Surface | None = None
        self._below: pygame.Surface | None = None

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    # The main menu needs neither of these, so it does not wait for them.

    @cached_property
    def scores(self) -> "Scores":
        from engine.storage.scores import Scores

        return Scores(self.folder, self.notices.report)

    @cached_property
    def library(self) -> "LevelLibrary":
        from engine.storage.library import LevelLibrary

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

    # The stack.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def swap(self, old: Scene, new: Scene | None = None) -> None:
        """Takes `old` and all above it off the stack."""
        self._restack([*self.scenes[: self.scenes.index(old)], *([new] if new else [])])

    def go_home(self, then: Scene | None = None) -> None:
        self._restack([self.scenes[0], *([then] if then else [])])

    def _restack(self, scenes: list[Scene]) -> None:
        old, self.scenes = self.scenes, scenes
        for scene in reversed(old):
            if scene not in scenes:
                scene.leave()
        fades = old and not self.still and self.speed < 3
        self._faded_from = self.canvas.surface.copy() if fades else None
        self._changed_at, self._below = self.time, None
        # While text input is on, an input method for Chinese, say, would swallow the letter keys.
        (pygame.key.start_text_input if self.scene.takes_text else pygame.key.stop_text_input)()
        self.speech.narrating = any(scene.narrates for scene in scenes)
        self.scene.refresh()
        self.scene.enter()

    def once_free(self, action: Callable[[], object]) -> None:
        """Does something that ends every open screen, as soon as none has unsaved work."""
        if all(scene.may_go(action) for scene in reversed(self.scenes)):
            action()

    def cut(self) -> None:
        """No fade this time: the last screen showed something that must go at once."""
        self._faded_from, self._dirty = None, True

    # The loop.

    def wake_devices(self) -> None:
        self.audio.open()
        self.pads.open()

    def run(self) -> None:
        last = time.monotonic()
        while self.running:
            now = time.monotonic()
            self.frame(now - last)
            last = now
            # Polling and sleeping costs less at rest than pygame.event.wait does.
            time.sleep(max(0, FRAME_SECONDS - (time.monotonic() - now)))

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()
        self.saves.wait()

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._dirty = True

    def frame(self, seconds: float) -> None:
        if seconds > LONGEST_FRAME:
            seconds = 0
        polls = int(self.time / POLL_SECONDS)
        self.time += seconds
        self.idle += seconds
        for event in pygame.event.get():
            self._handle(event)
        if held := self._devices.repeat(self.scene.intents, self.time):
            self._deliver(held)
        self.window.set_fullscreen(self.settings.is_on(preferences.FULLSCREEN))
        if self.window.fit():
            self._faded_from = self._below = None
            self.scene.refresh()
        if int(self.time / POLL_SECONDS) != polls:
            self.scene.poll()
        was_moving = self.scene.is_moving
        if not self.scene.stops_time:
            self.scenes[-2].wait(seconds)
        self.scene.update(seconds)
        self.speech.update(seconds)
        self.audio.music(next((scene.music for scene in reversed(self.scenes) if scene.music), ""))
        self.audio.pulse(*self.scene.pulse, seconds)
        self._dirty |= self.notices.update(seconds, self.speech) or self._faded_from is not None
        if (self._dirty or was_moving) and not self._minimised:
            self.draw()

    def draw(self) -> None:
        canvas = self.canvas
        whole, self._dirty = self._dirty, False
        if whole or self.notices.showing or not self.scene.draw_motion(canvas):
            self._draw_stack(canvas, self.scenes)
        faded = (self.time - self._changed_at) / FADE_SECONDS
        if self._faded_from and faded < 1:
            canvas.blit(self._faded_from, (0, 0), 1 - faded)
        else:
            self._faded_from = None
        self.notices.draw(canvas)
        self.window.native.flip()
        if self.side_window and whole:
            self.side_window.draw()

    def _draw_stack(self, canvas: Canvas, scenes: list[Scene]) -> None:
        if scenes[-1].is_overlay:
            if self._below is None:
                below = next(scene for scene in reversed(scenes) if not scene.is_overlay)
                below.refresh()
                below.draw(canvas)
                canvas.shade(canvas.area, scenes[-1].dimming)
                self._below = canvas.surface.copy()
            canvas.surface.blit(self._below)
        scenes[-1].draw(canvas)

    def _handle(self, event: pygame.Event) -> None:
        side = self.side_window
        if side and getattr(event, "window", None) is not side.window.native:
            side = None
        match event.type:
            case pygame.WINDOWCLOSE if side:
                side.on_close()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.once_free(self.quit)
            case pygame.WINDOWMINIMIZED if not side:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWEXPOSED | pygame.WINDOWSHOWN | pygame.WINDOWSIZECHANGED:
                self._dirty, self._minimised = True, False
            case pygame.WINDOWFOCUSLOST if not pygame.key.get_focused():
                self.scene.interrupt()
            case pygame.DROPFILE:
                self.on_drop(Path(event.file))
            case pygame.CONTROLLERDEVICEADDED if self.pads.plug_in(event.device_index):
                self.notices.show("A gamepad is connected.")
                self.scene.refresh()
            case pygame.CONTROLLERDEVICEREMOVED if self.pads.unplug(event.instance_id):
                self.controls.pad_in_use = False
                self.scene.interrupt()
                self.notices.show("A gamepad was unplugged.")
        scale = (side.window if side else self.window).units_per_point
        meant = self._devices.read(event, self.scene.intents, scale, self.time)
        if side and isinstance(meant, Pointer):
            side.point(meant)
            self.redraw()
        elif meant:
            self._deliver(meant)

    def _deliver(self, meant: Input) -> None:
        self.idle = 0
        scene = self.scene
        if isinstance(meant, Pointer) and meant.double and self.time - self._changed_at < 0.35:
            return  # The second half of a double click was aimed at the screen before this one.
        if isinstance(meant, Press) and scene.takes_text and meant.pad is None and _types(meant.control):
            return
        intent = meant.intent if isinstance(meant, Press) and not scene.takes_any_key else None
        if isinstance(meant, Press) or (isinstance(meant, Pointer) and meant.gesture is Gesture.CLICK):
            self.speech.hush()
            self.notices.dismiss()
        if intent == intents.FULLSCREEN:
            self.settings.toggle(preferences.FULLSCREEN)
        elif intent == intents.SPEECH:
            self.settings.toggle(preferences.SPEECH)
            on = self.settings.is_on(preferences.SPEECH)
            self.speech.say("Speech is on." if on else "Speech is off.", always=True)
            self.speech.say(scene.key_help())
            scene.read_out()
        elif intent == intents.REPEAT:
            self.speech.say(self.speech.last, always=True)
        else:
            scene.handle(meant)
        self.scene.refresh()


def _types(key: str) -> bool:
    return len(key) == 1 or key == "space"
