"""Where a new level comes from: a blank board, the generator, or a level that came with the game."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.core.words import Message, Words, tr
from engine.formats.pack_file import PackFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.fields import choice, number
from engine.scenes.dialogs.form import MAIN, SETTINGS_WIDTH, Form, Page, Pages
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.background import Background
from engine.scenes.making.editor.draft import blank_level
from engine.scenes.making.own_files import as_copy, in_its_look
from engine.scenes.making.preview import Preview, draw_face_down
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, draw_well
from engine.ui.widgets.listing import Listing, ListRow

SEEDS = range(1_000_000)
ROWS = 5
SIZES = {
    "small": Message("Small, {width} by {height}"),
    "medium": Message("Medium, {width} by {height}"),
    "large": Message("Large, {width} by {height}"),
}
HOW_HARD = {"easy": Message("Easy"), "normal": Message("Normal"), "hard": Message("Hard")}

Request = tuple[int, int, int, str, str]  # As `Game.generate` takes them.
Add = Callable[[Game, Level, bool], object]  # The last says whether to open the editor on it.


class AddLevelForm(Form):
    def __init__(self, app: App, game: Game, pack: PackFile, name: str, add: Add) -> None:
        self.game, self._pack, self._add, self._preview = game, pack, add, Preview()
        pages: Pages = {
            "draw": (tr("Draw my own"), lambda _: DrawPage(self, name)),
            "surprise": (tr("Surprise me"), lambda _: SurprisePage(self)),
        }
        super().__init__(app, tr("Add a level"), pages, "draw")
        self.focus = MAIN

    def tabs(self, row: FRect) -> Iterator[Widget]:
        space, games = Space(row, theme.PADDING), {game.id: game for game in self.app.games}

        def choose(id: str) -> None:
            self.game = games[id]
            self.turn_to(self.tab)

        names = {id: game.title for id, game in games.items()}
        yield choice(space.left(SETTINGS_WIDTH), "game", tr("Game"), self.game.id, names, choose)
        yield from super().tabs(space.rest)

    def paint(self, canvas: Canvas, rect: FRect, level: Level | None, hidden: bool) -> None:
        if hidden:
            draw_face_down(canvas, rect, self.game)
        elif level:
            self._preview.draw_level(canvas, rect, self.game, self._pack.dressed(self.game, level))
        else:
            draw_well(canvas, rect)

    def add(self, level: Level, edit: bool) -> None:
        self.close_and(partial(self._add, self.game, level, edit))


class DrawPage(Page):
    """What to start from: a blank board, or a copy of any level that came with the game."""

    form: AddLevelForm

    def __init__(self, form: AddLevelForm, name: str) -> None:
        super().__init__(form)
        self._levels, self._rows = [blank_level(form.game, name)], [ListRow(tr("A new level"))]
        for pack in self.app.library.shipped_packs(form.game):
            for file in pack.levels:
                if file.level and file.draft:
                    self._levels.append(as_copy(in_its_look(file.draft, file)))
                    self._rows.append(ListRow(shortened(file.name, 28), shortened(pack.name, 16)))
        self._selected = 0

    @property
    def _is_secret(self) -> bool:
        return self._selected > 0 and scenes_of(self.form.game).secret_maps

    @property
    def main_button(self) -> Answer:
        edit = partial(self.form.add, self._levels[self._selected], edit=True)
        if not self._selected:
            return Answer(
                tr("Start drawing"), edit, tr("You start with a small map that you can play right away.")
            )
        text = tr("The editor shows its map, so it will hold no surprises for you.")
        return Answer(tr("Copy it"), edit, text if self._is_secret else "")

    def build(self, area: FRect) -> Iterator[Widget]:
        space, select = Space(area, theme.PADDING), partial(setattr, self, "_selected")
        place, accept = space.left(SETTINGS_WIDTH), lambda: self.main_button.action()
        yield Listing(place, tr("Levels"), self._rows, self._selected, select, accept, id="levels")
        paint = partial(self.form.paint, level=self._levels[self._selected], hidden=self._is_secret)
        yield Drawing(space.rest, "", paint)


class SurprisePage(Page):
    """The game draws a level, by size, difficulty and seed."""

    form: AddLevelForm

    def __init__(self, form: AddLevelForm) -> None:
        super().__init__(form)
        self._game = game = form.game
        self._size, self._difficulty, self._style = "medium", "normal", ""
        self._seed = random.choice(SEEDS)
        self._generator = Background[Request, Level](lambda request: game.generate(*request))

    @property
    def _request(self) -> Request:
        return self._seed, *self._game.sizes[self._size], self._difficulty, self._style

    @property
    def _level(self) -> Level | None:
        """None while it is being drawn."""
        return self._generator.result if self._generator.subject == self._request else None

    def update(self) -> None:
        if self._generator.follow(self._request):
            self.form.refresh()
            if self._level:
                self.app.speech.say(self._level.name)

    @property
    def main_button(self) -> Answer:
        return Answer(tr("Keep it"), self._accept, tr("It joins your pack, ready to play."))

    def build(self, area: FRect) -> Iterator[Widget]:
        space, game, styles = Space(area, theme.PADDING), self._game, scenes_of(self._game).making.styles
        places = iter(rows(space.left(SETTINGS_WIDTH), ROWS, theme.PADDING))
        name = self._generator.result.name if self._generator.result else ""
        yield Label(space.bottom(theme.HEADING_ROW), name, theme.HEADING, theme.AMBER, MIDDLE)
        yield Drawing(space.rest, "", self._paint)

        def setting(id: str, label: str, value: str, names: Mapping[str, Words]) -> Choice:
            return choice(next(places), id, label, value, names, partial(setattr, self, f"_{id}"))

        if styles:
            yield setting("style", tr("Kind"), self._style, {"": tr("Classic"), **styles})
        if self._style in game.parts.unsized_styles:
            yield Label(next(places), self._size_as_drawn(), color=theme.MUTED, align=MIDDLE)
        else:
            sizes = {id: SIZES[id](width=width, height=height) for id, (width, height) in game.sizes.items()}
            yield setting("size", tr("Size"), self._size, sizes)
        yield setting("difficulty", tr("Difficulty"), self._difficulty, HOW_HARD)
        place, choose = next(places), partial(setattr, self, "_seed")
        text = tr("A friend who picks the same things and types this number gets the same level.")
        yield number(self.app, place, "seed", tr("Map number"), self._seed, SEEDS, choose, text)
        yield Button(next(places), tr("Another one"), self._reseed, id="reseed", icon="ui/icon")

    def _size_as_drawn(self) -> str:
        if not self._level:
            return tr("This kind picks its own size.")
        grid = self._level.grid
        return tr("This kind picks its own size: {width} by {height}.", width=grid.width, height=grid.height)

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        is_secret = scenes_of(self._game).secret_maps
        self.form.paint(canvas, rect, self._generator.result, is_secret)
        if not (self._level or is_secret):
            canvas.panel(rect, theme.NIGHT, opacity=0.6)

    def _reseed(self) -> None:
        self.app.audio.play("ui/dice")
        self._seed = random.choice(SEEDS)

    def _accept(self) -> None:
        self.form.add(self._generator.wait_for(self._request), edit=False)
