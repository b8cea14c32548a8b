import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from dice_in_the_dark import GAMES
from engine.formats.printing import page_html
from tests.engine.formats.samples import CAVE_TEXT, FOREST_TEXT, loaded


def printed_tiles(page):
    """Each picture on the boards, by row and column. Parsing them shows that they are sound SVG."""
    boards = [ElementTree.fromstring(svg) for svg in re.findall(r"<figure[^>]*>(.*?)</figure>", page)]
    uses = [use.attrib for board in boards for use in board.iter("use")]
    return sorted((int(use["y"]) // 100, int(use["x"]) // 100, chr(int(use["href"][5:]))) for use in uses)


@pytest.mark.parametrize(("size", "sheets"), [((13, 11), 1), ((70, 33), 6)])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_tile_is_printed_once_in_its_place(game, size, sheets):
    level = game.generate(2, *size, "normal")
    page = page_html(level, game)
    assert printed_tiles(page) == [
        (*tile, level.grid[tile]) for tile in level.grid if level.grid[tile] != "."
    ]
    assert page.count("<figure") == sheets
    assert set(re.findall('href="#(.*?)"', page)) <= set(re.findall('id="(.*?)"', page))
    assert not re.search(r'src=|url\(|href="[^#]', page)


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
