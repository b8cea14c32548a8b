"""What is drawn on the board to help with a choice: the walk, its risk, and where the monsters would land."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from monsterchase.ai.coach import percent
from monsterchase.rules.moves import Dash, Walk
from monsterchase.rules.state import State
from monsterchase.ui.board_view import monster_color

RISK_HEIGHT, RISK_LEAST_WIDTH, RISK_MOST_WIDTH, RISK_ICON, RISK_RADIUS = 21, 50, 60, 11, 7
LEAST_DIE_SIZE = 14
EDGE = 2  # Between a tile's edge and what is drawn in it.
STAR_INSET = 6

# A shape as well as a colour for each degree of risk: a tick, a triangle, a cross.
_SAFE = (theme.GOOD, "M14 54L40 80L88 22", 20)
_RISKY = (theme.AMBER, "M50 8L96 90H4Z", 0)
_DEADLY = (theme.DANGER, "M16 16L84 84M84 16L16 84", 20)


def destination(state: State, move: Move) -> Tile:
    return move.tile if isinstance(move, TileMove) else state.player


def route(state: State, move: Move) -> Sequence[Tile]:
    if isinstance(move, Walk):
        return state.board.walk(state.player, move.tile, state.roll, state.monsters)
    return state.board.dashes(state.player, state.monsters)[move.tile] if isinstance(move, Dash) else ()


def draw_risk(canvas: Canvas, box: FRect, risk: float) -> None:
    color, shape, thickness = _SAFE if risk == 0 else _RISKY if risk < 0.5 else _DEADLY
    width = max(RISK_LEAST_WIDTH, min(box.width - 2 * EDGE, RISK_MOST_WIDTH))
    badge = centred((box.centerx, box.bottom - EDGE - RISK_HEIGHT / 2), width, RISK_HEIGHT)
    canvas.panel(badge, theme.NIGHT, color, radius=RISK_RADIUS, thickness=1)
    space = Space(badge.inflate(-theme.TIGHT, 0), gap=0)
    canvas.outline(centred(space.left(RISK_ICON).center, RISK_ICON), shape, color, thickness)
    canvas.text(percent(risk), space.rest, theme.TAG, color, MIDDLE)


def draw_star(canvas: Canvas, camera: Camera, tile: Tile) -> None:
    corner = camera.box(tile).move(-STAR_INSET, STAR_INSET).topright
    canvas.sprite("ui/star", centred(corner, camera.size * 0.5))


def draw_landings(canvas: Canvas, camera: Camera, landings: Sequence[Sequence[Tile]]) -> None:
    """A small die in the monster's colour on each tile that it can reach. A plus means "or more"."""
    taken: Counter[Tile] = Counter()
    size = max(LEAST_DIE_SIZE, camera.size * 0.31)
    for monster, tiles in enumerate(landings):
        for pips, tile in enumerate(tiles, 1):
            if tile not in tiles[: pips - 1] and taken[tile] < 6:
                row, column = divmod(taken[tile], 3)
                taken[tile] += 1
                corner = camera.box(tile).move(EDGE + column * size, EDGE + row * size).topleft
                draw_face(canvas, FRect(corner, (size, size)), pips, monster_color(monster))
                if tile in tiles[pips:]:
                    plus = centred((corner[0] + size, corner[1] + size), size * 0.6)
                    canvas.disc(plus.center, size * 0.3, theme.NIGHT)
                    canvas.outline(plus, "M50 22V78M22 50H78", theme.WHITE, 16)
