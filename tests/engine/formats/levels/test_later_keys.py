"""Stories, themes, pictures, known dice and medals for rounds: read, written and recorded."""

from dataclasses import replace

import pytest
import yaml

from dice_in_the_dark import GAMES
from engine.core.rules import Setup
from engine.formats.levels.writing import level_text
from engine.formats.records import read_record, record_text
from engine.printing.sheets import page_html
from monsterchase.rules.level_keys import DICE
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, first_error, loaded, png, read, saved

CHASE = GAMES[0]
LANE = "game: monsterchase\nmap: P..E......M\n"


@pytest.mark.parametrize("dice", ["[[1, 2], [2, 1]]", "\n  - [1, 2]\n  - [2,1]", "\n- 1 2\n- 2, 1"])
def test_ways_of_listing_dice(tmp_path, dice):
    assert DICE.of(loaded(tmp_path, f"{LANE}dice: {dice}\n")) == ((1, 2), (2, 1))


@pytest.mark.parametrize(
    ("dice", "line"),
    [("[3, 1]", 3), ("\n- [3, 1]\n- [7, 1]", 5), ("\n- [3, 1]\n- [1]\n- [1, 1]", 5)],
)
def test_wrong_dice_are_refused_at_their_line(tmp_path, dice, line):
    assert first_error(tmp_path, f"{LANE}dice: {dice}\n").line == line


def test_medals_run_downward_where_the_fewest_rounds_win(tmp_path):
    assert loaded(tmp_path, LANE + "medals: [9, 7, 5]").medals == (9, 7, 5)
    assert "most rounds" in read(tmp_path, LANE + "medals: [5, 7, 9]").problems[0].message
    assert "scores" in read(tmp_path, FOREST_TEXT + "medals: [9, 7, 5]").problems[0].message


def test_a_house_rule_has_an_upper_limit_that_old_records_are_spared(tmp_path):
    assert "limit" in first_error(tmp_path, CAVE_TEXT + "extra_hp: 999999999999999999").message
    record = "level: {game: cavegame, map: [S.E, J.M], rules: {extra_hp: 1000000000000000002}}\n"
    record += "players: [{color: red, ability: clairvoyant}]\nmoves: []"
    assert read_record(saved(tmp_path, record), GAMES)[1].setup.level.rules["extra_hp"] == 10**18 + 2


@pytest.mark.parametrize(
    "story", ["One.", "One: <b>\n\n# Two\nmap: no", " lead\n\ttab\n", "Long. " * 5000 + "End."], ids=range(4)
)
def test_they_survive_a_level_file_and_a_record(tmp_path, story):
    original = f"{LANE}dice: [[3, 1]]\n"
    pictures = {"stag": saved(tmp_path, png(), "Grandpa #1.png")}
    level = replace(loaded(tmp_path, original), story=story, ending=story, theme="snow", pictures=pictures)
    text = level_text(level, CHASE, original)
    assert (loaded(tmp_path, text), yaml.safe_load(text)["story"]) == (level, story)
    assert level_text(level, CHASE, text) == text
    record = record_text(Setup(level), [], {})
    assert record.startswith("format: 3")
    assert read_record(saved(tmp_path, record), GAMES)[1].setup.level == replace(level, pictures={})


def test_an_edit_leaves_alone_what_was_too_long_or_could_not_be_used(tmp_path):
    more = (
        f"name: {'n' * 300}\ndescription: {'d' * 6000}\ntheme: moon\npictures: {{stag: gone.png}}\ndice: 7\n"
    )
    draft = read(tmp_path, LANE + more).draft
    assert len(draft.description) == 6000
    written = yaml.safe_load(level_text(replace(draft, author="Bo"), CHASE, LANE + more))
    assert written.items() >= (yaml.safe_load(more) | {"author": "Bo"}).items()


def test_a_story_is_printed_as_text(tmp_path):
    level = replace(loaded(tmp_path, FOREST_TEXT), story="A <b>\nB\n\nC", ending="<script>")
    page = page_html(level, CHASE)
    assert '<p dir="auto">A &lt;b&gt;<br>B</p>\n<p dir="auto">C</p>' in page
    assert ">&lt;script&gt;</p>" in page


def test_words_that_run_leftward_are_set_apart_in_print_and_not_changed(tmp_path):
    name = "\u0646\u0627\u0645\u0647\u200c\u0647\u0627"
    page = page_html(replace(loaded(tmp_path, FOREST_TEXT), name=f"{name} 2", author=name), CHASE)
    assert f'<h1 dir="auto">{name} 2</h1>' in page
    assert f"by \u2068{name}\u2069." in page
