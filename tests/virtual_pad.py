"""A gamepad that SDL takes for a real one, made through the very library that pygame loaded."""

import ctypes
from pathlib import Path

import pygame

BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "back": 4, "start": 6, "lb": 9, "rb": 10}
BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "pad")
        ),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        *((name, ctypes.c_void_p) for name in ("name", "userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def _sdl():
    package = Path(pygame.__file__).parent
    places = (package.parent / "pygame_ce.libs", package / ".dylibs", package)
    names = ("libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(file for place in places for name in names for file in place.glob(name))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, game, name=None):
        self._game, self._sdl, self.rumbles = game, _sdl(), []
        self._rumble = _Rumble(lambda _, low, high: self.rumbles.append((low, high)) or 0)
        game.app.pads.open()
        description = _Description(version=1, type=1, axes=6, buttons=15, rumble=self._rumble)
        description.name = ctypes.cast(name, ctypes.c_void_p)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._identity = self._sdl.SDL_JoystickInstanceID(self._stick)
        for trigger in (4, 5):
            self.tilt(trigger, -32768)
        game.wait(0.1)

    def hold(self, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS[button], down)
        self._game.post()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button, 1)
            self.hold(button, 0)
            self._game.settle()

    def tilt(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self._game.post()

    def unplug(self):
        self.detach()
        self._game.post()

    def detach(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._identity:
                self._sdl.SDL_JoystickDetachVirtual(index)
                return
