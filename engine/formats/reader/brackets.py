"""Finding where a value in brackets or quotes ends, and repairing what people type inside it."""

import re
from typing import NamedTuple

from engine.formats.nodes import MAX_DEPTH, too_deep, too_much
from engine.formats.quoting import quoted

CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"
QUOTED = r""""(?:[^"\\]++|\\[\s\S])*+"|'(?:[^']++|'')*+'"""

# Rows like #S.E# or # S . E #, which are told from comments by the comma or bracket that follows.
_ROW = r"(?:[#.^\w]{2,128}+|[#](?=[,\]])|[#.^\w](?: [#.^\w]){1,127}+)(?= *+,|\s*+\])"
_TOKEN = rf"""(?x)
    (?P<quoted>{QUOTED})
  | (?P<opening>[\[{{]) | (?P<closing>[\]}}])
  | [{CURLY_QUOTES}](?P<curly>[^{CURLY_QUOTES}\n]*+)[{CURLY_QUOTES}]
  | (?P<row>(?=\S)(?=[^,\]\n]{{0,255}}\#)(?![#.^\w]{{0,127}}[a-z]{{3}}){_ROW.replace(" ", "[ ]")})
  | (?P<comment>\#.*)
  | (?P<key>[A-Za-z_]++|\d(?=:[A-Za-z\[])):(?=[^\s/])
  | (?P<unclosed>["'])
  | (?P<plain>[^\s,:](?:[^\s,:\[\]{{}}]|[^\S\n]++(?![\#,:\]}}\n]))*+)
  | (?P<space>[^\S \n]++)
"""


class Enclosed(NamedTuple):
    text: str  # Repaired, with as many lines as it had.
    end: int
    values: int
    comments: dict[int, str]  # By line.


def read_enclosed(text: str, start: int, line: int, most_values: int) -> Enclosed | None:
    """The value that opens at `start`, which is on `line`. None if it is never closed."""
    pieces, comments = [], {}
    done = counted = start
    depth = values = 0
    for token in re.compile(_TOKEN).finditer(text, start):
        kind = token.lastgroup
        values += kind not in ("closing", "space", "comment")
        if values > most_values:
            raise too_much(line, most_values)
        if kind == "unclosed":
            return None
        if kind == "comment":
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            comments[line] = token[0]
        depth += (kind == "opening") - (kind == "closing")
        if (repaired := _repaired(token)) is not None:
            pieces += [text[done : token.start()], repaired]
            done = token.end()
        if depth > MAX_DEPTH:
            raise too_deep(line, 0)
        if depth <= 0:
            return Enclosed("".join(pieces) + text[done : token.end()], token.end(), values, comments)
    return None


def _repaired(token: re.Match[str]) -> str | None:
    match token.lastgroup:
        case "curly" | "row":
            return quoted(token[token.lastgroup])
        case "key":
            return token[0] + " "
        case "comment":
            return ""
        case "plain" if "?" in token[0][1:] and token.string[token.start() - 1] != ":":
            return quoted(token[0].strip())  # Only one of PyYAML's two parsers allows a bare ? here.
        case "plain" | "space" if not token[0].isprintable():
            return re.sub(r"\s", " ", token[0])
        case "quoted" if token[0][0] == '"' and "\\u" in token[0]:
            # JSON writes an emoji as two codes, which YAML wants as one.
            return re.sub(r"(?i)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", _joined, token[0])
    return None


def _joined(codes: re.Match[str]) -> str:
    return bytes.fromhex(codes[1] + codes[2]).decode("utf-16-be") if codes[1] else codes[0]
