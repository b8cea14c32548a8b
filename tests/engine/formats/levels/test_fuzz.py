"""Seeded property tests of the reader and the writers, with and without PyYAML's C parser."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dice_in_the_dark import GAMES
from engine.core.grid import Grid
from engine.core.rules import Setup
from engine.formats.levels.writing import level_text
from engine.formats.problems import Refused
from engine.formats.reader.document import read_data
from engine.formats.records import is_record, read_record, record_text
from tests.engine.formats.samples import FIXTURES, FOREST_TEXT, loaded, read, saved

seeded = settings(
    max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
SAMPLES = [path.read_text(encoding="utf-8") for path in sorted(FIXTURES.glob("*.yaml"))]
SCRAPS = [
    *"#:-|>[]{},'\"\\&*!?%@` \t\n\r.XO1\xa0\u2026\u201c\u200b\U0001f332",
    *(": ", "- ", " # ", "\n  ", "\n---\n", "\n...\n", "map:", "name: ", "rules:", "&a ", "*a", "!!", "no"),
]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=8).map("".join)
texts = scraps | st.text(st.characters(exclude_categories=["Cs"]), max_size=20)
data = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3)
)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(scraps) + text[at + draw(st.integers(0, 6)) :]
    return text


@pytest.fixture(autouse=True, params=["C", "Python"])
def parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)


@seeded
@given(content=damaged() | st.binary(max_size=40))
def test_no_file_breaks_a_reader(tmp_path, content):
    file = read(tmp_path, content)
    assert (file.level is None) == any(not problem.warning for problem in file.problems)
    assert all(problem.line >= 1 <= problem.column for problem in file.problems)
    is_record(file.path)
    for reader in (read_data, lambda path: read_record(path, GAMES)):
        with suppress(Refused):
            reader(file.path)


@seeded
@given(content=damaged())
def test_any_draft_is_saved_as_valid_yaml_that_reads_the_same(tmp_path, content):
    file = read(tmp_path, content)
    if file.draft:
        text = level_text(file.draft, file.game, file.text)
        assert yaml.load(text, yaml.BaseLoader)["game"] == file.game.id
        assert read(tmp_path, text).draft == file.draft


@seeded
@given(
    rows=st.lists(st.text("#X.SEJM^1", min_size=5, max_size=5), min_size=1, max_size=5),
    name=st.text("ab1 #:'\"-\n\xe9", min_size=1, max_size=12).map(lambda text: f"{text}."),
    is_list=st.booleans(),
    style=st.sampled_from([None, '"', "'", "|", "json"]),
    flow=st.sampled_from([None, True, False]),
)
def test_a_level_that_a_program_wrote_reads_as_written(tmp_path, rows, name, is_list, style, flow):
    level = {"game": "cavegame", "name": name, "map": rows if is_list else "\n".join(rows)}
    if style == "json":
        text = json.dumps(level, indent="\t" if flow else None)
    else:
        text = yaml.safe_dump(level, default_style=style, default_flow_style=flow)
    draft = read(tmp_path, text).draft
    assert (draft.name, draft.grid) == (name, Grid(tuple(row.replace("#", "X") for row in rows)))


@seeded
@given(value=st.dictionaries(texts, data, max_size=4))
def test_json_is_read_as_data(tmp_path, value):
    text = json.dumps(value)
    assert read_data(saved(tmp_path, text)) == value


@seeded
@given(name=texts.filter(bool), pairs=st.dictionaries(texts, texts, max_size=3), seed=st.integers())
def test_any_text_survives_a_level_and_a_record(tmp_path, name, pairs, seed):
    level = replace(loaded(tmp_path, FOREST_TEXT), name=name, author=name, description=name)
    assert loaded(tmp_path, level_text(level, GAMES[0])) == level
    setup = Setup(level, options=pairs, seed=seed)
    text = record_text(setup, [], pairs)
    _, match = read_record(saved(tmp_path, text), GAMES)
    assert (match.setup, match.notes) == (setup, pairs)
    plain = yaml.safe_load(text)
    assert (plain["level"]["name"], plain.get("notes", {})) == (name, pairs)
