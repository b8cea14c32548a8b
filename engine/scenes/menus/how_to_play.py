"""How to play: a game's illustrated rules, as an open book."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from engine.core.words import tr
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import Guide, scenes_of
from engine.scenes.menus import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Drawing, Tabs, Widget, WidgetState, draw_panel, draw_ring

PICTURE_SIZE, TABS_WIDTH, FOLD_WIDTH = 116, 700, 90
FOLD_SHADES = ((0, 0), (0.38, 0.16), (0.5, 0.55), (0.62, 0.16), (1, 0))  # How dark it is, from left to right.


@dataclass
class Paragraph(Widget):
    """It takes the focus so that it can be read out, and heard, on its own."""

    text: str
    sprite: str
    play: Callable[[], object] | None

    @property
    def spoken(self) -> str:
        return f"{self.label}. {self.text}"

    def press(self, press: Press) -> bool:
        if not self.play or press.intent != intents.CONFIRM:
            return False
        self.play()
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        space = Space(inset(self.rect, theme.GAP, theme.TIGHT), gap=theme.MARGIN)
        size = min(PICTURE_SIZE, space.rest.height - theme.GAP)
        plate = centred(space.left(size).center, size)
        draw_panel(canvas, plate, theme.BRASS)
        canvas.sprite(self.sprite, inset(plate, theme.PADDING))
        height = theme.HEADING_ROW + canvas.text_height(self.text, theme.BODY, space.rest.width)
        words = Space(centred(space.rest.center, space.rest.width, min(space.rest.height, height)), gap=0)
        canvas.text(self.label, words.top(theme.HEADING_ROW), theme.SUBHEADING, theme.RED_INK)
        canvas.text(self.text, words.rest, color=theme.INK, down=TOP)
        if state.focused:
            draw_ring(canvas, self.rect, theme.INK, 2.5)


class HowToPlayScene(Scene):
    has_fireflies = False

    def __init__(self, app: App, game: Game, page: int = 0, guide: Guide | None = None) -> None:
        super().__init__(app)
        self.title = tr("How to play")
        self.backdrop = game_asset(game.id, "backdrop")
        self._pages = list((guide or scenes_of(game).guide).items())
        self._page = str(page)  # A tab is known by its number.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT))
        tabs, turn = head.right(TABS_WIDTH), partial(setattr, self, "_page")
        text = sentences.READ_THE_PAGE() if self.app.speech.is_on else ""
        yield replace(title, rect=head.rest)
        names = {str(number): str(name) for number, (name, _) in enumerate(self._pages)}
        yield Tabs(tabs, tr("Page"), list(names), self._page, turn, id="page", names=names, help=text)
        yield Drawing(space.rest, "", _paint_book)
        _, entries = self._pages[int(self._page)]
        lines = max(3, (len(entries) + 1) // 2)
        places = [
            place
            for leaf in _leaves(space.rest)
            for place in rows(inset(leaf, theme.PANEL_MARGIN, theme.WIDE), lines, 0)
        ]
        for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
            play = partial(entry.play, self.app) if entry.play else None
            yield Paragraph(
                place, str(entry.heading), str(entry.text), entry.sprite, play, id=f"entry {number}"
            )
        yield back

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        if isinstance(widget, Paragraph) and widget.play:
            widget.play()

    def key_hints(self) -> Keys:
        return [(self.arrows, tr("Turn the page")), (self.app.controls.name(intents.BACK), tr("Back"))]

    def press(self, press: Press) -> None:
        """Left and right turn the page from anywhere on it. Up and down go in the order of reading."""
        if press.direction and press.direction.down:
            press = Press(intents.NEXT, shift=press.direction.down < 0)
        elif press.direction:
            self.focus = "page"
        super().press(press)


def _leaves(book: FRect) -> list[FRect]:
    return columns(inset(book, theme.PADDING, theme.GAP), 2, 0)


def _paint_book(canvas: Canvas, rect: FRect) -> None:
    draw_panel(canvas, rect, theme.BRASS, theme.LEATHER)
    left, right = _leaves(rect)
    for leaf in (left, right):
        canvas.panel(leaf, theme.PAPER, theme.BRASS, radius=theme.GAP, thickness=1)
        draw_ring(canvas, inset(leaf, theme.PADDING), theme.mix(theme.PAPER, theme.BRASS, 0.6), 1)
    fold = canvas.pixels(centred(left.midright, FOLD_WIDTH, left.height))
    stops = "".join(
        f'<stop offset="{at}" stop-color="#321" stop-opacity="{dark}"/>' for at, dark in FOLD_SHADES
    )
    shadow = (
        f'<linearGradient id="fold" x1="0%" y1="0%" x2="100%" y2="0%">{stops}</linearGradient>'
        f'<rect width="{fold.width}" height="{fold.height}" fill="url(#fold)"/>'
    )
    canvas.shape(shadow, fold)
