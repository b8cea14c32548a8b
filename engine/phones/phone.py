"""One phone, across all its connections. The server's thread fills its queue, and the game's loop empties it."""

import json
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from gettext import NullTranslations
from typing import Any

from engine.phones.limits import MOST_IN_A_FRAME

Json = Mapping[str, Any]


def encode(message: Json) -> str:
    return json.dumps(message, separators=(",", ":"))


class Phone:
    def __init__(self, token: str = "") -> None:
        self.token = token or secrets.token_urlsafe(16)
        self.send: Callable[[str], object] | None = None  # While it is connected.
        self.language: NullTranslations | None = None  # None is the window's.
        self.has_seat = False  # One without may be forgotten, to make room.
        self.waiting: deque[Json] = deque()
        self.received = 0  # The number of its last intent. One that is sent again is not taken again.
        self.shown: Json = {}  # For its next connection.
        self._taken = 0

    @property
    def is_connected(self) -> bool:
        return self.send is not None

    def intents(self) -> Iterator[Json]:
        """One frame's worth. Only `n` has been checked: the rest is whatever the phone sent."""
        for _ in range(min(len(self.waiting), MOST_IN_A_FRAME)):
            intent = self.waiting.popleft()
            self._taken = intent["n"]
            yield intent

    def show(self, screen: Json, notices: Sequence[Json] = ()) -> None:
        """Sends nothing if nothing is new, so that even the number of messages tells no secret.

        A mapping that is the very one of the last screen, as a large and cached one may be, is left out.
        """
        state = {"type": "state", "ack": self._taken, **screen, "notices": []}
        if notices or state != self.shown:
            before, self.shown = self.shown, state
            news = {
                key: part
                for key, part in state.items()
                if not (isinstance(part, dict) and part is before.get(key))
            }
            if send := self.send:
                send(encode({**news, "notices": notices}))
