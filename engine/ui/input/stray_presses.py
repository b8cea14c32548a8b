"""Telling a press that was meant for this scene from one that was aimed at the scene before."""

from typing import NamedTuple

from pygame import Vector2

from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.4, 6
HAMMERING_SECONDS = 0.25  # Between presses. Someone who looks at each scene is slower, however quick.
UNASKED_SECONDS = 0.6  # The same, when a scene comes by itself, and so takes longer to notice.


class Moment(NamedTuple):
    """pygame's events carry no time. All that is known is that one came during the last frame, however slow."""

    earliest: float
    latest: float


class StrayPresses:
    """The same press, over and over, stays with the scene that it began on. Any other key, or a pause, ends that."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._last: Press | Pointer | None = None
        self._last_at = 0.0
        self._pause_needed = 0.0  # Above nought while the scene that those presses were for is gone.

    def scene_changed(self, by_a_press: bool) -> None:
        self._pause_needed = HAMMERING_SECONDS if by_a_press else UNASKED_SECONDS

    def is_stray(self, meant: Input, when: Moment) -> bool:
        last, pause = self._last, when.earliest - self._last_at
        if isinstance(meant, Press):
            again = isinstance(last, Press) and (last.intent, last.pad) == (meant.intent, meant.pad)
            stray = again and meant.intent in (intents.CONFIRM, intents.BACK) and pause < self._pause_needed
        elif isinstance(meant, Pointer) and meant.gesture is Gesture.CLICK:
            again = isinstance(last, Pointer) and Vector2(last.at).distance_to(meant.at) < DOUBLE_CLICK_REACH
            stray = again and self._pause_needed > 0 and pause < max(DOUBLE_CLICK_SECONDS, self._pause_needed)
        else:
            return False
        self._last, self._last_at = meant, when.latest
        if not stray:
            self._pause_needed = 0
        return stray
