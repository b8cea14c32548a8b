"""The column beside the map: the palette, the tools, and the buttons that open the level's form."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, repeat
from math import ceil

from pygame import FRect

from engine.core.words import Message, tr
from engine.formats.levels.presentation import LONGEST_PROSE
from engine.scenes.dialogs.form import Form, Page, Pages
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor import toolbox
from engine.scenes.making.editor.brush import Brush
from engine.scenes.making.editor.draft import Draft, next_letter
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.map_page import MapPage
from engine.scenes.making.editor.rules_page import RulesPage
from engine.scenes.making.editor.toolbox import Tool
from engine.scenes.making.editor.viewport import draw_swatch
from engine.scenes.making.map_picture import look_of, symbols_in
from engine.scenes.making.words_page import WordsPage
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input.intents import Intent
from engine.ui.layout import Space, columns
from engine.ui.widgets import Button, Widget

NAMED_SWATCHES, SMALL_SWATCHES = (4, 76), (6, 52)  # How many go across, and how tall they are.
MOST_NAMED, MOST_ROWS = 12, 4
TAB_HELP = {  # For those that have a button of their own.
    "story": Message("Its name, and what players read before and after it."),
    "map": Message("Where it takes place, how large it is, and your own photos as its pieces."),
    "rules": Message("How it is won, its medals and its house rules."),
}


def palette(app: App, document: LevelDocument, brush: Brush, space: Space) -> Iterator[Widget]:
    """With many tiles there is no room for their names, which the bar under the map then gives."""
    game, level = document.game, document.shown
    symbols, page = symbols_in(game, level), scenes_of(game).making.own_letters_page
    is_named = len(symbols) <= MOST_NAMED
    across, height = NAMED_SWATCHES if is_named else SMALL_SWATCHES
    across = max(across, ceil((len(symbols) + 1) / MOST_ROWS))
    places = chain.from_iterable(
        columns(strip, across, theme.TIGHT) for strip in map(space.top, repeat(height))
    )
    keys, look, legend = chain(toolbox.TILE_KEYS, repeat(None)), look_of(game, level), dict(game.legend)
    for symbol, place, key in zip(symbols, places, keys, strict=False):
        letter = next_letter(level.grid, symbol) or symbol.letters[-1]
        letters = next((typed for typed, each in legend.items() if each is symbol), letter)
        text = tr("{meaning} Its symbol is \u201c{letters}\u201d.", meaning=symbol.meaning, letters=letters)
        yield Tool(
            place,
            str(symbol.label),
            partial(brush.pick, symbol),
            id=f"tile {symbol.letters}",
            paint=partial(
                draw_swatch, game=game, look=look, letter=letter, is_own=letter in level.own_letters
            ),
            is_on=symbol.letters == brush.symbol.letters,
            shortcut=key,
            help=text if is_named else tr("{option}: {value}", option=symbol.label, value=text),
            is_named=is_named,
        )
    if page:
        label, action = tr("Your own monsters"), partial(_open_form, app, document, page)
        yield Tool(
            next(places), label, action, id=f"page {page}", icon="ui/icons/add", help=label, is_named=is_named
        )


def tools(app: App, draft: Draft, brush: Brush, strip: FRect) -> Iterator[Widget]:
    def tool(id: str, key: Intent, action: Callable[[], object], text: str) -> Tool:
        text = with_key(app, key, text)
        return Tool(next(places), str(key.label), action, id=id, icon=f"ui/{id}", shortcut=key, help=text)

    places = iter(columns(strip, 4, theme.GAP))
    paint = tool("brush", toolbox.BRUSH, partial(brush.use_fill, False), tr("Paint the tiles you go over."))
    fill = tool("fill", toolbox.FILL, partial(brush.use_fill, True), tr("Paint a whole area at once."))
    undo = tool("undo", toolbox.UNDO, brush.undo, tr("Take back the last change."))
    redo = tool("redo", toolbox.REDO, brush.redo, tr("Put back what you undid."))
    paint.is_on, fill.is_on = not brush.fills, brush.fills
    undo.usable, redo.usable = draft.can_undo, draft.can_redo
    yield from (paint, fill, undo, redo)


def with_key(app: App, intent: Intent, text: str) -> str:
    key = app.controls.name(intent)
    return f"{text} {tr('Press {key}.', key=key)}" if key else text


def form_buttons(app: App, document: LevelDocument, strip: FRect) -> Iterator[Widget]:
    pages = _pages(document)
    shown = [tab for tab in TAB_HELP if tab in pages]
    for tab, place in zip(shown, columns(strip, len(shown), theme.GAP), strict=True):
        action = partial(_open_form, app, document, tab)
        yield Button(place, pages[tab][0], action, id=f"page {tab}", help=TAB_HELP[tab]())


def _open_form(app: App, document: LevelDocument, tab: str) -> None:
    app.push(Form(app, tr("This level"), _pages(document), tab))


def _pages(document: LevelDocument) -> Pages:
    game, draft, guide = document.game, document.draft, scenes_of(document.game).making

    def words_page(form: Overlay) -> Page:
        words, names = {key: getattr(draft.level, key) for key in LONGEST_PROSE}, guide.names(draft.level)

        def change(key: str, text: str) -> None:
            if key in names:
                draft.change(guide.with_name(draft.level, key, text))
            else:
                draft.set(**{key: text})

        return WordsPage(form, words, change, names)

    pages: Pages = {
        "story": (tr("Story"), words_page),
        "map": (tr("Map"), partial(MapPage, document=document)),
        "rules": (tr("Rules"), partial(RulesPage, document=document)),
        **{id: (label(), partial(page, document=document)) for id, (label, page) in guide.pages.items()},
    }
    if not game.house_rules:
        del pages["rules"]
    return pages
