"""What the server answers over HTTP: a fixed list of files, all behind the link's secret."""

import html
import secrets
from collections import defaultdict
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path
from string import Template
from urllib.parse import quote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from engine.core.words import Message, language, tr
from engine.phones.limits import WRONG_GUESSES, Allowance

SECRET_LENGTH = 8
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that looks like another.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".ogg": "audio/ogg",
}
_WRONG_LINK = Message(
    "That is not this game's link. Scan the code on the big screen, or type the whole address."
)
_SLOW_DOWN = Message("Too many wrong links. Wait a few seconds, then scan the code on the big screen.")


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(SECRET_LENGTH))


class Site:
    def __init__(self, files: Mapping[str, Path], secret: str, words: Mapping[str, Message]) -> None:
        """`words` fill the page's blanks, which are written like ${title}."""
        self.secret, self._words = secret, words
        self.was_reached = False  # By anything at all, so the network and the firewall let it through.
        self.was_opened = False
        self._files = {name: path for name, path in files.items() if path.suffix in _TYPES}
        self._guesses: dict[str, Allowance] = defaultdict(lambda: Allowance(WRONG_GUESSES))
        self._last_guess: dict[str, str] = {}

    def answer(self, request: Request, sender: str) -> Response | None:
        """None lets a WebSocket open."""
        self.was_reached = True
        guess, slash, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        if self._guesses[sender].left < 1:  # Even for the right one, or guessing would be no slower.
            return _words(HTTPStatus.TOO_MANY_REQUESTS, _SLOW_DOWN())
        if not secrets.compare_digest(ascii(guess.lower()), ascii(self.secret)):
            # A browser's own search for an icon is no guess, and all of an old page's requests are one.
            if len(guess) == SECRET_LENGTH and guess != self._last_guess.get(sender):
                self._guesses[sender].take()
                self._last_guess[sender] = guess
            return _words(HTTPStatus.NOT_FOUND, _WRONG_LINK())
        self.was_opened = True
        host = "".join(request.headers.get_all("Host"))  # In English.
        if request.headers.get_all("Origin") not in ([], [f"http://{host}"]):  # In English.
            return _words(HTTPStatus.FORBIDDEN, tr("Only the game's own page may ask for this."))
        if not slash or guess != self.secret:
            return _response(HTTPStatus.FOUND, b"", {"Location": f"/{self.secret}/"})  # In English.
        return None if name == "ws" else self._file(name or "index.html", host)

    def _file(self, name: str, host: str) -> Response:
        path = self._files.get(name)
        if path is None:
            return _words(HTTPStatus.NOT_FOUND, tr("There is no such file."))
        headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": "private, max-age=86400"}
        if path.suffix != ".html":
            return _response(HTTPStatus.OK, path.read_bytes(), headers)
        socket = f"ws://{quote(host, safe=':[]')}"  # Older Safari does not count it as 'self'.
        policy = (
            f"default-src 'self'; img-src 'self' data:; connect-src 'self' {socket}; frame-ancestors 'none'"
        )
        headers |= {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}  # Languages change.
        return _response(HTTPStatus.OK, self._filled(path).encode(), headers)

    def _filled(self, page: Path) -> str:
        words = {"language": language().info().get("language", "en"), **self._words}
        escaped = {name: html.escape(str(text)) for name, text in words.items()}
        return Template(page.read_text(encoding="utf-8")).substitute(escaped)


def _words(status: HTTPStatus, text: str) -> Response:
    return _response(status, text.encode(), {"Content-Type": "text/plain; charset=utf-8"})


def _response(status: HTTPStatus, body: bytes, headers: Mapping[str, str]) -> Response:
    always = {
        "Content-Length": str(len(body)),
        "Connection": "close",  # In English.
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status, status.phrase, Headers({**always, **headers}), body)
