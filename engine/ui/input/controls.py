"""Which key or button means what, and what to call it in a prompt."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from engine.storage.settings import Setting, Settings
from engine.ui.input.intents import DIRECTIONS, Intent

# These go by their place on the keyboard, so that WASD and the digits work on AZERTY too.
_BY_PLACE = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"} | {
    pygame.KSCAN_1 + number: digit for number, digit in enumerate("1234567890")
}
_ALIASES = {"return": "enter", "escape": "esc"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "caps lock", "numlock")


def key_name(event: pygame.Event) -> str:
    """Like "enter", "h" or "ctrl+z". Empty for Shift and its kind."""
    name = pygame.key.name(event.key)
    if name.endswith(_MODIFIERS):
        return ""
    if len(name) == 3 and name[0] == "[":  # The number pad.
        name = name[1]
    if (not name or not name.isascii()) and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)  # A Greek or Cyrillic keyboard.
    name = _ALIASES.get(name, name)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    if event.mod & pygame.KMOD_ALT:
        return f"alt+{name}"
    return _BY_PLACE.get(event.scancode, name)


class KeyTip(NamedTuple):
    """For `how_to(*tip)`. Those in a `sentences` module are recorded with the usual keys."""

    intent: Intent | None
    purpose: str


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.pad_in_use = False  # Prompts follow whatever was touched last.

    def bound(self, intent: Intent, pad: bool) -> tuple[str, ...]:
        chosen = self._settings[_binding(intent, pad)]
        return (chosen,) if chosen else intent.buttons if pad else intent.keys

    def bind(self, intent: Intent, pad: bool, control: str, rivals: Iterable[Intent]) -> None:
        """A rival that had this control gets the old one in exchange, so that nothing is left without."""
        old = self.bound(intent, pad)
        for rival in rivals:
            theirs = self.bound(rival, pad)
            if rival != intent and control in theirs:
                spare = [other for other in (*theirs, *old) if other != control]
                if not spare:
                    raise ValueError(f"{rival.label} needs that one. Pick another.")
                self._settings[_binding(rival, pad)] = spare[0]
        self._settings[_binding(intent, pad)] = control

    def reset(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            for pad in (False, True):
                self._settings[_binding(intent, pad)] = ""

    def meaning(self, control: str, pad: bool, intents: Iterable[Intent]) -> Intent | None:
        return next((intent for intent in intents if control in self.bound(intent, pad)), None)

    def name(self, intent: Intent, pad: bool | None = None) -> str:
        """Empty if the device has nothing for it."""
        controls = self.bound(intent, self.pad_in_use if pad is None else pad)
        if not controls:
            return ""
        return controls[0].upper() if controls[0] in ("lb", "rb", "lt", "rt") else controls[0].title()

    @property
    def arrows(self) -> str:
        if all(self.bound(way, self.pad_in_use)[0].endswith(way.name) for way in DIRECTIONS):
            return "D-pad" if self.pad_in_use else "Arrows"
        return " ".join(self.name(way) for way in DIRECTIONS)

    def how_to(self, intent: Intent | None, do_what: str) -> str:
        """A sentence to be spoken. None stands for the four directions."""
        name = self.name(intent) if intent else self.arrows
        said = {"Arrows": "the arrow keys", "D-pad": "the D-pad", "Esc": "Escape"}.get(name, name)
        return f"{'Press' if intent else 'Use'} {said} to {do_what}." if name else ""


def _binding(intent: Intent, pad: bool) -> Setting:
    return Setting(f"{'button' if pad else 'key'}_{intent.name}", "")
