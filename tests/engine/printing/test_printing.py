import re
import shutil
from base64 import b64encode
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from cavegame.levels.laws import law_of
from dice_in_the_dark import GAMES
from engine.cli.commands import run
from engine.printing.sheets import page_html
from monsterchase import narration
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.monsters import KINDS
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, filled, loaded, png
from tests.engine.printing.pages import art
from tests.monsterchase import playing


def printed_tiles(page):
    """The id of each picture on the boards, by row and column. Parsing them shows that they are sound SVG."""
    boards = [ElementTree.fromstring(svg) for svg in re.findall(r"<figure[^>]*>(.*?)</figure>", page)]
    uses = [use.attrib for board in boards for use in board.iter("use")]
    return sorted((int(use["y"]) // 100, int(use["x"]) // 100, use["href"]) for use in uses)


@pytest.mark.parametrize(("size", "sheets"), [((13, 11), 1), ((70, 33), 6)])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_tile_is_printed_once_in_its_place(game, size, sheets):
    level = game.generate(2, *size, "normal")
    page = page_html(level, game)
    tiles, printed = [tile for tile in level.grid if level.grid[tile] != "."], printed_tiles(page)
    assert [(row, column) for row, column, _ in printed] == tiles
    pairs = {(level.grid[tile], picture) for tile, (*_, picture) in zip(tiles, printed, strict=True)}
    assert len(pairs) == len(dict(pairs)) == len({picture for _, picture in pairs})
    assert page.count("<figure") == sheets
    assert set(re.findall('href="#(.*?)"', page)) <= set(re.findall('id="(.*?)"', page))
    assert not re.search(r'src=|url\([^#]|href="(?!#|data:)', page)


def test_an_author_s_words_stay_text(tmp_path):
    words = "</title><script>alert(1)</script>"
    level = replace(loaded(tmp_path, FOREST_TEXT), name=words, author=words, description=words)
    page = page_html(level, GAMES[0])
    assert "<script" not in page
    assert page.count("&lt;script&gt;") == 4


def test_the_page_tells_this_level_s_own_rules_and_materials(tmp_path):
    forest = page_html(loaded(tmp_path, FOREST_TEXT + "spawn_every: 3\nbacktracking: no"), GAMES[0])
    assert "Every 3 rounds" in forest
    assert "Visit no tile twice" in forest
    cave = page_html(loaded(tmp_path, CAVE_TEXT + "minutes: 20"), GAMES[1])
    assert "sandpaper. Where: e2" in cave
    assert "20 minutes" in cave
    assert "velcro" not in cave


PUZZLE = """game: monsterchase
name: Riddle
ending: The door swings open.
map: |
  P.L.E
  XXXX.
  Q....
monsters: {Q: {name: Grandpa, like: wolf, steps: [0, 1, 1, 2, 2, 9], picture: grandpa.png}}
charms: {6: leap}
names: {lantern: key}
dice: [[2, 1], [2, 1]]
"""
CLASS_SET = {
    "pack.yaml": "name: Year 3\npictures: {player: me.png}\n",
    "1.yaml": PUZZLE,
    "2.yaml": PUZZLE.replace("Riddle", "Again"),
    "3.yaml": CAVE_TEXT + "rounds: 12\nopen_dice: true\n",
    "grandpa.png": png(2, 2),
    "me.png": png(3, 3),
}


@pytest.fixture(params=["folder", "zip"])
def sheets(request, tmp_path):
    pack = filled(tmp_path / "pack", CLASS_SET)
    if request.param == "zip":
        pack = shutil.make_archive(tmp_path / "gift", "zip", pack)
    assert run(GAMES, ["export", str(pack), str(tmp_path / "set.html")]) == 0
    return (tmp_path / "set.html").read_text(encoding="utf-8").split("<article")


def test_a_pack_has_a_sheet_a_level_and_every_photo_once(sheets):
    head, *levels, _, _ = sheets
    assert [re.search("<h1.*?>(.)", sheet)[1] for sheet in levels] == ["1", "2", "3"]
    assert [head.count(b64encode(CLASS_SET[name]).decode()) for name in ("grandpa.png", "me.png")] == [1, 1]


def test_only_what_is_used_gets_a_card_and_only_once(sheets):
    titles = re.findall('<h2 dir="auto">(.*?)</h2>', sheets[-2])
    assert titles[:4] == ["Grandpa", "Leap", "The cave monster", "Clairvoyant"]
    assert "<td>2</td><td>9</td>" in sheets[-2]


def test_only_the_rules_that_apply_are_printed(sheets):
    puzzle, cave = sheets[1], sheets[3]
    assert "key." in puzzle and "12 rounds" in cave and "Take a die" in cave
    assert not re.search("(?i)heart|arrow|lantern|bog|lives", puzzle)
    assert not re.search("(?i)timer|overtime|Staying", cave)


def test_answers_and_endings_are_on_the_last_sheet_alone(sheets):
    for spoiler in ("tiles: c1, e1.", "The door swings open."):
        assert [spoiler in sheet for sheet in sheets] == [*[False] * 5, True]


def test_a_pack_with_a_broken_level_is_refused_by_the_command(tmp_path):
    pack = filled(tmp_path / "pack", CLASS_SET | {"4.yaml": "game: cavegame\n"})
    assert run(GAMES, ["export", str(pack), str(tmp_path / "set.html")]) == 1
    assert not (tmp_path / "set.html").exists()


@pytest.mark.parametrize("theme", GAMES[0].themes)
def test_every_picture_has_its_art(theme, tmp_path):
    faces = {1 + at // 2: [charm.name for charm in CHARMS[at : at + 2]] for at in range(0, len(CHARMS), 2)}
    row = "O" + GAMES[0].letters
    text = f"game: monsterchase\ntheme: {theme}\ncharms: {faces}\nmap: [{row}, {'.' * len(row)}]"
    page = GAMES[0].parts.printable(loaded(tmp_path, text))
    assert all(
        art(each.sprite)
        for each in (*page.tiles.values(), *page.pieces, *(card.picture for card in page.cards))
    )


def test_the_printed_goal_has_the_makers_word_for_a_lantern(sheets):
    assert re.search(r"<b[^>]*>Win\.</b>[^<]*key", sheets[1])


def test_export_can_draw_the_gentle_monsters(tmp_path):
    level = filled(tmp_path / "pack", {"1.yaml": "game: monsterchase\nmap: |\n  P..E\n  ...W\n"})
    pages = [tmp_path / "usual.html", tmp_path / "gentle.html"]
    assert run(GAMES, ["export", str(level), str(pages[0])]) == 0
    assert run(GAMES, ["export", str(level), str(pages[1]), "--gentle"]) == 0
    assert pages[0].read_bytes() != pages[1].read_bytes()


def printed_chase(rows, keys=""):
    return page_html(playing.level(rows, keys=keys), GAMES[0])


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_sheet_and_the_screen_name_the_monsters_that_a_tile_does_not_stop(kind):
    match = playing.chase(f"PBHX{kind.letter} E....")
    sheet = page_html(match.setup.level, GAMES[0])
    screen = " ".join(narration.explain(match.state, tile) for tile in match.setup.level.grid)
    crosses = kind.name in ("spider", "bat", "frog")
    for words in (sheet, screen):
        assert (f"{kind.subject()} cannot sink." in words) == kind.floats
        assert (f"{kind.subject()} is not stopped by hearts." in words) == kind.ignores_hearts
        assert (f"{kind.subject()} can cross it." in words) == crosses
        assert bool(re.search("Nobody passes|neither you nor a monster", words)) != crosses
    assert ("Sink them all." in sheet) != kind.floats


@pytest.mark.parametrize(
    ("charm", "rule"),
    [
        ("dash", "dash two tiles in a line"),
        ("ward", "monsters stop beside you"),
        ("snare", "ends here sinks"),
        ("leap", "A leap takes you over it."),
    ],
)
def test_a_charm_brings_the_rule_that_explains_it(charm, rule):
    assert rule in printed_chase("P..XW E....", f"charms: {{1: {charm}}}")
    assert rule not in printed_chase("P..XW E....")


def test_the_dungeon_master_is_given_the_law_of_the_gems():
    cave = GAMES[1].generate(1, 15, 15, "easy", "chambers")
    assert law_of(cave).sentence() in page_html(cave, GAMES[1])
