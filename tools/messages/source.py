"""Reads the source for its messages, and for English that should be one."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = tuple(ROOT / name for name in ("engine", "monsterchase", "cavegame"))
WORDS = ROOT / "engine" / "core" / "words.py"

# What each call's first arguments are.
_CALLS = {
    "tr": ("text",),
    "Message": ("text",),
    "tr_n": ("text", "plural"),
    "Plural": ("text", "plural"),
    "tr_in": ("context", "text"),
}
_PROSE = re.compile(
    r"\b[A-Z][a-z]+ [a-z]+|\b[a-z]+ [a-z]+ [a-z]+|[a-z]{2}[.!?]$|^(?!M[ne]$|C[cfs]$)[A-Z][a-z]+[ :]*$"
)
_MARKUP = re.compile(r'[a-z]="|</?[a-z]+[ >]|; *[a-z-]+:')
# Their text is for programmers.
_UNTRANSLATED_CALLS = re.compile(
    r"(log|logg|.*TypeVar|re\.|.*add_argument|.*add_parser|.*Parser|cast|Assertion|Runtime)"
)


class Found(NamedTuple):
    path: Path
    line: int
    text: str
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        return f"{self.path.relative_to(ROOT)}:{self.line}: {self.text[:110]!r}"


def _files(paths: Iterable[Path]) -> list[Path]:
    return sorted(file for path in paths for file in ([path] if path.is_file() else path.rglob("*.py")))


def _is_message(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in _CALLS


def messages(paths: Iterable[Path] = PACKAGES) -> Iterator[Found]:
    """By the syntax tree, since Babel's own reader misses calls that are nested or in an f-string."""
    for path in _files(paths):
        calls = filter(_is_message, ast.walk(ast.parse(path.read_bytes())))
        for call in sorted(calls, key=lambda call: call.lineno):
            parts = dict(zip(_CALLS[ast.unparse(call.func).split(".")[-1]], call.args, strict=False))
            if all(isinstance(part, ast.Constant) for part in parts.values()):
                yield Found(path, call.lineno, **{name: part.value for name, part in parts.items()})
            elif path != WORDS:
                raise ValueError(f"{Found(path, call.lineno, ast.unparse(call))} must be given plain text.")


def loose_english(paths: Iterable[Path] = PACKAGES) -> Iterator[Found]:
    """Text that looks like prose, and is no message. `# In English.` lets a line through, or a table that it opens."""
    for path in _files(paths):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        tree = ast.parse(source)
        tree.body = [
            each
            for each in tree.body
            if not (isinstance(each, ast.Assign) and "# In English" in lines[each.lineno - 1])
        ]
        for node in _texts(tree):
            is_excused = any("# In English" in line for line in lines[node.lineno - 1 : node.end_lineno + 1])
            if _PROSE.search(node.value) and not _MARKUP.search(node.value) and not is_excused:
                yield Found(path, node.lineno, node.value)


def _texts(node: ast.AST) -> Iterator[ast.Constant]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.Assign(targets=[ast.Name(id="__all__")]):
            return
        case ast.Constant(value=str()):
            yield node
        case ast.Call() if _is_message(node):
            children = [child for child in children if not isinstance(child, ast.Constant)]
        case ast.Call() if _UNTRANSLATED_CALLS.match(ast.unparse(node.func)):
            return
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in children:
        if child not in annotations:
            yield from _texts(child)
