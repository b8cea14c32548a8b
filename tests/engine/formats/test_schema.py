"""The JSON Schema and the manual's examples say what the reader and the games say."""

import json
import re
import string
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from engine.formats import pack_file
from engine.formats.levels.presentation import KEYS
from engine.formats.records import read_record
from tests.engine.formats.samples import loaded, saved
from tools.schema import PACK_PATH, PATH, pack_schema_text, schema_text

DOCS = Path(__file__).parents[3] / "docs"
SCHEMA = json.loads((DOCS / "level.schema.json").read_text(encoding="utf-8"))
BY_GAME = {case["if"]["properties"]["game"]["const"]: case["then"]["properties"] for case in SCHEMA["allOf"]}


def test_the_examples_in_the_manual(tmp_path):
    level, record = re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / "formats.md").read_text(encoding="utf-8"))
    assert loaded(tmp_path, level).rules["spawn_every"] == 4
    assert len(read_record(saved(tmp_path, record), GAMES)[1].moves) == 5


def test_the_schema_is_current():
    assert PATH.read_text(encoding="utf-8") == schema_text(GAMES), "Run: python -m tools.schema"
    assert PACK_PATH.read_text(encoding="utf-8") == pack_schema_text(GAMES), "Run: python -m tools.schema"


def test_the_schema_has_every_key():
    assert tuple(SCHEMA["properties"]) == (*KEYS, "dice", "monsters", "charms", "names")
    assert tuple(json.loads(PACK_PATH.read_text(encoding="utf-8"))["properties"]) == pack_file.KEYS


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_symbols(game):
    schema = BY_GAME[game.id]["map"]
    allowed = {char for char in string.printable if re.search(schema["pattern"], char)}
    letters = game.letters + "".join(key.free_letters for key in game.level_keys)
    assert allowed == set(f"{letters}{letters.lower()}#{string.whitespace}")
    assert schema["items"]["pattern"] == schema["pattern"]
    assert schema["description"] == ", ".join(f"{label} {symbol.name}" for label, symbol in game.legend)
