"""A game's board as the player sees it, which lags behind the rules while an animation is playing."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from engine.core.grid import Tile
from engine.core.match import Event
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.camera import Camera, middle
from engine.ui.board.die import SECONDS, Die
from engine.ui.board.flourishes import Flourishes, floating, sparks
from engine.ui.board.marks import Marks
from engine.ui.board.tile_map import TileMap
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

DIE_SIZE = 150  # Of the box that it tumbles in; its face is a little over half of that.
DIE_RESTS, DIE_LEAVES = 0.7, 0.15  # Seconds. Nothing waits for either.
BURST_SECONDS = 0.9

Sight = TypeVar("Sight")  # What a seat knows of a position.


class BoardView(ABC, Generic[Sight, Event]):
    """Play, results and replays all show a game through one of these."""

    hero = ""  # A sprite for the pages of a level's story and ending.

    def __init__(self, app: App, camera: Camera) -> None:
        self.app, self.camera = app, camera
        self.tile_map = TileMap()
        self.is_in_play = False  # Rather than in a replay, or a picture on a card.
        self._loaded_for: object = None
        self.die = Die()
        self._thrown_by: Vector2 | None = None
        self._die_rested = 0.0
        self.flourishes = Flourishes()
        self.captions: deque[str] = deque(maxlen=8)
        self.time = 0.0  # Stands still with reduced motion.

    @abstractmethod
    def set_to(self, view: Sight, history: Sequence[Event]) -> None:
        """Jumps to a position. Both come from a session, and hold only what the seat may know."""

    @abstractmethod
    def present(self, happened: Sequence[Event]) -> Animation:
        """Shows, sounds and tells one move's events."""

    @abstractmethod
    def draw_ground(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_pieces(self, canvas: Canvas) -> None: ...

    def explain(self, tile: Tile) -> str:
        """What the player may know of a tile, for hovering."""
        return ""

    def coming_sprites(self) -> Iterator[tuple[str, float]]:
        """Those that may turn up in play, with their sizes in tiles. They are loaded ahead, so no move waits."""
        return iter(())

    def update(self, seconds: float) -> None:
        self.flourishes.update(seconds)
        if self.die.progress == 1:
            self._die_rested += seconds
        if self._die_rested > DIE_RESTS + DIE_LEAVES:
            self._thrown_by = None
        if self.app.still:
            self.time = 0
            self.camera.arrive()
        else:
            self.time += seconds
            self.camera.glide(seconds * self.app.speed)

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        self.camera.place(canvas, rect)
        with canvas.clipped(rect):
            self.draw_ground(canvas)
            if marks:
                marks.draw_under(canvas)
            self.draw_pieces(canvas)
            if marks:
                marks.draw_over(canvas)
            self.flourishes.draw(canvas, self.camera, self.app.still)
            if self._thrown_by:
                self._draw_die(canvas, self._thrown_by)
        if self.is_in_play and self._loaded_for != (self.camera.size, id(canvas)):
            self._loaded_for = (self.camera.size, id(canvas))
            coming = self.coming_sprites()
            canvas.sprites.load_ahead((name, canvas.square(self.camera.size * size)) for name, size in coming)

    @property
    def is_moving(self) -> bool:
        return self.camera.moving or bool(self.flourishes.live) or self._thrown_by is not None

    def die_lies_by(self, position: Vector2) -> bool:
        return position == self._thrown_by and self._die_rested < DIE_RESTS

    def _draw_die(self, canvas: Canvas, thrower: Vector2) -> None:
        """Above whoever threw it, or below where there is no room."""
        viewport, at = self.camera.viewport, self.camera.point(thrower)
        reach = self.camera.size * 0.5 + DIE_SIZE * 0.36
        at.y += -reach if at.y - reach - DIE_SIZE * 0.35 > viewport.top else reach
        leaving = max(0, self._die_rested - DIE_RESTS) / DIE_LEAVES
        self.die.draw(canvas, centred(at, DIE_SIZE).clamp(viewport), 1 - leaving)

    def tell(self, sentences: str, caption: str = "") -> None:
        if sentences:
            self.captions.append(caption or sentences)
            self.app.speech.say(sentences)

    def told(self) -> Animation:
        """Waits for the narrator, so that the sounds do not run ahead of the words."""
        yield Beat(0, hold=lambda: self.app.speech.busy)

    def throw(
        self, pips: int, color: Color = theme.TEXT, quickly: bool = False, by: Tile | None = None
    ) -> Animation:
        """With `by`, the die lands on the board beside the piece on that tile, and soon goes again."""
        self._thrown_by, self._die_rested = by and middle(by), 0
        self.app.audio.play("ui/dice")
        yield from self.die.roll(pips, color, SECONDS / 2 if quickly else SECONDS, tumble=not self.app.still)

    def burst(self, tile: Tile, color: Color, words: str = "") -> None:
        """Words float up from the tile. Without any, sparks fly."""
        if words:
            self.flourishes.add(floating(words, color, self.camera.viewport), tile, BURST_SECONDS)
        elif not self.app.still:
            self.flourishes.add(partial(sparks, color=color), tile, BURST_SECONDS)

    def lift_die(self) -> None:
        self._thrown_by = None

    def shake(self, seconds: float = 0.35) -> Animation:
        def show(progress: float) -> None:
            self.camera.jolt(0 if self.app.still else 7 * (1 - progress) * math.sin(progress * 28))

        yield Beat(seconds, show)
