"""Finding a map's rows, however they were written, and telling a row of # walls from a comment."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.core.grid import FLOOR, MAX_SIDE
from engine.core.words import tr
from engine.formats.nodes import ListNode, MapNode, Node, TextNode
from engine.formats.reader.brackets import CURLY_QUOTES, QUOTED
from engine.formats.reader.cells import LONGEST_LINE, MapRow, tiles, without_commas
from engine.formats.reader.document import Document
from engine.formats.reader.repair import BAR, DASHES, INVISIBLE


@dataclass(frozen=True)
class _Line:
    """What one line of a drawing would be as a row."""

    indent: int
    column: int
    text: str
    width: int
    comment: str
    is_item: bool
    is_sure: bool  # Nobody could take it for a comment.
    is_prose: bool
    is_quoted: bool


class RowFinder:
    def __init__(self, document: Document, letters: str) -> None:
        self._document = document
        self._not_letters = str.maketrans("", "", letters + "#")

    def rows(self, node: Node) -> list[MapRow]:
        """With the blank lines among and round them."""
        if isinstance(node, MapNode):
            drawn = self._with_aliases(self._drawn_rows(node))
            return sorted([*drawn, *self._blank_lines(node)], key=lambda row: row.line)
        parts = node.items if isinstance(node, ListNode) else [node]
        rows = [row for part in parts for row in self._parsed_rows(part)]
        if rows:
            self._refuse_lost_rows(node, max(len(tiles(row.text)) for row in rows))
        return rows

    def _drawn_rows(self, drawing: MapNode) -> list[MapRow]:
        raw = self._document.lines
        lines = {}
        for at in range(drawing.line, drawing.last_line + 1):
            text = " " * drawing.column + raw[at][drawing.column :] if at == drawing.line else raw[at]
            if text and (line := self._split_line(text, drawing.has_bar)):
                lines[at] = line
        self._take_back_walls(lines)
        key_indent = len(raw[drawing.line]) - len(raw[drawing.line].lstrip())
        sure = [line for line in lines.values() if line.is_sure]
        tiled = [line for line in lines.values() if not line.is_prose]
        is_list = any(line.is_item for line in sure)
        indented = [] if is_list else [line for line in tiled if line.indent > key_indent]
        likely = indented or sure or tiled
        width, margin = _usual([line.width for line in likely]), _usual([line.indent for line in likely])
        length = _usual([len(line.text) for line in likely])

        rows: list[MapRow] = []
        touches = True  # No blank line has come since the last row.
        for at, line in lines.items():
            touches = touches and (at - 1 in lines or at - 1 <= drawing.line)
            if line.is_sure:
                is_row = True
            elif at == drawing.line:
                is_row = not line.is_prose and line.width == width
            elif line.is_prose:  # With no space in it and just the right length, it may be a row with typos.
                is_row = line.indent == margin and self._judge_words(at, line, width, length, touches)
            elif line.is_item or (line.indent > key_indent and not is_list):
                is_row = line.width > 1 or width == 1
            elif margin <= key_indent and not is_list:  # The rows stand at the margin, like comments.
                is_row = line.width == width or (touches and line.width > 1)
            else:
                is_row = touches and self._judge_stray(at, line, width)
            if is_row:
                before, after = raw[at][: line.column], raw[at][line.column + len(line.text) :]
                row = MapRow(at, line.column, line.text)
                before = " " * line.column if at == drawing.line else re.sub(f"[{DASHES}]\t?", " ", before)
                after = "" if line.comment else after
                rows.append(row if line.is_quoted else replace(row, before=before, after=after))
                touches = True
                if len(rows) > MAX_SIDE:
                    break
            if comment := line.comment if is_row else f"{line.text} {line.comment}".strip():
                self._document.comments[at] = comment
        return rows

    def _blank_lines(self, drawing: MapNode) -> Iterator[MapRow]:
        raw = self._document.lines
        for at in range(drawing.line + 1, min(len(raw), drawing.last_line + MAX_SIDE)):
            if not raw[at].strip():
                yield MapRow(at, len(raw[at]), "", raw[at][:LONGEST_LINE])
            elif at > drawing.last_line:
                return

    def _with_aliases(self, rows: list[MapRow]) -> Iterator[MapRow]:
        """YAML's way to repeat a row: `&wall ####`, and later `*wall`."""
        named: dict[str, MapRow] = {}
        for row in rows:
            if anchor := re.match(r"&([\w-]+) +", row.text):
                text = row.text[anchor.end() :].strip("\"'")
                row = named[f"*{anchor[1]}"] = replace(row, column=row.column + anchor.end(), text=text)
            yield replace(row, text=named[row.text].text) if row.text in named else row

    def _take_back_walls(self, lines: dict[int, _Line]) -> None:
        """In a maze drawn with spaces, the end of `#S  # E` is no comment: the row is as long as the others."""
        lengths = {len(line.text) for line in lines.values() if not line.comment and not line.is_prose}
        for at, line in lines.items():
            if line.comment and not line.is_quoted and not tiles(line.comment).translate(self._not_letters):
                text = self._document.lines[at][line.column :].rstrip()
                if len(text) in lengths:
                    lines[at] = replace(line, text=text, comment="", width=len(tiles(text)))

    def _judge_words(self, at: int, line: _Line, width: int, length: int, touches: bool) -> bool:
        """A line that begins with # and holds more than symbols: a row with typos, or a comment."""
        if touches and " " not in line.text and line.width == width:
            return True
        strangers = len(tiles(line.text).translate(self._not_letters))
        is_near = abs(line.width - width) <= 1 or abs(len(line.text) - length) <= 1
        if not is_near or strangers > max(1, line.width // 3) or re.match(r"#\s*- ", line.text):
            return False
        if touches and not re.match(r"#+ +[^\W\d]{2}", line.text):
            return True
        if strangers == 1:
            message = tr(
                "This was read as a comment. If it is a row, mend its typo, or write its walls as X."
            )
            self._document.report_at(at, line.column, message, warning=True)
        return False

    def _judge_stray(self, at: int, line: _Line, width: int) -> bool:
        """A line of tiles that stands where a comment would. Either reading is said aloud."""
        if line.width == width:
            message = tr(
                "This was read as a row. Indent it like the others, or add a word if it is a comment."
            )
        else:
            message = tr("This was read as a comment. If it is a row, indent it like the others.")
        if abs(line.width - width) <= 2:
            self._document.report_at(at, line.column, message, warning=True)
        return line.width == width

    def _split_line(self, whole: str, has_bar: bool) -> _Line | None:
        text = whole.strip().strip(INVISIBLE).strip()
        if not text or re.fullmatch(BAR, text):
            return None
        indent = column = whole.index(text[0])
        dash = re.match(rf"[{DASHES}](?:\s+|$)" if has_bar else rf"[{DASHES}]\s*", text)
        if dash:
            text, column = text[dash.end() :], column + dash.end()
            if not text:
                return None
        curly = f"[{CURLY_QUOTES}\"'][^{CURLY_QUOTES}\"']*+[{CURLY_QUOTES}\"']"
        if found := re.fullmatch(rf"({QUOTED}|{curly})\s*+,?\s*+(#.*)?", text):
            text, column, comment = found[1][1:-1], column + 1, found[2] or ""
        else:
            cut = self._comment_start(text[:LONGEST_LINE])
            text, comment = (text[:cut].rstrip(), text[cut:]) if cut else (text, "")
        symbols = without_commas(text[:LONGEST_LINE])
        is_sure = bool(found) or not text.startswith("#")
        is_prose = not is_sure and self._is_prose(symbols)
        width = len(tiles(symbols))
        is_sure = is_sure or bool(dash and not is_prose)
        return _Line(indent, column, text, width, comment, bool(dash), is_sure, is_prose, bool(found))

    def _comment_start(self, text: str) -> int:
        """Where a comment follows the row, or 0. In `# S . # E #` every # is a wall."""
        if "#" not in text[1:] or without_commas(text) != text:
            return 0
        has_words = self._is_prose(text)
        for found in re.finditer(r"\s#(?:\S|\s(?!#))*+", text):
            start = found.start() + 1
            is_set_off = re.fullmatch(r"\S+(?: \S+)*\s\s+", text[:start]) and re.fullmatch(
                r"# [^#]+", text[start:]
            )
            if is_set_off or (has_words and self._is_prose(found[0])):
                return start
        return 0

    def _is_prose(self, text: str) -> bool:
        # Words such as "the map" are spelt with symbols alone, and more are with each new kind of tile.
        if re.search(r"(?:^|\s)# ?[A-Za-z][a-z]{2,}(?: [a-z]+)*+$", text):
            return True
        symbols = tiles(text)
        strangers = len(symbols.translate(self._not_letters))
        if not strangers or re.fullmatch(r"#\S*#\S*", text):  # Walls, whatever lies between them.
            return False
        if strangers > max(1, 0.4 * len(symbols)) or re.match(r"\s*#\s*- ", text):  # Or a list's row, put by.
            return True
        words = (word.lstrip("#").rstrip(",:!?") for word in text.split())
        return any(
            len(word) > 1 and word.isalpha() and tiles(word).translate(self._not_letters) for word in words
        )

    def _parsed_rows(self, node: Node) -> Iterator[MapRow]:
        document = self._document
        items = node.items if isinstance(node, ListNode) else []
        cells = [item for item in items if isinstance(item, TextNode)]
        if isinstance(node, ListNode) and cells == items:
            text = ""
            for cell in cells[: MAX_SIDE + 1]:  # Each where it stands, so that a fault can point at it.
                text = text.ljust(min(cell.column - node.column + len(cell.style), len(text) + 9))
                text += cell.value.strip() or FLOOR
            yield MapRow(node.line, document.raw_column(node.line, node.column), text, is_spaced=True)
        elif not isinstance(node, TextNode):
            document.report(node, tr("This is no row of a map. Write 'map: |', and under it one row a line."))
        elif node.last_line > node.line and "\n" not in node.value.strip() and node.style != "|":
            yield from self._folded_rows(node)
        elif node.value.strip("\n"):
            line, start = node.line, document.raw_column(node.line, node.column)
            for text in node.value.split("\n", 4 * MAX_SIDE):
                if text.isspace():
                    yield MapRow(line, start, "", text[:LONGEST_LINE])
                elif text:
                    for at in range(line, min(node.last_line + 1, len(document.lines), line + 4)):
                        if (column := document.lines[at].find(text, start if at == line else 0)) >= 0:
                            line, start = at, column
                            break
                    yield MapRow(line, start, text)
                    start += len(text)

    def _folded_rows(self, node: TextNode) -> Iterator[MapRow]:
        """YAML joined these lines with spaces, but the author drew them as rows."""
        lines = self._document.lines
        rest = "".join(node.value.split())
        first = node.line + (node.style == ">")
        for at in range(first, min(node.last_line + 1, len(lines), first + 4 * MAX_SIDE)):
            column = self._document.raw_column(at, node.column) if at == node.line else 0
            found = re.compile(r"[\s\"']*+([^\"',\]}]*)").match(lines[at], column)
            symbols = "".join(found[1].split()) if found else ""
            if found and symbols and rest.startswith(symbols):
                rest = rest[len(symbols) :]
                yield MapRow(at, found.start(1), found[1])
        if rest:
            self._document.report(
                node, tr("These rows run together. Write 'map: |', and under it one row a line.")
            )

    def _refuse_lost_rows(self, node: Node, width: int) -> None:
        lines = self._document.lines
        for at in range(node.line, min(node.last_line + 2, len(lines))):
            comment = self._document.comments.get(at, "")
            symbols = tiles(re.sub(rf"{QUOTED}|[,\]].*", "", comment[:LONGEST_LINE]))
            if len(symbols) == width and not symbols.translate(self._not_letters):
                message = tr("YAML takes this row for a comment. Put it in quotes, or write its walls as X.")
                self._document.report_at(at, max(0, lines[at].rfind(comment)), message)


def _usual(numbers: list[int]) -> int:
    return Counter(numbers).most_common(1)[0][0] if numbers else 0
