"""Serves the page and carries messages, in a thread of its own. Whatever it refuses never reaches the game."""

import asyncio
import json
import logging
import secrets
import socket
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from engine.phones import limits
from engine.phones.limits import Allowance
from engine.phones.lines import Connection, Gate, Line, PolledLine
from engine.phones.phone import Json, Phone, encode
from engine.phones.site import POLLED_LINE, Site, json_response

ENDED, OPENED_ELSEWHERE, FULL, BACK_LATER = 4000, 4001, 4002, 4003  # Close codes that the page knows.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)  # A stranger's bad request is not the player's news.


class _Refused(Exception):
    """A phone broke the protocol."""


class PhoneServer:
    """Listens from the moment that it is made until it is closed. Raises OSError if it cannot."""

    def __init__(
        self, site: Site, address: str, port: int, welcome: Json | None = None, known: Iterable[Phone] = ()
    ) -> None:
        """The `known` phones are those of an earlier server, whose tokens still count."""
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listener = socket.create_server((address, port), family=family)
        self.site, self.port = site, int(listener.getsockname()[1])
        self.phones = tuple(known)  # Replaced whole, so the game's loop needs no lock.
        self._welcome = welcome or {}
        self._gate = Gate()
        self._lines: dict[Phone, Line] = {}
        self._polled: dict[str, tuple[PolledLine, asyncio.Task[None]]] = {}
        # Windows' usual loop stops listening for good if a phone resets its connection as it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._closing: asyncio.Future[int] = self._loop.create_future()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def link(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{self.site.secret}"

    def close(self, code: int = ENDED) -> None:
        """What was sent before still arrives."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set_result, code)
            self._thread.join()

    # All below runs in the server's thread.

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        connection: Any = partial(Connection, self._gate)
        async with serve(
            self._talk_by_socket,
            sock=listener,
            create_connection=connection,
            process_request=self._answer,
            compression=None,
            server_header=None,
            max_size=limits.LONGEST_MESSAGE,
            open_timeout=limits.REPLY_SECONDS,
            ping_interval=4,
            ping_timeout=limits.SILENCE_SECONDS,
            close_timeout=limits.GOODBYE_SECONDS,
            logger=_SILENT,
        ) as server:
            code = await self._closing
            await asyncio.gather(*(line.close(code) for line in self._lines.values()))
            server.server.close()
            self._abort_all()

    def _abort_all(self) -> None:
        for connection in list(self._gate.open):
            connection.cut_off()
        for line, _ in self._polled.values():
            line.cut_off()

    async def _answer(self, connection: Any, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        response = self.site.answer(request, connection.sender)
        address = urlsplit(request.path)
        if response is None and address.path.endswith(POLLED_LINE):
            response = json_response(await self._poll(connection.sender, request, parse_qs(address.query)))
        if response:
            connection.close_timeout = limits.REPLY_SECONDS  # Or a weak signal would get half a file.
        return response

    async def _poll(self, sender: str, request: Request, asked: dict[str, list[str]]) -> Json:
        """A request with no `id` opens a line, one with `say` speaks on it, and one without listens."""
        name = "".join(asked.get("id", ()))
        if not name and len(self._polled) < limits.MOST_CONNECTIONS:
            name, line = secrets.token_urlsafe(12), PolledLine(sender)
            talk = asyncio.create_task(self._talk(line, request))
            talk.add_done_callback(
                lambda _: self._loop.call_later(limits.NEXT_POLL_SECONDS, self._polled.pop, name)
            )
            self._polled[name] = line, talk
        if name not in self._polled:
            return {"messages": [], "closed": CloseCode.ABNORMAL_CLOSURE}
        line, _ = self._polled[name]
        if "say" not in asked:
            return await line.news()
        line.take(asked["say"])
        return {"id": name, "messages": [], "closed": 0}

    async def _talk_by_socket(self, connection: Any) -> None:
        await self._talk(connection, connection.request)

    async def _talk(self, line: Line, request: Request) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = _parse(await asyncio.wait_for(line.recv(), limits.GREETING_SECONDS))
                if phone := self._phone_with(hello.get("token")):
                    phone.language = self.site.language_of(request)
                    await self._attend(phone, line)
                else:
                    await line.close(FULL)
            except (_Refused, TimeoutError):
                await line.close(CloseCode.POLICY_VIOLATION)

    def _phone_with(self, token: object) -> Phone | None:
        if known := {phone.token: phone for phone in self.phones}.get(str(token)):
            return known
        if len(self.phones) >= limits.MOST_PHONES:
            self.phones = tuple(each for each in self.phones if each.is_connected or each.has_seat)
        if len(self.phones) >= limits.MOST_PHONES:
            return None
        self.phones = (*self.phones, Phone())
        return self.phones[-1]

    async def _attend(self, phone: Phone, line: Line) -> None:
        older, self._lines[phone] = self._lines.get(phone), line
        phone.send = lambda text: self._loop.call_soon_threadsafe(line.write, text)
        try:
            welcome = {"type": "welcome", "token": phone.token, "ack": phone.received, **self._welcome}
            for message in filter(None, (welcome, phone.shown)):
                line.write(encode(message))
            if older:
                await older.close(OPENED_ELSEWHERE)
            allowance = Allowance(limits.MESSAGES)
            while True:
                text = await line.recv()
                if not allowance.take() or len(phone.waiting) >= limits.MOST_WAITING:
                    self._gate.floods[line.sender].take()
                    line.cut_off()
                    return
                if self._lines.get(phone) is line:
                    _receive(phone, line, _parse(text))
        finally:
            if self._lines.get(phone) is line:
                del self._lines[phone]
                phone.send = None


def _receive(phone: Phone, line: Line, message: Json) -> None:
    number = message.get("n")
    if message.get("do") == "ping":
        line.write(encode({"type": "pong"}))
    elif type(number) is not int:
        raise _Refused
    elif number > phone.received:
        phone.received = number
        phone.waiting.append(message)


def _parse(text: str | bytes) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise _Refused
