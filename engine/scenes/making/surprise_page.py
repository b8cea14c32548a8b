"""Having the game draw a level, by size, difficulty and seed."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.core.words import Message, Words, tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.fields import choice, number
from engine.scenes.dialogs.form import SETTINGS_WIDTH, Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.background import Background
from engine.scenes.making.preview import Preview, draw_face_down
from engine.ui import theme
from engine.ui.layout import Space, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, draw_well

SEEDS = range(1_000_000)
ROWS = 5
SIZES = {
    "small": Message("Small, {width} by {height}"),
    "medium": Message("Medium, {width} by {height}"),
    "large": Message("Large, {width} by {height}"),
    "now": Message("As now, {width} by {height}"),
}
HOW_HARD = {"easy": Message("Easy"), "normal": Message("Normal"), "hard": Message("Hard")}

Request = tuple[int, int, int, str, str]  # As `Game.generate` takes them.


class SurprisePage(Page):
    def __init__(
        self,
        form: Overlay,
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
        self._guide, self._sizes = scenes_of(game).making, dict(game.sizes)
        now = replacing and (replacing.grid.width, replacing.grid.height)
        if now and min(now) >= game.least_side and now not in self._sizes.values():
            self._sizes["now"] = now
        self._size, self._difficulty, self._style = "medium", "normal", ""
        self._seed = random.choice(SEEDS)
        self._generator = Background[Request, Level](lambda request: game.generate(*request))
        self._preview = Preview()

    @property
    def _request(self) -> Request:
        return self._seed, *self._sizes[self._size], self._difficulty, self._style

    @property
    def level(self) -> Level | None:
        """None while it is being drawn."""
        return self._generator.result if self._generator.subject == self._request else None

    def update(self) -> None:
        if self._generator.follow(self._request):
            self.form.refresh()
            if self.level and not self._replacing:
                self.app.speech.say(self.level.name)

    @property
    def main_button(self) -> Answer:
        if self._replacing:
            return Answer(
                tr("Use this map"), self._accept, tr("It replaces your map. Undo brings yours back.")
            )
        return Answer(tr("Keep it"), self._accept, tr("It joins your pack, ready to play."))

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(area, theme.PADDING)
        places = iter(rows(space.left(SETTINGS_WIDTH), ROWS, theme.PADDING))
        if not self._replacing:
            name = self._generator.result.name if self._generator.result else ""
            yield Label(space.bottom(theme.HEADING_ROW), name, theme.HEADING, theme.AMBER, MIDDLE)
        yield Drawing(space.rest, "", self._paint)

        def setting(id: str, label: str, value: str, names: Mapping[str, Words]) -> Choice:
            return choice(next(places), id, label, value, names, partial(setattr, self, f"_{id}"))

        if self._guide.styles:
            yield setting("style", tr("Kind"), self._style, {"": tr("Classic"), **self._guide.styles})
        if self._style in self._game.parts.unsized_styles:
            yield Label(next(places), self._size_as_drawn(), color=theme.MUTED, align=MIDDLE)
        else:
            sizes = {id: SIZES[id](width=width, height=height) for id, (width, height) in self._sizes.items()}
            yield setting("size", tr("Size"), self._size, sizes)
        yield setting("difficulty", tr("Difficulty"), self._difficulty, HOW_HARD)
        place, choose = next(places), partial(setattr, self, "_seed")
        text = tr("A friend who picks the same things and types this number gets the same level.")
        yield number(self.app, place, "seed", tr("Map number"), self._seed, SEEDS, choose, text)
        yield Button(next(places), tr("Another one"), self._reseed, id="reseed", icon="ui/icon")

    def _size_as_drawn(self) -> str:
        if not self.level:
            return tr("Its size goes by its difficulty.")
        grid = self.level.grid
        return tr(
            "Its size goes by its difficulty: {width} by {height}.", width=grid.width, height=grid.height
        )

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        if scenes_of(self._game).secret_maps and not self._replacing:
            draw_face_down(canvas, rect, self._game)
        elif latest := self._generator.result:
            self._preview.draw_level(canvas, rect, self._game, self._dress(latest))
            if not self.level:
                canvas.panel(rect, theme.NIGHT, opacity=0.6)
        else:
            draw_well(canvas, rect)

    def _reseed(self) -> None:
        self.app.audio.play("ui/dice")
        self._seed = random.choice(SEEDS)

    def _accept(self) -> None:
        self.form.close_and(partial(self._take, self._generator.wait_for(self._request)))
