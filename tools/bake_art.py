"""Renders the main menu's pictures ahead of time. Run `python -m tools.bake_art` after changing one."""

from pathlib import Path

import pygame

from engine.storage.folders import shipped
from engine.ui.render.sprites import BAKED_WIDTHS


def sources() -> list[Path]:
    art = shipped("assets") / "art"
    return [art / "ui/backdrop.svg", *sorted(art.glob("*/card*.svg"))]


def baked(source: Path, width: int) -> Path:
    return source.with_name(f"{source.stem}-{width}.jpg")


def render(source: Path, width: int) -> pygame.Surface:
    """SDL may add a column. Left on, it would make the game resample the whole picture at every start."""
    picture = pygame.image.load_sized_svg(source, (width, width))
    return picture.subsurface((0, 0, width, picture.height))


if __name__ == "__main__":
    for each in sources():
        for width in BAKED_WIDTHS[each.stem.removesuffix("-gentle")]:
            pygame.image.save(render(each, width), baked(each, width))
