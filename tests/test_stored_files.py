"""What each release stored must open, whole, in every later one."""

import datetime
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.core import dice
from engine.core.level import HouseRule, Symbol
from engine.core.rules import Setup
from engine.formats import records
from engine.formats.levels.reading import read_level
from engine.formats.records import read_record
from engine.storage import folders, scores, settings
from engine.storage.library import LevelLibrary
from engine.ui import preferences
from engine.ui.input import intents
from monsterchase.levels import challenge
from tests.cavegame.playing import cave
from tests.monsterchase.playing import chase
from tests.storing import Folder, own_packs, won

FORMAT_1 = Path(__file__).parent / "fixtures/format-1/home"
RELEASED = Path(__file__).parent / "fixtures/0.1.0"  # Written by that release's own code.
ANSWERS = json.loads((RELEASED / "answers.json").read_text(encoding="utf-8"))

NEW_RULE, NEW_TILE = HouseRule("moons", 2, "Moons", "moons", since=99), Symbol("@", "well", "wet")
GROWN = [
    replace(
        game,
        load_parts=lambda game=game: replace(game.parts, symbols=(*game.symbols, NEW_TILE)),
        load_format=lambda game=game: game.format._replace(house_rules=(*game.house_rules, NEW_RULE)),
    )
    for game in GAMES
]


@pytest.fixture(params=["today", "with a new rule and tile"])
def games(request, monkeypatch):
    if request.param == "today":
        return GAMES
    monkeypatch.setattr(records, "FORMAT", 99)
    monkeypatch.setattr(challenge, "HOUSE_RULES", GROWN[0].house_rules)
    monkeypatch.setattr(challenge, "blank_level", lambda grid, **rules: GROWN[0].level("", grid, **rules))
    monkeypatch.setitem(
        challenge.LONG_CODES, "Z", challenge.LongCode(".XOHA@", tuple(GROWN[0].default_rules))
    )
    return GROWN


def boards(home, games):
    return LevelLibrary(home, games).as_shipped(games[0])


def test_levels_keep_their_fingerprints(games):
    for kind, folder in (("shipped", folders.shipped("levels")), ("own", RELEASED / "home/levels")):
        assert {
            name: read_level(folder / name, games).level.fingerprint for name in ANSWERS[kind]
        } == ANSWERS[kind]


def test_check_prints_the_rules_that_it_did(games, capsys):
    run(games, ["check", str(RELEASED / "home/levels/garden.yaml"), "--json"])
    assert json.loads(capsys.readouterr().out)["rules"] == {"spawn_every": 3, "backtracking": False}


def test_records_replay_are_written_as_before_and_find_their_scores(games, home):
    shutil.copytree(RELEASED / "home", home)
    kept = Folder(home).scores
    for name, (moves, fingerprint) in ANSWERS["records"].items():
        _, match = records.read_record(home / name, games)
        assert (len(match.moves), match.setup.level.fingerprint) == (moves, fingerprint)
        newest = (home / name).read_text("utf-8").replace("format: 1", f"format: {records.FORMAT}", 1)
        assert records.record_text(match.setup, match.moves, match.notes) == newest
        for league in ("", "assisted"):
            assert [score.name for score in kept.table(match.setup.level, league)] == ["Zoë: #1"]


def test_friends_codes_give_the_games_that_they_did(games, home):
    shipped = boards(home, games)
    for code, answer in ANSWERS["codes"].items():
        setup = challenge.from_code(code, shipped)
        assert [setup.level.fingerprint, setup.seed] == answer
        assert challenge.code_for(setup, shipped) == code


def test_each_day_has_the_challenge_that_it_had_though_more_levels_ship(games, home, tmp_path, monkeypatch):
    shutil.copytree(folders.shipped("levels"), tmp_path / "levels")
    shutil.copytree(RELEASED / "home/levels", tmp_path / "levels/monsterchase/more")
    monkeypatch.setattr(folders, "shipped", lambda name: tmp_path / name)
    shipped = boards(home, games)
    assert len(shipped) == 10
    for day, answer in ANSWERS["daily"].items():
        setup = challenge.daily(datetime.date.fromisoformat(day), shipped)
        assert [setup.level.name, setup.seed] == answer


@pytest.mark.parametrize("games", ["with a new rule and tile"], indirect=True)
@pytest.mark.parametrize("what", ["rule", "tile"])
def test_a_level_that_uses_something_new_gets_its_own_table_and_code(games, home, tmp_path, what):
    shipped = boards(home, games)
    old = shipped[0]
    if what == "rule":
        new = replace(old, rules={**old.rules, "moons": 0})
    else:
        new = replace(old, grid=old.grid.painted({old.grid.find("H")[0]: "@"}))
    assert new.fingerprint != old.fingerprint
    code = challenge.code_for(Setup(new, seed=3), shipped)
    assert code.startswith("Z")
    assert challenge.from_code(code, shipped).level.fingerprint == new.fingerprint
    record = tmp_path / "game.yaml"
    record.write_text(records.record_text(Setup(new), [], {}), encoding="utf-8")
    assert record.read_text("utf-8").startswith("format: 99")
    assert records.read_record(record, games)[1].setup.level == new


def test_no_rule_is_newer_than_the_records():
    assert max(each.since for game in GAMES for each in game.house_rules) <= records.FORMAT


def test_scores_move_up_every_format_and_settings_stay_in_theirs(home, monkeypatch):
    shutil.copytree(RELEASED / "home", home)
    garden = read_level(home / "levels/garden.yaml", GAMES).level
    upgrades = (*scores.FORMAT.upgrades, lambda data: data | {"tallies": {"monsterchase": {"upgraded": 1}}})
    monkeypatch.setattr(scores, "FORMAT", scores.FORMAT._replace(upgrades=upgrades))
    folder = Folder(home)
    folder.scores.add(won(garden, None, upgraded=1), "game.yaml")
    folder.writer.wait()
    kept = Folder(home)
    assert (len(kept.scores.table(garden)), kept.scores.tally("monsterchase")) == (1, {"upgraded": 2})
    assert json.loads((home / "scores.yaml").read_text("utf-8"))["format"] == len(upgrades) + 1
    assert kept.settings[preferences.MUSIC] == "20%"
    assert json.loads((home / "settings.json").read_text())["format"] == settings.FORMAT.version


def test_a_folder_with_both_games_opens_whole(launch, home):
    shutil.copytree(RELEASED / "home", home)
    app = launch().app
    assert app.settings[preferences.PLAYER_NAME] == "Zoë: #1"
    assert [bool(app.saves.load(path)) for path in app.saves.unfinished()] == [True] * 4
    for game, name in zip(GAMES, ("Zoë's Garden", "Burrow"), strict=True):
        files = [file for pack in own_packs(app.library) for file in pack.levels if file.game is game]
        assert files[-1].level.name == name
        assert app.scores.tally(game.id) == {"games": 4}
    assert not app.notices.showing


def test_a_players_folder_of_format_1_opens_whole(launch, home):
    shutil.copytree(FORMAT_1, home)
    game = launch()
    app = game.app
    assert (app.settings[preferences.MUSIC], app.settings[preferences.PLAYER_NAME]) == ("20%", "Zoë: #1")
    assert app.controls.name(intents.STATUS) == "I"
    _, finished = read_record(home / "finished/game.yaml", app.games)
    (score,) = app.scores.table(finished.setup.level)
    assert (score.points, score.name, score.record) == (1, "Zoë: #1", "game.yaml")
    assert app.scores.tally("monsterchase")["rolled_3"] == 2
    game.choose("Continue")
    assert (
        len(game.scene.session.match.moves),
        game.scene.session.options.bots,
        game.scene.session.options.forgiving,
    ) == (
        20,
        ("blue", "green"),
        True,
    )
    assert not app.notices.showing


def test_a_seed_gives_the_dice_that_it_always_gave():
    """Saves, daily challenges and friends' codes all rest on this."""
    assert "".join(str(dice.roll(597735503, f"die {number}").number) for number in range(9)) == "333466643"
    forest, cavern = chase("O...O", "start a1"), cave("S.E J.M")
    assert forest.rules.die_due(forest.state) == "round 1 player"
    assert cavern.rules.die_due(cavern.state) == "die 0"
    forest = chase("O...O", "start a1, roll 1, move b1")
    assert forest.rules.die_due(forest.state) == "round 1 monster 0"


def test_a_players_folder_of_format_2_opens_whole(home):
    shutil.copytree(RELEASED.parent / "format-2/home", home)
    (pack,) = own_packs(LevelLibrary(home, GAMES))
    lane, cavern = (file.level for file in pack.levels)
    assert [lane.fingerprint, cavern.fingerprint] == ["40a1233a27d5796d", "bc2520ea7a54a514"]
    assert (lane.theme, list(lane.pictures), lane.story) == ("snow", ["stag"], "Run.\n\nNow.")
    (score,) = Folder(home).scores.table(lane)
    record = read_record(home / "finished" / score.record, GAMES)[1]
    assert (score.name, record.is_over, record.setup.level) == ("Zoë", True, replace(lane, pictures={}))
    assert read_record(home / "unfinished/cave.yaml", GAMES)[1].setup.level == cavern
