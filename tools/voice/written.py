"""Sentences as the source spells them out. Playing would seldom reach some: refusals, warnings, last questions."""

import ast
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import product
from pathlib import Path

from cavegame.rules.cave import Kind
from cavegame.rules.party import COLORS, Ability
from cavegame.team import narration
from engine.core.dice import FACES
from engine.core.grid import COMPASS
from engine.ui.input.intents import CONFIRM, Intent
from engine.ui.speech.clips import sentences
from engine.ui.widgets import sentence

_NAMES = [color.capitalize() for color in COLORS]
# What a blank can hold, by the code that fills it. A sentence with any other blank is not taken from here.
_BLANKS = {
    r".* or 'the monster'": [*_NAMES, "the monster"],
    r"name|.*(color|whose|teammate|target)\.capitalize\(\)": _NAMES,
    r"(.*\.)?ability\.label": [ability.label for ability in Ability],
    r"narration\.NAMES\[trap\]": [narration.NAMES[kind] for kind in Kind if kind.is_trap],
    r"narration\.ways\(.*": list(COMPASS.values()),
    r"face|pips": [str(face) for face in FACES],
}
_TAKES_LABELS = re.compile(r"Answer|Button|Dialog|Prompt|_ask|roll")
_NEVER_SAID = ("why_not",)  # It answers a record's moves. The screens offer only legal ones.
_BLANK = "\ue000"

HowTo = Callable[[Intent | None, str], str]


def written(module: str, how_to: HowTo) -> Iterator[str]:
    loaded = import_module(module)
    tree = ast.parse(Path(loaded.__file__ or "").read_text(encoding="utf-8"))
    for node, is_label in _nodes(tree):
        match node:
            case ast.Constant(str(text)):
                yield from _filled([text], is_label)
            case ast.JoinedStr(parts):
                yield from _filled([_part(part) for part in parts], is_label)
            case ast.Call(ast.Name("Answer"), [ast.Call() as label, *_]):
                yield from _filled([_values(label)], is_label=True)
            case ast.Call(ast.Name("Prompt"), [_, action, *_]):
                labels = (each.value for each in ast.walk(action) if isinstance(each, ast.Constant))
                yield from (how_to(CONFIRM, str(label).lower()) for label in labels)
            case ast.Call(called, [intent, ast.Constant(str(purpose))]) if _name(called) == "how_to":
                yield how_to(eval(ast.unparse(intent), vars(loaded)), purpose)


def _nodes(node: ast.AST, is_label: bool = False) -> Iterator[tuple[ast.AST, bool]]:
    """A label is spoken with a full stop that the source leaves out."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.Assert | ast.Raise) or getattr(node, "name", "") in _NEVER_SAID:
        return
    yield node, is_label
    if isinstance(node, ast.Call):
        is_label = bool(_TAKES_LABELS.fullmatch(_name(node.func)))
    elif isinstance(node, ast.Assign):
        is_label = bool(re.search(r"label|title", ast.unparse(node.targets[0])))
    elif isinstance(node, ast.Tuple) and len(node.elts) == 3:  # A label, an action and its help.
        is_label |= bool(re.match(r"lambda|partial|app\.|self\.", ast.unparse(node.elts[1])))
    elif isinstance(node, ast.FunctionDef):
        is_label = node.name.endswith("label")
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from _nodes(child, is_label)


def _name(called: ast.expr) -> str:
    return ast.unparse(called).rpartition(".")[2]


def _part(part: ast.expr) -> str | list[str]:
    """Text, or all that a blank can hold."""
    return _values(part.value) if isinstance(part, ast.FormattedValue) else str(ast.literal_eval(part))


def _values(blank: ast.expr) -> list[str]:
    code = ast.unparse(blank)
    return next((values for pattern, values in _BLANKS.items() if re.fullmatch(pattern, code)), [_BLANK])


def _filled(parts: list[str | list[str]], is_label: bool) -> Iterator[str]:
    for pieces in product(*([part] if isinstance(part, str) else part for part in parts)):
        text = "".join(pieces)
        # A blank that stands between sentences holds whole ones of its own.
        text = re.sub(f"(^|(?<=[.!?] )){_BLANK} ?(?=[A-Z])", "", sentence(text) if is_label else text)
        yield from (each for each in sentences(text) if re.fullmatch(f"[A-Z][^{_BLANK}{{.]*[.!?]", each))
