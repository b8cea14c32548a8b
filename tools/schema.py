"""Writes docs/level.schema.json and pack.schema.json from the games' symbols and house rules.

Run from the project's folder: python -m tools.schema
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from dice_in_the_dark import GAMES
from engine.core.grid import MAX_SIDE
from engine.core.level import HouseRule
from engine.formats.levels.presentation import LONGEST_PROSE
from engine.formats.levels.values import MEDALS
from engine.formats.pack_file import PROSE
from engine.game import Game

PATH = Path(__file__).parent.parent / "docs" / "level.schema.json"
PACK_PATH = PATH.with_name("pack.schema.json")
_PICTURES = {
    "description": "PNG or JPEG files in this folder, by what each stands for",
    "type": "object",
    "additionalProperties": {"type": "string"},
}


def pack_schema_text(games: Sequence[Game]) -> str:
    names = list(dict.fromkeys(name for game in games for name in game.picture_names))
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A pack.yaml for Dice in the Dark",
        "type": "object",
        "properties": {
            **{key: {"type": "string", "maxLength": LONGEST_PROSE[key]} for key in PROSE},
            "theme": {
                "description": "for levels that name none",
                "enum": [theme for game in games for theme in game.themes],
            },
            "pictures": _PICTURES | {"propertyNames": {"enum": names}},
            "levels": {
                "description": "file names in the order of play; the others follow in natural order",
                "type": "array",
                "items": {"type": "string"},
            },
        },
    }
    return json.dumps(schema, indent=2) + "\n"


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
            "theme": {"description": "one of the game's looks", "type": "string"},
            "pictures": _PICTURES,
            "medals": {
                "description": "for bronze, silver and gold: scores, or rounds where fewest wins",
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
            **{key.name: key.schema() for game in games for key in game.level_keys},
        },
        "allOf": [_game(game, games) for game in games],
    }
    return json.dumps(schema, indent=2) + "\n"


def _game(game: Game, games: Sequence[Game]) -> dict[str, object]:
    letters = game.letters + "".join(key.free_letters for key in game.level_keys)
    letters = "".join(dict.fromkeys(letters + letters.lower()))
    pattern = "^[#" + re.sub(r"[][\\-]", r"\\\g<0>", letters) + r"\s]*$"
    legend = ", ".join(f"{label} {symbol.name}" for label, symbol in game.legend)
    rules = {rule.key: _house_rule(rule) for rule in game.house_rules}
    return {
        "if": {"properties": {"game": {"const": game.id}}, "required": ["game"]},
        "then": {
            "properties": {
                "map": {"description": legend, "pattern": pattern, "items": {"pattern": pattern}},
                "rules": {"properties": rules, "additionalProperties": False},
                "theme": {"enum": game.themes},
                "pictures": {"propertyNames": {"enum": game.picture_names}},
                **{key.name: key in game.level_keys for each in games for key in each.level_keys},
            }
        },
    }


def _house_rule(rule: HouseRule) -> dict[str, object]:
    values: dict[str, object] = {"type": "integer", "minimum": rule.least, "maximum": rule.most}
    if rule.is_switch:
        values = {"type": ["boolean", "string"], "enum": [True, False, "yes", "no"]}
    return {"description": str(rule.meaning), **values, "default": rule.default}


if __name__ == "__main__":
    PATH.write_text(schema_text(GAMES), encoding="utf-8", newline="\n")
    PACK_PATH.write_text(pack_schema_text(GAMES), encoding="utf-8", newline="\n")
