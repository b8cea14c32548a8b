"""The map of progress: a stop for each level along a road, and the hero at the selected one."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from engine.scenes.game_scenes import Standing
from engine.scenes.landscape import Landscape
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import centred, inset
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import CHEVRONS, Widget, WidgetState

CLOSEST, FURTHEST = 112, 200  # From one stop to the next.
END_ROOM = 130  # Between the window's edge and the first or last stop.
ROAD_ABOVE_BOTTOM = 116
BADGE_SIZE, ARROW_SIZE = 44, 44
PAGE = 10
JUMPS = {"home": -math.inf, "end": math.inf, "page up": -PAGE, "page down": PAGE}


class Walk:
    """Where the hero and the window are on the road, in stops. Both glide to the selected one."""

    def __init__(self, stop: int) -> None:
        self.goal = stop
        self.hero = self.camera = float(stop)
        self.hovered: int | None = None

    @property
    def is_moving(self) -> bool:
        return not self.hero == self.camera == self.goal

    def go(self, stop: int) -> None:
        self.goal = stop
        self.hero = min(max(self.hero, stop - PAGE), stop + PAGE)  # Nobody wants to watch 900 stops go by.
        self.camera = min(max(self.camera, stop - PAGE), stop + PAGE)

    def update(self, seconds: float, at_once: bool) -> None:
        def nearer(place: float, rate: float) -> float:
            left = (place - self.goal) * math.exp(-rate * seconds)
            return self.goal + (0 if at_once or abs(left) < 0.01 else left)

        self.hero, self.camera = nearer(self.hero, 11), nearer(self.camera, 6)


@dataclass
class Trail(Widget):
    count: int
    stop: Callable[[int], Standing]
    walk: Walk
    play: Callable[[], object]
    game_id: str
    hero: str

    keeps_left_and_right = True
    sound = "ui/focus"

    def press(self, press: Press) -> bool:
        if press.intent == intents.CONFIRM:
            self.play()
            return True
        by = press.direction.right * (PAGE if press.shift else 1) if press.direction else 0
        jump = JUMPS.get(press.control, by)
        self._step(jump)
        return bool(jump)  # Even at the road's end, or a held key would wander off among the buttons.

    def point(self, pointer: Pointer) -> bool:
        land = self.landscape
        near = (each for each in land.in_view if land.on_road(each).distance_to(pointer.at) < CLOSEST / 2)
        self.walk.hovered = hit = next(near, None)
        if pointer.gesture is Gesture.WHEEL:
            return self._step(-pointer.by[1])
        if pointer.gesture is not Gesture.CLICK:
            return False
        if way := next((way for way, box in self._arrows().items() if box.collidepoint(pointer.at)), 0):
            return self._step(way * PAGE)
        # The road has moved since the first half of a double click, so the second may fall anywhere.
        if pointer.double or hit == self.walk.goal:
            return (hit is not None or self.walk.is_moving) and self.press(Press(intents.CONFIRM))
        return hit is not None and self._step(hit - self.walk.goal)

    def _step(self, by: float) -> bool:
        wanted = int(min(max(self.walk.goal + by, 0), self.count - 1))
        if wanted == self.walk.goal:
            return False
        self.walk.go(wanted)
        return True

    @property
    def landscape(self) -> Landscape:
        """It follows the walk's camera, but not beyond the road's ends."""
        room, last = self.rect.width - 2 * END_ROOM, self.count - 1
        spacing = min(max(room // max(1, last), CLOSEST), FURTHEST)
        half = room / 2 / spacing
        middle = last / 2 if last <= 2 * half else min(max(self.walk.camera, half), last - half)
        origin = Vector2(self.rect.centerx - middle * spacing, self.rect.bottom - ROAD_ABOVE_BOTTOM)
        return Landscape(self.game_id, self.count, self.rect.width, origin, spacing)

    def _arrows(self) -> dict[int, FRect]:
        """At each edge beyond which there are more stops."""
        edges, y = inset(self.rect, ARROW_SIZE * 0.8), self.rect.top + ARROW_SIZE
        ends = {-1: (0, edges.left), 1: (self.count - 1, edges.right)}
        return {
            way: centred((x, y), ARROW_SIZE)
            for way, (stop, x) in ends.items()
            if (self.landscape.point(stop).x - x) * way > 0
        }

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        land, walk = self.landscape, self.walk
        land.draw(canvas, lambda index: self.stop(index).done, walk.hero)
        if state.hovered and walk.hovered is not None:
            land.draw_gleam(canvas, walk.hovered)
        ring, color = centred(land.on_road(walk.goal), 96, 62), theme.WHITE if state.focused else theme.AMBER
        canvas.outline(ring.move(0, 1), "M4 50a46 46 0 0 0 92 0a46 46 0 0 0 -92 0", color, 4)
        for index in land.in_view:
            if badge := self.stop(index).sprite:
                size = BADGE_SIZE if "medal" in badge else theme.KEY_SIZE
                canvas.sprite(badge, centred(land.on_road(index) + Vector2(28, size / 2), size))
        land.draw_hero(canvas, self.hero, walk.hero, faces_left=walk.goal < walk.hero)
        for way, box in self._arrows().items():
            canvas.panel(box, theme.PANEL, theme.AMBER, radius=ARROW_SIZE)
            canvas.outline(centred(box.center, theme.WIDE), CHEVRONS[way], theme.AMBER, 15)
