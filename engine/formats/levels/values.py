"""A level's numbers and switches, from the text as typed. Each reader raises ValueError with the cure."""

import re
import unicodedata

from engine.core.level import HouseRule
from engine.formats.problems import shown
from engine.formats.reader.nodes import ListNode, MappingNode, Node, TextNode, squashed

MEDALS = ("bronze", "silver", "gold")
DICE_EXAMPLE = "dice: [[3, 5], [2, 2]]"
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _typed(node: Node) -> str:
    return (
        unicodedata.normalize("NFKC", node.value[:100]).strip().lower() if isinstance(node, TextNode) else ""
    )


def house_rule(rule: HouseRule, node: Node, in_record: bool) -> int:
    """A record is not held to the upper limit: it may be older than that, and a mode may add to a rule."""
    text = _typed(node).rstrip(",;")
    found = f", not {shown(text)}" if text else ""
    if rule.is_switch:
        if text not in _SWITCH:
            raise ValueError(f"'{rule.key}' must be true or false (or yes or no){found}.")
        return _SWITCH[text]
    units = (*rule.key.split("_"), str(rule.meaning).lower())
    number = _minutes(text) if ":" in text and rule.key.endswith("minutes") else _whole(text, units)
    if number is None or number < rule.least:
        raise ValueError(
            f"'{rule.key}' must be a whole number from {rule.least}{found}. "
            f"Write it in digits, like '{rule.key}: {rule.default}'."
        )
    if number > rule.most and not in_record:
        raise ValueError(f"'{rule.key}' is too large: the limit is {rule.most:,}. Write a smaller number.")
    return number


def _whole(text: str, units: tuple[str, ...] = ()) -> int | None:
    """A unit may follow if the rule itself speaks of it: `30 min`, `5 rounds`."""
    found = re.fullmatch(r"\+?(\d{1,100})(?:[.,]00?)? ?([a-z]{2,})?\.?", text)
    if not found:
        return None
    unit = (found[2] or "").removesuffix("s")
    return int(found[1]) if not unit or any(each.startswith(unit) for each in units) else None


def _minutes(text: str) -> int | None:
    if found := re.fullmatch(r"(\d{1,2}):([0-5]\d):00", text):
        return int(found[1]) * 60 + int(found[2])
    found = re.fullmatch(r"(\d{1,4}):00", text)
    # 1:00 may well mean an hour; 45:00 does not mean 45 of them.
    return int(found[1]) if found and int(found[1]) not in (1, 2, 3, 4) else None


def dice(node: Node, round_number: int) -> tuple[int, ...]:
    """One round's: `[3, 5]`, or without the brackets `3, 5` or `3 5`."""
    texts = [*map(_typed, node.items)] if isinstance(node, ListNode) else re.split(r"[,;\s]+", _typed(node))
    if not isinstance(node, ListNode) and len(texts) < 2:
        raise ValueError(f"Round {round_number} needs its own list of dice. Write it like '{DICE_EXAMPLE}'.")
    faces = [_whole(text) or 0 for text in texts]
    for text, face in zip(texts, faces, strict=True):
        if not 1 <= face <= 6:
            raise ValueError(f"Round {round_number} has the die {shown(text)}. Write a number from 1 to 6.")
    return tuple(faces)


def medals(node: Node, downward: bool) -> tuple[int, ...]:
    if isinstance(node, MappingNode):
        named = {squashed(key.value): value for key, value in node.pairs}
        texts = [_typed(named[name]) for name in MEDALS if name in named and len(node.pairs) == len(MEDALS)]
    else:
        texts = (
            [*map(_typed, node.items)] if isinstance(node, ListNode) else re.split(r"[,\s]+", _typed(node))
        )
    scores = [score for text in texts if (score := _whole(text)) is not None]
    if not len(texts) == len(scores) == len(MEDALS) or scores != sorted(scores, reverse=downward):
        what, example = ("most rounds", [12, 9, 7]) if downward else ("scores", [5, 15, 30])
        raise ValueError(f"'medals' is ignored. Give the {what} for bronze, silver and gold, like {example}.")
    return tuple(scores)
