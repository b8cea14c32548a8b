"""Which key or button means what, and what to call it in a prompt."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pygame

from engine.core.words import Message, tr
from engine.storage.settings import Setting, Settings
from engine.ui.input.intents import DIRECTIONS, NUMBER_PAD, Intent
from engine.ui.input.titles import button_title, key_title

_WASD = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_DIGITS = {pygame.KSCAN_1 + number: digit for number, digit in enumerate("1234567890")}
_ALIASES = {"return": "enter", "escape": "esc"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "caps lock", "numlock")


def key_name(event: pygame.Event) -> str:
    """What is printed on it, like "enter", "ö", "num 4" or "ctrl+z". Empty for Shift and its kind."""
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    if not name or name.endswith(_MODIFIERS) or event.scancode == pygame.KSCAN_RALT:
        return ""
    if len(name) == 3 and name[0] == "[":  # The number pad.
        name = f"num {name[1]}" if name[1].isdigit() else name[1]
    if name == "6" and not event.mod & pygame.KMOD_SHIFT and not _has_key(pygame.K_MINUS):
        name = "-"  # SDL calls AZERTY's top row by its digits, and so hides the minus that is on it.
    name = _ALIASES.get(name, name)
    if event.mod & pygame.KMOD_RALT and name != "enter":  # AltGr, which Windows reports with Ctrl.
        return name
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{_latin(name, event.scancode)}"
    return f"alt+{name}" if event.mod & pygame.KMOD_ALT else name


def _has_key(key: int) -> bool:
    # The wrapper looks up the place of a key in this layout, which is 0 if there is none.
    return pygame.key.ScancodeWrapper(place > 0 for place in range(512))[key]


def _latin(name: str, scancode: int) -> str:
    """A Greek or Cyrillic keyboard has our letters printed on it too, in their American places."""
    if name >= "\u0370" and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return name


class KeyTip(NamedTuple):
    """For `how_to(*tip)`. Those in a `sentences` module are recorded with the usual keys."""

    intent: Intent | None
    words: Message  # A whole sentence with the blank `key`: "Press {key} to roll."


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.pad_in_use = False  # Prompts follow whatever was touched last.
        self.playstation = False  # Whether that pad has shapes on its buttons.

    def _chosen(self, intent: Intent, pad: bool) -> str:
        return self._settings[_binding(intent.name, pad)]

    def bound(self, intent: Intent, pad: bool) -> tuple[str, ...]:
        chosen = self._chosen(intent, pad)
        return (chosen,) if chosen else intent.buttons if pad else intent.keys

    def bind(self, intent: Intent, pad: bool, control: str, rivals: Iterable[Intent]) -> None:
        self._take_from([each for each in rivals if each != intent], pad, control, self.bound(intent, pad))
        self._settings[_binding(intent.name, pad)] = control

    def resolve_clashes(self, intents: Sequence[Intent]) -> None:
        """What a player once chose beats a default that a later release brought."""
        for pad in (False, True):
            for intent in intents:
                if chosen := self._chosen(intent, pad):
                    rivals = [each for each in intents if not self._chosen(each, pad)]
                    with suppress(ValueError):
                        self._take_from(rivals, pad, chosen, intent.buttons if pad else intent.keys)

    def _take_from(self, rivals: Iterable[Intent], pad: bool, control: str, freed: Sequence[str]) -> None:
        """A rival that had this control gets a freed one in exchange, so that nothing is left without."""
        for rival in rivals:
            theirs = self.bound(rival, pad)
            if control in theirs:
                spare = [other for other in (*theirs, *freed) if other != control]
                if not spare:
                    raise ValueError(tr("{action} needs that one. Pick another.", action=rival.label))
                self._settings[_binding(rival.name, pad)] = spare[0]

    def reset(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            for pad in (False, True):
                self._settings[_binding(intent.name, pad)] = ""

    def meaning(self, control: str, pad: bool, intents: Iterable[Intent]) -> Intent | None:
        meant = [intent for intent in intents if control in self.bound(intent, pad)]
        return max(meant, key=lambda intent: bool(self._chosen(intent, pad)), default=None)

    def meaning_of_key(self, name: str, scancode: int, intents: Sequence[Intent]) -> Intent | None:
        """A key that a prompt can name goes by what is printed on it. WASD go by place, where those are free."""
        if name.startswith("num "):
            return self.meaning(name, False, intents) or NUMBER_PAD.get(name)
        if len(name) > 1:
            return self.meaning(name, False, intents)
        letter = _latin(name, scancode)
        by_place = [way for way in DIRECTIONS if self.bound(way, False) == way.keys]
        by_name = [intent for intent in intents if intent not in by_place]
        return (
            self.meaning(_DIGITS.get(scancode, ""), False, intents)  # On AZERTY they would need Shift.
            or self.meaning(letter, False, by_name)
            or self.meaning(_WASD.get(scancode, ""), False, by_place)
        )

    def name(self, intent: Intent, pad: bool | None = None) -> str:
        """Empty if the device has nothing for it."""
        pad = self.pad_in_use if pad is None else pad
        controls = self.bound(intent, pad)
        if not controls:
            return ""
        return button_title(controls[0], self.playstation) if pad else key_title(controls[0])

    @property
    def _has_usual_arrows(self) -> bool:
        return all(self.bound(way, self.pad_in_use)[0].endswith(way.name) for way in DIRECTIONS)

    @property
    def arrows(self) -> str:
        if self._has_usual_arrows:
            return tr("D-pad") if self.pad_in_use else tr("Arrows")
        return " ".join(self.name(way) for way in DIRECTIONS)

    def how_to(self, intent: Intent | None, words: Message) -> str:
        """A sentence to be spoken. None stands for the four directions."""
        if intent:
            key = tr("Escape") if self.bound(intent, self.pad_in_use)[:1] == ("esc",) else self.name(intent)
        elif self._has_usual_arrows:
            key = tr("the D-pad") if self.pad_in_use else tr("the arrow keys")
        else:
            key = self.arrows
        return words(key=key) if key else ""


@cache  # Every key hint asks for one.
def _binding(name: str, pad: bool) -> Setting:
    return Setting(f"{'button' if pad else 'key'}_{name}", "")
