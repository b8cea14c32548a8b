"""Turns pygame's events into `Input`."""

from collections.abc import Sequence

import pygame

from engine.ui.input.controls import Controls, key_name
from engine.ui.input.intents import Gesture, Input, Intent, Pointer, Press, Typed
from engine.ui.input.pads import PadPress, Pads
from engine.ui.input.stray_presses import DOUBLE_CLICK_REACH, DOUBLE_CLICK_SECONDS, Moment

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.09


class Devices:
    def __init__(self, controls: Controls, pads: Pads) -> None:
        pygame.key.set_repeat(round(1000 * REPEAT_DELAY), round(1000 * REPEAT_INTERVAL))
        self._controls, self._pads = controls, pads
        self._held: set[int] = set()
        self._held_button: tuple[PadPress, float] | None = None  # And when it repeats next.
        self._mouse = (0.0, 0.0)
        self._last_click = (-1.0, self._mouse)
        self._right_down_at = self._mouse

    def read(
        self, event: pygame.Event, intents: Sequence[Intent], units_per_point: float, when: Moment
    ) -> Input | None:
        match event.type:
            case pygame.KEYDOWN:
                repeat = event.scancode in self._held
                self._held.add(event.scancode)
                if name := key_name(event):
                    self._controls.pad_in_use = False
                    intent = self._controls.meaning_of_key(name, event.scancode, intents)
                    return _unless_held(Press(intent, name, bool(event.mod & pygame.KMOD_SHIFT), repeat))
            case pygame.KEYUP:
                self._held.discard(event.scancode)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.TEXTEDITING:
                return Typed(event.text, composing=True)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
                if press := self._pads.press(event):
                    meant = self._press(press, intents, repeat=False)
                    repeats = meant and meant.intent and meant.intent.repeats
                    self._held_button = (press, when.latest + REPEAT_DELAY) if repeats else None
                    return meant
            case pygame.MOUSEWHEEL if event.y:
                return Pointer(Gesture.WHEEL, self._mouse, (0, 1 if event.y > 0 else -1))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                before = self._mouse
                self._mouse = (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
                return self._point(event, before, when)
        return None

    def repeat(self, intents: Sequence[Intent], now: float) -> Press | None:
        """SDL repeats a key that is held down, but not a pad's button."""
        if not self._held_button or now < self._held_button[1]:
            return None
        press = self._held_button[0]
        self._held_button = (press, now + REPEAT_INTERVAL) if self._pads.is_held(press) else None
        return self._held_button and self._press(press, intents, repeat=True)

    def _press(self, press: PadPress, intents: Sequence[Intent], repeat: bool) -> Press | None:
        self._controls.pad_in_use = True
        self._controls.playstation = self._pads.is_playstation(press.pad)
        intent = self._controls.meaning(press.button, True, intents)
        return _unless_held(Press(intent, press.button, press.shift, repeat, press.pad, press.stick))

    def _point(self, event: pygame.Event, before: tuple[float, float], when: Moment) -> Pointer | None:
        at = self._mouse
        if event.type == pygame.MOUSEMOTION:
            left, middle, right = event.buttons[:3]
            gesture = Gesture.DRAG if left else Gesture.PAN if middle or right else Gesture.HOVER
            by = (at[0] - before[0], at[1] - before[1])
            return Pointer(gesture, at, by, start=self._last_click[1] if left else None)
        if event.button == pygame.BUTTON_RIGHT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._right_down_at = at
            elif pygame.Vector2(at).distance_to(self._right_down_at) < DOUBLE_CLICK_REACH:
                return Pointer(Gesture.RIGHT_CLICK, at)
        if event.button != pygame.BUTTON_LEFT:
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return Pointer(Gesture.RELEASE, at, start=self._last_click[1])
        self._controls.pad_in_use = False
        then, where = self._last_click
        self._last_click = (when.latest, at)
        near = pygame.Vector2(at).distance_to(where) < DOUBLE_CLICK_REACH
        return Pointer(Gesture.CLICK, at, double=near and when.earliest - then < DOUBLE_CLICK_SECONDS)


def _unless_held(press: Press) -> Press | None:
    return None if press.repeat and press.intent and not press.intent.repeats else press
