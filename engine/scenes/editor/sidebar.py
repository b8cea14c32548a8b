"""The column beside the map: the palette, the tools, and what can be done with the level."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, repeat
from typing import Protocol

from pygame import FRect

from engine.core.level import Level, Symbol
from engine.game import Game
from engine.scenes.editor import toolbox
from engine.scenes.editor.brush import Brush
from engine.scenes.editor.details import DetailsForm, ResizeForm
from engine.scenes.editor.draft import Draft, next_letter
from engine.scenes.editor.level_document import LevelDocument
from engine.scenes.editor.toolbox import MAP, Overview, Swatch, Tool
from engine.scenes.editor.viewport import EditorViewport, draw_swatch
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools.generate import GenerateLevelDialog
from engine.scenes.level_tools.playtest import PlaytestScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import LEFT, MIDDLE, TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Widget, sentence

# The card about the picked tile has its picture above the words if there is room, and else beside them.
TALL_CARD, LOW_CARD = 204, 104
LARGE_PICTURE, SMALL_PICTURE = 104, 84


class Editor(Protocol):
    """What the sidebar needs of the editor's scene."""

    app: App
    game: Game
    document: LevelDocument
    draft: Draft
    viewport: EditorViewport
    brush: Brush
    focus: str

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def if_playable(self, scene: Callable[[App, Game, Level], Scene]) -> None: ...


def build(editor: Editor, space: Space) -> Iterator[Widget]:
    yield from _palette(editor, space)
    yield from _tools(editor, space.top(theme.TALL_CONTROL))
    actions = list(_actions(editor, space))
    if editor.viewport.shows_all:
        yield Drawing(space.rest, "", partial(_paint_card, editor))
    else:
        yield Overview(
            space.rest,
            "The whole map",
            editor.viewport,
            id="overview",
            help="Goes to another part of the map.",
        )
    yield from actions


def _palette(editor: Editor, space: Space) -> Iterator[Widget]:
    def pick(symbol: Symbol) -> None:
        editor.brush.pick(symbol)
        editor.focus = MAP

    places = chain.from_iterable(
        columns(strip, 2, theme.GAP) for strip in map(space.top, repeat(theme.CONTROL))
    )
    keys = chain(toolbox.TILE_KEYS, repeat(None))
    for (letters, symbol), place, key in zip(editor.game.legend, places, keys, strict=False):
        yield Swatch(
            place,
            symbol.name.capitalize(),
            partial(pick, symbol),
            editor.game,
            next_letter(editor.draft.level.grid, symbol) or symbol.letters[-1],
            id=f"tile {symbol.letters}",
            picked=symbol is editor.brush.symbol,
            shortcut=key,
            help=f"{sentence(symbol.meaning[:1].upper() + symbol.meaning[1:])} Written as \u201c{letters}\u201d.",
        )


def _tools(editor: Editor, strip: FRect) -> Iterator[Widget]:
    def use_fill(fills: bool) -> None:
        editor.brush.use_fill(fills)
        editor.focus = MAP

    def tool(
        place: FRect,
        id: str,
        intent: Intent,
        action: Callable[[], object],
        text: str,
        picked: bool = False,
        usable: bool = True,
    ) -> Tool:
        key, icon = editor.app.controls.name(intent), f"ui/{id}"
        if key:
            text += f" Press {key}."
        return Tool(
            place,
            intent.label,
            action,
            id=id,
            icon=icon,
            picked=picked,
            usable=usable,
            shortcut=intent,
            help=text,
        )

    brush, fill, undo, redo = columns(strip, 4, theme.GAP)
    draft, fills = editor.draft, editor.brush.fills
    yield tool(
        brush, "brush", toolbox.BRUSH, partial(use_fill, False), "Paints the tiles you go over.", not fills
    )
    yield tool(fill, "fill", toolbox.FILL, partial(use_fill, True), "Paints a whole area at once.", fills)
    yield tool(undo, "undo", toolbox.UNDO, editor.undo, "Takes back the last change.", usable=draft.can_undo)
    yield tool(redo, "redo", toolbox.REDO, editor.redo, "Puts back what you undid.", usable=draft.can_redo)


def _paint_card(editor: Editor, canvas: Canvas, rect: FRect) -> None:
    """What the picked tile does."""
    symbol, tall = editor.brush.symbol, rect.height > TALL_CARD + theme.MARGIN
    canvas.panel(rect)
    space = Space(
        centred(
            rect.center,
            rect.width - theme.PANEL_MARGIN,
            TALL_CARD if tall else min(rect.height - theme.MARGIN, LOW_CARD),
        ),
        gap=theme.PADDING,
    )
    picture = (
        centred(space.top(LARGE_PICTURE).center, LARGE_PICTURE)
        if tall
        else centred(space.left(SMALL_PICTURE).center, SMALL_PICTURE)
    )
    draw_swatch(canvas, picture, editor.game, editor.brush.letter or symbol.letters[-1])
    words, align = Space(space.rest, gap=0), MIDDLE if tall else LEFT
    canvas.text(symbol.name.capitalize(), words.top(theme.HEADING_ROW), theme.SUBHEADING, theme.AMBER, align)
    meaning = sentence(symbol.meaning[:1].upper() + symbol.meaning[1:])
    canvas.text(meaning, words.rest, theme.SMALL, align=align, down=TOP)


def _actions(editor: Editor, space: Space) -> Iterator[Widget]:
    app, game, draft, grid = editor.app, editor.game, editor.draft, editor.draft.level.grid

    def use_map(level: Level) -> None:
        draft.redraw(level.grid)

    (save, play), (generate, playtest), (details, size) = (
        columns(space.bottom(height), 2, theme.GAP)
        for height in (theme.BUTTON, theme.SMALL_CONTROL, theme.SMALL_CONTROL)
    )
    text = "The level's name, description and house rules."
    yield Button(
        details, "Name and rules", lambda: app.push(DetailsForm(app, game, draft)), id="details", help=text
    )
    label, text = f"Size: {grid.width} by {grid.height}", "Make the map larger or smaller."
    yield Button(size, label, lambda: app.push(ResizeForm(app, game, draft)), id="size", help=text)
    text = "The game draws a map for you to start from."
    yield Button(
        generate,
        "Surprise me",
        lambda: app.push(GenerateLevelDialog(app, game, use_map, draft.level)),
        id="generate",
        help=text,
    )
    text = "The computer plays your level, and says how hard it is."
    yield Button(playtest, "Playtest", partial(editor.if_playable, PlaytestScene), id="playtest", help=text)
    label, key = "Saved" if editor.document.is_on_disk else "Save", app.controls.name(toolbox.SAVE)
    text = f"Keeps it among your levels. Press {key}." if key else "Keeps it among your levels."
    yield Button(save, label, editor.document.save, id="save", help=text)
    try_out, text = (
        partial(editor.if_playable, lambda app, game, level: scenes_of(game).try_out(app, level)),
        "Try it now. Pause and Leave to come back.",
    )
    yield Button(play, "Play", try_out, id="play", primary=True, shortcut=intents.TRY_OUT, help=text)
