"""How to play: a game's pages of illustrated rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Widget, WidgetState, draw_panel

PICTURE_SIZE = 96


@dataclass
class Paragraph(Widget):
    """It takes the focus so that it can be read out on its own."""

    text: str
    sprite: str

    @property
    def spoken(self) -> str:
        return f"{self.label}. {self.text}"

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_panel(canvas, self.rect)
        space = Space(inset(self.rect, theme.PADDING, theme.GAP), gap=theme.PADDING)
        size = min(PICTURE_SIZE, space.rest.height - 14)
        canvas.sprite(self.sprite, centred(space.left(size).center, size))
        height = min(space.rest.height, 30 + canvas.text_height(self.text, theme.BODY, space.rest.width))
        words = Space(centred(space.rest.center, space.rest.width, height), gap=0)
        canvas.text(self.label, words.top(theme.TEXT_ROW), theme.STRONG, theme.AMBER)
        canvas.text(self.text, words.rest, down=TOP)
        if state.focused:
            self.draw_focus(canvas)


class HowToPlayScene(Scene):
    title = "How to play"

    def __init__(self, app: App, game: Game, page: int = 0) -> None:
        super().__init__(app)
        self.backdrop = game_asset(game.id, "backdrop")
        self._guide = scenes_of(game).guide
        self._pages = {f"page {number}": title for number, title in enumerate(self._guide)}
        self.focus = self._page = list(self._pages)[page]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        for page, place in zip(self._pages, columns(space.top(theme.CONTROL), len(self._guide)), strict=True):
            show = partial(setattr, self, "_page", page)
            yield Button(
                place,
                self._pages[page],
                show,
                id=page,
                primary=page == self._page,
                help="Go down to read this page.",
            )
        entries = self._guide[self._pages[self._page]]
        places = [
            place for row in rows(space.rest, max(3, (len(entries) + 1) // 2)) for place in columns(row, 2)
        ]
        for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
            yield Paragraph(place, entry.heading, entry.text, entry.sprite, id=f"entry {number}")

    def press(self, press: Press) -> None:
        super().press(press)
        if press.direction and press.direction.right and self.focus in self._pages:
            self._page = self.focus
