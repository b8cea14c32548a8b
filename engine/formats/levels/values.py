"""A level's numbers and switches, from the text as typed. Each reader raises ValueError with the cure."""

import re
import unicodedata

from engine.core.level import HouseRule
from engine.formats.problems import shown
from engine.formats.reader.nodes import ListNode, MappingNode, Node, TextNode, squashed

MEDALS = ("bronze", "silver", "gold")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _typed(node: Node) -> str:
    return (
        unicodedata.normalize("NFKC", node.value[:100]).strip().lower() if isinstance(node, TextNode) else ""
    )


def house_rule(rule: HouseRule, node: Node) -> int:
    text = _typed(node).rstrip(",;")
    found = f", not {shown(text)}" if text else ""
    if rule.is_switch:
        if text not in _SWITCH:
            raise ValueError(f"'{rule.key}' must be true or false (or yes or no){found}.")
        return _SWITCH[text]
    number = _minutes(text) if ":" in text and rule.key.endswith("minutes") else _whole(text, rule.meaning)
    if number is None or number < rule.least:
        raise ValueError(
            f"'{rule.key}' must be a whole number from {rule.least}{found}. "
            f"Write it in digits, like '{rule.key}: {rule.default}'."
        )
    return number


def _whole(text: str, meaning: str = "") -> int | None:
    """A unit may follow if the rule itself speaks of it: `30 min`, `5 rounds`."""
    found = re.fullmatch(r"\+?(\d{1,18})(?:[.,]00?)? ?([a-z]{2,})?\.?", text)
    if not found:
        return None
    unit = (found[2] or "").removesuffix("s")
    return int(found[1]) if not unit or meaning.lower().startswith(unit) else None


def _minutes(text: str) -> int | None:
    if found := re.fullmatch(r"(\d{1,2}):([0-5]\d):00", text):
        return int(found[1]) * 60 + int(found[2])
    found = re.fullmatch(r"(\d{1,4}):00", text)
    # 1:00 may well mean an hour; 45:00 does not mean 45 of them.
    return int(found[1]) if found and int(found[1]) not in (1, 2, 3, 4) else None


def medals(node: Node) -> tuple[int, ...]:
    if isinstance(node, MappingNode):
        named = {squashed(key.value): value for key, value in node.pairs}
        texts = [_typed(named[name]) for name in MEDALS if name in named and len(node.pairs) == len(MEDALS)]
    else:
        texts = (
            [*map(_typed, node.items)] if isinstance(node, ListNode) else re.split(r"[,\s]+", _typed(node))
        )
    scores = [score for text in texts if (score := _whole(text)) is not None]
    if not len(texts) == len(scores) == len(MEDALS) or scores != sorted(scores):
        raise ValueError(
            "'medals' is ignored. Give the scores for bronze, silver and gold, like [5, 15, 30]."
        )
    return tuple(scores)
