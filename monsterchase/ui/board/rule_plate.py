"""How a monster moves, at a glance: its steps under each face of the die, and a word for each habit."""

from collections.abc import Sequence

from pygame import FRect

from engine.core.chance import FACES
from engine.core.words import Message, tr
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.theme import Color
from monsterchase.rules.monsters import MonsterKind, Way
from monsterchase.ui.board import looks

STEPS_WIDTH, HEAD, ROW = 126, 24, 44
_LEAST_LINE = 15  # With less room, the habits are left out.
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


def draw_table(canvas: Canvas, rect: FRect, monsters: Sequence[tuple[MonsterKind, str, str]]) -> None:
    """Each has its sprite and its name, and a row: its steps under the faces of the die, over its habits."""
    space = Space(rect, gap=0)
    for pips, place in zip(FACES, _columns(space.top(HEAD)), strict=True):
        draw_face(canvas, centred(place.center, place.width - 3), pips)
    line_height = min(ROW / 2, space.rest.height / sum(lines_for(kind) for kind, *_ in monsters))
    for kind, sprite, name in monsters:
        row, color = (
            Space(space.top(line_height * lines_for(kind)), gap=theme.TIGHT),
            looks.coat(kind, 0).color,
        )
        canvas.sprite(sprite, row.left(2 * line_height).move_to(height=2 * line_height))
        first = centred(row.rest.center, row.rest.width, ROW / 2)
        if line_height >= _LEAST_LINE:
            first.centery = row.rest.top + line_height / 2 + 1
            habits = FRect(first.x, first.centery + 8, first.width, row.rest.height - line_height + 2)
            canvas.text(", ".join(_habits(kind)), habits, theme.Style(14), theme.MUTED, down=TOP)
        canvas.text(name, first.move_to(width=first.width - STEPS_WIDTH), theme.TAG, color)
        for steps, place in zip(kind.steps, _columns(first), strict=True):
            canvas.text(str(steps), place, theme.Style(17, "bold"), color, MIDDLE)


def lines_for(kind: MonsterKind) -> int:
    return 3 if kind.ignores_hearts or len(_habits(kind)) > 2 else 2


def _columns(row: FRect) -> list[FRect]:
    return columns(Space(row).right(STEPS_WIDTH), len(FACES), 0)


def _habits(kind: MonsterKind) -> list[str]:
    return [
        _WAYS[kind.way](),
        *[tr("Climbs")] * kind.climbs,
        *[tr("Floats")] * kind.floats,
        *[tr("Ignores hearts")] * kind.ignores_hearts,
    ]
