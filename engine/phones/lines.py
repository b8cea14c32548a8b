"""The two ways in which a page talks to the game: a WebSocket, or plain requests where that fails."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from engine.phones import limits
from engine.phones.limits import Allowance
from engine.phones.phone import Json


class Gate:
    """Counts connections from the moment that they are accepted, before a byte is parsed."""

    def __init__(self) -> None:
        self.open: set[Connection] = set()
        self._rates: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.CONNECTIONS))
        self.floods: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.FLOODS))

    def admits(self, new: "Connection") -> bool:
        return (
            len(self.open) < limits.MOST_CONNECTIONS
            and sum(each.sender == new.sender for each in self.open) < limits.MOST_FROM_ONE_ADDRESS
            and self.floods[new.sender].left >= 1
            and self._rates[new.sender].take()
        )


class Connection(ServerConnection):
    """One request, which may become a WebSocket, and is then a line."""

    def __init__(self, gate: Gate, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sender = ""
        self._gate, self._bytes = gate, Allowance(limits.BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.sender = (transport.get_extra_info("peername") or [""])[0]
        if self._gate.admits(self):
            self._gate.open.add(self)
            self.loop.call_later(limits.GREETING_SECONDS, self._drop_if_silent)
        else:
            self.cut_off()

    def _drop_if_silent(self) -> None:
        if self.request is None:
            self.cut_off()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.open.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self._gate.floods[self.sender].take()
            self.cut_off()

    def write(self, text: str) -> None:
        """It never waits, so messages stay in order."""
        if self.transport.get_write_buffer_size() > limits.MOST_UNREAD:
            self.cut_off()
        else:
            broadcast([self], text)

    def cut_off(self) -> None:
        """With no goodbye, which would mean reading all the rest."""
        self.transport.abort()


class PolledLine:
    """Acts as a `Connection`. The page keeps one request waiting for news, and speaks through others."""

    def __init__(self, sender: str) -> None:
        self.sender = sender
        self._said: asyncio.Queue[str | None] = asyncio.Queue()
        self._unread: list[str] = []
        self._code = 0  # Why it was closed.
        self._has_news, self._knows_it_is_closed = asyncio.Event(), asyncio.Event()

    def take(self, texts: list[str]) -> None:
        if any(len(text.encode()) > limits.LONGEST_MESSAGE for text in texts):
            self._end(CloseCode.MESSAGE_TOO_BIG)
        for text in texts:
            self._said.put_nowait(text)

    async def news(self) -> Json:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_news.wait(), limits.SILENCE_SECONDS)
        messages, self._unread = self._unread, []
        if self._code:
            self._knows_it_is_closed.set()
        else:
            self._has_news.clear()
        return {"messages": messages, "closed": self._code}

    async def recv(self) -> str:
        with suppress(TimeoutError):  # The page pings, unless its phone is locked.
            text = await asyncio.wait_for(self._said.get(), limits.SILENCE_SECONDS)
            if text is not None and not self._code:
                return text
        self.cut_off()
        raise ConnectionClosed(None, None)

    def write(self, text: str) -> None:
        self._unread.append(text)
        self._has_news.set()
        if sum(map(len, self._unread)) > limits.MOST_UNREAD:
            self.cut_off()

    async def close(self, code: int) -> None:
        self._end(code)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._knows_it_is_closed.wait(), limits.NEXT_POLL_SECONDS)

    def cut_off(self) -> None:
        self._end(CloseCode.ABNORMAL_CLOSURE)

    def _end(self, code: int) -> None:
        self._code = self._code or code
        self._said.put_nowait(None)
        self._has_news.set()


Line = Connection | PolledLine
