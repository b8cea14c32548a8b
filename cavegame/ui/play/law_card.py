"""Beside the map: the cave's law, as a picture and in words, and where its stair lies."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from cavegame.levels.laws import Law, Spots
from cavegame.seat.bearings import Bearings
from cavegame.ui.board.counts import MARK
from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import bounds
from engine.ui.input.intents import Press
from engine.ui.layout import Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Widget, WidgetState, draw_panel, draw_ring

_DIAGRAM, _SENTENCE, _WAY_OUT, _LARGEST_TILE = 78, 74, 54, 48
_LAW, _SMALL = theme.Style(17, "bold"), theme.Style(14)
_MOST_ROWS = 3
_NEAR = [Tile(row, column) for row in range(-3, 4) for column in range(-3, 4)]


def height(bearings: Bearings) -> float:
    """0 if there is nothing to tell."""
    parts = (_DIAGRAM + _SENTENCE if bearings.law else 0) + (_WAY_OUT if bearings.way_out else 0)
    return max(parts + 2 * theme.GAP, _DIAGRAM + _SENTENCE) if parts else 0


def example(law: Law, group: Spots) -> tuple[set[Tile], set[Tile]]:
    """The fewest traps that give a gem, and every gem that they give."""
    traps = {Tile(0, 0).step(spot) for spot in group[: law.least]}
    return traps, {tile for tile in _NEAR if law.gives_a_gem(tile, traps)}


def draw_diagram(canvas: Canvas, space: Space, law: Law) -> None:
    """In the map's own signs, above the words or beside them. A law that holds both ways is shown both ways."""
    examples = [example(law, group) for group in law.groups[:2]]
    examples = [(traps, gems) for traps, gems in examples if bounds(traps | gems).height <= _MOST_ROWS]
    spans = [bounds(traps | gems) for traps, gems in examples]
    across, down = sum(span.width for span in spans), max(span.height for span in spans)
    is_upright = across == 1
    rect = space.left(_LARGEST_TILE) if is_upright else space.top(min(_DIAGRAM, down * _LARGEST_TILE))
    rect = inset(rect, theme.THIN)
    size = int(min(_LARGEST_TILE, rect.height / down, rect.width / (across + len(spans) - 1)))
    row = Space(centred(rect.center, (across + len(spans) - 1) * size, rect.height), gap=size)
    for (traps, gems), span in zip(examples, spans, strict=True):
        corner = centred(row.left(span.width * size).center, span.width * size, span.height * size).topleft
        for tile in (each for each in _NEAR if span.collidepoint(each.column, each.row)):
            box = FRect(corner + (Vector2(tile.column, tile.row) - span.topleft) * size, (size, size))
            canvas.sprite("cavegame/unfelt", box)
            if tile in traps | gems:
                canvas.sprite(MARK if tile in traps else "cavegame/gem", box.scale_by(0.85))


@dataclass(eq=False, repr=False)
class LawCard(Widget):
    bearings: Bearings
    press_board: Callable[[Press], bool]

    sound = ""

    def press(self, press: Press) -> bool:
        return self.press_board(press)

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        panel = inset(self.rect, theme.GAP, theme.THIN)
        draw_panel(canvas, panel)
        space = Space(inset(panel, theme.GAP), gap=0)
        law, way_out = self.bearings.law, self.bearings.way_out
        if way_out:
            place = space.bottom(_WAY_OUT * (1.4 if len(list(way_out)) > 1 else 1)) if law else space.rest
            canvas.text(str(way_out), place, _SMALL, theme.TEXT, MIDDLE)
        if law:
            draw_diagram(canvas, space, law)
            canvas.text(str(self.bearings.of_the_law), space.rest, _LAW, theme.TEXT, MIDDLE)
        if state.focused:
            draw_ring(canvas, inset(self.rect, theme.THIN), theme.WHITE, 2.5)
