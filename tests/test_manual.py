"""The manual names only files, modules and headings that exist, and its levels open."""

import re
from pathlib import Path

import pytest

from dice_in_the_dark import GAMES
from tests.engine.formats.samples import loaded

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = r"(?:engine|monsterchase|cavegame|GAME|assets|levels|tests|tools|docs|\.ci)"

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", text_of(ROOT / "docs" / page))


@every_page
def test_paths_exist(page):
    paths = re.findall(rf"(?<=[`\s]){FOLDERS}/[\w./-]*", text_of(page))
    patterns = {path.replace("GAME", game.id).replace("NAME", "*") for path in paths for game in GAMES}
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern.rstrip(".")))] == []


@every_page
def test_modules_can_be_run(page):
    for module in re.findall(r"python -m ((?:tools|docs)[\w.]*\w)", text_of(page)):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


@every_page
def test_links_and_pictures_lead_somewhere(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', text_of(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(target))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_makers_example(tmp_path):
    assert loaded(tmp_path, examples("making-levels.md", "yaml")[0]).rules["lives"] == 3


def test_the_loosely_typed_example(tmp_path):
    level = loaded(tmp_path, *examples("formats.md", "text"))
    assert (level.name, level.rules["minutes"]) == ("Part 2: Level #2", 45)
    assert level.grid.rows == ("S..^E", "JXM..")
