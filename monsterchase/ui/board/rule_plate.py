"""How a monster moves, at a glance: its steps under each face of the die, and a sign for each habit."""

from collections.abc import Mapping

from pygame import FRect

from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.board.marks import draw_edged
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from monsterchase.rules.monsters import MonsterKind, Way
from monsterchase.ui.board import looks

WIDEST = 330
_STEPS_WIDTH = 126
_STRAIGHT, _DIAGONAL = "M50 12V88M12 50H88", "M22 22L78 78M78 22L22 78"
_WAYS = {
    Way.STRAIGHT: _STRAIGHT + "M38 22L50 10L62 22M38 78L50 90L62 78M22 38L10 50L22 62M78 38L90 50L78 62",
    Way.DIAGONAL: _DIAGONAL + "M18 38V18H38M62 18H82V38M82 62V82H62M38 82H18V62",
    Way.BOTH: _STRAIGHT + _DIAGONAL,
    Way.KNIGHT: "M28 88V28H82M66 12L84 28L66 44",
}
_OVER_A_WALL, _STRUCK_OUT = "M10 80C10 0 86 0 86 76M72 64L86 80L96 60M38 88V58H56V88Z", "M14 86L86 14"


def draw_steps(canvas: Canvas, table: FRect, kind: MonsterKind, color: Color, style: theme.Style) -> None:
    """Under each face of the die, how far the monster runs for it."""
    for pips, column in enumerate(columns(table, len(kind.steps), 0), 1):
        face, steps = rows(column, 2, 0)
        draw_face(canvas, centred(face.center, 0.9 * min(face.size)), pips, color)
        canvas.text(str(kind.steps[pips - 1]), steps, style, theme.TEXT, MIDDLE)


def draw_row(canvas: Canvas, rect: FRect, kinds: Mapping[str, MonsterKind]) -> None:
    """`kinds` are by their sprites."""
    row = centred(rect.center, min(rect.width, WIDEST * len(kinds)), rect.height)
    for (sprite, kind), place in zip(kinds.items(), columns(row, len(kinds), theme.TIGHT), strict=True):
        draw_plate(canvas, place, kind, sprite)


def draw_plate(canvas: Canvas, rect: FRect, kind: MonsterKind, sprite: str) -> None:
    color = looks.coat(kind, 0).color
    canvas.panel(rect, theme.NIGHT, color, radius=8)
    space = Space(inset(rect, theme.TIGHT, 2), gap=theme.TIGHT)
    canvas.sprite(sprite, space.left(space.rest.height))
    draw_steps(canvas, space.right(_STEPS_WIDTH), kind, color, theme.TAG)
    name, signs = rows(space.rest, 2, 0)
    if canvas.text_width(kind.label(), theme.TAG) <= name.width:
        canvas.text(kind.label(), name, theme.TAG, color)
        _draw_signs(
            canvas,
            [FRect(signs.x + at * signs.height, signs.y, *[signs.height] * 2) for at in range(4)],
            kind,
        )
    else:
        square = centred(space.rest.center, min(space.rest.size))
        _draw_signs(canvas, [place for row in rows(square, 2, 0) for place in columns(row, 2, 0)], kind)


def _draw_signs(canvas: Canvas, places: list[FRect], kind: MonsterKind) -> None:
    """Its way of stepping, an arch if it climbs, and a bog or a heart struck out if that does not stop it."""
    free = (place.scale_by(0.92) for place in places)
    for path in (_WAYS[kind.way], *[_OVER_A_WALL] * kind.climbs):
        draw_edged(canvas, next(free), path, theme.TEXT, 9, 14)
    for sprite in (*[looks.BOG] * kind.floats, *["monsterchase/heart"] * kind.ignores_hearts):
        canvas.sprite(sprite, (place := next(free)).scale_by(1.2))
        draw_edged(canvas, place, _STRUCK_OUT, theme.WHITE, 9, 20)
