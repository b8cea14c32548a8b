"""The explorers on the board. Whoever's turn it is stands in front, and the others on that tile make room."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from cavegame.rules.party import Status
from cavegame.team.view import View
from cavegame.ui.colors import TEAM_COLORS
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.piece import Piece
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas

FULL_SIZE, _OTHER = 1.12, 0.88  # Of the mover, and of the others.
# By how many share a tile: where each stands and how large, in tiles, from the front to the back.
_HUDDLES = {
    2: ((0.16, 0.04, 0.96), (-0.3, -0.12, 0.66)),
    3: ((0, 0.1, 0.9), (-0.4, -0.26, 0.6), (0.4, -0.26, 0.6)),
    4: ((0, 0.14, 0.84), (-0.44, -0.12, 0.56), (0.44, -0.12, 0.56), (0, -0.56, 0.56)),
}
_BASE = "M4 50A46 42 0 0 0 96 50A46 42 0 0 0 4 50z"
_BARS = "M14 14H86M14 90H86M20 8V94M40 8V94M60 8V94M80 8V94"
STEEL = (196, 204, 222)


def draw_bars(canvas: Canvas, box: FRect) -> None:
    canvas.outline(box, _BARS, theme.NIGHT, 7)
    canvas.outline(box, _BARS, STEEL, 3.5)


def draw_figures(
    canvas: Canvas, camera: Camera, view: View, pieces: Mapping[str, Piece], time: float
) -> None:
    mover = view.turn.color if view.turn else ""
    front_first = sorted(pieces, key=lambda color: color != mover)
    for color in sorted(pieces, key=lambda color: (pieces[color].position.y, -front_first.index(color))):
        piece, status = pieces[color], view.player(color).status
        huddle = [other for other in front_first if pieces[other].position == piece.position]
        alone = (0, -0.04, FULL_SIZE) if color == mover else (0, 0, _OTHER)
        right, down, size = _HUDDLES[len(huddle)][huddle.index(color)] if len(huddle) > 1 else alone
        if view.counted:  # Clear of the count in the tile's corner, and of the tiles around.
            right, down, size = right * 0.9 + 0.13, down * 0.5 + 0.14, min(size, 0.98)
        if status is Status.PIT:
            size *= 0.7
        elif color == mover and piece.presence == 1 and piece.lift < 0.2:
            feet = camera.point(piece.position + Vector2(right, down + size * 0.34))
            ring = centred(feet, camera.size * size * 0.84, camera.size * size * 0.34)
            canvas.outline(ring, _BASE, TEAM_COLORS[color])
            canvas.outline(ring, _BASE, theme.WHITE, 4)
        waiting = TEAM_COLORS[color] if view.counted else theme.NIGHT  # Or it is lost among the numbers.
        piece.rim, piece.full_size = theme.WHITE if color == mover else waiting, FULL_SIZE
        piece.draw(canvas, camera, time, size, (right, down))
        if status is Status.JAIL and piece.presence == 1:
            draw_bars(canvas, camera.box(piece.tile))
