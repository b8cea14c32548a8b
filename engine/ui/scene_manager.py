"""The stack of scenes: which is on top, what shows through it, and the fade from one to the next."""

from collections.abc import Callable

import pygame

from engine.ui.base_scene import BaseScene
from engine.ui.render.canvas import Canvas
from engine.ui.speech.speech import Speech
from engine.ui.window import Window

FADE_SECONDS = 0.22


class SceneManager:
    def __init__(self, window: Window, speech: Speech, fades: Callable[[], bool]) -> None:
        self._window, self._speech, self._fades = window, speech, fades
        self.scenes: list[BaseScene] = []
        self.changes = 0
        self.after_closing: Callable[[], None] = lambda: None  # Once the closed scene has faded away.
        self._has_closed_one = False
        self.since_change = 0.0  # In seconds.
        self._faded_from: pygame.Surface | None = None
        self._below: pygame.Surface | None = None  # What an overlay lies on, drawn once.

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def music(self) -> str:
        return next((scene.music for scene in reversed(self.scenes) if scene.music), "")

    @property
    def ambience(self) -> str:
        return next(scene.ambience for scene in reversed(self.scenes) if not scene.is_overlay)

    @property
    def is_fading(self) -> bool:
        return self._faded_from is not None

    def push(self, scene: BaseScene) -> None:
        self._restack(self.scenes, scene)

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def swap(self, old: BaseScene, new: BaseScene | None = None) -> None:
        """Takes `old` and all above it off the stack."""
        self._restack(self.scenes[: self.scenes.index(old)], new)

    def go_home(self, then: BaseScene | None = None) -> None:
        self._restack(self.scenes[:1], then)

    def once_free(self, action: Callable[[], object]) -> None:
        """Does something that ends every open scene, as soon as none has unsaved work."""
        if all(scene.may_go(action) for scene in reversed(self.scenes)):
            action()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().leave()

    def _restack(self, kept: list[BaseScene], new: BaseScene | None = None) -> None:
        old, self.scenes = self.scenes, [*kept, new] if new else kept
        for scene in reversed(old):
            if scene not in self.scenes:
                scene.leave()
                self._has_closed_one |= not scene.is_overlay
        self._faded_from = self._window.canvas.surface.copy() if old and self._fades() else None
        self.changes += 1
        self.since_change, self._below = 0, None
        self._speech.narrating = any(scene.narrates for scene in self.scenes)
        self.top.refresh()
        self.top.enter()

    def resized(self) -> None:
        self._faded_from = self._below = None
        self.top.refresh()

    def end_fade(self) -> None:
        self._faded_from = None

    def update(self, seconds: float) -> None:
        if not self.top.stops_time:
            self.scenes[-2].wait(seconds)
        self.top.update(seconds)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole or not self.top.draw_motion(canvas):
            if self.top.is_overlay:
                self._draw_below(canvas)
            self.top.draw(canvas)
        if self._faded_from and self.since_change < FADE_SECONDS:
            canvas.blit(self._faded_from, (0, 0), 1 - self.since_change / FADE_SECONDS)
        else:
            self.end_fade()
        if self._has_closed_one and not self.is_fading:
            self._has_closed_one = False
            self.after_closing()

    def _draw_below(self, canvas: Canvas) -> None:
        if self._below is None:
            below = next(scene for scene in reversed(self.scenes) if not scene.is_overlay)
            below.refresh()
            below.draw(canvas)
            canvas.shade(canvas.area, self.top.dimming)
            self._below = canvas.surface.copy()
        canvas.surface.blit(self._below)
