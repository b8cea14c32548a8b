"""The column beside the map: the palette, the tools, and what can be done with the level."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING

from pygame import FRect

from engine.core.level import Level, Symbol
from engine.scenes.editor import toolbox
from engine.scenes.editor.details import Details, Resize
from engine.scenes.editor.draft import next_letter
from engine.scenes.editor.toolbox import MAP, Overview, Swatch, Tool
from engine.scenes.editor.viewport import draw_swatch
from engine.scenes.game_scenes import scenes_of
from engine.scenes.levels.generate import GenerateLevelDialog
from engine.scenes.levels.playtest import PlaytestScene
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, centred, columns
from engine.ui.render.canvas import LEFT, MIDDLE, TOP, Canvas
from engine.ui.widgets import Button, Drawing, Widget, sentence

if TYPE_CHECKING:
    from engine.scenes.editor.editor_scene import EditorScene


def build(editor: "EditorScene", space: Space) -> Iterator[Widget]:
    yield from _palette(editor, space)
    yield from _tools(editor, space.top(60))
    actions = list(_actions(editor, space))
    if editor.viewport.shows_all:
        yield Drawing(space.rest, "", partial(_paint_card, editor))
    else:
        yield Overview(space.rest, "The whole map", editor.viewport, help="Goes to another part of the map.")
    yield from actions


def _palette(editor: "EditorScene", space: Space) -> Iterator[Widget]:
    def pick(symbol: Symbol) -> None:
        editor.brush.pick(symbol)
        editor.focus = MAP

    places = chain.from_iterable(columns(strip, 2, 8) for strip in map(space.top, repeat(44)))
    keys = chain(toolbox.TILE_KEYS, repeat(None))
    for (letters, symbol), place, key in zip(editor.game.legend, places, keys, strict=False):
        yield Swatch(
            place,
            symbol.name.capitalize(),
            partial(pick, symbol),
            editor.game,
            next_letter(editor.draft.level.grid, symbol) or symbol.letters[-1],
            picked=symbol is editor.brush.symbol,
            shortcut=key,
            help=f"{sentence(symbol.meaning[:1].upper() + symbol.meaning[1:])} Written as \u201c{letters}\u201d.",
        )


def _tools(editor: "EditorScene", strip: FRect) -> Iterator[Widget]:
    def use_fill(fills: bool) -> None:
        editor.brush.use_fill(fills)
        editor.focus = MAP

    def tool(
        place: FRect,
        intent: Intent,
        action: Callable[[], object],
        text: str,
        picked: bool = False,
        usable: bool = True,
    ) -> Tool:
        key, icon = editor.app.controls.name(intent), f"ui/{intent.label.lower()}"
        text += f" Press {key}." * bool(key)
        return Tool(
            place, intent.label, action, icon=icon, picked=picked, usable=usable, shortcut=intent, help=text
        )

    brush, fill, undo, redo = columns(strip, 4, 8)
    draft, fills = editor.draft, editor.brush.fills
    yield tool(brush, toolbox.BRUSH, partial(use_fill, False), "Paints the tiles you go over.", not fills)
    yield tool(fill, toolbox.FILL, partial(use_fill, True), "Paints a whole area at once.", fills)
    yield tool(undo, toolbox.UNDO, editor.undo, "Takes back the last change.", usable=draft.can_undo)
    yield tool(redo, toolbox.REDO, editor.redo, "Puts back what you undid.", usable=draft.can_redo)


def _paint_card(editor: "EditorScene", canvas: Canvas, rect: FRect) -> None:
    """What the picked tile does."""
    symbol, tall = editor.brush.symbol, rect.height > 220
    canvas.panel(rect)
    space = Space(centred(rect.center, rect.width - 28, 204 if tall else min(rect.height - 16, 104)), gap=12)
    picture = centred(space.top(104).center, 104) if tall else centred(space.left(84).center, 84)
    draw_swatch(canvas, picture, editor.game, editor.brush.letter or symbol.letters[-1])
    words, align = Space(space.rest, gap=0), MIDDLE if tall else LEFT
    canvas.text(symbol.name.capitalize(), words.top(32), theme.Style(22, "display"), theme.AMBER, align)
    meaning = sentence(symbol.meaning[:1].upper() + symbol.meaning[1:])
    canvas.text(meaning, words.rest, theme.Style(17), align=align, down=TOP)


def _actions(editor: "EditorScene", space: Space) -> Iterator[Widget]:
    app, game, draft, grid = editor.app, editor.game, editor.draft, editor.draft.level.grid

    def use_map(level: Level) -> None:
        draft.redraw(level.grid)

    (save, play), (surprise, playtest), (details, size) = (
        columns(space.bottom(height), 2, 8) for height in (52, 42, 42)
    )
    text = "The level's name, description and house rules."
    yield Button(details, "Name and rules", lambda: app.push(Details(app, game, draft)), help=text)
    label, text = f"Size: {grid.width} by {grid.height}", "Make the map larger or smaller."
    yield Button(size, label, lambda: app.push(Resize(app, game, draft)), id="Size", help=text)
    text = "The game draws a map for you to start from."
    yield Button(
        surprise,
        "Surprise me",
        lambda: app.push(GenerateLevelDialog(app, game, use_map, draft.level)),
        help=text,
    )
    text = "The computer plays your level, and says how hard it is."
    yield Button(playtest, "Playtest", partial(editor.if_playable, PlaytestScene), help=text)
    label, key = "Saved" if editor.document.is_on_disk else "Save", app.controls.name(toolbox.SAVE)
    text = "Keeps it among your levels." + f" Press {key}." * bool(key)
    yield Button(save, label, editor.document.save, id="Save", help=text)
    try_out, text = (
        partial(editor.if_playable, lambda app, game, level: scenes_of(game).try_out(app, level)),
        "Try it now. Pause and Leave to come back.",
    )
    yield Button(play, "Play", try_out, primary=True, shortcut=intents.TRY_OUT, help=text)
