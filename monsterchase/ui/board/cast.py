"""Who is on the board, each in its own looks or in the level's picture of it."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Surface, Vector2

from engine.core.grid import Tile
from engine.core.level import Level
from engine.core.words import Message, tr
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.board.camera import Camera, middle
from engine.ui.board.piece import Piece
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.fonts import Typeface
from engine.ui.render.photos import FOE, HERO, photo_sprite
from engine.ui.theme import Color
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG, MonsterKind
from monsterchase.sentences import NUMBER
from monsterchase.ui.board import looks

MONSTER_SIZE, BOSS_SIZE = 1.06, 1.34  # In tiles.
_WATERLINE = 0.24  # In tiles, below the middle of a bog.
_CROWD_WIDTH, _CROWD_OVERLAP, _BOSS_IN_CROWD = 1.08, 0.22, 0.95  # In tiles.
_ABREAST = 3


def picture(level: Level, role: str, usual: str, frame: Color = HERO) -> str:
    return photo_sprite(level.picture(role), f"monsterchase/{usual}", frame)


def monster_sprite(level: Level, kind: MonsterKind, variant: int) -> str:
    coat = looks.coat(kind, variant)
    photo = level.picture(kind.letter, kind.name, "monster")
    return photo_sprite(photo, coat.sprite, FOE if (kind, variant) == (STAG, 0) else coat.color)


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


def draw_badge(canvas: Canvas, box: FRect, text: str, color: Color) -> None:
    canvas.panel(box, theme.NIGHT, color, radius=8, thickness=1.5)
    canvas.text(text, box, theme.TAG, color, MIDDLE)


def spot_in_crowd(index: int, crowd: int) -> tuple[Vector2, float]:
    """How far from the tile's middle one of several stands, and how much room it has. Three stand abreast."""
    across = crowd if crowd <= _ABREAST else math.ceil(math.sqrt(crowd))
    row, column = divmod(index, across)
    in_row, size = min(across, crowd - row * across), _CROWD_WIDTH / across
    return Vector2(column - (in_row - 1) / 2, row - (crowd - 1) // across / 2) * size, size


def draw_crowd(canvas: Canvas, camera: Camera, crowd: Sequence["Monster"], time: float) -> None:
    """The monsters on one tile, each above its own die. A boss stays large, behind the others."""
    standing = [monster for monster in crowd if not monster.depth]
    if len(standing) > 1:  # So that it is plain which tile they share.
        tile = centred(camera.point(standing[0].position), camera.size * 0.96)
        canvas.panel(tile, theme.NIGHT, theme.MUTED, tile.width / 6, opacity=0.6)
    for monster in sorted(crowd, key=lambda each: -each.full_size):
        monster.is_in_crowd = len(standing) > 1 and not monster.depth
        if not monster.is_in_crowd:
            monster.stand(canvas, camera, time)
            continue
        monster.aside, room = spot_in_crowd(standing.index(monster), len(standing))
        size = _BOSS_IN_CROWD if monster.full_size == BOSS_SIZE else room + _CROWD_OVERLAP
        monster.draw(canvas, camera, 0, size, (monster.aside.x, monster.aside.y + 0.24 - size / 2))


class Figure(Piece):
    def __init__(self, sprite: str, tile: Tile, gait: looks.Gait, color: Color) -> None:
        super().__init__(sprite, tile)
        self.gait, self.color = gait, color
        self.pips = 0  # On the die that it holds, if it holds one.
        self.steps = 0  # That this gives it.
        self.idle: Message | None = None  # Why it takes none, in a word or two.
        self.place = 0  # In the queue for the dice, if there is one.
        self.is_in_crowd, self.aside = False, Vector2()  # From its position, if it is.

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
        self.has_twin = False  # Another goes by the same name.
        self.number = number  # By which events know it.
        self.full_size = BOSS_SIZE if looks.is_boss(kind) else MONSTER_SIZE
        self.depth = 0.0  # In a bog. At 1 it has gone under.

    def card_words(self) -> str:
        if self.idle or not self.steps:
            return tr("{monster} stays", monster=self.kind.label())
        return tr("{monster} runs {steps}", monster=self.kind.label(), steps=self.steps)

    def about(self, sentence: str) -> str:
        """Led by its number, if its name would not tell which it is."""
        return f"{NUMBER(number=self.place)} {sentence}" if self.has_twin and sentence else sentence

    def stand(self, canvas: Canvas, camera: Camera, time: float) -> None:
        """A larger one grows upward."""
        size, y = self.full_size, -0.1 - 0.4 * (self.full_size - MONSTER_SIZE)
        if not self.depth:
            self.draw(canvas, camera, time, size, (0, y))
            return
        above = camera.viewport.copy()
        above.height = max(0, camera.point(self.position + Vector2(0, _WATERLINE)).y - above.top)
        with canvas.clipped(above):
            self.draw(canvas, camera, 0, size, (0, y + self.depth))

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


def draw_title_card(canvas: Canvas, viewport: FRect, boss: Monster, story: str) -> None:
    band = centred(viewport.center, viewport.width + theme.WIDE, 330)
    canvas.panel(band, theme.NIGHT, boss.color, radius=0, thickness=3, opacity=0.94)
    space = Space(centred(band.center, min(viewport.width, 1060), band.height - 2 * theme.MARGIN), theme.GAP)
    portrait = space.left(space.rest.height + theme.WIDE)
    canvas.haze(portrait.scale_by(1.2), theme.mix(theme.BLACK, boss.color, 0.35))
    canvas.sprite(boss.sprite, centred(portrait.center, portrait.height))
    canvas.text(boss.name(), space.top(theme.BIG_CONTROL), theme.TITLE, boss.color, MIDDLE)
    canvas.text(f"{story}\n{boss.kind.habit()}".strip(), space.rest, theme.LEAD, align=MIDDLE)
