"""Who is on the board, each in its own looks or in the level's picture of it."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Surface, Vector2

from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.words import tr
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.board.camera import Camera, middle
from engine.ui.board.piece import Piece
from engine.ui.render.canvas import Canvas
from engine.ui.render.fonts import Typeface
from engine.ui.render.photos import FOE, HERO, photo_sprite
from engine.ui.theme import Color
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG, MonsterKind
from monsterchase.ui.board import looks

MONSTER_SIZE, BOSS_SIZE = 1.14, 1.55  # In tiles.
_WATERLINE = 0.24  # In tiles, below the middle of a bog.
_CROWD_SIZES = {1: MONSTER_SIZE, 2: 0.86, 3: 0.72, 4: 0.66}


def picture(level: Level, role: str, usual: str, frame: Color = HERO) -> str:
    return photo_sprite(level.picture(role), f"monsterchase/{usual}", frame)


def monster_sprite(level: Level, kind: MonsterKind, variant: int) -> str:
    coat = looks.coat(kind, variant)
    photo = level.picture(kind.letter, kind.name, "monster")
    return photo_sprite(
        photo, f"monsterchase/{coat.sprite}", FOE if (kind, variant) == (STAG, 0) else coat.color
    )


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


def draw_place(canvas: Canvas, box: FRect, place: int, color: Color) -> None:
    """A monster's number in the queue for the dice."""
    pixels = canvas.pixels(box)

    def paint() -> Surface:
        ring = f'fill="rgb{theme.NIGHT}" stroke="rgb{color}" stroke-width="9" transform="scale({pixels.width / 100})"'
        badge = canvas.sprites.shape(f'<circle cx="50" cy="50" r="45" {ring}/>', pixels.size).copy()
        figure = Typeface("bold", round(pixels.height * 0.75)).render(str(place), theme.WHITE)
        badge.blit(figure, figure.get_rect(center=badge.get_rect().center))
        return badge

    canvas.blit(canvas.sprites.cached(("place", place, color, pixels.size), paint), pixels)


def spot_in_crowd(index: int, crowd: int) -> tuple[Vector2, float]:
    """How far from the tile's middle one of several stands, and at what size, so that none is hidden."""
    reach = 0 if crowd == 1 else min(0.4, 0.17 + 0.05 * crowd)
    return Vector2(reach, 0).rotate(205 + 360 * index / crowd), _CROWD_SIZES.get(crowd, 0.55)


class Figure(Piece):
    def __init__(self, sprite: str, tile: Tile, gait: looks.Gait, color: Color) -> None:
        super().__init__(sprite, tile)
        self.gait, self.color = gait, color
        self.pips = 0  # On the die that it holds, if it holds one.
        self.steps = 0  # That this gives it.
        self.is_cut_off = False  # It has no way to its target, so it takes none of them.
        self.place = 0  # In the queue for the dice, if there is one.
        self.aside = Vector2()  # From its position, in a crowd.

    def card_words(self) -> str:
        """What it does with that die."""
        return tr("You run {steps}", steps=self.steps)

    def travel(
        self, path: Sequence[Tile], on_step: Callable[[Tile], None], gait: looks.Gait | None = None
    ) -> Animation:
        steps, gait, points = len(path) - 1, gait or self.gait, [middle(tile) for tile in path]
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


class Monster(Figure):
    def __init__(self, level: Level, number: int, kind: MonsterKind, variant: int, tile: Tile) -> None:
        look = looks.of_monster(kind)
        super().__init__(
            monster_sprite(level, kind, variant), tile, look.gait, looks.coat(kind, variant).color
        )
        self.kind, self.name, self.cry = kind, kind.subjects[variant], look.cry
        self.number = number  # By which events know it.
        self.full_size = BOSS_SIZE if looks.is_boss(kind) else MONSTER_SIZE
        self.depth = 0.0  # In a bog. At 1 it has gone under.

    def card_words(self) -> str:
        if self.is_cut_off or not self.steps:
            return tr("{monster} stays", monster=self.kind.label())
        return tr("{monster} runs {steps}", monster=self.kind.label(), steps=self.steps)

    def stand(self, canvas: Canvas, camera: Camera, time: float, size: float) -> None:
        """`size` is that of a usual monster. A larger one grows upward."""
        grown = size * (self.full_size / MONSTER_SIZE - 1)
        size, (x, y) = min(self.full_size, size + grown), self.aside - Vector2(0, 0.4 * grown)
        if not self.depth:
            self.draw(canvas, camera, time, size, (x, y - 0.1))
            return
        above = camera.viewport.copy()
        above.height = max(0, camera.point(self.position + Vector2(0, _WATERLINE)).y - above.top)
        with canvas.clipped(above):
            self.draw(canvas, camera, 0, size, (x, y - 0.1 + self.depth))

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
        steps = self.steps if self.pips else max(self.kind.steps)
        return set(board.distances(self.kind, self.tile, steps))
