"""The map of progress: a stop for each level along a road, and the hero at the selected one."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from engine.scenes import landscape
from engine.scenes.game_scenes import Standing
from engine.scenes.landscape import FLAG_SIZE, GLEAM, HERO_SIZE, LANTERN, STOP_SIZE
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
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
        self.faces_left = False
        self.hovered: int | None = None

    @property
    def is_moving(self) -> bool:
        return not self.hero == self.camera == self.goal

    def go(self, stop: int) -> None:
        self.faces_left, self.goal = stop < self.goal, stop
        self.hero = min(max(self.hero, stop - PAGE), stop + PAGE)  # Nobody wants to watch 900 stops go by.
        self.camera = min(max(self.camera, stop - PAGE), stop + PAGE)

    def update(self, seconds: float, at_once: bool) -> None:
        def nearer(place: float, rate: float) -> float:
            left = (place - self.goal) * math.exp(-rate * seconds)
            return self.goal + (0 if at_once or abs(left) < 0.01 else left)

        self.hero, self.camera = nearer(self.hero, 11), nearer(self.camera, 6)


@dataclass
class Trail(Widget):
    """It asks only about the stops in view, so a thousand cost no more than ten."""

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
        self.walk.hovered = hit = next((each for each in self._stops if self._is_on(each, pointer)), None)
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

    # Where things are.

    @property
    def _spacing(self) -> float:
        return min(max((self.rect.width - 2 * END_ROOM) // max(1, self.count - 1), CLOSEST), FURTHEST)

    @property
    def _centre(self) -> float:
        """The place that is in the middle of the window."""
        half, last = (self.rect.width / 2 - END_ROOM) / self._spacing, self.count - 1
        return last / 2 if last <= 2 * half else min(max(self.walk.camera, half), last - half)

    def _point(self, place: float, down: float) -> Vector2:
        across = (place - self._centre) * self._spacing
        return Vector2(self.rect.centerx + across, self.rect.bottom - ROAD_ABOVE_BOTTOM + down)

    def on_road(self, place: float) -> Vector2:
        return self._point(place, landscape.bend(place))

    @property
    def _places(self) -> range:
        half = self.rect.width / 2 / self._spacing + 0.5
        return range(math.floor(self._centre - half), math.ceil(self._centre + half))

    @property
    def _stops(self) -> range:
        return range(max(0, self._places.start), min(self.count, self._places.stop))

    def _is_on(self, stop: int, pointer: Pointer) -> bool:
        return self.on_road(stop).distance_to(pointer.at) < CLOSEST / 2

    def _arrows(self) -> dict[int, FRect]:
        """At each edge beyond which there are more stops."""
        edges, y = inset(self.rect, ARROW_SIZE * 0.8), self.rect.top + ARROW_SIZE
        ends = {-1: (0, edges.left), 1: (self.count - 1, edges.right)}
        return {
            way: centred((x, y), ARROW_SIZE)
            for way, (stop, x) in ends.items()
            if (self.on_road(stop).x - x) * way > 0
        }

    # Drawing.

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        stops = {index: self.stop(index) for index in self._stops}
        for place in self._places:
            if place < self.count - 1:
                trodden = place < 0 or self.stop(place).done
                landscape.draw_road(canvas, self._point(place, 0), place, self._spacing, trodden)
        if not canvas.high_contrast:
            props = (landscape.props(place, self._spacing, place < self.count) for place in self._places)
            for prop in sorted(prop for some in props for prop in some):
                landscape.draw_prop(canvas, self._point(prop.place, prop.down), prop, self.game_id)
        if self.count - 1 in stops:
            foot = self.on_road(self.count - 1) + Vector2(56, -2)
            canvas.sprite("ui/flag", centred(foot, *FLAG_SIZE).move_to(bottom=foot.y))
        if stops:
            canvas.light(self.on_road(self.walk.hero) - (0, 20), 170, LANTERN)
        for index, stop in stops.items():
            self._draw_stop(canvas, index, stop, state)
        if stops:
            self._draw_hero(canvas)
        for way, box in self._arrows().items():
            canvas.panel(box, theme.PANEL, theme.AMBER, radius=ARROW_SIZE)
            canvas.outline(centred(box.center, theme.WIDE), CHEVRONS[way], theme.AMBER, 15)

    def _draw_stop(self, canvas: Canvas, index: int, stop: Standing, state: WidgetState) -> None:
        at = self.on_road(index)
        if index == self.walk.goal:
            ring, color = centred(at + Vector2(0, 1), 96, 62), theme.WHITE if state.focused else theme.AMBER
            canvas.outline(ring, "M4 50a46 46 0 0 0 92 0a46 46 0 0 0 -92 0", color, 4)
        if stop.done or (state.hovered and index == self.walk.hovered):
            canvas.haze(centred(at, 130, 84), GLEAM)
        canvas.sprite("ui/stop-done" if stop.done else "ui/stop", centred(at + Vector2(0, 2), *STOP_SIZE))
        if abs(index - self.walk.hero) > 0.3:
            color = theme.NIGHT if stop.done else theme.TEXT
            canvas.text(str(index + 1), centred(at - (0, 2), 60, 30), theme.STRONG, color, MIDDLE)
        if stop.sprite:
            size = BADGE_SIZE if "medal" in stop.sprite else theme.KEY_SIZE
            canvas.sprite(stop.sprite, centred(at + Vector2(28, size / 2), size))

    def _draw_hero(self, canvas: Canvas) -> None:
        hop = 9 * abs(math.sin(self.walk.hero * math.tau))
        box = centred((0, 0), HERO_SIZE).move_to(midbottom=self.on_road(self.walk.hero) - (0, hop - 6))
        canvas.sprite(self.hero, box, mirrored=self.walk.faces_left and self.walk.hero != self.walk.goal)
