"""A level's numbers and switches, from the text as typed. Each reader raises ValueError with the cure."""

import re
import unicodedata

from engine.core.level import HouseRule
from engine.core.words import tr
from engine.formats.nodes import ListNode, MappingNode, Node, TextNode, squashed
from engine.formats.problems import shown

MEDALS = ("bronze", "silver", "gold")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _typed(node: Node) -> str:
    return (
        unicodedata.normalize("NFKC", node.value[:100]).strip().lower() if isinstance(node, TextNode) else ""
    )


def house_rule(rule: HouseRule, node: Node, in_record: bool) -> int:
    """A record is not held to the upper limit: it may be older than that, and a mode may add to a rule."""
    text = _typed(node).rstrip(",;")
    if rule.is_switch:
        if text in _SWITCH:
            return _SWITCH[text]
        cure = tr("'{key}' must be true or false (or yes or no).", key=rule.key)
    else:
        units = (*rule.key.split("_"), rule.unit)
        number = _minutes(text) if ":" in text and rule.key.endswith("minutes") else _whole(text, units)
        if number is None or number < rule.least:
            cure = tr(
                "'{key}' must be a whole number from {least}. Write it in digits, like '{key}: {example}'.",
                key=rule.key,
                least=rule.least,
                example=rule.default,
            )
        elif number > rule.most and not in_record:
            cure = tr(
                "'{key}' is too large: the limit is {most}. Write a smaller number.",
                key=rule.key,
                most=f"{rule.most:,}",
            )
        else:
            return number
    raise ValueError(tr("{value} cannot be used.", value=shown(text)) + " " + cure if text else cure)


def is_another_kind(rule: HouseRule, node: Node) -> bool:
    """Such as a list, or words where a number belongs."""
    return not isinstance(node, TextNode) or rule.is_switch == bool(re.search(r"\d", _typed(node)))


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
        if downward:
            raise ValueError(
                tr("'medals' is ignored. Give the most rounds for bronze, silver and gold, like [12, 9, 7].")
            )
        raise ValueError(
            tr("'medals' is ignored. Give the scores for bronze, silver and gold, like [5, 15, 30].")
        )
    return tuple(scores)
