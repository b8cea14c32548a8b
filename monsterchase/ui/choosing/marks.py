"""What is drawn on the board to help with a choice: the lit tiles, and what the monsters would do."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ai.coach import percent
from monsterchase.ai.preview import MovePreview
from monsterchase.rules.board import Board
from monsterchase.rules.state import State
from monsterchase.ui.board.cast import Monster, draw_base
from monsterchase.ui.board.dice_row import draw_die
from monsterchase.ui.board.stage import LAMPLIGHT, draw_badge

BADGE_SIZE, ROLL_BADGE_SIZE = (52, 22), (92, 28)
_CROSS, _TRIANGLE = "M16 16L84 84M84 16L16 84", "M50 14L90 86H10Z"
_ARROWHEAD = (Vector2(34, 0), Vector2(-22, 30), Vector2(-8, 0), Vector2(-22, -30))
_OPEN: Color = (255, 222, 150)
_SAFE: Color = (170, 245, 190)
_DEADLY: Color = (110, 10, 30)


def destination(state: State, move: Move) -> Tile:
    return move.tile if isinstance(move, TileMove) else state.player


def draw_choice(canvas: Canvas, box: FRect, risk: float | None) -> None:
    """Only a tile that is worth a look is bright. Danger sinks back, and has a sign."""
    inner, radius = box.scale_by(0.88), box.width * 0.16
    if not risk:
        color = _OPEN if risk is None else _SAFE
        canvas.panel(inner, color, color, radius, thickness=2, opacity=0.2)
    else:
        canvas.panel(inner, theme.AMBER if risk < 0.5 else _DEADLY, None, radius, opacity=0.36)


def draw_sign(canvas: Canvas, box: FRect, risk: float) -> None:
    """A triangle for a gamble, and a cross for worse."""
    sign = centred(box.bottomleft + Vector2(0.23, -0.23) * box.width, box.width * 0.29)
    path, color, thickness = (_TRIANGLE, theme.AMBER, 0) if risk < 0.5 else (_CROSS, theme.DANGER, 16)
    canvas.outline(sign, path, theme.NIGHT, thickness + 16)
    canvas.outline(sign, path, color, thickness)


def draw_blaze(canvas: Canvas, box: FRect, time: float) -> None:
    """A goal that this very move can reach."""
    swell = round(3 * math.sin(time * 5)) / 3  # In steps, as each is painted once and kept.
    canvas.panel(box.scale_by(0.96), LAMPLIGHT, LAMPLIGHT, box.width * 0.18, thickness=4, opacity=0.3)
    canvas.glow(box.center, box.width * 0.9, theme.mix(theme.BLACK, LAMPLIGHT, 0.2 + 0.1 * swell))


def draw_dashes(canvas: Canvas, camera: Camera, dashes: Iterable[Sequence[Tile]], ahead: bool) -> None:
    """An arrowhead on each tile that a dash crosses. While it is only `ahead`, a ring shows where it ends."""
    for start, over, end in dashes:
        _draw_arrowhead(canvas, camera.box(over).scale_by(0.5), start, over, theme.AMBER)
        if ahead:
            canvas.panel(
                camera.box(end).scale_by(0.5), theme.AMBER, theme.AMBER, camera.size, 2.5, opacity=0.2
            )


def _draw_arrowhead(canvas: Canvas, box: FRect, start: Tile, end: Tile, color: Color) -> None:
    path = _arrowhead(end.column - start.column, end.row - start.row)
    canvas.outline(box, path, theme.NIGHT, 10)
    canvas.outline(box, path, color)


@cache
def _arrowhead(right: int, down: int) -> str:
    points = (point.rotate_rad(math.atan2(down, right)) for point in _ARROWHEAD)
    return "M" + "L".join(f"{50 + x:.0f} {50 + y:.0f}" for x, y in points) + "Z"


def draw_rolls(canvas: Canvas, camera: Camera, goal: Tile, rolls: Sequence[int]) -> None:
    """Over a goal, the rolls that would reach it next."""
    side, box = max(20, camera.size * 0.33), camera.box(goal)
    plate = centred(box.midtop, len(rolls) * (side + theme.THIN) + theme.GAP, side + theme.GAP)
    plate = plate.move(0, -side * 0.3).clamp(camera.viewport)
    canvas.panel(plate, theme.NIGHT, LAMPLIGHT, radius=8)
    row = Space(plate.inflate(-theme.GAP, 0), gap=0)
    for pips in rolls:
        draw_die(canvas, centred(row.left(side + theme.THIN).center, side).move(0, -1), pips, LAMPLIGHT)


def draw_too_late(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box.scale_by(0.88), theme.MUTED, None, box.width * 0.18, opacity=0.22)


def draw_risk(canvas: Canvas, box: FRect, risk: float) -> None:
    badge = centred(box.midbottom, *BADGE_SIZE).move(0, -theme.GAP)
    draw_badge(canvas, badge, percent(risk), theme.AMBER if risk < 0.5 else theme.DANGER)


def draw_star(canvas: Canvas, camera: Camera, tile: Tile) -> None:
    canvas.sprite("ui/star", centred(camera.box(tile).scale_by(0.7).bottomright, camera.size * 0.5))


def draw_reach(canvas: Canvas, camera: Camera, monster: Monster, board: Board) -> None:
    for tile in monster.reach(board):
        canvas.panel(camera.box(tile), monster.color, None, radius=0, opacity=0.3)


def draw_pursuit(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """An arrowhead for each step of a monster's path, and its shadow at the end.

    With its die unseen, the path is as far as it could come.
    """
    ends = [path[-1] for path in outcome.paths or ()]
    for monster, tiles in zip(monsters, outcome.paths or outcome.landings, strict=False):
        path = dict.fromkeys((monster.tile, *tiles))
        canvas.line([camera.centre(tile) for tile in path], monster.color, 2 if ends else 1)
        for start, end in pairwise(path):
            at = camera.centre(start).lerp(camera.centre(end), 0.5 if ends else 1)
            _draw_arrowhead(canvas, centred(at, camera.size * 0.36), start, end, monster.color)
    for number, (monster, end) in enumerate(zip(monsters, ends, strict=False)):
        if end != monster.tile:
            box = camera.box(end).scale_by(0.8)
            if (crowd := ends.count(end)) > 1:
                aside = Vector2(camera.size * 0.22, 0).rotate(225 + 360 * ends[:number].count(end) / crowd)
                box = box.scale_by(0.75).move(aside)
            draw_base(canvas, box, monster.color, 0.55)
            canvas.sprite(
                monster.sprite, box.move(0, -box.height * 0.1), 0.6, mirrored=end.column < monster.tile.column
            )


def draw_outcome(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """A cross for a capture. For a monster whose die is unseen: the least roll by which it would catch the player."""
    for monster, landings in zip(monsters, outcome.landings, strict=False):
        if outcome.tile in landings:
            badge = centred(camera.box(monster.tile).midbottom, *ROLL_BADGE_SIZE)
            canvas.panel(badge, theme.NIGHT, theme.DANGER, radius=8)
            row = Space(badge.inflate(-theme.GAP, -theme.TIGHT), gap=theme.TIGHT)
            draw_die(
                canvas,
                row.left(row.rest.height).scale_by(0.92),
                landings.index(outcome.tile) + 1,
                monster.color,
            )
            canvas.text("or more", row.rest, theme.TINY, theme.DANGER)
    if outcome.caught_by is not None and not outcome.offers_dash:
        cross = camera.box(outcome.tile).scale_by(0.6)
        canvas.outline(cross, _CROSS, theme.NIGHT, 22)
        canvas.outline(cross, _CROSS, theme.DANGER, 12)
