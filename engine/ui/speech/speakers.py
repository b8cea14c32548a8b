"""What this computer can speak any text with. These calls may block or fail, so `SystemVoice` makes them."""

import math
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from engine.core.words import language_code
from engine.storage.folders import environment_for_others

_NOT_SCREEN_READERS = ("SAPI", "ONE_CORE", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")


class Speaker(Protocol):
    is_screen_reader: bool
    knows_when_done: bool

    def say(self, text: str, volume: float, rate: float) -> None:
        """A rate of 1 is the usual, and 2 is twice as fast."""

    def is_speaking(self) -> bool: ...

    def stop(self) -> None: ...


def speakers() -> Iterator[Speaker]:
    """The best first."""
    best = None
    with suppress(Exception):  # It is optional, and native code: missing, too new for this system, or mute.
        best = Prism()
    if best:
        yield best
    if sys.platform == "linux":
        yield from (Command(name) for name in ("spd-say", "espeak-ng") if shutil.which(name))


def narrator_is_running() -> bool:
    """Windows' own screen reader holds a mutex, and shows itself in no other way."""
    if sys.platform == "win32":
        import ctypes

        synchronize, kernel = 0x0010_0000, ctypes.WinDLL("kernel32")
        kernel.OpenMutexW.restype = ctypes.c_void_p
        if mutex := kernel.OpenMutexW(synchronize, False, "NarratorRunning"):
            kernel.CloseHandle(ctypes.c_void_p(mutex))
            return True
    return False


class Prism:
    """The screen reader that is running, or else the system's own voice."""

    def __init__(self) -> None:
        import prism

        self._context = context = prism.Context()  # It must outlive its backend.
        self._backend = context.create_best()
        voices = (prism.BackendId[name] for name in _NOT_SCREEN_READERS)
        names = [context.name_of(voice) for voice in voices if context.exists(voice)]
        if self._backend.name in names and narrator_is_running():
            with suppress(Exception):  # Prism ranks Windows' own voices above the way to Narrator.
                self._backend = context.create(prism.BackendId.UIA)
        self._can = self._backend.features
        if self._backend.name == "UIA" and not self._can.is_supported_at_runtime:
            raise OSError(
                "Prism offers UI Automation even when no screen reader is listening."
            )  # In English.
        self.is_screen_reader = self._backend.name not in names
        self._language = ""
        # VoiceOver offers to tell, but cannot, so its speech is timed by length.
        self.knows_when_done = bool(self._can.supports_is_speaking) and "VoiceOver" not in self._backend.name

    def say(self, text: str, volume: float, rate: float) -> None:
        if self._language != language_code() and not self.is_screen_reader:
            self._language = language_code()
            with suppress(Exception):  # Not every system can list its voices. The usual one then speaks.
                self._pick_voice()
        if self._can.supports_set_volume and not self.is_screen_reader:
            self._backend.volume = volume
        if self._can.supports_set_rate and not self.is_screen_reader:
            self._backend.rate = 0.5 + 0.3 * math.log2(rate)  # From 0 to 1, with the usual in the middle.
        if self._can.supports_output:
            self._backend.output(text)  # On a braille display too.
        else:
            self._backend.speak(text)

    def _pick_voice(self) -> None:
        """The one in use stays if it speaks the language, since the player may have chosen it."""
        backend, wanted = self._backend, self._language[:2].lower()
        voices = list(range(backend.voices_count))
        with suppress(Exception):
            voices.insert(0, backend.voice)
        backend.voice = next(
            each for each in voices if backend.get_voice_language(each)[:2].lower() == wanted
        )

    def is_speaking(self) -> bool:
        return bool(self._backend.speaking)

    def stop(self) -> None:
        if self._can.supports_stop:
            self._backend.stop()


class Command:
    """A speech program of a Linux desktop."""

    is_screen_reader = False
    knows_when_done = True

    def __init__(self, name: str) -> None:
        self._name = name
        self._process: subprocess.Popen[bytes] | None = None

    def say(self, text: str, volume: float, rate: float) -> None:
        percent = round(volume * 100)
        if self._name == "spd-say":
            options = ["-w", "-i", str(percent - 100), "-r", str(round(60 * math.log2(rate)))]
        else:
            options = ["-a", str(percent), "-s", str(round(175 * rate))]  # Words a minute.
        if (code := language_code().split("-")[0]) != "en":
            options += ["-l" if self._name == "spd-say" else "-v", code]
        # After "--" it cannot be an option. Within double brackets, eSpeak would read phonemes.
        self._process = self._run(*options, "--", text.replace("[", "[ "))

    def is_speaking(self) -> bool:
        status = self._process.poll() if self._process else 0
        if status:
            raise OSError(f"{self._name} ended with status {status}")  # In English.
        return status is None

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and process.poll() is None:
            process.kill()
            process.wait()
            if self._name == "spd-say":  # Its server would talk on.
                self._run("-S").wait(timeout=2)

    def _run(self, *arguments: str) -> subprocess.Popen[bytes]:
        nowhere = subprocess.DEVNULL
        return subprocess.Popen(
            [self._name, *arguments],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            env=environment_for_others(),
        )
