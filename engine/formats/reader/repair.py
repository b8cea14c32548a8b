"""Turning what people type into the YAML that they meant, line for line, so that positions still hold.

Only what has one meaning is repaired: indentation, the space after a colon, curly quotes, punctuation
in a name. Maps are lifted out whole and left to `maps`.
"""

import re
from dataclasses import dataclass
from itertools import accumulate, islice

from engine.core.grid import MAX_SIDE
from engine.core.words import tr
from engine.formats.nodes import MAX_DEPTH, MapNode, Unreadable, squashed, too_much
from engine.formats.quoting import quoted
from engine.formats.reader.brackets import CURLY_QUOTES, QUOTED, read_enclosed

INVISIBLE = "\u200b\u200e\u200f\u2060\xad"
DASHES = "\\-\u2013\u2014\u2022"  # Word turns a list's dashes into the other three.
BAR = r"[|>][-+1-9]{0,2}"  # What opens a block of lines.
_STORY_KEYS = {"description", "story", "ending"}  # Prose that may well run to several lines.
_LONGEST_DRAWING = 40 * MAX_SIDE  # In lines, with any comments among and after its rows.
_ANCHORED_WALL = r"\s*- +&[\w-]+ +[\"']?#"  # A row that YAML would take for a comment.
_GAP = rf"[\s{INVISIBLE}]*+"
_INDENT = re.compile(_GAP)
_DASH = re.compile(rf"(?:[{DASHES}](?=\s|$)|-(?=[A-Za-z])){_GAP}")
_KEY = re.compile(
    rf"(?:(?P<quoted>{QUOTED})|[{CURLY_QUOTES}]?(?P<bare>[\w<$/][^:=\uff1a#{CURLY_QUOTES}]{{0,999}}+)"
    rf"[{CURLY_QUOTES}]?)\s*+(?P<colon>[:=\uff1a])(?P<gap>{_GAP})"
)


@dataclass(frozen=True)
class Shape:
    """What the reader expects of one kind of file. Keys are squashed."""

    most_bytes: int
    most_values: int
    keys: frozenset[str] = frozenset()
    prose_keys: frozenset[str] = frozenset()  # Their value is the rest of the line, whatever it holds.
    map_key: str | None = None


class Repairer:
    def __init__(self, text: str, shape: Shape) -> None:
        self._text, self._shape = text, shape
        self.raw = text.split("\n")
        self.repaired = [""] * len(self.raw)
        self.drawings: dict[int, MapNode] = {}
        self.comments: dict[int, str] = {}  # By line, outside drawings.
        self.errors: list[Unreadable] = []
        self.skipped: list[int] = []  # Lines that were left out, so that the rest can be read.
        self._starts = [0, *accumulate(len(line) + 1 for line in self.raw)]
        self._values_left = shape.most_values
        self._parents: list[tuple[int, bool]] = []  # Open keys and items: their indent, and if it is an item.
        self._wants_value = True

    def repair(self) -> None:
        """Raises Unreadable if the file is past the limits."""
        items = re.finditer(r"\n *+- [a-z]", self._text)  # Too many moves are refused at a glance.
        if excess := next(islice(items, self._shape.most_values, None), None):
            raise too_much(self._text.count("\n", 0, excess.end()), self._shape.most_values)
        at = 0
        while at < len(self.raw):
            line = self.raw[at].strip()
            if line.startswith("#"):
                self.comments[at] = line
            elif line:
                self._spend(at, 1)
                at = self._repair_line(at)
            at += 1

    def _spend(self, at: int, values: int) -> None:
        self._values_left -= values
        if self._values_left < 0:
            raise too_much(at, self._shape.most_values)

    def _repair_line(self, at: int, start: int = 0) -> int:
        """Like every method that takes a line, returns the last line that it dealt with."""
        line = self.raw[at]
        column = start or _first(line)
        if column == len(line) or line.startswith(("#", "```"), column):
            return at
        if marker := re.match(r"(?:(---)-*|(\.\.\.))(?:\s+|$)|%(YAML|TAG) .*", line):
            self.repaired[at] = marker[0] if marker[3] else f"{marker[1] or marker[2]} "
            self._parents, self._wants_value, column = [], True, marker.end()
            return self._value(at, column, -1, self.repaired[at]) if column < len(line) else at
        lead = ""
        while len(self._parents) <= MAX_DEPTH and (dash := _DASH.match(line, column)):
            self._close_parents(_width(line, column), for_item=True)
            lead = (lead or "  " * len(self._parents)) + "- "
            self._parents.append((_width(line, column), True))
            column, self._wants_value = dash.end(), True
        if lead.count("-") == 1:
            at = self._plain_items(at, line[:column], lead)
            line = self.raw[at]
        if line.startswith("? ", column) and (last := self._explicit_entry(at, column, lead)) is not None:
            return last
        key = _KEY.match(line, column)
        if key and (not lead or self._is_surely_key(key)):
            return self._entry(at, key, key.end(), _width(line, column), lead)
        if not self._wants_value or (self._shape.keys and not self._parents and line[column] not in "{[!&"):
            message = tr(
                "This line belongs to no key. "
                "Write it as 'key: value', with a colon, or begin it with # to make it a comment."
            )
            return self._skip(at, column, message)
        parent = self._parents[-1][0] if self._parents else -1
        last = self._value(at, column, parent, lead or "  " * len(self._parents))
        if self._parents and not self._wants_value:
            self._parents.pop()
        return last

    def _plain_items(self, at: int, dash: str, lead: str) -> int:
        """A short cut through the thousands of moves in a record. It leaves the last one unrepaired."""
        run = re.compile(rf"(?:{re.escape(dash)}[a-z][a-z0-9 ]*+\n(?={re.escape(dash)}[a-z]))*+")
        found = run.match(self._text, self._starts[at])
        end = at + (found[0].count("\n") if found else 0)
        self._spend(at, end - at)
        self.repaired[at:end] = [lead + line[len(dash) :] for line in self.raw[at:end]]
        return end

    def _close_parents(self, indent: int, for_item: bool) -> None:
        while self._parents:
            parent, is_item = self._parents[-1]
            if parent < indent or (parent == indent and for_item and not is_item):
                return  # A list may stand level with its key.
            self._parents.pop()

    def _explicit_entry(self, at: int, column: int, lead: str) -> int | None:
        """`? key` on one line and `: value` on the next. None if it is not that."""
        key = _KEY.fullmatch(f"{self._bare(at, column + 2).strip()}:")
        colon = re.match(r"\s*:(?:\s+|$)", self.raw[at + 1]) if at + 1 < len(self.raw) else None
        if not key or not colon:
            return None
        indent, rest = _width(self.raw[at], column), self.raw[at + 1][colon.end() :]
        inner = _KEY.match(rest)
        is_nested = rest.startswith("? ") or _DASH.match(rest) or (inner and self._is_surely_key(inner))
        if not is_nested or _name(key) in {*self._shape.prose_keys, self._shape.map_key}:
            return self._entry(at + 1, key, colon.end(), indent, lead)
        self._close_parents(indent, for_item=False)
        self.repaired[at] = (lead or "  " * len(self._parents)) + key[0]
        self._parents.append((indent, False))
        self._wants_value = True
        return self._repair_line(at + 1, colon.end())

    def _entry(self, at: int, key: re.Match[str], column: int, indent: int, lead: str) -> int:
        """Its value begins at `column`."""
        self._close_parents(indent, for_item=False)
        name = _name(key)
        lead = lead or "  " * len(self._parents)
        lead += (key["quoted"] or quoted(key["bare"].strip().strip(INVISIBLE))) + ": "
        self._wants_value = False
        if name == self._shape.map_key and (last := self._drawing(at, column, indent)) is not None:
            self.repaired[at] = lead
            return last
        if name in self._shape.prose_keys & _STORY_KEYS and (
            last := self._unindented(at, column, indent, name, lead)
        ):
            return last
        if name in self._shape.prose_keys and (last := self._prose(at, column, indent, lead)) is not None:
            return last
        inner = _KEY.match(self.raw[at], column)
        if inner and {name, _name(inner)} <= self._shape.keys:  # rules: minutes: 30
            self.repaired[at] = f"{lead}{{{_name(inner)}: {quoted(self._bare(at, inner.end()))}}}"
            return at
        last = self._value(at, column, indent, lead)
        if self._wants_value:
            self._parents.append((indent, False))
        return last

    def _value(self, at: int, column: int, indent: int, lead: str) -> int:
        line = self.raw[at]
        if marks := re.match(r"(?:[&!]\S*+(?:\s+|$)){1,2}", line[column:]):  # An anchor or a tag.
            lead, column = lead + " ".join(marks[0].split()) + " ", column + marks.end()
        self._wants_value = column == len(line) or line[column] == "#"
        if line.startswith(("[", "{", '"', "'", *CURLY_QUOTES), column):
            return self._enclosed(at, column, lead)
        value = self._bare(at, column)
        self.repaired[at] = lead + value
        if self._wants_value:
            return at
        if re.fullmatch(BAR, value):
            return self._block(at, indent, len(lead) - len(lead.lstrip(" -")))
        last = at
        for last in self._continuation(at, indent, is_prose=False):
            self.repaired[last] = " " * (len(lead) + 1) + self._bare(last, _first(self.raw[last]))
        return last

    def _bare(self, at: int, column: int) -> str:
        """The rest of a line, less its comment."""
        value = self.raw[at][column:]
        if "#" in value and (comment := re.search(r"(?<!\S)#.*", value)):
            self.comments[at], value = comment[0], value[: comment.start()]
        return " ".join(value.split()).strip(INVISIBLE) if not value.isprintable() else value.rstrip()

    def _enclosed(self, at: int, column: int, lead: str) -> int:
        found = read_enclosed(self._text, self._starts[at] + column, at, self._shape.most_values)
        # One that is never closed was read to the end of the file, so only a few are allowed.
        self._spend(at, found.values - 1 if found else self._shape.most_values // 4)
        if found is None:
            self.repaired[at] = lead
            return self._skip(
                at, column, tr("A quote or a bracket is opened here and never closed. Close it.")
            )
        self.comments |= found.comments
        lines = (lead + found.text).split("\n")
        last = at + len(lines) - 1
        self.repaired[at : last + 1] = lines
        self.repaired[last] += " " + self._bare(last, found.end - self._starts[last])
        return last

    def _block(self, at: int, indent: int, new_indent: int) -> int:
        last = at
        for below in range(at + 1, len(self.raw)):
            line = self.raw[below]
            if not line.strip():
                continue
            first = _first(line)
            if _width(line, first) <= indent:
                break
            self._spend(below, 1)
            self.repaired[below] = " " * (_width(line, first) - indent + new_indent) + line[first:]
            last = below
        return last

    def _continuation(self, at: int, indent: int, is_prose: bool) -> list[int]:
        """The lines over which a bare value runs on."""
        found = []
        is_item = bool(self._parents) and self._parents[-1] == (indent, True)
        for below in range(at + 1, len(self.raw)):
            line = self.raw[below]
            first = _first(line)
            if first == len(line):
                continue
            if _width(line, first) <= max(indent, 0) or line[first] == "#":
                break
            key = _KEY.match(line, first)
            if key and (_name(key) in self._shape.keys if is_prose else self._is_surely_key(key)):
                break
            if is_item and _DASH.match(line, first):
                break
            self._spend(below, 1)
            found.append(below)
        return found

    def _prose(self, at: int, column: int, indent: int, lead: str) -> int | None:
        """None if the value is proper YAML of another kind, such as text in quotes."""
        value = self.raw[at][column:].rstrip()
        if re.match(BAR + r"(\s+#|$)|![!<]|!\w+ +[\[{]|&\w+ |\[(?![^\[{*]*\])|\{(?![^\[{*]*\})", value):
            return None
        if re.fullmatch(r"\*[\w-]+", value) and self._text.find(f"&{value[1:]}", 0, self._starts[at]) >= 0:
            return None
        lines = [at, *self._continuation(at, indent, is_prose=True)]
        parts = [value, *(self.raw[below].strip() for below in lines[1:])]
        whole = re.compile(rf"\s*(?:{QUOTED})[^\S\n]*(?:#.*)?$", re.MULTILINE)
        if (closed := whole.match(self._text, self._starts[at] + column)) and not re.search(
            r"\n\w+:", closed[0]
        ):
            return None
        # `Level #2` is a name; a comment has a space after its # or a wide gap before it.
        if comment := re.search(r"(?:^|\s)#(?:\s(?!\d+$)|$).*|\s\s#.*", value):
            self.comments[at], parts[0] = comment[0].strip(), value[: comment.start()].rstrip()
        text = parts[0]
        for above, below, part in zip(lines, lines[1:], parts[1:], strict=False):
            text += ("\n" * (below - above - 1) or " ") + part
        if curly := re.fullmatch(rf"[{CURLY_QUOTES}\"](.*)[{CURLY_QUOTES}\"]", text):
            text = text if re.search('[\u201c\u201d"]', curly[1]) else curly[1]
        self.repaired[at] = lead + quoted(text.strip())
        return lines[-1]

    def _unindented(self, at: int, column: int, indent: int, name: str, lead: str) -> int | None:
        """A story that goes on at the margin is an error, but its lines are read, so that a save keeps them."""
        first, last, stray = self.raw[at][column:].strip(), at, None
        for below in range(at + 1, min(len(self.raw), at + self._shape.most_values)):
            line = self.raw[below]
            start = _first(line)
            if start < len(line) and _width(line, start) <= indent:
                key, words = _KEY.match(line, start), line.split()
                if key and (_name(key) in self._shape.keys or re.fullmatch(r"[a-z_]+", key["bare"] or "")):
                    break
                if line.startswith(("#", "---", "...", "```", "? ", ": "), start) or (
                    len(words) <= 2 and squashed(words[0]) in self._shape.keys
                ):
                    break
                stray = stray or (None if key else below)
            last = below if line.strip() else last
        if not stray or first.startswith(("[", "{", '"', "'", "&", "!")):
            return None
        message = tr(
            "This line is not indented. For several lines, write '{key}: |' and indent each under it.",
            key=name,
        )
        self.errors.append(Unreadable(stray, _first(self.raw[stray]), message))
        lines = ["" if re.fullmatch(BAR, first) else first, *map(str.strip, self.raw[at + 1 : last + 1])]
        self.repaired[at] = lead + quoted("\n".join(lines).strip())
        return last

    def _drawing(self, at: int, column: int, indent: int) -> int | None:
        """None if the map is in brackets, one quoted text or the like, which YAML reads well."""
        bar = re.match(rf"{BAR}(?!\S)|\|", self.raw[at][column:])
        column += bar.end() if bar else 0
        beside = self.raw[at][column:].strip()
        rows = [beside] if beside and beside[0] != "#" else []  # Those that are surely no comments.
        if rows and not bar and _is_for_yaml(rows[0]):
            return None
        last = at
        for below in range(at + 1, min(at + _LONGEST_DRAWING, len(self.raw))):
            line = self.raw[below].strip()
            if not line:
                continue
            if line[0] != "#":
                above = rows[-1] if rows else self.raw[last] if last > at else ""
                if self._ends_drawing(self.raw[below], indent, above):
                    break
                rows.append(self.raw[below])
                is_first = len(rows) == 1 and not bar
                if is_first and _is_for_yaml(rows[0]) and not re.match(_ANCHORED_WALL, line):
                    return None
                if len(rows) > 4 * MAX_SIDE:
                    raise Unreadable(at, 0, too_many_rows())
            last = below
        has_codes = any(re.match(r'\s*- +".*\\', row) for row in rows)  # After a backslash.
        has_anchors = any(re.match(r"\s*- +[&*]\w", row) for row in rows)
        has_walls = any(re.match(rf"{_ANCHORED_WALL}|\s*- +#", row) for row in rows)
        if not bar and (has_codes or (has_anchors and not has_walls)):
            return None
        self.drawings[at] = MapNode(at, column, last, has_bar=bool(bar))
        return last

    def _ends_drawing(self, line: str, indent: int, above: str) -> bool:
        first = _first(line)
        if re.match(r"\? +[\"']?\w{3}", line[first:]) and _width(line, first) <= indent:
            return True
        if line.startswith("```", first) or re.fullmatch(r"---+\s*(#.*)?", line):
            return True
        if line.rstrip() == "...":  # YAML's end mark, unless rows of three tiles stand at the margin too.
            return bool(above) and (above[0].isspace() or len("".join(above.split())) != 3)
        key = _KEY.match(line, first)
        if not key:
            return False
        is_word = bool(key["quoted"] or re.fullmatch(r"[\w<$][\w <$-]*", key["bare"]))
        spaced = bool(key["gap"]) or key.end() == len(line)
        if _name(key) in self._shape.keys:
            return True
        if _width(line, first) > indent:
            return is_word and spaced and bool(re.search(r"\w{3}", key[0]))
        return is_word or spaced

    def _is_surely_key(self, key: re.Match[str]) -> bool:
        spaced = bool(key["gap"]) or key.end() == len(key.string)
        return (key["colon"] == ":" and spaced) or _name(key) in self._shape.keys

    def _skip(self, at: int, column: int, message: str) -> int:
        self.errors.append(Unreadable(at, column, message))
        self.skipped.append(at)
        return at


def too_many_rows() -> str:
    return tr(
        "The map is too large: the size limit is {most} by {most} tiles. Take out some rows.", most=MAX_SIDE
    )


def _is_for_yaml(row: str) -> bool:
    if re.match(r"\s*[\"']", row):
        return "\\" in row or not re.match(rf"\s*(?:{QUOTED})", row)
    return bool(re.match(rf"\s*(?:-\s+)?(?:\[|\{{|[&*]\w+(?:\s|$)|!!)|\s*-\s+(?:-\s|{BAR}\s*$)", row))


def _first(line: str) -> int:
    return found.end() if (found := _INDENT.match(line)) else 0


def _name(key: re.Match[str]) -> str:
    return squashed(key["quoted"] or key["bare"])


def _width(line: str, column: int) -> int:
    return len(line[:column].expandtabs(4)) - sum(line.count(char, 0, column) for char in INVISIBLE)
