"""Where a new level comes from: a blank board, the generator, or a level that came with the game."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.core.words import tr
from engine.formats.pack_file import PackFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.fields import choice
from engine.scenes.dialogs.form import MAIN, SETTINGS_WIDTH, Form, Page, Pages
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.draft import blank_level
from engine.scenes.making.own_files import as_copy, in_its_look
from engine.scenes.making.preview import Preview
from engine.scenes.making.surprise_page import SurprisePage
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Drawing, Label, Widget, draw_well
from engine.ui.widgets.listing import Listing, ListRow

Take = Callable[[Level], object]
Add = Callable[[Game, Level, bool], object]  # The last says whether to open the editor on it.


class AddLevelForm(Form):
    def __init__(self, app: App, game: Game, pack: PackFile, name: str, add: Add) -> None:
        self._game = game

        def dress(level: Level) -> Level:
            return pack.dressed(self._game, level)

        def edit(level: Level) -> None:
            self.close_and(partial(add, self._game, level, True))

        def keep(level: Level) -> None:
            add(self._game, level, False)

        pages: Pages = {
            "blank": (tr("Draw my own"), lambda form: BlankPage(form, self._game, name, pack, edit)),
            "surprise": (tr("Surprise me"), lambda form: SurprisePage(form, self._game, keep, dress)),
            "copy": (tr("Copy a level"), lambda form: CopyPage(form, self._game, pack, edit)),
        }
        super().__init__(app, tr("Add a level"), pages, "blank")
        self.focus = MAIN

    def tabs(self, row: FRect) -> Iterator[Widget]:
        space, games = Space(row, theme.PADDING), {game.id: game for game in self.app.games}

        def choose(id: str) -> None:
            self._game = games[id]
            self.turn_to(self.tab)

        names = {id: game.title for id, game in games.items()}
        yield choice(space.left(SETTINGS_WIDTH), "game", tr("Game"), self._game.id, names, choose)
        yield from super().tabs(space.rest)


class BlankPage(Page):
    def __init__(self, form: Overlay, game: Game, name: str, into: PackFile, take: Take) -> None:
        super().__init__(form)
        self._game, self._level, self._into, self._take = game, blank_level(game, name), into, take
        self._preview = Preview()

    @property
    def main_button(self) -> Answer:
        return Answer(tr("Start drawing"), partial(self._take, self._level))

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(area, theme.PADDING)
        card = space.left(SETTINGS_WIDTH)
        yield Drawing(card, "", self._paint_card)
        words = Space(inset(card, theme.PANEL_MARGIN)).bottom(2 * theme.CONTROL)
        text = tr("You start with a small map that you can play right away.")
        yield Label(words, text, theme.LEAD, align=MIDDLE)
        yield self._preview.of_level(space.rest, self._game, self._into.dressed(self._game, self._level))

    def _paint_card(self, canvas: Canvas, rect: FRect) -> None:
        draw_well(canvas, rect)
        inside = inset(rect, theme.GAP)
        art = Space(inside).top(inside.width / theme.CARD_ASPECT)
        canvas.cover(game_asset(self._game.id, "card"), art, theme.CARD_ASPECT)


class CopyPage(Page):
    def __init__(self, form: Overlay, game: Game, into: PackFile, take: Take) -> None:
        super().__init__(form)
        self._into, self._take, self._is_secret = into, take, scenes_of(game).secret_maps
        packs = self.app.library.shipped_packs(game)
        found = [(pack, file) for pack in packs for file in pack.levels if file.level]
        self._files = [file for _, file in found]
        self._rows = [ListRow(shortened(file.name, 28), shortened(pack.name, 16)) for pack, file in found]
        self._selected = 0
        self._preview = Preview()

    @property
    def main_button(self) -> Answer:
        text = (
            tr("The editor shows its map, so it will hold no surprises for you.") if self._is_secret else ""
        )
        return Answer(tr("Copy it"), self._accept, text) if self._files else super().main_button

    def build(self, area: FRect) -> Iterator[Widget]:
        space, select = Space(area, theme.PADDING), partial(setattr, self, "_selected")
        place = space.left(SETTINGS_WIDTH)
        yield Listing(place, tr("Levels"), self._rows, self._selected, select, self._accept, id="levels")
        if self._files:
            file = self._into.dress(self._files[self._selected])
            yield Drawing(space.rest, "", partial(self._preview.draw, file=file, hidden=self._is_secret))

    def _accept(self) -> None:
        if (file := self._files[self._selected]).draft:
            self._take(as_copy(in_its_look(file.draft, file)))
