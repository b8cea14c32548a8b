"""How a monster moves, at a glance: its steps under each face of the die, and a word for each habit."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from engine.core.chance import FACES
from engine.core.level import Level
from engine.core.words import Message, tr
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind, Way
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import monster_sprite

STEPS_WIDTH, HEAD, ROW = 126, 24, 44
_NARROW = 260
_LEAST_LINE = 15  # With less room, the habits are left out.
WAYS = {
    Way.BOTH: Message("Any way"),
    Way.STRAIGHT: Message("Straight"),
    Way.DIAGONAL: Message("Diagonal"),
    Way.KNIGHT: Message("Knight's jump"),
}


Row = tuple[MonsterKind, str, str]  # With its sprite and its name.


def pack(level: Level, board: Board) -> list[Row]:
    """Each kind in a level once, a boss first, and last any that is yet to come."""
    herd = Counter(sorted(board.monsters.values(), key=looks.is_boss, reverse=True))
    names = {
        kind: f"{kind.label()} \u00d7{many}" if many > 1 else kind.label() for kind, many in herd.items()
    }
    if board.circles:
        newcomer = board.newcomer
        alike = (kind for kind in herd if (kind.name, kind.steps) == (newcomer.name, newcomer.steps))
        kind = next(alike, newcomer)
        names[kind] = tr("{monster}: more come", monster=kind.label())
    return [(kind, monster_sprite(level, kind, 0), name) for kind, name in names.items()]


def draw_table(canvas: Canvas, rect: FRect, monsters: Sequence[Row]) -> None:
    """Each one's steps under the faces of the die, and its habits. A narrow table has no names."""
    space, is_narrow = Space(rect, gap=0), rect.width < _NARROW
    lines = [lines_for(kind) if is_narrow else 2 for kind, *_ in monsters]
    line = min(ROW / 2, (rect.height - HEAD) / sum(lines))
    width = rect.width - 2 * line if is_narrow else STEPS_WIDTH

    def under_faces(row: FRect) -> list[FRect]:
        return columns(Space(row).right(width), len(FACES), 0)

    for pips, place in zip(FACES, under_faces(space.top(HEAD)), strict=True):
        draw_face(canvas, centred(place.center, HEAD - 6), pips)
    for (kind, sprite, name), height in zip(monsters, lines, strict=True):
        row, color = Space(space.top(line * height), gap=theme.TIGHT), looks.coat(kind, 0).color
        canvas.fill(row.rest.move_to(height=1), theme.RAISED)
        canvas.sprite(sprite, row.left(2 * line).move_to(height=2 * line))
        first = centred(row.rest.center, row.rest.width, ROW / 2)
        if line >= _LEAST_LINE:
            first.centery = row.rest.top + line / 2 + 1
            habits = FRect(first.x, first.centery + 8, first.width, row.rest.height - line + 2)
            canvas.text(", ".join(_habits(kind)), habits, theme.Style(14), theme.MUTED, down=TOP)
        if not is_narrow:
            canvas.text(name, first.move_to(width=first.width - width), theme.TAG, color)
        for steps, place in zip(kind.steps, under_faces(first), strict=True):
            canvas.text(str(steps), place, theme.Style(17, "bold"), color, MIDDLE)


def lines_for(kind: MonsterKind) -> int:
    """In a narrow table."""
    return 3 if kind.ignores_hearts or len(_habits(kind)) > 2 else 2


def _habits(kind: MonsterKind) -> list[str]:
    return [
        WAYS[kind.way](),
        *[tr("Climbs")] * kind.climbs,
        *[tr("Floats")] * kind.floats,
        *[tr("Ignores hearts")] * kind.ignores_hearts,
    ]
