"""Where a new level comes from: a blank board, the generator, or a level that came with the game."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.level import Level
from engine.formats.levels.reading import LevelFile
from engine.formats.pack_file import PackFile
from engine.game import Game
from engine.scenes.dialogs.form import BUTTONS_MARGIN, MAP_FORM_SIZE, SETTINGS_WIDTH, Form
from engine.scenes.editor.draft import blank_level
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools.generate import GenerateLevelDialog
from engine.scenes.level_tools.own_files import as_copy
from engine.scenes.level_tools.preview import Preview, dressed
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Choice, Drawing, Widget
from engine.ui.widgets.listing import Listing, ListRow

SIZE, CARD_WIDTH = (860, 400), 400

Add = Callable[[Game, Level, bool], object]  # The last says whether to open the editor on it.


class AddLevelForm(Form):
    title = "Add a level"

    def __init__(self, app: App, game: Game, pack: PackFile, name: str, add: Add) -> None:
        super().__init__(app)
        self._game, self._pack, self._name, self._add = game, pack, name, add
        self.focus = "blank"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *SIZE)
        yield from frame
        app, game, games = self.app, self._game, {game.id: game for game in self.app.games}
        left = Space(space.left(CARD_WIDTH), gap=theme.GAP)
        space.left(theme.TIGHT)
        yield Choice(
            left.bottom(theme.BUTTON),
            "Game",
            list(games),
            game.id,
            lambda id: setattr(self, "_game", games[id]),
            id="game",
            names={id: each.title for id, each in games.items()},
            bare=True,
        )
        yield Drawing(left.rest, "", self._paint_card)
        yield Button(
            space.top(theme.TALL_CONTROL),
            "Draw my own",
            lambda: self._take(blank_level(game, self._name)),
            id="blank",
            primary=True,
            help="Begins with a nearly empty map that can already be played.",
        )
        dress = partial(dressed, self._pack, game)
        yield Button(
            space.top(theme.TALL_CONTROL),
            "Surprise me",
            lambda: app.push(GenerateLevelDialog(app, game, partial(self._take, edit=False), dress)),
            id="generate",
            help="The game draws one, as large and as hard as you like.",
        )
        if app.library.shipped_packs(game):
            yield Button(
                space.top(theme.TALL_CONTROL),
                "Copy one of the game's",
                lambda: app.push(ShippedLevelPicker(app, game, self._pack, self._take)),
                id="copy",
                help="Begin with a finished level, and make it yours.",
            )
        yield Button(space.bottom(theme.BUTTON), "Cancel", self.back, id="cancel")

    def _paint_card(self, canvas: Canvas, rect: FRect) -> None:
        canvas.cover(game_asset(self._game.id, "card"), rect, theme.CARD_ASPECT)
        canvas.frame(rect)

    def _take(self, level: Level, edit: bool = True) -> None:
        self.app.swap(self)
        self._add(self._game, level, edit)


class ShippedLevelPicker(Form):
    title = "Copy a level"

    def __init__(self, app: App, game: Game, into: PackFile, take: Callable[[Level], object]) -> None:
        super().__init__(app)
        self._game, self._into, self._take = game, into, take
        self._files: list[LevelFile] = []
        self._rows: list[ListRow] = []
        for pack in app.library.shipped_packs(game):
            sound = [file for file in pack.levels if file.level]
            self._files += sound
            self._rows += [ListRow(shortened(file.name, 28), shortened(pack.name, 16)) for file in sound]
        self._selected = 0
        self._preview = Preview()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.panel(canvas, *MAP_FORM_SIZE)
        yield from frame
        take, cancel = columns(inset(space.bottom(theme.BUTTON), BUTTONS_MARGIN, 0), 2)
        select, is_secret = partial(setattr, self, "_selected"), scenes_of(self._game).secret_maps
        yield Listing(
            space.left(SETTINGS_WIDTH),
            "Levels",
            self._rows,
            self._selected,
            select,
            self._accept,
            id="levels",
            row_height=theme.LIST_ROW,
        )
        if self._files:
            yield Drawing(
                space.rest,
                "",
                partial(
                    self._preview.draw, file=self._into.dress(self._files[self._selected]), hidden=is_secret
                ),
            )
            text = "The editor will show its map, and then it cannot surprise you." if is_secret else ""
            yield Button(take, "Copy it", self._accept, id="take", primary=True, help=text)
        yield Button(cancel, "Cancel", self.back, id="cancel")

    def _accept(self) -> None:
        if level := self._files[self._selected].level:
            self._take(as_copy(level))
