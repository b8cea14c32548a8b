"""The folder that release 0.2.0 wrote opens whole."""

import json
import shutil

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.formats import records
from engine.formats.levels.reading import read_level
from engine.storage.folders import shipped
from engine.ui import preferences
from tests.engine.formats.samples import FIXTURES

RELEASED = FIXTURES.parent / "0.2.0"
ANSWERS = json.loads((RELEASED / "answers.json").read_text(encoding="utf-8"))


def test_every_released_level_keeps_its_fingerprint():
    """Those that have been redrawn since are kept beside the answers."""
    folders = RELEASED / "shipped", shipped("levels")
    files = {
        name: next(each / name for each in folders if (each / name).exists()) for name in ANSWERS["shipped"]
    }
    now = {name: read_level(path, GAMES).level.fingerprint for name, path in files.items()}
    assert now == ANSWERS["shipped"]


@pytest.mark.parametrize("name", ANSWERS["records"])
def test_a_save_needs_no_forgiving_and_reads_the_same_with_it(name, monkeypatch, tmp_path):
    path, edited = RELEASED / "home" / name, tmp_path / "edited.yaml"
    edited.write_bytes(b"# Ours.\r\n" + path.read_bytes())
    _, typed = records.read_record(edited, GAMES)
    newest = tmp_path / "newest.yaml"
    newest.write_text(records.record_text(typed.setup, typed.moves, typed.notes), encoding="utf-8")
    assert newest.read_text(encoding="utf-8").startswith("format: 3\n")
    monkeypatch.setattr(records, "Document", None)
    for _, match in (records.read_record(each, GAMES) for each in (path, newest)):
        assert [len(match.moves), match.setup.level.fingerprint] == ANSWERS["records"][name]
        assert (match.setup, match.moves, match.notes) == (typed.setup, typed.moves, typed.notes)


def test_its_settings_saves_scores_and_levels_are_all_there(launch, home):
    shutil.copytree(RELEASED / "home", home, ignore=shutil.ignore_patterns("drafts"))
    app = launch().app
    assert (app.settings[preferences.PLAYER_NAME], app.settings[preferences.MUSIC]) == ("Zoë: #1", "20%")
    assert [bool(app.saves.load(path)) for path in app.saves.unfinished()] == [True] * 3
    clearing = app.library.as_shipped(GAMES[0])[0]
    assert [(score.points, score.name) for score in app.scores.table(clearing)] == [(1, "Zoë: #1")]
    assert app.library.file(home / "levels/generated.yaml").level.blurb == ""
    assert read_level(RELEASED / "home/drafts/1-1.yaml", GAMES).problems == ()
    assert not app.notices.showing


def test_every_shipped_level_is_plain_yaml_for_other_tools_too():
    for path in shipped("levels").rglob("*.yaml"):
        assert "name" in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader), path
