"""The country that the map of progress and a run lead through: a winding road, and what grows beside it.

A place on the road is counted in stops, so 2.5 lies halfway between the third and the fourth.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.scenes.game_assets import game_asset
from engine.scenes.run_look import Scenery
from engine.ui import theme
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas

PERIOD = 11  # The road's bends repeat after this many stops, so few pieces of it need rendering.
FAR_EDGE, NEAR_EDGE = -96, 126  # Of the ground, down from the road's middle line.
ROAD_REACH = 84  # No part of the road is further than this from that line.
PROP_KINDS = {"tall": (8, 5, 1), "low": (3, 4, 3)}  # How often each of `trail-tall-1.svg`... turns up.
PROP_SPACING, PROP_ASPECT, PROP_FOOT, LOW_SIZE = 36, 100 / 160, 0.95, 0.4
STOP_SIZE, FLAG_SIZE, HERO_SIZE = Vector2(76, 53), Vector2(70, 112), 104
LANTERN, GLEAM = (255, 214, 150), (70, 44, 12)


class Prop(NamedTuple):
    down: float
    place: float
    height: float
    kind: str
    mirrored: bool


class Landscape(NamedTuple):
    """As much of it as is in view. It asks only about those stops, so a thousand cost no more than ten."""

    game_id: str
    stops: int
    width: float  # Of the window.
    origin: Vector2  # Where the first stop is, on the road's middle line.
    spacing: float
    zoom: float = 1
    scenery: Callable[[float], Scenery] = lambda place: Scenery()
    near_edge: float = NEAR_EDGE  # Nothing grows further down.

    def point(self, place: float, down: float = 0) -> Vector2:
        return self.origin + Vector2(place * self.spacing, down * self.zoom)

    def on_road(self, place: float) -> Vector2:
        return self.point(place, _bend(place))

    @property
    def _places(self) -> range:
        first, last = ((x - self.origin.x) / self.spacing for x in (0, self.width))
        return range(math.floor(first - 0.5), math.ceil(last + 0.5))

    @property
    def in_view(self) -> range:
        return range(max(0, self._places.start), min(self.stops, self._places.stop))

    def draw(self, canvas: Canvas, is_done: Callable[[int], bool], hero_at: float) -> None:
        """All but the hero, who goes over whatever marks the stops."""
        zoom, last = self.zoom, self.stops - 1
        for place in range(self._places.start, min(last, self._places.stop)):
            box = FRect(self.point(place, -ROAD_REACH), (self.spacing + 1, 2 * ROAD_REACH * zoom))
            road = _road(place % PERIOD, self.spacing / zoom, place < 0 or is_done(place))
            canvas.shape(f'<g transform="scale({canvas.scale * zoom})">{road}</g>', canvas.pixels(box))
        if not canvas.high_contrast:
            some = (_props(place, self.spacing / zoom, place <= last) for place in self._places)
            for prop in sorted(prop for props in some for prop in props if prop.down <= self.near_edge):
                self._draw_prop(canvas, prop)
        if last in self.in_view:
            foot = self.on_road(last) + Vector2(56, -2) * zoom
            canvas.sprite("ui/flag", centred(foot, *FLAG_SIZE * zoom).move_to(bottom=foot.y))
        canvas.light(self.on_road(hero_at) - (0, 20 * zoom), 170 * zoom, LANTERN)
        for index in self.in_view:
            self._draw_stop(canvas, index, is_done(index), is_covered=abs(index - hero_at) <= 0.3)

    def _draw_prop(self, canvas: Canvas, prop: Prop) -> None:
        scenery, foot = self.scenery(prop.place), self.point(prop.place, prop.down)
        height, is_tall = prop.height * self.zoom, prop.kind.startswith("tall")
        if sprites := scenery.tall if is_tall else scenery.low:
            size = (height * 0.6, height * 0.9) if is_tall else (height * LOW_SIZE,) * 2
            sprite = sprites[int(prop.place * 997) % len(sprites)]
            box = centred(foot, *size).move_to(bottom=foot.y)
        else:
            sprite = f"{game_asset(self.game_id, 'trail')}-{prop.kind}"
            box = centred(foot, height * PROP_ASPECT, height).move_to(top=foot.y - height * PROP_FOOT)
        canvas.sprite(sprite, box, mirrored=prop.mirrored)

    def _draw_stop(self, canvas: Canvas, index: int, is_done: bool, is_covered: bool) -> None:
        at, zoom = self.on_road(index), self.zoom
        if is_done:
            self.draw_gleam(canvas, index)
        canvas.sprite(
            "ui/stop-done" if is_done else "ui/stop", centred(at + Vector2(0, 2), *STOP_SIZE * zoom)
        )
        if not is_covered:
            style, color = theme.STRONG if zoom == 1 else theme.TAG, theme.NIGHT if is_done else theme.TEXT
            canvas.text(str(index + 1), centred(at - (0, 4 * zoom - 2), 60, 30), style, color, MIDDLE)

    def draw_gleam(self, canvas: Canvas, index: int) -> None:
        canvas.haze(centred(self.on_road(index), 130 * self.zoom, 84 * self.zoom), GLEAM)

    def draw_hero(self, canvas: Canvas, sprite: str, place: float, faces_left: bool = False) -> None:
        at, hop = self.on_road(place), 9 * abs(math.sin(place * math.tau))
        box = centred(at, HERO_SIZE * self.zoom).move_to(bottom=at.y + (6 - hop) * self.zoom)
        canvas.sprite(sprite, box, mirrored=faces_left)


def _bend(place: float) -> float:
    turn = math.tau * place / PERIOD
    return 38 * math.sin(2 * turn + 1.2) + 17 * math.sin(3 * turn + 0.4)


@lru_cache(4 * PERIOD)
def _road(place: int, spacing: float, trodden: bool) -> str:
    def point(share: float, down: float = 0) -> tuple[float, float]:
        return round(share * spacing, 1), round(ROAD_REACH + _bend(place + share) + down, 1)

    def band(half: float, down: float, paint: str) -> str:
        shares = [step / 12 for step in range(-1, 14)]
        edges = [point(each, down - half) for each in shares]
        edges += [point(each, down + half) for each in reversed(shares)]
        return f'<polygon points="{" ".join(f"{x},{y}" for x, y in edges)}" {paint}/>'

    earth, worn, mark = ("#6b5a48", "#83705a", "#ffcf7a") if trodden else ("#3d4350", "#474e5c", "#737c92")
    marks = (point(share) for share in (0.38, 0.5, 0.62))
    return "".join(
        [
            band(18, 3, 'fill="#05070d" opacity=".4"'),
            band(15, 0, f'fill="{earth}"'),
            band(9, 0, f'fill="{worn}"'),
            *(f'<ellipse cx="{x}" cy="{y}" rx="3.4" ry="2.6" fill="{mark}"/>' for x, y in marks),
        ]
    )


@lru_cache(128)
def _props(place: int, spacing: float, has_road: bool) -> tuple[Prop, ...]:
    """What stands between this stop and the next: tall things behind the road, and low ones before it."""
    scatter, found = Random(place), []

    def add(size: str, at: float, top: float, bottom: float) -> None:
        if top < bottom:
            down = scatter.uniform(top, bottom)
            height = 104 + 22 * min(3, round((down - FAR_EDGE) / 30))  # Nearer is larger, in a few steps.
            kind = scatter.choices((1, 2, 3), PROP_KINDS[size])[0]
            found.append(Prop(down, at, height, f"{size}-{kind}", scatter.random() < 0.3))

    spots = round(spacing / PROP_SPACING)
    for spot in range(spots):
        at = place + (spot + scatter.random()) / spots
        if scatter.random() < 0.62:
            add("tall", at, FAR_EDGE, _bend(at) - 36 if has_road else NEAR_EDGE - 30)
        if scatter.random() < 0.33:
            add("low", at, _bend(at) + 58, NEAR_EDGE)
    return tuple(found)
