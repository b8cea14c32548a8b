"""Having the game draw a level, by size, difficulty and seed."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.generation import DIFFICULTIES
from engine.core.level import Level
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.fields import number
from engine.scenes.dialogs.form import SETTINGS_WIDTH, Form, Page
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.preview import Preview, draw_face_down
from engine.ui import theme
from engine.ui.jobs import Job
from engine.ui.layout import Space, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, draw_well

SEEDS = range(1_000_000)
ROWS = 5

Request = tuple[int, int, int, str, str]  # As `Game.generate` takes them.


class SurprisePage(Page):
    def __init__(
        self,
        form: Form,
        game: Game,
        take: Callable[[Level], object],
        dress: Callable[[Level], Level],
        replacing: Level | None = None,
    ) -> None:
        """`dress` gives a level the theme and photos that it will be played with.

        In place of a level in the editor, the map shows even if it is a secret one.
        """
        super().__init__(form)
        self._game, self._take, self._dress, self._replacing = game, take, dress, replacing
        sizes = dict(game.sizes)
        if replacing and min(now := (replacing.grid.width, replacing.grid.height)) >= game.least_side:
            sizes |= {} if now in sizes.values() else {"as now": now}
        self._sizes = sizes
        self._size, self._difficulty = list(self._sizes)[len(game.sizes) // 2], DIFFICULTIES[1]
        self._style = ""
        self._seed = random.choice(SEEDS)
        self._made: tuple[Request, Level] | None = None
        self._job: Job[tuple[Request, Level]] | None = None
        self._preview = Preview()

    @property
    def _request(self) -> Request:
        return self._seed, *self._sizes[self._size], self._difficulty, self._style

    @property
    def level(self) -> Level | None:
        """None while it is being drawn."""
        return self._made[1] if self._made and self._made[0] == self._request else None

    def update(self) -> None:
        if self._job and (made := self._job.news()):
            self._made, self._job = made, None
            self.form.refresh()
            if self.level and not self._replacing:
                self.app.speech.say(f"{self.level.name}.")
        if not self._job and not self.level:
            request = self._request
            self._job = Job(lambda: [(request, self._game.generate(*request))])

    @property
    def main_button(self) -> Answer:
        if self._replacing:
            return Answer("Use this map", self._accept, "It replaces your map. Undo brings yours back.")
        return Answer("Keep it", self._accept, "It joins your pack, ready to play.")

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(area, theme.PADDING)
        places = iter(rows(space.left(SETTINGS_WIDTH), ROWS, theme.PADDING))
        if not self._replacing:
            name = self._made[1].name if self._made else ""
            yield Label(space.bottom(theme.HEADING_ROW), name, theme.HEADING, theme.AMBER, MIDDLE)
        yield Drawing(space.rest, "", self._paint)

        def choice(id: str, label: str, value: str, names: dict[str, str]) -> Choice:
            choose = partial(setattr, self, f"_{id}")
            return Choice(next(places), label, list(names), value, choose, id=id, names=names)

        if self._game.styles:
            yield choice(
                "style", "Kind", self._style, {"": "classic"} | {name: name for name in self._game.styles}
            )
        sizes = {name: f"{name}, {width} by {height}" for name, (width, height) in self._sizes.items()}
        yield choice("size", "Size", self._size, sizes)
        yield choice("difficulty", "Difficulty", self._difficulty, {name: name for name in DIFFICULTIES})
        place, choose = next(places), partial(setattr, self, "_seed")
        text = "A friend who picks the same things and types this number gets the same level."
        yield number(self.app, place, "seed", "Map number", self._seed, SEEDS, choose, text)
        yield Button(next(places), "Another one", self._reseed, id="reseed", icon="ui/icon")

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        if scenes_of(self._game).secret_maps and not self._replacing:
            draw_face_down(canvas, rect, self._game)
        elif self._made:
            self._preview.draw_level(canvas, rect, self._game, self._dress(self._made[1]))
            if not self.level:
                canvas.panel(rect, theme.NIGHT, opacity=0.6)
        else:
            draw_well(canvas, rect)

    def _reseed(self) -> None:
        self.app.audio.play("ui/dice")
        self._seed = random.choice(SEEDS)

    def _accept(self) -> None:
        level = self.level or self._game.generate(*self._request)
        self.form.close_and(partial(self._take, level))
