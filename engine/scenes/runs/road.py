"""The road through a run's places, with the hero as far along it as the run has got."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.run import Stop
from engine.scenes.game_scenes import GameScenes
from engine.scenes.landscape import Landscape
from engine.scenes.run_look import Scenery
from engine.storage.runs import Best
from engine.ui import theme
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas

END_ROOM = 150  # Between the window's edge and the first or last stop.
NAME_DOWN = 104


class Road(NamedTuple):
    scenes: GameScenes
    stops: Sequence[Stop]
    done: int
    best: Best | None  # A star marks how far it got.
    middle: float  # Of the road's bends, from the top of the window.
    zoom: float = 1

    def _scenery(self, place: float) -> Scenery:
        return self.scenes.run_look.scenery(self.stops[min(max(round(place), 0), len(self.stops) - 1)].theme)

    def draw(self, canvas: Canvas, hero_at: float) -> None:
        zoom, last, area = self.zoom, len(self.stops) - 1, canvas.area
        spacing = (canvas.safe_area.width - 2 * END_ROOM) // max(1, last)
        origin, game_id = Vector2(area.centerx - spacing * last / 2, self.middle), self.scenes.game.id
        land = Landscape(game_id, last + 1, area.width, origin, spacing, zoom, self._scenery, NAME_DOWN - 12)
        if not canvas.high_contrast:
            for index in land.in_view:
                canvas.haze(centred(land.point(index), 2.4 * spacing, 300 * zoom), self._scenery(index).glow)
        land.draw(canvas, lambda index: index < self.done, hero_at)
        if self.best and self.best.depth:
            star = land.on_road(min(self.best.depth, last)) + Vector2(32, 18) * zoom
            canvas.sprite("ui/star", centred(star, theme.ICON))
        self._draw_names(canvas, land)
        land.draw_hero(canvas, self.scenes.hero, hero_at)

    def _draw_names(self, canvas: Canvas, land: Landscape) -> None:
        """One for each stretch of stops in the same place."""
        for name, stretch in groupby(range(len(self.stops)), key=lambda index: str(self.stops[index].name)):
            indexes = list(stretch)
            at = land.point((indexes[0] + indexes[-1]) / 2, NAME_DOWN)
            box = centred(at, land.spacing * len(indexes) - theme.GAP, theme.LIST_ROW)
            color = theme.LAMPLIGHT if self.done in indexes else theme.MUTED
            for shift, ink in ((1.5, theme.BLACK), (0, color)):
                canvas.text(name, FRect(box).move(shift, shift), theme.Style(16, "display"), ink, MIDDLE)
