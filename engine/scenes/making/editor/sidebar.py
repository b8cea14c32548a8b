"""The column beside the map: the palette, the tools, and what can be done with the level."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from typing import Protocol

from pygame import FRect

from engine.core.level import Level, Symbol
from engine.core.words import Message, tr
from engine.formats.levels.reading import LONGEST_PROSE
from engine.scenes.dialogs.form import Form, Page, Tab
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor import toolbox
from engine.scenes.making.editor.advisor import Advisor
from engine.scenes.making.editor.brush import Brush
from engine.scenes.making.editor.draft import next_letter, with_board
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
from engine.ui.widgets import Button, Widget

PALETTE_COLUMNS = 4
SWATCH_HEIGHT, TOOL_HEIGHT, OVERVIEW_HEIGHT = 76, 58, 84
TAB_HELP = {  # For those that have a button of their own.
    "story": Message("Its name, and what players read before and after it."),
    "map": Message("Where it takes place, how large it is, and your own photos as its pieces."),
    "rules": Message("How it is won, its medals and its house rules."),
}


class Editor(Protocol):
    """What the sidebar needs of the editor's scene."""

    app: App
    document: LevelDocument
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
        text = tr("Go to another part of the map.")
        yield Overview(
            space.top(OVERVIEW_HEIGHT), tr("The whole map"), editor.viewport, id="overview", help=text
        )
    text = tr("The computer plays your level as you draw. People play differently, so take it as a guide.")
    yield AdviceCard(
        space.rest, tr("Playtest"), *editor.advice, editor.advisor.verdict, id="advice", help=text
    )
    yield from actions


def _palette(editor: Editor, space: Space) -> Iterator[Widget]:
    def pick(symbol: Symbol) -> None:
        editor.brush.pick(symbol)
        editor.focus = MAP

    places = chain.from_iterable(
        columns(strip, PALETTE_COLUMNS, theme.GAP) for strip in map(space.top, repeat(SWATCH_HEIGHT))
    )
    keys, look = chain(toolbox.TILE_KEYS, repeat(None)), look_of(editor.document.game, editor.document.shown)
    for (letters, symbol), place, key in zip(editor.document.game.legend, places, keys, strict=False):
        yield Swatch(
            place,
            str(symbol.label),
            partial(pick, symbol),
            editor.document.game,
            look,
            next_letter(editor.document.draft.level.grid, symbol) or symbol.letters[-1],
            id=f"tile {symbol.letters}",
            picked=symbol is editor.brush.symbol,
            shortcut=key,
            help=tr(
                "{meaning} Its symbol is \u201c{letters}\u201d.", meaning=symbol.meaning, letters=letters
            ),
        )


def _tools(editor: Editor, strip: FRect) -> Iterator[Widget]:
    def use_fill(fills: bool) -> None:
        editor.brush.use_fill(fills)
        editor.focus = MAP

    def tool(id: str, intent: Intent, action: Callable[[], object], text: str) -> Tool:
        text = _with_key(editor.app, intent, text)
        return Tool(
            next(places), str(intent.label), action, id=id, icon=f"ui/{id}", shortcut=intent, help=text
        )

    places, draft, fills = iter(columns(strip, 4, theme.GAP)), editor.document.draft, editor.brush.fills
    brush = tool("brush", toolbox.BRUSH, partial(use_fill, False), tr("Paint the tiles you go over."))
    fill = tool("fill", toolbox.FILL, partial(use_fill, True), tr("Paint a whole area at once."))
    undo = tool("undo", toolbox.UNDO, editor.undo, tr("Take back the last change."))
    redo = tool("redo", toolbox.REDO, editor.redo, tr("Put back what you undid."))
    brush.picked, fill.picked = not fills, fills
    undo.usable, redo.usable = draft.can_undo, draft.can_redo
    yield from (brush, fill, undo, redo)


def _with_key(app: App, intent: Intent, text: str) -> str:
    key = app.controls.name(intent)
    return f"{text} {tr('Press {key}.', key=key)}" if key else text


def _tabs(document: LevelDocument) -> Iterator[Tab]:
    game, draft = document.game, document.draft

    def words_page(form: Form) -> Page:
        words = {key: getattr(draft.level, key) for key in LONGEST_PROSE}
        return WordsPage(form, words, lambda key, text: draft.set(**{key: text}))

    def use_map(level: Level) -> None:
        draft.end_step()  # Undo brings back the map, and leaves what was set on the other tabs.
        draft.reshape(replace(with_board(game, draft.level, level), rules=level.rules))

    def dress(level: Level) -> Level:
        return replace(document.shown, grid=level.grid)

    yield Tab("story", tr("Story"), words_page)
    yield Tab("map", tr("Map"), lambda form: MapPage(form, document))
    if game.house_rules or scenes_of(game).making.has_puzzles:
        yield Tab("rules", tr("Rules"), lambda form: RulesPage(form, document))
    yield Tab(
        "surprise", tr("Surprise me"), lambda form: SurprisePage(form, game, use_map, dress, draft.level)
    )


def _actions(editor: Editor, space: Space) -> Iterator[Widget]:
    app, document, tabs = editor.app, editor.document, list(_tabs(editor.document))

    def open_at(tab: str) -> None:
        app.push(Form(app, tr("This level"), tabs, tab))

    save, play = columns(space.bottom(theme.BUTTON), 2, theme.GAP)
    shown = [tab for tab in tabs if tab.id in TAB_HELP]
    for tab, place in zip(shown, columns(space.bottom(theme.CONTROL), len(shown), theme.GAP), strict=True):
        yield Button(place, tab.label, partial(open_at, tab.id), id=f"page {tab.id}", help=TAB_HELP[tab.id]())
    text = _with_key(app, toolbox.SAVE, tr("Keep it with your levels."))
    yield Button(
        save, tr("Saved") if document.is_on_disk else tr("Save"), document.save, id="save", help=text
    )
    label, text = tr("Play"), tr("Try it out.")
    yield Button(play, label, editor.try_out, id="play", primary=True, shortcut=intents.TRY_OUT, help=text)
