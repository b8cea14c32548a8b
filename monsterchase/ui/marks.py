"""What is drawn on the forest to help with a choice: the walk, its risk, and where the monsters would land."""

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
    badge = centred((box.centerx, box.bottom - 13), max(50, min(box.width - 4, 60)), 21)
    canvas.panel(badge, theme.NIGHT, color, radius=7, thickness=1)
    space = Space(badge.inflate(-5, 0), gap=0)
    canvas.outline(centred(space.left(11).center, 11), shape, color, thickness)
    canvas.text(percent(risk), space.rest, theme.Style(14, "bold"), color, MIDDLE)


def draw_landings(canvas: Canvas, camera: Camera, landings: Sequence[Sequence[Tile]]) -> None:
    """A small die in the monster's colour on each tile that it can reach. A plus means "or more"."""
    taken: Counter[Tile] = Counter()
    size = max(14, camera.size * 0.31)
    for monster, tiles in enumerate(landings):
        for pips, tile in enumerate(tiles, 1):
            if tile not in tiles[: pips - 1] and taken[tile] < 6:
                row, column = divmod(taken[tile], 3)
                taken[tile] += 1
                corner = camera.box(tile).move(2 + column * size, 2 + row * size).topleft
                draw_face(canvas, FRect(corner, (size, size)), pips, monster_color(monster))
                if tile in tiles[pips:]:
                    plus = centred((corner[0] + size, corner[1] + size), size * 0.6)
                    canvas.disc(plus.center, size * 0.3, theme.NIGHT)
                    canvas.outline(plus, "M50 22V78M22 50H78", theme.WHITE, 16)
