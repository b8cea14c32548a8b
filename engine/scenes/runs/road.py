"""The road through a run's places, with the hero as far along it as the run has got."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.run import Stop
from engine.scenes import landscape
from engine.scenes.game_scenes import GameScenes
from engine.scenes.landscape import FLAG_SIZE, GLEAM, HERO_SIZE, LANTERN, STOP_SIZE
from engine.scenes.run_look import Scenery
from engine.storage.runs import Best
from engine.ui import theme
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas

END_ROOM = 150  # Between the window's edge and the first or last stop.
LOW_SIZE, NAME_DOWN = 0.4, 104


class Road(NamedTuple):
    scenes: GameScenes
    stops: Sequence[Stop]
    done: int
    best: Best | None  # A star marks how far it got.
    middle: float  # Of the road's bends, from the top of the window.
    zoom: float = 1

    def _spacing(self, canvas: Canvas) -> float:
        return (canvas.safe_area.width - 2 * END_ROOM) // max(1, len(self.stops) - 1)

    def _point(self, canvas: Canvas, place: float, down: float) -> Vector2:
        across = (place - (len(self.stops) - 1) / 2) * self._spacing(canvas)
        return Vector2(canvas.area.centerx + across, self.middle + down * self.zoom)

    def _on_road(self, canvas: Canvas, place: float) -> Vector2:
        return self._point(canvas, place, landscape.bend(place))

    def _scenery(self, place: float) -> Scenery:
        return self.scenes.run_look.scenery(self.stops[min(max(round(place), 0), len(self.stops) - 1)].theme)

    def draw(self, canvas: Canvas, hero_at: float) -> None:
        spacing, zoom, last = self._spacing(canvas), self.zoom, len(self.stops) - 1
        beyond = math.ceil((canvas.area.width / spacing - last) / 2)
        places = range(-beyond, last + beyond)
        if not canvas.high_contrast:
            for index in range(last + 1):
                ground = centred(self._point(canvas, index, 0), 2.4 * spacing, 300 * zoom)
                canvas.haze(ground, self._scenery(index).glow)
        for place in range(places.start, last):
            start = self._point(canvas, place, 0)
            landscape.draw_road(canvas, start, place, spacing / zoom, place < self.done, zoom)
        if not canvas.high_contrast:
            some = (landscape.props(place, spacing / zoom, place <= last) for place in places)
            for prop in sorted(prop for props in some for prop in props if prop.down < NAME_DOWN - 12):
                self._draw_prop(canvas, prop)
        foot = self._on_road(canvas, last) + Vector2(56, -2) * zoom
        canvas.sprite("ui/flag", centred(foot, *Vector2(FLAG_SIZE) * zoom).move_to(bottom=foot.y))
        hero = self._on_road(canvas, hero_at)
        canvas.light(hero - (0, 20 * zoom), 170 * zoom, LANTERN)
        for index in range(last + 1):
            self._draw_stop(canvas, index, hero_at)
        if self.best and self.best.depth:
            star = self._on_road(canvas, min(self.best.depth, last)) + Vector2(32, 18) * zoom
            canvas.sprite("ui/star", centred(star, theme.ICON))
        self._draw_names(canvas)
        hop = 9 * abs(math.sin(hero_at * 2 * math.tau))
        box = centred(hero, HERO_SIZE * zoom).move_to(bottom=hero.y + (6 - hop) * zoom)
        canvas.sprite(self.scenes.hero, box)

    def _draw_prop(self, canvas: Canvas, prop: landscape.Prop) -> None:
        scenery, foot = self._scenery(prop.place), self._point(canvas, prop.place, prop.down)
        height, is_tall = prop.height * self.zoom, prop.kind.startswith("tall")
        if sprites := scenery.tall if is_tall else scenery.low:
            size = (height * 0.6, height * 0.9) if is_tall else (height * LOW_SIZE,) * 2
            sprite = sprites[int(prop.place * 997) % len(sprites)]
            canvas.sprite(sprite, centred(foot, *size).move_to(bottom=foot.y), mirrored=prop.mirrored)
        else:
            landscape.draw_prop(canvas, foot, prop._replace(height=height), self.scenes.game.id)

    def _draw_stop(self, canvas: Canvas, index: int, hero_at: float) -> None:
        at, is_done, zoom = self._on_road(canvas, index), index < self.done, self.zoom
        if is_done:
            canvas.haze(centred(at, 130 * zoom, 84 * zoom), GLEAM)
        canvas.sprite("ui/stop-done" if is_done else "ui/stop", centred(at, *Vector2(STOP_SIZE) * zoom))
        if abs(index - hero_at) > 0.3:
            style, color = theme.STRONG if zoom == 1 else theme.TAG, theme.NIGHT if is_done else theme.TEXT
            canvas.text(str(index + 1), centred(at - (0, 4 * zoom), 60, 30), style, color, MIDDLE)

    def _draw_names(self, canvas: Canvas) -> None:
        """One for each stretch of stops in the same place."""
        for name, stretch in groupby(range(len(self.stops)), key=lambda index: str(self.stops[index].name)):
            indexes = list(stretch)
            at = self._point(canvas, (indexes[0] + indexes[-1]) / 2, NAME_DOWN)
            box = centred(at, self._spacing(canvas) * len(indexes) - theme.GAP, theme.LIST_ROW)
            color = theme.LAMPLIGHT if self.done in indexes else theme.MUTED
            for shift, ink in ((1.5, theme.BLACK), (0, color)):
                canvas.text(name, FRect(box).move(shift, shift), theme.Style(16, "display"), ink, MIDDLE)
