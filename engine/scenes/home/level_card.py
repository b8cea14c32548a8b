"""The selected level: its picture, name, description and best result."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.core.words import count
from engine.formats.levels.reading import LevelFile
from engine.scenes.game_scenes import GameScenes, Standing
from engine.scenes.level_tools.preview import Preview, describe, fault_color
from engine.ui import theme
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import RIGHT, TOP, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Label, Widget, backing

PICTURE_WIDTH, BUTTON_WIDTH = 250, 200
MEDAL_WIDTH, UNIT_WIDTH = 62, 58
MEDALS = ("bronze", "silver", "gold")


def about(file: LevelFile, scenes: GameScenes) -> str:
    if file.level is None:
        return ""
    credit = f"By {file.level.author}." if file.level.author else ""
    return " ".join(filter(None, [file.level.description, *scenes.house_rule_words(file.level), credit]))


def _room(file: LevelFile) -> int:
    """For its description, in letters."""
    return 64 if file.problems else 190


def is_cut(file: LevelFile, scenes: GameScenes) -> bool:
    return len(about(file, scenes)) > _room(file)


def level_card(
    box: FRect, file: LevelFile, scenes: GameScenes, standing: Standing, preview: Preview, button: Button
) -> Iterator[Widget]:
    """`button` is put in its place."""
    yield backing(box)
    space = Space(inset(box, theme.PADDING), gap=theme.WIDE)
    yield Drawing(space.left(PICTURE_WIDTH), "", partial(preview.draw, file=file, hidden=scenes.secret_maps))
    words = Space(space.rest, gap=theme.THIN)
    yield Label(words.top(theme.HEADING_ROW), shortened(file.name, 48), theme.HEADING, theme.AMBER)
    last = Space(words.bottom(theme.BIG_CONTROL), gap=theme.PADDING)
    button.rect = last.right(BUTTON_WIDTH)
    text = shortened(" ".join(about(file, scenes).split()), _room(file))
    if file.problems:
        place = words.bottom(theme.HEADING_ROW) if text else words.rest
        trouble = shortened(_trouble(file, scenes.secret_maps), 80 if text else 220)
        yield Label(place, trouble, theme.SMALL, fault_color(file.problems[0]), down=TOP)
    if text:
        yield Label(words.rest, text, down=TOP)
    if file.level and file.level.medals:
        yield _medals(last.left(MEDAL_WIDTH * len(MEDALS) + UNIT_WIDTH), file.level, standing)
    yield Label(last.rest, standing.best, theme.STRONG, theme.GOOD, RIGHT)
    yield button


def _trouble(file: LevelFile, is_secret: bool) -> str:
    """A problem's own words could give a secret map away."""
    if is_secret:
        return f"This level has {count(len(file.problems), 'warning' if file.level else 'problem')}."
    first = min(file.problems, key=lambda problem: problem.warning)
    return describe(first) + (f" And {len(file.problems) - 1} more." if file.problems[1:] else "")


def _medals(rect: FRect, level: Level, standing: Standing) -> Drawing:
    sprites = [f"ui/medal-{name}" for name in MEDALS]
    won = sprites.index(standing.sprite) + 1 if standing.sprite in sprites else 0
    unit = "round" if level.ranks_by_rounds else "point"

    def paint(canvas: Canvas, area: FRect) -> None:
        space = Space(area, gap=0)
        for rank, (sprite, points) in enumerate(zip(sprites, level.medals, strict=False)):
            box = Space(space.left(MEDAL_WIDTH), gap=0)
            canvas.sprite(sprite, centred(box.left(theme.ICON).center, 36), 1 if rank < won else 0.45)
            canvas.text(str(points), box.rest, theme.TAG, theme.TEXT if rank < won else theme.MUTED)
        canvas.text(f"{unit}s", space.rest, theme.SMALL, theme.MUTED)

    goals = (f"{name} for {count(points, unit)}" for name, points in zip(MEDALS, level.medals, strict=False))
    return Drawing(rect, ", ".join(goals).capitalize(), paint)
