"""One phone, across all its connections. The server's thread fills its queue, and the game's loop empties it."""

import json
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from engine.phones.limits import MOST_IN_A_FRAME

Json = Mapping[str, Any]


def encode(message: Json) -> str:
    return json.dumps(message, separators=(",", ":"))


class Phone:
    def __init__(self, send: Callable[["Phone", str], None]) -> None:
        self.token = secrets.token_urlsafe(16)
        self.is_connected = False
        self.has_seat = False  # One without may be forgotten, to make room.
        self.waiting: deque[Json] = deque()
        self.received = 0  # The number of its last intent. One that is sent again is not taken again.
        self.shown: Json = {}  # For its next connection, even while the game is paused.
        self._taken = 0
        self._send = send

    def intents(self) -> Iterator[Json]:
        """One frame's worth. Only `n` has been checked: the rest is whatever the phone sent."""
        for _ in range(min(len(self.waiting), MOST_IN_A_FRAME)):
            intent = self.waiting.popleft()
            self._taken = intent["n"]
            yield intent

    def show(self, screen: Json, notices: Sequence[Json] = ()) -> None:
        """Sends nothing if nothing is new, so that even the number of messages tells no secret."""
        state = {"type": "state", "ack": self._taken, **screen, "notices": []}
        if notices or state != self.shown:
            self.shown = state
            self._send(self, encode({**state, "notices": notices}))
