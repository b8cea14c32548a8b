"""The selected level: its picture, name, description and best result."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.core.words import tr, tr_n
from engine.formats.levels.reading import LevelFile
from engine.formats.levels.values import MEDALS
from engine.scenes.game_scenes import GameScenes, Standing
from engine.scenes.making.preview import Preview, describe, fault_color
from engine.scenes.menus import sentences
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import LEFT, MIDDLE, TOP, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Label, Widget, backing

PLAY = "play"  # Its id.
PICTURE_WIDTH, BUTTON_WIDTH = 216, 228
MARK_HEIGHT = 34  # Two lines of the smallest text, however their pixels are rounded.


def about(file: LevelFile, scenes: GameScenes) -> str:
    if file.level is None:
        return ""
    credit = tr("By {author}.", author=file.level.author) if file.level.author else ""
    return " ".join(filter(None, [file.level.blurb, *scenes.house_rule_words(file.level), credit]))


def _room(file: LevelFile) -> int:
    """For its description, in letters."""
    return 64 if file.problems else 190


def is_cut(file: LevelFile, scenes: GameScenes) -> bool:
    return len(about(file, scenes)) > _room(file)


def level_card(
    box: FRect,
    file: LevelFile,
    scenes: GameScenes,
    standing: Standing,
    preview: Preview,
    play: Callable[[], object],
) -> Iterator[Widget]:
    yield backing(box)
    space = Space(inset(box, theme.PADDING), gap=theme.WIDE)
    yield Drawing(space.left(PICTURE_WIDTH), "", partial(preview.draw, file=file, hidden=scenes.secret_maps))
    side = Space(space.right(BUTTON_WIDTH), gap=theme.TIGHT)
    label = sentences.PLAY() if file.level else sentences.PROBLEMS()
    button = Button(side.bottom(theme.BIG_CONTROL), label, play, id=PLAY, primary=True)
    words = Space(space.rest, gap=theme.THIN)
    yield Label(words.top(theme.HEADING_ROW), shortened(file.name, 40), theme.HEADING, theme.AMBER)
    has_medals = bool(file.level and file.level.medals)
    best = words.bottom(theme.KEY_SIZE) if has_medals and standing.best else side.rest
    text = shortened(" ".join(about(file, scenes).split()), _room(file))
    if file.problems:
        place = words.bottom(theme.CONTROL) if text else words.rest
        trouble = shortened(_trouble(file, scenes.secret_maps), 80 if text else 220)
        yield Label(place, trouble, theme.SMALL, fault_color(file.problems[0]), down=TOP)
    if text:
        yield Label(words.rest, text, down=TOP)
    if file.level and has_medals:
        yield _medals(side.rest, file.level, standing)
    yield Label(best, standing.best, theme.STRONG, theme.GOOD, LEFT if has_medals else MIDDLE)
    yield button


def _trouble(file: LevelFile, is_secret: bool) -> str:
    """A problem's own words could give a secret map away."""
    problems = len(file.problems)
    if is_secret and file.level:
        return tr_n("This level has {count} warning.", "This level has {count} warnings.", problems)
    if is_secret:
        return tr_n("This level has {count} problem.", "This level has {count} problems.", problems)
    first = describe(min(file.problems, key=lambda problem: problem.warning))
    if problems == 1:
        return first
    return " ".join([first, tr_n("And {count} more.", "And {count} more.", problems - 1)])


def _medals(rect: FRect, level: Level, standing: Standing) -> Drawing:
    sprites = [f"ui/medal-{name}" for name in MEDALS]
    won = sprites.index(standing.sprite) + 1 if standing.sprite in sprites else 0
    marks = standing.marks or [
        tr_n("{count} round", "{count} rounds", mark)
        if level.ranks_by_rounds
        else tr_n("{count} point", "{count} points", mark)
        for mark in level.medals
    ]

    def paint(canvas: Canvas, area: FRect) -> None:
        places = columns(area, len(MEDALS), 0)
        for rank, (sprite, mark, place) in enumerate(zip(sprites, marks, places, strict=False)):
            box, is_won = Space(inset(place, theme.TIGHT), gap=0), rank < won
            color = theme.GOOD if is_won else theme.MUTED
            canvas.text(mark, box.bottom(MARK_HEIGHT), theme.TINY, color, MIDDLE, TOP)
            canvas.sprite(sprite, centred(box.rest.center, box.rest.height), 1 if is_won else 0.5)
            if is_won:
                canvas.sprite(
                    "ui/tick", FRect(box.rest.center, (theme.KEY_SIZE, theme.KEY_SIZE)).move(10, 10)
                )

    bronze, silver, gold = marks
    spoken = tr(
        "Bronze for {bronze}, silver for {silver}, gold for {gold}", bronze=bronze, silver=silver, gold=gold
    )
    return Drawing(rect, spoken, paint)
