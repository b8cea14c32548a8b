"""The column beside the map: the palette, the tools, and what can be done with the level."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from typing import Any, Protocol

from pygame import FRect

from engine.core.level import Level, Symbol
from engine.formats.levels.reading import LONGEST_PROSE
from engine.game import Game
from engine.scenes.dialogs.form import Form, Page, Tab
from engine.scenes.making.editor import toolbox
from engine.scenes.making.editor.advisor import Advisor
from engine.scenes.making.editor.brush import Brush
from engine.scenes.making.editor.draft import Draft, next_letter
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.map_page import MapPage
from engine.scenes.making.editor.rules_page import RulesPage
from engine.scenes.making.editor.toolbox import MAP, AdviceCard, Overview, Swatch, Tool
from engine.scenes.making.editor.viewport import EditorViewport
from engine.scenes.making.map_picture import look_of
from engine.scenes.making.surprise_page import SurprisePage
from engine.scenes.making.words_page import WordsPage
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, columns
from engine.ui.widgets import Button, Widget, sentence

PALETTE_COLUMNS = 4
SWATCH_HEIGHT, TOOL_HEIGHT, OVERVIEW_HEIGHT = 76, 58, 84
PAGE_HELP = {
    "Story": "Its name, and what players read before and after it.",
    "Map": "Where it takes place, how large it is, and your own photos as its pieces.",
    "Rules": "How it is won, its medals and its house rules.",
}


class Editor(Protocol):
    """What the sidebar needs of the editor's scene."""

    app: App
    game: Game
    document: LevelDocument
    draft: Draft
    viewport: EditorViewport
    brush: Brush
    advisor: Advisor
    focus: str

    @property
    def advice(self) -> tuple[str, str]: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def try_out(self) -> None: ...


def build(editor: Editor, space: Space) -> Iterator[Widget]:
    yield from _palette(editor, space)
    yield from _tools(editor, space.top(TOOL_HEIGHT))
    actions = list(_actions(editor, space))
    if not editor.viewport.shows_all:
        text = "Go to another part of the map."
        yield Overview(space.top(OVERVIEW_HEIGHT), "The whole map", editor.viewport, id="overview", help=text)
    text = "The computer plays your level as you draw. People play differently, so take it as a guide."
    yield AdviceCard(space.rest, "Playtest", *editor.advice, editor.advisor.verdict, id="advice", help=text)
    yield from actions


def _palette(editor: Editor, space: Space) -> Iterator[Widget]:
    def pick(symbol: Symbol) -> None:
        editor.brush.pick(symbol)
        editor.focus = MAP

    places = chain.from_iterable(
        columns(strip, PALETTE_COLUMNS, theme.GAP) for strip in map(space.top, repeat(SWATCH_HEIGHT))
    )
    keys, look = chain(toolbox.TILE_KEYS, repeat(None)), look_of(editor.game, editor.document.shown)
    for (letters, symbol), place, key in zip(editor.game.legend, places, keys, strict=False):
        yield Swatch(
            place,
            symbol.name.capitalize(),
            partial(pick, symbol),
            editor.game,
            look,
            next_letter(editor.draft.level.grid, symbol) or symbol.letters[-1],
            id=f"tile {symbol.letters}",
            picked=symbol is editor.brush.symbol,
            shortcut=key,
            help=f"{sentence(str(symbol.meaning))} Its symbol is \u201c{letters}\u201d.",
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
            str(intent.label),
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
        brush, "brush", toolbox.BRUSH, partial(use_fill, False), "Paint the tiles you go over.", not fills
    )
    yield tool(fill, "fill", toolbox.FILL, partial(use_fill, True), "Paint a whole area at once.", fills)
    yield tool(undo, "undo", toolbox.UNDO, editor.undo, "Take back the last change.", usable=draft.can_undo)
    yield tool(redo, "redo", toolbox.REDO, editor.redo, "Put back what you undid.", usable=draft.can_redo)


def _pages(document: LevelDocument) -> dict[str, Callable[[Form], Page]]:
    game, draft = document.game, document.draft

    def change(key: str, text: str) -> None:
        words: dict[str, Any] = {key: text}
        draft.change(replace(draft.level, **words))

    def use_map(level: Level) -> None:
        draft.end_step()  # Undo brings back the map, and leaves what was set on the other tabs.
        draft.reshape(replace(draft.level, grid=level.grid, rules=level.rules, dice=level.dice))

    def in_its_look(level: Level) -> Level:
        return replace(document.shown, grid=level.grid)

    pages: dict[str, Callable[[Form], Page]] = {
        "Story": lambda form: WordsPage(
            form, {key: getattr(draft.level, key) for key in LONGEST_PROSE}, change
        ),
        "Map": lambda form: MapPage(form, document),
    }
    if game.house_rules or game.takes_dice:
        pages["Rules"] = lambda form: RulesPage(form, document)
    return pages | {"Surprise me": lambda form: SurprisePage(form, game, use_map, in_its_look, draft.level)}


def _actions(editor: Editor, space: Space) -> Iterator[Widget]:
    app, document, pages = editor.app, editor.document, _pages(editor.document)

    def open_at(tab: str) -> None:
        app.push(Form(app, "This level", [Tab(id, id, page) for id, page in pages.items()], tab))

    save, play = columns(space.bottom(theme.BUTTON), 2, theme.GAP)
    tabs = [tab for tab in PAGE_HELP if tab in pages]
    for tab, place in zip(tabs, columns(space.bottom(theme.CONTROL), len(tabs), theme.GAP), strict=True):
        yield Button(place, tab, partial(open_at, tab), id=f"page {tab}", help=PAGE_HELP[tab])
    label, key = "Saved" if document.is_on_disk else "Save", app.controls.name(toolbox.SAVE)
    text = f"Keep it with your levels. Press {key}." if key else "Keep it with your levels."
    yield Button(save, label, document.save, id="save", help=text)
    text = "Try it out."
    yield Button(play, "Play", editor.try_out, id="play", primary=True, shortcut=intents.TRY_OUT, help=text)
