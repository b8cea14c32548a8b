"""What the server answers over HTTP: a fixed list of files, all behind the link's secret."""

import html
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from gettext import NullTranslations
from http import HTTPStatus
from pathlib import PurePath
from string import Template
from urllib.parse import quote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from engine.core.words import Message, in_language, language, language_code, tr
from engine.phones.limits import WRONG_GUESSES, Allowance
from engine.phones.phone import Json, encode
from engine.storage.languages import Languages

Files = Mapping[str, Callable[[], bytes]]

SECRET_LENGTH = 8
SOCKET_LINE, POLLED_LINE = "ws", "line"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that looks like another.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
}
_WRONG_LINK = Message(
    "That is not this game's link. Scan the code on the big screen, or type the whole address."
)
_SLOW_DOWN = Message("Too many wrong links. Wait a few seconds, then scan the code on the big screen.")


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(SECRET_LENGTH))


class Site:
    def __init__(self, files: Files, secret: str, words: Mapping[str, Message], languages: Languages) -> None:
        """`words` fill the page's blanks, which are written like ${title}."""
        self.secret, self._words, self._languages = secret, words, languages
        self.was_reached = False  # By anything at all, so the network and the firewall let it through.
        self.was_opened = False
        self._files = {name: read for name, read in files.items() if PurePath(name).suffix in _TYPES}
        self._guesses: dict[str, Allowance] = defaultdict(lambda: Allowance(WRONG_GUESSES))
        self._last_guess: dict[str, str] = {}

    def language_of(self, request: Request) -> NullTranslations | None:
        listed = ",".join(request.headers.get_all("Accept-Language"))  # In English.
        return self._languages.load(self._languages.for_browser(listed)) if listed else None

    def answer(self, request: Request, sender: str) -> Response | None:
        """None lets it through to a line."""
        with in_language(self.language_of(request) or language()):
            return self._answer(request, sender)

    def _answer(self, request: Request, sender: str) -> Response | None:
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
        return None if name in (SOCKET_LINE, POLLED_LINE) else self._file(name or "index.html", host)

    def _file(self, name: str, host: str) -> Response:
        read, suffix = self._files.get(name), PurePath(name).suffix
        if read is None:
            return _words(HTTPStatus.NOT_FOUND, tr("There is no such file."))
        headers = {"Content-Type": _TYPES[suffix], "Cache-Control": "private, max-age=3600"}
        if suffix != ".html":
            return _response(HTTPStatus.OK, read(), headers)
        socket = f"ws://{quote(host, safe=':[]')}"  # Older Safari does not count it as 'self'.
        policy = (
            f"default-src 'self'; img-src 'self' data:; connect-src 'self' {socket}; frame-ancestors 'none'"
        )
        headers |= {"Content-Security-Policy": policy, "Cache-Control": "no-cache"}  # Languages change.
        return _response(HTTPStatus.OK, self._filled(read().decode()).encode(), headers)

    def _filled(self, page: str) -> str:
        words = {"language": language_code(), **self._words}
        escaped = {name: html.escape(str(text)) for name, text in words.items()}
        return Template(page).substitute(escaped)


def json_response(message: Json) -> Response:
    headers = {"Content-Type": "application/json", "Cache-Control": "no-store"}
    return _response(HTTPStatus.OK, encode(message).encode(), headers)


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
