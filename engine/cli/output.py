"""Printing that survives any encoding, a closed pipe and a program with no console."""

import errno
import json
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from engine.formats.problems import Problem, printable

FINE, REFUSED, WRONG_CALL = 0, 1, 2


class Failure(Exception):
    """Ends a command with one error, and with this status."""

    def __init__(self, status: int, message: str, path: Path | None = None) -> None:
        super().__init__(
            f"{path}: error: {message}" if path else f"error: {message}"
        )  # In English, for scripts.
        self.status = status


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def say(text: str) -> None:
    _write(sys.stdout, text + "\n")


def say_answer(answer: Mapping[str, object], as_json: bool) -> None:
    if as_json:
        say(json.dumps(answer))
    else:
        for key, value in answer.items():
            say(f"{key}: {value if isinstance(value, str) else json.dumps(value)}")


def complain(text: str, end: str = "\n") -> None:
    _write(sys.stderr, text + end)


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        complain(str(problem))
        if problem.source.strip() and problem.column <= len(problem.source) + 1:
            complain(f"    {problem.source}\n    {'^':>{problem.column}}")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None or stream.closed:
        return
    # A file's name or a level's words must not steer the terminal.
    text = "".join(part if part in "\r\n" else printable(part) for part in re.split(r"(\n|\r$)", text))
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the second.
            raise
        # Nobody is listening, as after `| head`. Without this, Python would complain again on its way out.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
