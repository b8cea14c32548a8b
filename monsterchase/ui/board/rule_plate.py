"""How a monster moves, at a glance: its steps under each face of the die, and a word for each habit."""

from pygame import FRect

from engine.core.words import Message, tr
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from monsterchase.rules.monsters import MonsterKind, Way
from monsterchase.ui.board import looks

WIDEST, STEPS_WIDTH = 440, 126
_WAYS = {
    Way.STRAIGHT: Message("Straight"),
    Way.DIAGONAL: Message("Diagonal"),
    Way.BOTH: Message("Any way"),
    Way.KNIGHT: Message("Knight's hops"),
}


def draw_steps(canvas: Canvas, table: FRect, kind: MonsterKind, color: Color, style: theme.Style) -> None:
    """Under each face of the die, how far the monster runs for it."""
    for pips, column in enumerate(columns(table, len(kind.steps), 0), 1):
        face, steps = rows(column, 2, 0)
        draw_face(canvas, centred(face.center, 0.9 * min(face.size)), pips, color)
        canvas.text(str(kind.steps[pips - 1]), steps, style, theme.TEXT, MIDDLE)


def draw_plate(canvas: Canvas, rect: FRect, kind: MonsterKind, sprite: str) -> None:
    color = looks.coat(kind, 0).color
    canvas.panel(rect, theme.NIGHT, color, radius=8)
    space = Space(inset(rect, theme.TIGHT, 2), gap=theme.TIGHT)
    draw_steps(canvas, space.right(STEPS_WIDTH), kind, color, theme.TAG)
    draw_name(canvas, space.rest, kind, sprite, kind.label())


def draw_name(canvas: Canvas, rect: FRect, kind: MonsterKind, sprite: str, name: str) -> FRect:
    """Beside its picture, and over its habits if there is room for two lines. Gives the name's line."""
    space = Space(rect, gap=theme.TIGHT)
    canvas.sprite(sprite, space.left(rect.height))
    habits = [
        _WAYS[kind.way](),
        *[tr("Climbs")] * kind.climbs,
        *[tr("Floats")] * kind.floats,
        *[tr("Ignores hearts")] * kind.ignores_hearts,
    ]
    if rect.height >= theme.ICON:
        line = space.rest.move_to(top=space.rest.centery, height=18)
        canvas.text(" \u00b7 ".join(habits), line, theme.Style(14), theme.MUTED)
        space.rest = line.move(0, -17)
    canvas.text(name, space.rest, theme.TAG, looks.coat(kind, 0).color)
    return space.rest
