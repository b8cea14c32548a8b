"""How much a phone may ask of the game."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


MOST_PHONES = 12
MOST_CONNECTIONS = 64
MOST_FROM_ONE_ADDRESS = 32
LONGEST_MESSAGE = 1024  # Bytes.
MOST_UNREAD = 4_000_000  # Bytes that a phone has been sent and has not taken.
GREETING_SECONDS = 5  # To send a request, and again to say who it is.
REPLY_SECONDS = 30  # To take a file.
SILENCE_SECONDS = 6  # Then it counts as away.
GOODBYE_SECONDS = 0.25
NEXT_POLL_SECONDS = 2  # Without a WebSocket, a page hears the goodbye only when it next asks.
MOST_WAITING = 300  # Intents of one phone that the game has not yet taken.
MOST_IN_A_FRAME = 12  # And how many of them it takes at a time.

MESSAGES = Rate(300, 150)  # On one connection, like the next.
BYTES = Rate(64_000, 32_000)
CONNECTIONS = Rate(1000, 100)  # From one address, like the next two. Each file is a connection.
WRONG_GUESSES = Rate(5, 0.2)
FLOODS = Rate(2, 0.1)  # Past that it cannot connect, or it would simply flood again.


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._counted_at = float(rate.at_once), clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._rate.at_once, self._left + (now - self._counted_at) * self._rate.per_second)
        self._counted_at = now
        return self._left

    def take(self, amount: int = 1) -> bool:
        if self.left < amount:
            return False
        self._left -= amount
        return True
