"""Writes docs/level.schema.json from the games' symbols and house rules.

Run from the project's folder: python -m tools.schema
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.core.grid import MAX_SIDE
from engine.core.level import HouseRule
from engine.formats.levels.reading import LONGEST_PROSE
from engine.formats.levels.values import MEDALS
from engine.game import Game

PATH = Path(__file__).parent.parent / "docs" / "level.schema.json"


def schema_text(games: Sequence[Game]) -> str:
    prose = {key: {"type": "string", "maxLength": longest} for key, longest in LONGEST_PROSE.items()}
    prose["name"] = {"description": "the file's name stands in if there is none", **prose["name"]}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A level for Dice in the Dark",
        "description": "A level in its tidy form. The game reads looser files too, "
        "and 'dice-in-the-dark check' also tests the map itself.",
        "type": "object",
        "required": ["game", "map"],
        "properties": {
            "game": {"description": "which game the level is for", "enum": [game.id for game in games]},
            **prose,
            "medals": {
                "description": "the scores for bronze, silver and gold",
                "type": "array",
                "items": {"type": "integer", "minimum": 0},
                "minItems": len(MEDALS),
                "maxItems": len(MEDALS),
            },
            "map": {
                "description": "one row a line, or a list of rows; all rows are one length",
                "type": ["string", "array"],
                "items": {"type": "string"},
                "minItems": 1,
                "maxItems": MAX_SIDE,
            },
            "rules": {"description": "house rules", "type": ["object", "null"]},
        },
        "allOf": [_game(game) for game in games],
    }
    return json.dumps(schema, indent=2) + "\n"


def _game(game: Game) -> dict[str, object]:
    letters = "".join(dict.fromkeys(game.letters + game.letters.lower()))
    pattern = "^[#" + re.sub(r"[][\\-]", r"\\\g<0>", letters) + r"\s]*$"
    legend = ", ".join(f"{label} {symbol.name}" for label, symbol in game.legend)
    rules = {rule.key: _house_rule(rule) for rule in game.house_rules}
    return {
        "if": {"properties": {"game": {"const": game.id}}, "required": ["game"]},
        "then": {
            "properties": {
                "map": {"description": legend, "pattern": pattern, "items": {"pattern": pattern}},
                "rules": {"properties": rules, "additionalProperties": False},
            }
        },
    }


def _house_rule(rule: HouseRule) -> dict[str, object]:
    values: dict[str, object] = {"type": "integer", "minimum": rule.least}
    if rule.is_switch:
        values = {"type": ["boolean", "string"], "enum": [True, False, "yes", "no"]}
    return {"description": rule.meaning, **values, "default": rule.default}


if __name__ == "__main__":
    PATH.write_text(schema_text(GAMES), encoding="utf-8", newline="\n")
