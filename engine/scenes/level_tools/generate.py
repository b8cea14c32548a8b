"""Having the game draw a level, by size, difficulty and seed."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.generation import DIFFICULTIES
from engine.core.level import Level
from engine.game import Game
from engine.scenes.dialogs.form import BUTTONS_MARGIN, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools.preview import Preview, draw_face_down
from engine.ui import theme
from engine.ui.app import App
from engine.ui.jobs import Job
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget

SEEDS = range(1_000_000)

Request = tuple[int, int, int, str, str]  # As `Game.generate` takes them.


class GenerateLevelDialog(Form):
    title = "Surprise me"

    def __init__(
        self,
        app: App,
        game: Game,
        take: Callable[[Level], object],
        dress: Callable[[Level], Level],
        replacing: Level | None = None,
    ) -> None:
        """`dress` gives a level the theme and photos that it will be played with.

        In place of a level in the editor, the map shows even if it is a secret one.
        """
        super().__init__(app)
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
        self.focus = "take"

    @property
    def _request(self) -> Request:
        return self._seed, *self._sizes[self._size], self._difficulty, self._style

    @property
    def level(self) -> Level | None:
        """None while it is being drawn."""
        return self._made[1] if self._made and self._made[0] == self._request else None

    def update(self, seconds: float) -> None:
        if self._job and (made := self._job.news()):
            self._made, self._job = made, None
            self.refresh()
            if self.level and not self._replacing:
                self.app.speech.say(f"{self.level.name}.")
        if not self._job and not self.level:
            request = self._request
            self._job = Job(lambda: [(request, self._game.generate(*request))])

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *MAP_FORM_SIZE)
        yield from frame
        take, cancel = columns(inset(space.bottom(theme.BUTTON), BUTTONS_MARGIN, 0), 2)
        left = Space(space.left(SETTINGS_WIDTH), gap=theme.GAP)
        if not self._replacing:
            yield Label(
                space.bottom(theme.HEADING_ROW),
                self._made[1].name if self._made else "",
                theme.HEADING,
                align=MIDDLE,
            )
        yield Drawing(space.rest, "", self._paint)
        if self._game.styles:
            kinds = {"": "classic"} | {name: name for name in self._game.styles}
            choose = partial(setattr, self, "_style")
            yield Choice(
                left.top(theme.BUTTON), "Kind", list(kinds), self._style, choose, id="style", names=kinds
            )
        names = {name: f"{name}, {width} by {height}" for name, (width, height) in self._sizes.items()}
        yield Choice(
            left.top(theme.BUTTON),
            "Size",
            list(self._sizes),
            self._size,
            partial(setattr, self, "_size"),
            id="size",
            names=names,
        )
        choose = partial(setattr, self, "_difficulty")
        yield Choice(
            left.top(theme.BUTTON), "Difficulty", DIFFICULTIES, self._difficulty, choose, id="difficulty"
        )
        text = "Pick the number to type it."
        yield self.number(
            left.top(theme.BUTTON),
            "seed",
            "Map number",
            self._seed,
            SEEDS,
            partial(setattr, self, "_seed"),
            text,
        )
        yield Button(
            left.top(theme.BUTTON),
            "Another one",
            self._reseed,
            id="reseed",
            icon="ui/icon",
            help="Draws another map.",
        )
        text = "The same choices and number give a friend the same level."
        yield Label(left.top(theme.TALL_CONTROL), text, theme.SMALL, theme.MUTED, MIDDLE)
        label, text = (
            ("Use this map", "It takes the place of your map. Undo brings yours back.")
            if self._replacing
            else ("Keep it", "It joins your pack, ready to play.")
        )
        yield Button(take, label, self._accept, primary=True, id="take", help=text)
        yield Button(cancel, "Cancel", self.back, id="cancel")

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        if scenes_of(self._game).secret_maps and not self._replacing:
            draw_face_down(canvas, rect, self._game)
        elif self._made:
            self._preview.draw_level(canvas, rect, self._game, self._dress(self._made[1]))
            if not self.level:
                canvas.panel(rect, theme.NIGHT, opacity=0.6)
        else:
            canvas.panel(rect, theme.NIGHT)

    def _reseed(self) -> None:
        self.app.audio.play("ui/dice")
        self._seed = random.choice(SEEDS)

    def _accept(self) -> None:
        level = self.level or self._game.generate(*self._request)
        self.app.pop()
        self._take(level)
