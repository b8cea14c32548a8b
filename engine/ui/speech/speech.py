"""Everything that is said aloud goes through here, a sentence at a time and in order.

A sentence that was recorded is played. Any other goes to the screen reader or system voice. Someone who runs a
screen reader has chosen its voice and pace, so it gets everything but the narration of a game played by ear.
"""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import pygame

from engine.storage.settings import Settings
from engine.ui import preferences
from engine.ui.audio.mixer import VOICE_CHANNEL, Mixer
from engine.ui.sentences import NO_VOICE
from engine.ui.speech.clips import has_clip, load_clip, sentences

if TYPE_CHECKING:
    from engine.ui.speech.system_voice import SystemVoice

BREATH_SECONDS = 0.16


class Utterance(NamedTuple):
    sentence: str
    narrated: bool
    optional: bool = False


class Speech:
    def __init__(self, settings: Settings, audio: Mixer, system: "SystemVoice | None" = None) -> None:
        self._settings, self._audio, self._system = settings, audio, system
        self.narrating = False  # A scene that is played by ear turns this on, whatever the setting.
        self.last = ""  # All that was said since the last key that led to any words.
        self.show: Callable[[str], None] = lambda text: None  # For an apology that no voice can say.
        self._lines: deque[Utterance] = deque()
        self._clip_left = 0.0
        self._hushed = self._apologised = False

    @property
    def is_on(self) -> bool:
        return self.narrating or self._settings.is_on(preferences.SPEECH)

    @property
    def busy(self) -> bool:
        return bool(self._lines or self._clip_left > 0 or (self._system and self._system.busy))

    def say(self, text: str, always: bool = False, optional: bool = False) -> None:
        """Whole sentences, after whatever is still being said.

        `always` speaks even with speech off. What is `optional` gets no apology if no voice can say it.
        """
        if said := sentences(text):
            self.last = " ".join(said if self._hushed or not self.last else [self.last, *said])
            self._hushed = False
            if always or self.is_on:
                self._lines.extend(Utterance(sentence, self.narrating, optional) for sentence in said)

    def hush(self) -> None:
        self._hushed = True
        self._lines.clear()
        if self._clip_left > 0:
            self._clip_left = 0
            pygame.mixer.Channel(VOICE_CHANNEL).stop()
        if self._system:
            self._system.hush()

    def update(self, seconds: float) -> None:
        # Counted down, and not asked of the mixer, so that a sound device that stalls cannot hold up a game.
        self._clip_left -= seconds
        if self._system:
            self._system.update(seconds)
        # The very first frame takes no time, and comes before the sound device is open.
        if self._lines and self._clip_left <= 0 and seconds:
            self._speak_on(self._system or self._wake_system())

    def _wake_system(self) -> "SystemVoice":
        from engine.ui.speech.system_voice import SystemVoice  # Only a game that speaks pays for it.

        self._system = SystemVoice()
        return self._system

    def _speak_on(self, system: "SystemVoice") -> None:
        """Hands over all that is for the system voice in one breath, or else starts the next clip."""
        volume = preferences.share(self._settings[preferences.VOICE])
        rate = preferences.SPEECH_RATES[self._settings[preferences.SPEECH_RATE]]
        unrecorded: list[str] = []
        while self._lines and not system.is_searching:
            sentence, narrated, optional = self._lines[0]
            if self._audio.is_open and (narrated or not system.is_screen_reader) and has_clip(sentence):
                if unrecorded or system.busy:
                    break
                if clip := load_clip(sentence, rate):
                    self._lines.popleft()
                    self._play(clip, volume, rate)
                    break
            self._lines.popleft()
            if system.can_speak:
                unrecorded.append(sentence)
            elif not (self._apologised or optional):
                self._apologised = True
                if not all(map(has_clip, sentences(NO_VOICE()))):
                    self.show(NO_VOICE())
                self._lines.extendleft(Utterance(each, True) for each in reversed(sentences(NO_VOICE())))
        if unrecorded:
            system.say(" ".join(unrecorded), volume, rate)

    def _play(self, clip: pygame.Sound, volume: float, rate: float) -> None:
        channel = pygame.mixer.Channel(VOICE_CHANNEL)
        clip.set_volume(volume)
        channel.play(clip)
        self._clip_left = clip.get_length() + BREATH_SECONDS / rate
