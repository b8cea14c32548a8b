"""What is drawn on the board to help with a choice: the lit tiles, and what the monsters would do."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from monsterchase.ai.coach import percent
from monsterchase.ai.preview import MovePreview
from monsterchase.rules.board import Board
from monsterchase.rules.state import State
from monsterchase.ui.board.cast import Monster
from monsterchase.ui.board.stage import LAMPLIGHT, draw_badge

BADGE_SIZE, ROLL_BADGE_SIZE = (52, 22), (36, 22)
_CROSS, _TRIANGLE = "M16 16L84 84M84 16L16 84", "M50 8L96 90H4Z"
_RAYS = "M50 4V13M50 87V96M4 50H13M87 50H96M11 11L17 17M89 11L83 17M11 89L17 83M89 89L83 83"
_OPEN: Color = (255, 222, 150)
_SAFE: Color = (170, 245, 190)
_DEADLY: Color = (226, 84, 84)


def destination(state: State, move: Move) -> Tile:
    return move.tile if isinstance(move, TileMove) else state.player


def draw_choice(canvas: Canvas, box: FRect, risk: float | None) -> None:
    """Danger has a shape as well as a colour, and no bright edge: a triangle for a gamble, a cross for worse."""
    inner, radius = box.scale_by(0.88), box.width * 0.18
    if not risk:
        color = _OPEN if risk is None else _SAFE
        canvas.panel(inner, color, color, radius, thickness=2, opacity=0.13)
        return
    color = theme.AMBER if risk < 0.5 else _DEADLY
    canvas.panel(inner, color, None, radius, opacity=0.26)
    sign = centred(inner.topleft + Vector2(box.width * 0.16), box.width * 0.2)
    canvas.outline(sign, *((_TRIANGLE, color, 0) if risk < 0.5 else (_CROSS, theme.DANGER, 22)))


def draw_edge(canvas: Canvas, box: FRect, risk: float | None) -> None:
    """For a lit tile that a piece or a goal hides: its edge or its sign once more, in front."""
    inner, radius = box.scale_by(0.98), box.width * 0.18
    if not risk:
        canvas.panel(inner.inflate(4, 4), None, theme.NIGHT, radius, thickness=7)
        canvas.panel(inner, None, _OPEN if risk is None else _SAFE, radius, thickness=3)
        return
    sign = centred(inner.bottomleft + Vector2(0.16, -0.16) * box.width, box.width * 0.2)
    canvas.disc(sign.center, sign.width * 0.8, theme.NIGHT)
    canvas.outline(sign, *((_TRIANGLE, theme.AMBER, 0) if risk < 0.5 else (_CROSS, theme.DANGER, 22)))


def draw_blaze(canvas: Canvas, box: FRect, time: float) -> None:
    """A goal that this very move can reach."""
    swell = round(3 * math.sin(time * 5)) / 3  # In steps, as each size is painted once and kept.
    canvas.glow(box.center, box.width * 1.1, theme.mix(theme.BLACK, LAMPLIGHT, 0.26 + 0.08 * swell))
    rays = box.scale_by(1.75 + 0.07 * swell)
    canvas.outline(rays, _RAYS, theme.NIGHT, 5.5)
    canvas.outline(rays, _RAYS, LAMPLIGHT, 3)
    canvas.panel(box.scale_by(1.08), None, LAMPLIGHT, box.width * 0.2, thickness=4)


def draw_rolls(canvas: Canvas, camera: Camera, goal: Tile, rolls: Sequence[int]) -> None:
    """Over a goal, the rolls that would reach it next."""
    side, box = max(20, camera.size * 0.33), camera.box(goal)
    plate = centred(box.midtop, len(rolls) * (side + theme.THIN) + theme.GAP, side + theme.GAP)
    plate = plate.move(0, -side * 0.3).clamp(camera.viewport)
    canvas.panel(plate, theme.NIGHT, LAMPLIGHT, radius=8)
    row = Space(plate.inflate(-theme.GAP, 0), gap=0)
    for pips in rolls:
        draw_face(canvas, centred(row.left(side + theme.THIN).center, side), pips, LAMPLIGHT)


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
    """Each monster's path. With its die unseen, that is as far as it could come, with a dot for each roll."""
    for monster, tiles in zip(monsters, outcome.paths or outcome.landings, strict=False):
        points = [camera.centre(tile) for tile in dict.fromkeys((monster.tile, *tiles))]
        canvas.line(points, monster.color, camera.size * (0.06 if outcome.paths else 0.025))
        for point in () if outcome.paths else points[1:]:
            canvas.disc(point, camera.size * 0.07, monster.color)


def draw_outcome(canvas: Canvas, camera: Camera, monsters: Sequence[Monster], outcome: MovePreview) -> None:
    """Each monster where it would end. With its die unseen: the least roll by which it would catch the player."""
    ends = [path[-1] for path in outcome.paths or ()]
    for number, (monster, end) in enumerate(zip(monsters, ends, strict=False)):
        if end != monster.tile:
            box = camera.box(end).scale_by(0.72)
            if (crowd := ends.count(end)) > 1:
                aside = Vector2(camera.size * 0.22, 0).rotate(225 + 360 * ends[:number].count(end) / crowd)
                box = box.scale_by(0.75).move(aside)
            canvas.panel(box, theme.NIGHT, monster.color, camera.size, thickness=2, opacity=0.6)
            canvas.sprite(monster.sprite, box.scale_by(0.85), 0.8, mirrored=monster.faces_left)
    for monster, landings in zip(monsters, outcome.landings, strict=False):
        if outcome.tile in landings:
            badge = centred(camera.box(monster.tile).midbottom, *ROLL_BADGE_SIZE)
            draw_badge(canvas, badge, f"{landings.index(outcome.tile) + 1}+", theme.DANGER)
    if outcome.caught_by is not None and not outcome.offers_dash:
        cross = camera.box(outcome.tile).scale_by(0.6)
        canvas.outline(cross, _CROSS, theme.NIGHT, 22)
        canvas.outline(cross, _CROSS, theme.DANGER, 12)
