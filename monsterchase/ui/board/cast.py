"""Who is on the board: how each looks, moves and sounds, unless the level has a picture of its own."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from engine.core.grid import Tile
from engine.core.level import Level
from engine.session.timeline import Animation, Beat, arch, smooth
from engine.ui import theme
from engine.ui.board.camera import middle
from engine.ui.board.piece import Piece
from engine.ui.render.canvas import Canvas
from engine.ui.render.photos import FOE, HERO, photo_sprite
from engine.ui.theme import Color
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import MonsterKind

MONSTER_SIZE = 1.14  # In tiles.


@dataclass(frozen=True)
class Gait:
    step_sound: str
    step_seconds: float
    # How far it is along a path of so many steps, and how high, at each point in time from 0 to 1.
    along: Callable[[float, int], float]
    lift: Callable[[float, int], float]


def _steady(time: float, steps: int) -> float:
    return time * steps


def _step_by_step(time: float, steps: int) -> float:
    whole, part = divmod(time * steps, 1)
    return whole + smooth(part)


RUN = Gait("step", 0.09, _steady, lambda time, steps: 0.12 * arch(time * steps % 1))
GAITS = {
    "stag": Gait("stomp", 0.11, _step_by_step, lambda time, steps: 0.22 * arch(time * steps % 1)),
    # It bounds over two tiles at a time.
    "wolf": Gait("paws", 0.085, _steady, lambda time, steps: 0.2 * arch(time * math.ceil(steps / 2) % 1)),
    "spider": Gait(
        "skitter",
        0.19,
        lambda time, steps: _step_by_step(time, 2 * steps) / 2,
        lambda time, steps: 0.035 * math.sin(time * steps * 3 * math.tau),
    ),
    "ghost": Gait("drift", 0.21, lambda time, steps: smooth(time) * steps, lambda time, _: 0.25 * arch(time)),
}

# By name: the sprite, and the colour of its dice and its path.
_LOOKS: dict[str, tuple[str, Color]] = {
    "The red stag": ("stag-1", (255, 128, 128)),
    "The gold stag": ("stag-2", (240, 196, 96)),
    "The green stag": ("stag-3", (165, 220, 110)),
    "The blue stag": ("stag-4", (110, 205, 240)),
    "The pink stag": ("stag-5", (255, 150, 220)),
    "The wolf": ("wolf", (140, 175, 255)),
    "The spider": ("spider", (205, 150, 255)),
    "The ghost": ("ghost", (125, 235, 205)),
}
MONSTER_COLORS = tuple(color for _, color in _LOOKS.values())


def picture(level: Level, role: str, usual: str, frame: Color = HERO) -> str:
    return photo_sprite(level.pictures.get(role), f"monsterchase/{usual}", frame)


def monster_sprite(level: Level, kind: MonsterKind, name: str) -> str:
    sprite, color = _LOOKS[name]
    return picture(level, kind.name, sprite, FOE if name == "The red stag" else color)


def draw_base(canvas: Canvas, tile: FRect, color: Color, opacity: float = 1) -> None:
    """What a figure stands on, in the colour of its die."""
    box = canvas.pixels(FRect(tile.x, tile.y + tile.height * 0.56, tile.width, tile.height * 0.44))

    def paint() -> Surface:
        side, top = theme.mix(color, theme.NIGHT, 0.55), theme.mix(color, theme.NIGHT, 0.25)
        disc = f'cx="50" rx="42" ry="16" stroke-width="3" opacity="{opacity}" transform="scale({box.width / 100})"'
        body = f'<ellipse cy="24" {disc} fill="rgb{side}" stroke="rgb{theme.NIGHT}"/>'
        body += f'<ellipse cy="19" {disc} fill="rgb{top}" stroke="rgb{color}"/>'
        return canvas.sprites.shape(body, box.size)

    canvas.blit(canvas.sprites.cached(("base", color, opacity, box.size), paint), box)


class Figure(Piece):
    def __init__(self, sprite: str, tile: Tile, gait: Gait, color: Color) -> None:
        super().__init__(sprite, tile)
        self.gait, self.color = gait, color
        self.pips = 0  # On the die that it holds, if it holds one.

    def errand(self) -> str:
        """What it does with that die."""
        return f"You run {self.pips}"

    def travel(self, path: Sequence[Tile], on_step: Callable[[Tile], None]) -> Animation:
        steps, gait, points = len(path) - 1, self.gait, [middle(tile) for tile in path]
        taken = 0

        def show(time: float) -> None:
            nonlocal taken
            along = gait.along(time, steps)
            step = min(steps - 1, int(along))
            self.position = points[step].lerp(points[step + 1], min(1, along - step))
            self.lift = gait.lift(time, steps) if time < 1 else 0
            self.face(points[step + 1])
            if step >= taken:
                taken = step + 1
                on_step(path[taken])

        if steps:
            yield Beat(steps * gait.step_seconds, show)
            self.put(path[-1])

    def face(self, point: Vector2) -> None:
        if point.x != self.position.x:
            self.faces_left = point.x < self.position.x


class Monster(Figure):
    def __init__(self, level: Level, kind: MonsterKind, name: str, tile: Tile) -> None:
        super().__init__(monster_sprite(level, kind, name), tile, GAITS[kind.name], _LOOKS[name][1])
        self.kind, self.name = kind, name
        self.full_size = MONSTER_SIZE

    def errand(self) -> str:
        steps = self.kind.steps[self.pips - 1]
        return f"{self.kind.name.capitalize()} runs {'' if steps == self.pips else 'only '}{steps}"

    def picture(self, canvas: Canvas, size: tuple[int, int]) -> Surface:
        """Edged in its own bright colour and then in black, so that it stands out on any ground, even in grey."""

        def paint() -> Surface:
            sprite, width = canvas.sprites.sprite(self.sprite, size), size[0] / 30
            shape = pygame.mask.from_surface(sprite, 200)
            edged = Surface(Vector2(sprite.size) + Vector2(2 * math.ceil(2 * width)), pygame.SRCALPHA)
            inside = Vector2(sprite.get_rect(center=edged.get_rect().center).topleft)
            for color, reach in (
                (theme.NIGHT, 1.8 * width),
                (theme.mix(self.color, theme.WHITE, 0.45), width),
            ):
                stamp = shape.to_surface(setcolor=(*color, 170), unsetcolor=(*color, 0))
                ways = (Vector2(reach, 0).rotate(degrees) for degrees in range(0, 360, 30))
                edged.fblits((stamp, inside + way + Vector2(0.5)) for way in ways)
            edged.blit(sprite, inside)
            return edged

        key = ("monster", self.sprite, self.color, size)
        if not self.faces_left:
            return canvas.sprites.cached(key, paint)
        return canvas.sprites.cached(
            (key, "left"), lambda: pygame.transform.flip(canvas.sprites.cached(key, paint), True, False)
        )

    def reach(self, board: Board) -> set[Tile]:
        """With the die that it holds, or else with the highest."""
        steps = self.kind.steps[self.pips - 1] if self.pips else max(self.kind.steps)
        return set(board.distances(self.kind, self.tile, steps))
