"""Gamepads: plugging in and out, buttons by name, sticks as a d-pad, and rumble."""

from typing import TYPE_CHECKING, NamedTuple

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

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
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_FULL = 32_768
_PUSHED, _LET_GO = 20_000, 12_000  # Two thresholds, so that a trembling thumb makes one press.
_SHIFT = "lb"


class Rumble(NamedTuple):
    low: float
    high: float
    seconds: float


class PadPress(NamedTuple):
    pad: int
    button: str
    shift: bool
    stick: bool = False


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, Controller] = {}
        self._places: dict[int, int] = {}  # A pad that comes back takes the place that was left.
        self._axes: dict[tuple[int, int], int] = {}  # By pad and axis.
        self._pushed: dict[tuple[int, int], str] = {}  # By pad and trigger, or LEFTX for the stick.
        self._shifted: dict[int, bool] = {}  # Pads on which it is held, and whether it has shifted anything.

    @property
    def connected(self) -> list[int]:
        return sorted(self._places.values())

    def _at(self, place: int | None) -> list[int]:
        """The identity of the pad in that place, if there is one, or with None those of all."""
        return [identity for identity, its in self._places.items() if place in (None, its)]

    def is_playstation(self, place: int) -> bool:
        """By its name, since pygame does not pass on SDL's word for its type."""
        name = "".join(self._pads[identity].name or "" for identity in self._at(place)).lower()
        return any(word in name for word in ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"))

    def open(self) -> None:
        try:
            pygame.joystick.init()
        except pygame.error:
            return
        for device in range(pygame.joystick.get_count()):
            self.plug_in(device)

    def plug_in(self, device: int) -> bool:
        """Whether it is new: SDL can announce one pad twice."""
        from pygame._sdl2 import controller  # A megabyte that most players never need.

        try:
            controller.init()
            if not controller.is_controller(device):
                return False
            pad = controller.Controller(device)
            identity = pad.as_joystick().get_instance_id()
        except pygame.error:
            return False
        if identity in self._pads:
            return False
        self._pads[identity] = pad
        self._places[identity] = min(set(range(len(self._pads))) - set(self.connected))
        return True

    def unplug(self, identity: int) -> bool:
        if identity not in self._pads:
            return False
        self._pads.pop(identity).quit()
        del self._places[identity]
        return True

    def press(self, event: pygame.Event) -> PadPress | None:
        identity = event.instance_id
        button = (
            self._tilt(event) if event.type == pygame.CONTROLLERAXISMOTION else _BUTTONS.get(event.button)
        )
        released = event.type == pygame.CONTROLLERBUTTONUP
        if button == _SHIFT and not released:
            self._shifted[identity] = False
            return None
        if button == _SHIFT:  # Tapped alone, it is a button like any other.
            released = self._shifted.pop(identity, True)
        elif button and not released and identity in self._shifted:
            self._shifted[identity] = True
        if not button or released or identity not in self._pads:
            return None
        stick = event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK
        return PadPress(self._places[identity], button, identity in self._shifted, stick)

    def is_held(self, press: PadPress) -> bool:
        pads = self._at(press.pad)
        buttons = [number for number, name in _BUTTONS.items() if name == press.button]
        pushed = (button for (pad, _), button in self._pushed.items() if pad in pads)
        return press.button in pushed or any(
            self._pads[pad].get_button(each) for pad in pads for each in buttons
        )

    def stick(self, only: int | None = None) -> pygame.Vector2:
        """Where the left stick is, from -1 to 1 rightward and downward. Of several, the one pushed furthest."""
        sticks = [
            pygame.Vector2([self._axes.get((identity, axis), 0) / _FULL for axis in _STICK])
            for identity in self._at(only)
        ]
        return max(sticks, key=pygame.Vector2.length, default=pygame.Vector2())

    def _tilt(self, event: pygame.Event) -> str | None:
        identity = event.instance_id
        before, self._axes[identity, event.axis] = self._axes.get((identity, event.axis), 0), event.value
        if event.axis not in _STICK | _TRIGGERS:
            return None
        group = _STICK if event.axis in _STICK else {event.axis: (_TRIGGERS[event.axis],) * 2}
        # How far it is pushed toward each of its ends.
        reach = {
            button: sign * self._axes.get((identity, axis), 0)
            for axis, ends in group.items()
            for sign, button in zip((-1, 1), ends, strict=True)
        }
        control = (identity, min(group))
        # A slanting push must not count as two, since in the cave each one is a feel.
        if control in self._pushed and reach[self._pushed[control]] >= _LET_GO:
            return None
        self._pushed.pop(control, None)
        button = max(reach, key=reach.__getitem__)
        outward = button in group[event.axis] and (abs(event.value) > abs(before) or event.value * before < 0)
        if reach[button] < _PUSHED or not outward:
            return None
        self._pushed[control] = button
        return button

    def rumble(self, rumble: Rumble, only: int | None = None) -> None:
        for identity in self._at(only):
            self._pads[identity].rumble(rumble.low, rumble.high, round(rumble.seconds * 1000))
