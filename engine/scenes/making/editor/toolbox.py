"""The editor's own controls, and their keys."""

from dataclasses import dataclass

from pygame import FRect

from engine.core.simulation import Verdict
from engine.core.words import Message, tr
from engine.scenes.making.editor.viewport import draw_cross
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, RIGHT, TOP, Canvas
from engine.ui.widgets import Button, Widget, WidgetState, draw_key, draw_ring

SAVE = Intent("editor_save", Message("Save"), ("ctrl+s",))
UNDO = Intent("editor_undo", Message("Undo"), ("ctrl+z", "u"), ("x",), repeats=True)
REDO = Intent("editor_redo", Message("Redo"), ("ctrl+y",), repeats=True)
BRUSH = Intent("editor_brush", Message("Brush"), ("b",))
FILL = Intent("editor_fill", Message("Fill"), ("f",))
ERASE = Intent("editor_erase", Message("Erase"), ("delete", "backspace"))
NEXT_PROBLEM = Intent("editor_problem", Message("Next problem"), ("n",))
TILE_BEFORE = Intent("editor_tile_before", Message("The tile before"), ("q",), ("lt",), repeats=True)
TILE_AFTER = Intent("editor_tile_after", Message("The next tile"), ("e",), ("rt",), repeats=True)
REBINDABLE = (intents.TRY_OUT, SAVE, UNDO, REDO, BRUSH, FILL, ERASE, NEXT_PROBLEM, TILE_BEFORE, TILE_AFTER)
TILE_KEYS = tuple(Intent(f"editor_tile_{digit}", Message("Pick a tile"), (digit,)) for digit in "1234567890")


@dataclass
class Tool(Button):
    """A picture with its name under it: a tool's icon, or a kind of tile, which `paint` draws."""

    usable: bool = True
    is_named: bool = True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(
            canvas, state, theme.mix(theme.RAISED, theme.AMBER, 0.25) if self.is_on else theme.RAISED
        )
        if self.is_on:
            draw_ring(canvas, self.rect, theme.AMBER, 3)
        space, alpha = Space(inset(self.rect, theme.THIN, theme.TIGHT), gap=0), 1 if self.usable else 0.35
        if not self.is_named:
            box = centred(self.rect.center, min(self.rect.size) - theme.GAP)
            (self.paint or self._paint_icon)(canvas, box)
            return
        style = theme.TINY if self.paint else theme.TAG
        canvas.text(self.label, space.bottom(theme.WIDE), style, align=MIDDLE, alpha=alpha)
        if self.paint:
            self.paint(canvas, tile := centred(space.rest.center, space.rest.height - theme.TIGHT))
            corner = FRect(space.rest.topleft, (tile.left - space.rest.left, theme.WIDE))
            canvas.text(state.key[:1], corner, theme.TINY, theme.MUTED, MIDDLE)
        else:
            canvas.sprite(self.icon, centred(space.rest.center, space.rest.height), alpha)

    def _paint_icon(self, canvas: Canvas, box: FRect) -> None:
        canvas.sprite(self.icon, centred(box.center, theme.ICON))


@dataclass
class Banner(Button):
    color: theme.Color

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.PANEL)
        draw_ring(canvas, self.rect, self.color)
        space = Space(inset(self.rect, theme.PADDING, theme.TIGHT))
        canvas.sprite(self.icon, centred(space.left(theme.ICON).center, theme.ICON))
        if state.key:
            draw_key(canvas, state.key, space.right(theme.KEY_SIZE))
        canvas.text(self.label, space.rest, theme.SMALL, self.color)


@dataclass
class AdviceCard(Widget):
    """It takes the focus only so that it can be heard."""

    finding: str
    advice: str
    verdict: Verdict | None

    @property
    def spoken(self) -> str:
        return tr("Playtest: {finding} {advice}", finding=self.finding, advice=self.advice).strip()

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.PANEL)
        space = Space(inset(self.rect, theme.PADDING, theme.GAP), gap=theme.TIGHT)
        head = Space(space.top(theme.WIDE), gap=theme.TIGHT)
        canvas.text(self.label, head.left(canvas.text_width(self.label, theme.TAG)), theme.TAG, theme.MUTED)
        if self.verdict and self.verdict.progress < 1:
            track = FRect(head.rest.x, head.rest.bottom, head.rest.width, theme.THIN)
            canvas.fill(track, theme.NIGHT)
            canvas.fill(Space(track).left(track.width * self.verdict.progress), theme.AMBER)
        if self.verdict and self.verdict.danger:
            key = canvas.text(tr("where it goes wrong"), head.rest, theme.TINY, theme.MUTED, RIGHT)
            draw_cross(canvas, centred((key.left - theme.PADDING, key.centery), theme.WIDE))
        # Where both do not fit, they shrink alike.
        first, second = (
            canvas.text_height(text, theme.SMALL, space.rest.width) if text else 0
            for text in (self.finding, self.advice)
        )
        height = min(first, space.rest.height * first / (first + second))
        color = theme.TEXT if self.verdict else theme.MUTED
        canvas.text(self.finding, space.top(height), theme.SMALL, color, down=TOP)
        canvas.text(self.advice, space.rest, theme.SMALL, theme.AMBER, down=TOP)
