"""The country that the map of progress and a run lead through: a winding road, and what grows beside it.

A place on the road is counted in stops, so 2.5 lies halfway between the third and the fourth.
"""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import FRect

from engine.scenes.game_assets import game_asset
from engine.ui.layout import Point
from engine.ui.render.canvas import Canvas

PERIOD = 11  # The road's bends repeat after this many stops, so few pieces of it need rendering.
FAR_EDGE, NEAR_EDGE = -96, 126  # Of the ground, down from the road's middle line.
ROAD_REACH = 84  # No part of the road is further than this from that line.
PROP_KINDS = {"tall": (8, 5, 1), "low": (3, 4, 3)}  # How often each of `trail-tall-1.svg`... turns up.
PROP_SPACING, PROP_ASPECT, PROP_FOOT = 36, 100 / 160, 0.95
STOP_SIZE, FLAG_SIZE, HERO_SIZE = (76, 53), (70, 112), 104
LANTERN, GLEAM = (255, 214, 150), (70, 44, 12)


class Prop(NamedTuple):
    down: float
    place: float
    height: float
    kind: str
    mirrored: bool


def bend(place: float) -> float:
    turn = math.tau * place / PERIOD
    return 38 * math.sin(2 * turn + 1.2) + 17 * math.sin(3 * turn + 0.4)


def draw_road(
    canvas: Canvas, start: Point, place: int, spacing: float, trodden: bool, zoom: float = 1
) -> None:
    """From one stop to the next. `start` is on the middle line."""
    box = canvas.pixels(
        FRect(start[0], start[1] - ROAD_REACH * zoom, spacing * zoom + 1, 2 * ROAD_REACH * zoom)
    )
    road = _road(place % PERIOD, spacing, trodden)
    canvas.shape(f'<g transform="scale({canvas.scale * zoom})">{road}</g>', box)


@lru_cache(4 * PERIOD)
def _road(place: int, spacing: float, trodden: bool) -> str:
    def point(share: float, down: float = 0) -> tuple[float, float]:
        return round(share * spacing, 1), round(ROAD_REACH + bend(place + share) + down, 1)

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
def props(place: int, spacing: float, has_road: bool) -> tuple[Prop, ...]:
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
            add("tall", at, FAR_EDGE, bend(at) - 36 if has_road else NEAR_EDGE - 30)
        if scatter.random() < 0.33:
            add("low", at, bend(at) + 58, NEAR_EDGE)
    return tuple(found)


def draw_prop(canvas: Canvas, foot: Point, prop: Prop, game_id: str) -> None:
    width = prop.height * PROP_ASPECT
    box = FRect(foot[0] - width / 2, foot[1] - prop.height * PROP_FOOT, width, prop.height)
    canvas.sprite(f"{game_asset(game_id, 'trail')}-{prop.kind}", box, mirrored=prop.mirrored)
