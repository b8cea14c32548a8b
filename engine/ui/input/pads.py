"""Gamepads: plugging in and out, buttons by name, sticks as a d-pad, and rumble."""

from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "d-pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "d-pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "d-pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "d-pad right",
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: ("d-pad left", "d-pad right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("d-pad up", "d-pad down"),
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lt", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("rt", "rt"),
}
_PUSHED, _LET_GO = 20_000, 12_000  # Two thresholds, so that a trembling thumb makes one press.
_SHIFT = "lb"


@dataclass(frozen=True)
class Rumble:
    low: float
    high: float
    seconds: float


@dataclass(frozen=True)
class PadPress:
    pad: int
    button: str
    shift: bool


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._places: list[int | None] = []  # A pad that comes back takes the place that was left.
        self._tilted: set[tuple[int, int]] = set()
        self._shifted: set[int] = set()

    @property
    def connected(self) -> list[int]:
        return [place for place, pad in enumerate(self._places) if pad is not None]

    def open(self) -> None:
        try:
            controller.init()
        except pygame.error:
            return
        for device in range(controller.get_count()):
            self.plug_in(device)

    def plug_in(self, device: int) -> bool:
        """Whether it is new: SDL can announce one pad twice."""
        try:
            if not controller.is_controller(device):
                return False
            pad = controller.Controller(device)
            identity = pad.as_joystick().get_instance_id()
        except pygame.error:
            return False
        if identity in self._pads:
            return False
        self._pads[identity] = pad
        if None not in self._places:
            self._places.append(None)
        self._places[self._places.index(None)] = identity
        return True

    def unplug(self, identity: int) -> bool:
        if identity not in self._pads:
            return False
        self._pads.pop(identity).quit()
        self._places[self._places.index(identity)] = None
        return True

    def press(self, event: pygame.Event) -> PadPress | None:
        identity = event.instance_id
        button = (
            self._tilt(event) if event.type == pygame.CONTROLLERAXISMOTION else _BUTTONS.get(event.button)
        )
        if button == _SHIFT:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._shifted = self._shifted | {identity} if down else self._shifted - {identity}
            return None
        if not button or event.type == pygame.CONTROLLERBUTTONUP or identity not in self._pads:
            return None
        return PadPress(self._places.index(identity), button, identity in self._shifted)

    def is_held(self, press: PadPress) -> bool:
        identity = self._places[press.pad]
        if identity is None:
            return False
        buttons = (number for number, name in _BUTTONS.items() if name == press.button)
        axes = (axis for axis, ends in _STICK.items() if press.button in ends)
        return any(map(self._pads[identity].get_button, buttons)) or any(
            (identity, axis) in self._tilted for axis in axes
        )

    def _tilt(self, event: pygame.Event) -> str | None:
        ends, axis = (_STICK | _TRIGGERS).get(event.axis), (event.instance_id, event.axis)
        if abs(event.value) < _LET_GO:
            self._tilted.discard(axis)
        # A slanting push must not count as two, since in the cave each one is a feel.
        stick_busy = event.axis in _STICK and any(
            (event.instance_id, each) in self._tilted for each in _STICK
        )
        if not ends or abs(event.value) < _PUSHED or axis in self._tilted:
            return None
        self._tilted.add(axis)
        return None if stick_busy else ends[event.value > 0]

    def rumble(self, rumble: Rumble, only: int | None = None) -> None:
        for place, identity in enumerate(self._places):
            if identity is not None and only in (None, place):
                self._pads[identity].rumble(rumble.low, rumble.high, round(rumble.seconds * 1000))
