"""The player's screen reader or system voice, on a thread of its own so that no frame waits for it."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue

from engine.ui.speech.speakers import Speaker, speakers

LETTERS_A_SECOND = 18  # For a speaker that cannot tell when it is done.
SLOWEST = 3  # One that can tell is believed for this many times as long.
LONGEST_TEXT = 2000
SEARCH_SECONDS = 3.0
STARTING_SECONDS = 0.25  # Just after it is asked to speak, a speaker may still say that it is silent.


class SystemVoice:
    def __init__(self, find: Callable[[], Iterator[Speaker]] | None = None) -> None:
        self._find = find or speakers
        self._speaker: Speaker | None = None
        self._requests: SimpleQueue[tuple[int, str, float, float]] = SimpleQueue()  # No text means stop.
        self._asked = self._done = self._hushed = 0  # Requests are numbered.
        self._left = self._search_left = 0.0
        self._searched = False
        # A run whose sound goes nowhere, or into a file, must not speak through the desktop either.
        if find or os.environ.get("SDL_AUDIODRIVER") not in ("dummy", "disk"):
            self._search_left = SEARCH_SECONDS
            threading.Thread(target=self._serve, name="system voice", daemon=True).start()

    @property
    def is_searching(self) -> bool:
        return self._search_left > 0 and not self._searched

    @property
    def can_speak(self) -> bool:
        return self._speaker is not None

    @property
    def is_screen_reader(self) -> bool:
        speaker = self._speaker
        return speaker is not None and speaker.is_screen_reader

    @property
    def busy(self) -> bool:
        speaker = self._speaker
        if speaker is None or self._left <= 0:
            return False
        return self._done < self._asked or not speaker.knows_when_done

    def say(self, text: str, volume: float, rate: float = 1) -> None:
        """After whatever it is still saying."""
        text = "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_TEXT])
        speaker = self._speaker
        patience = SLOWEST if speaker and speaker.knows_when_done else 1
        self._left = self._left * self.busy + _seconds(text) * patience / rate
        self._asked += 1
        self._requests.put((self._asked, text, volume, rate))

    def hush(self) -> None:
        if self._hushed < self._asked:  # Otherwise a screen reader is saying something of its own.
            self._hushed, self._left = self._asked, 0
            self._requests.put((self._asked, "", 0, 1))

    def update(self, seconds: float) -> None:
        self._left -= seconds
        self._search_left -= seconds

    # On the thread.

    def _serve(self) -> None:
        self._speaker = next(self._find(), None)
        self._searched = True
        while speaker := self._speaker:
            number, text, volume, rate = self._requests.get()
            if not text:
                with suppress(Exception):
                    speaker.stop()
            elif number > self._hushed:
                # A screen reader can be closed at any time. The next best then takes over.
                candidates = chain([speaker], self._find())
                self._speaker = next(
                    (each for each in candidates if self._speaks(each, number, text, volume, rate)), None
                )
            self._done = number

    def _speaks(self, speaker: Speaker, number: int, text: str, volume: float, rate: float) -> bool:
        try:
            speaker.say(text, volume, rate)
            started = time.monotonic()  # Only now, since asking can itself take long.
            while speaker.knows_when_done and number > self._hushed:
                spent = time.monotonic() - started
                if spent > _seconds(text) * SLOWEST or (
                    spent > STARTING_SECONDS and not speaker.is_speaking()
                ):
                    break
                time.sleep(0.02)
        except Exception:  # Whatever another program does, the game goes on.
            return False
        return True


def _seconds(text: str) -> float:
    return 0.3 + len(text) / LETTERS_A_SECOND
