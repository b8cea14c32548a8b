"""Plays the cave's effects through the window's speakers and gamepads."""

from collections.abc import Iterable

from cavegame.seat.effects import AIR, Effect
from engine.ui.app import App
from engine.ui.input.pads import Rumble

_FIRST_BREATH, _BREATH_GAP = 0.17, 0.14  # Seconds.


def play(app: App, effects: Iterable[Effect], pad: int | None = None) -> None:
    for effect in effects:
        app.audio.play(effect.sound, pan=effect.pan, pitch=effect.pitch, volume=effect.volume)
        if effect.texture.rumble:
            app.rumble(Rumble(*effect.texture.rumble), pad)


class Breeze:
    """A breath of air from each open side, one after another. Nothing waits for it, and the next tile cuts it off."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._due: list[Effect] = []
        self._wait = 0.0

    def blow(self, effects: Iterable[Effect]) -> None:
        self._due, self._wait = list(effects), _FIRST_BREATH

    def stop(self) -> None:
        self._due = []

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        while self._due and self._wait <= 0:
            effect = self._due.pop(0)
            play(self._app, [effect])
            self._wait += _BREATH_GAP * (1 if effect.texture is AIR else 2)
