"""Serves the page and carries messages, in a thread of its own. Whatever it refuses never reaches the game."""

import asyncio
import json
import logging
import socket
import threading
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from engine.phones import limits
from engine.phones.limits import Allowance
from engine.phones.phone import Json, Phone, encode
from engine.phones.site import Site

GAME_OVER, OPENED_ELSEWHERE, FULL = 4000, 4001, 4002  # Close codes that the page knows.
_GOODBYE_SECONDS = 0.25
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)  # A stranger's bad request is not the player's news.


class _Refused(Exception):
    """A phone broke the protocol or a limit."""


class _Doorway:
    """Counts connections from the moment that they are accepted, before a byte is parsed."""

    def __init__(self) -> None:
        self.open: set[_Connection] = set()
        self._rates: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.CONNECTIONS))
        self.floods: dict[str, Allowance] = defaultdict(lambda: Allowance(limits.FLOODS))

    def admits(self, new: "_Connection") -> bool:
        return (
            len(self.open) < limits.MOST_CONNECTIONS
            and sum(each.sender == new.sender for each in self.open) < limits.MOST_FROM_ONE_ADDRESS
            and self.floods[new.sender].left >= 1
            and self._rates[new.sender].take()
        )


class _Connection(ServerConnection):
    def __init__(self, doorway: _Doorway, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sender = ""
        self._doorway, self._bytes = doorway, Allowance(limits.BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.sender = (transport.get_extra_info("peername") or [""])[0]
        if self._doorway.admits(self):
            self._doorway.open.add(self)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._doorway.open.discard(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self.cut_off_flood()

    def cut_off_flood(self) -> None:
        """With no goodbye, which would mean reading all the rest."""
        self._doorway.floods[self.sender].take()
        self.transport.abort()


class PhoneServer:
    """Listens from the moment that it is made until it is closed. Raises OSError if it cannot."""

    def __init__(self, site: Site, address: str, port: int, welcome: Json | None = None) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listener = socket.create_server((address, port), family=family)
        self.site, self.port = site, int(listener.getsockname()[1])
        self.phones: tuple[Phone, ...] = ()  # Replaced whole, so the game's loop needs no lock.
        self._welcome = welcome or {}
        self._doorway = _Doorway()
        self._connections: dict[Phone, ServerConnection] = {}
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def link(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{self.site.secret}"

    def close(self) -> None:
        """What was sent before still arrives."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    def _send(self, phone: Phone, text: str) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._write, phone, text)

    # All below runs in the server's thread.

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        connection: Any = partial(_Connection, self._doorway)
        async with serve(
            self._talk,
            sock=listener,
            create_connection=connection,
            process_request=lambda asker, request: self.site.answer(request, asker.remote_address[0]),
            compression=None,
            server_header=None,
            max_size=limits.LONGEST_MESSAGE,
            open_timeout=limits.GREETING_SECONDS,
            ping_interval=4,
            ping_timeout=6,
            close_timeout=_GOODBYE_SECONDS,
            logger=_SILENT,
        ) as server:
            await self._closing.wait()
            await asyncio.gather(*(each.close(GAME_OVER) for each in self._connections.values()))
            server.server.close()
            self._abort_all()

    def _abort_all(self) -> None:
        for connection in list(self._doorway.open):
            connection.transport.abort()

    def _write(self, phone: Phone, text: str) -> None:
        connection = self._connections.get(phone)
        if connection and connection.transport.get_write_buffer_size() > limits.MOST_UNREAD:
            connection.transport.abort()
        elif connection:
            broadcast([connection], text)  # It never waits, so messages stay in order.

    async def _talk(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = _parse(await asyncio.wait_for(connection.recv(), limits.GREETING_SECONDS))
                if phone := self._phone_with(hello.get("token")):
                    await self._attend(phone, connection)
                else:
                    await connection.close(FULL)
            except (_Refused, TimeoutError) as refusal:
                await connection.close(CloseCode.POLICY_VIOLATION, str(refusal))

    def _phone_with(self, token: object) -> Phone | None:
        if known := {phone.token: phone for phone in self.phones}.get(str(token)):
            return known
        if len(self.phones) >= limits.MOST_PHONES:
            self.phones = tuple(each for each in self.phones if each.is_connected or each.has_seat)
        if len(self.phones) >= limits.MOST_PHONES:
            return None
        self.phones = (*self.phones, Phone(self._send))
        return self.phones[-1]

    async def _attend(self, phone: Phone, connection: ServerConnection) -> None:
        older, self._connections[phone], phone.is_connected = self._connections.get(phone), connection, True
        try:
            welcome = {"type": "welcome", "token": phone.token, "ack": phone.received, **self._welcome}
            for message in filter(None, (welcome, phone.shown)):
                self._write(phone, encode(message))
            if older:
                await older.close(OPENED_ELSEWHERE)
            allowance = Allowance(limits.MESSAGES)
            async for text in connection:
                if not allowance.take() or len(phone.waiting) >= limits.MOST_WAITING:
                    cast(_Connection, connection).cut_off_flood()
                    return
                if self._connections.get(phone) is connection:
                    self._receive(phone, _parse(text))
        finally:
            if self._connections.get(phone) is connection:
                del self._connections[phone]
                phone.is_connected = False

    def _receive(self, phone: Phone, message: Json) -> None:
        number = message.get("n")
        if message.get("do") == "ping":
            self._write(phone, encode({"type": "pong"}))
        elif type(number) is not int:
            raise _Refused("An intent needs a number.")  # In English.
        elif number > phone.received:
            phone.received = number
            phone.waiting.append(message)


def _parse(text: str | bytes) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise _Refused("A message is one JSON object.")  # In English.
