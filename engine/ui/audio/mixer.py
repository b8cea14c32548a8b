"""Effects and music. With no sound device, every call quietly does nothing."""

import io
import random
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import pygame

from engine.storage.folders import gentle_twin, shipped
from engine.storage.settings import Setting, Settings
from engine.ui import preferences

VOICE_CHANNEL = 0  # Kept for the narrator, so that no effect cuts a sentence off.
PULSE_CHANNEL = 1
SOUNDS_KEPT = 32  # About one game's worth. Decoded, each takes some 100 kB.
AMBIENCE_CHANNELS = (2, 3)  # One fades out as the other fades in.
AMBIENCE_FADE_SECONDS = 1.2
# SDL adds its channels up and clips the sum, so these leave room for the narrator.
LOUDEST_EFFECTS, LOUDEST_MUSIC, LOUDEST_AMBIENCE = 0.75, 0.55, 0.4


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sound = lru_cache(SOUNDS_KEPT)(self._decode)
        self._music = ""
        self._pulse = 0.0
        self._ambience: dict[int, tuple[str, float]] = {}  # By channel: the loop, and how loud it has grown.
        self._held_back: list[tuple[str, float, float, float]] | None = None
        self.is_open = self.has_failed = False
        self.played = 0  # So that a button can stay quiet if its action made a sound of its own.

    def open(self) -> None:
        """Can take seconds where there is no device, so the window is drawn first."""
        try:
            # On more than two channels, SDL pans the wrong way round.
            pygame.mixer.init(44_100, -16, 2, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError, UnicodeDecodeError):  # The last is Windows' own wording.
            self.has_failed = True
            return
        pygame.mixer.set_num_channels(24)
        pygame.mixer.set_reserved(max(AMBIENCE_CHANNELS) + 1)
        self.is_open, self.has_failed = True, False
        wanted, self._music = self._music, ""
        self.music(wanted)

    def play(self, name: str, pan: float = 0, pitch: float = 1, volume: float = 1) -> None:
        """One of the files `name-1.ogg`, `name-2.ogg`... `pan` runs from -1, left, to 1."""
        self.played += 1
        if self._held_back is not None:
            self._held_back.append((name, pan, pitch, volume))
        elif self.is_open and pan and self._settings.is_on(preferences.MONO):
            self._start(name, 0, pitch, volume)
            self._start("ui/east" if pan > 0 else "ui/west", 0, 1, volume * abs(pan))
        elif self.is_open:
            self._start(name, pan, pitch, volume)

    def _start(self, name: str, pan: float, pitch: float, volume: float) -> None:
        if channel := self._sound(random.choice(self._variants(name)), pitch).play():
            volume *= self._volume(preferences.EFFECTS) * LOUDEST_EFFECTS
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Of all that is played meanwhile, only the last is heard: for skipping an animation."""
        outer, held = self._held_back, list[tuple[str, float, float, float]]()
        self._held_back = held
        try:
            yield
        finally:
            self._held_back = outer
        if held:
            self.play(*held[-1])

    def music(self, name: str) -> None:
        changed, self._music = name != self._music, name
        if not self.is_open:
            return
        if changed and name:
            pygame.mixer.music.load(
                (shipped("assets") / f"sounds/{name}.ogg").open("rb"), "ogg"
            )  # pygame closes it.
            pygame.mixer.music.play(loops=-1, fade_ms=900)
        pygame.mixer.music.set_volume(self._volume(preferences.MUSIC) * LOUDEST_MUSIC)

    def pulse(self, name: str, strength: float, seconds: float) -> None:
        """A loop under the music, which swells toward `strength`, from 0 to 1."""
        before = self._pulse
        self._pulse += max(-seconds, min(seconds, strength - before))
        if not self.is_open or not (before or self._pulse):
            return
        channel = pygame.Channel(PULSE_CHANNEL)
        if not self._pulse:
            channel.stop()
        elif name and not channel.get_busy():
            channel.play(self._sound(self._variants(name)[0]), loops=-1)
        channel.set_volume(self._pulse * self._volume(preferences.MUSIC) * LOUDEST_EFFECTS)

    def ambience(self, name: str, seconds: float) -> None:
        """The loop `name-1.ogg` of a place, faded in over the last one. An empty name fades to silence."""
        if not self.is_open or not (name or self._ambience):
            return
        free = [number for number in AMBIENCE_CHANNELS if number not in self._ambience]
        if name and free and all(name != playing for playing, _ in self._ambience.values()):
            # Not kept with the effects: decoded, a loop takes megabytes.
            pygame.Channel(free[0]).play(_load(self._variants(name)[0]), loops=-1)
            self._ambience[free[0]] = (name, 0)
        loudest = self._volume(preferences.EFFECTS) * LOUDEST_AMBIENCE
        for number, (playing, level) in list(self._ambience.items()):
            level = min(1, level + (seconds if playing == name else -seconds) / AMBIENCE_FADE_SECONDS)
            self._ambience[number] = (playing, level)
            pygame.Channel(number).set_volume(max(0, level) * loudest)
            if level < 0:
                pygame.Channel(number).stop()
                del self._ambience[number]

    @staticmethod
    @cache
    def files(name: str) -> tuple[Path, ...]:
        """An effect's variants."""
        return tuple(sorted((shipped("assets") / "sounds").glob(f"{name}-[0-9].ogg")))

    def _variants(self, name: str) -> tuple[Path, ...]:
        return self.files(gentle_twin(name, "sounds") if self._settings.is_on(preferences.GENTLE) else name)

    def _volume(self, setting: Setting) -> float:
        return preferences.share(self._settings[setting])

    def _decode(self, file: Path, pitch: float = 1) -> pygame.Sound:
        return _load(file) if pitch == 1 else _pitched(self._sound(file, 1), pitch)


def _load(file: Path) -> pygame.Sound:
    return pygame.Sound(io.BytesIO(file.read_bytes()))


def _pitched(sound: pygame.Sound, pitch: float) -> pygame.Sound:
    frames = array("I", sound.get_raw())  # Each holds a left and a right sample of 16 bits.
    picked = [frames[int(index * pitch)] for index in range(int(len(frames) / pitch))]
    return pygame.Sound(buffer=array("I", picked))
