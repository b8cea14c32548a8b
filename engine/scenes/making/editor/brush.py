"""Painting, by key, pad or mouse."""

from collections.abc import Callable, Iterable

from engine.core.grid import FLOOR, WALL, Direction, Tile
from engine.core.level import Symbol
from engine.core.words import tr
from engine.scenes.making.editor.draft import next_letter, patch, stroke
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.viewport import EditorViewport
from engine.scenes.making.map_picture import comes_in_pairs, symbol_of, symbols_in
from engine.ui.app import App
from engine.ui.input.intents import Gesture, Pointer


class Brush:
    def __init__(
        self, app: App, document: LevelDocument, viewport: EditorViewport, on_pick: Callable[[], object]
    ) -> None:
        self._app, self._game, self._draft = app, document.game, document.draft
        self._viewport, self._on_pick = viewport, on_pick
        self._picked, self._own_letters = WALL, self._draft.level.own_letters
        self.fills = False
        self.refusal = ""  # In answer to the last input.
        self._dragged_to: Tile | None = None

    @property
    def symbol(self) -> Symbol:
        """Looked up afresh, as a level's own can be renamed or deleted."""
        return symbol_of(self._game, self._picked, self._draft.level) or self._game.symbols[0]

    def pick_newcomer(self) -> None:
        """A letter that has just been made is the one to paint with."""
        before, self._own_letters = self._own_letters, self._draft.level.own_letters
        self._picked = next(
            (letter for letter in reversed(self._own_letters) if letter not in before), self._picked
        )

    @property
    def letter(self) -> str | None:
        return next_letter(self._draft.level.grid, self.symbol)

    @property
    def advice(self) -> str:
        """What painting would do now."""
        kind, letter, grid = self.symbol.label, self.letter, self._draft.level.grid
        if letter is None:
            return tr("{kind}: every pair is in use. Paint over a pair to free it.", kind=kind)
        if comes_in_pairs(self.symbol) and grid.find(letter):
            return tr("{kind} {letter}: now place the other one.", kind=kind, letter=letter)
        if comes_in_pairs(self.symbol):
            return tr("{kind} {letter}: place it, then its partner.", kind=kind, letter=letter)
        if self.symbol.single and grid.find(letter):
            return tr("{kind}: move it.", kind=kind)
        if self.symbol.single:
            return tr("{kind}: place it.", kind=kind)
        return tr("{kind}: fill an area.", kind=kind) if self.fills else tr("{kind}: paint tiles.", kind=kind)

    def describe(self, tile: Tile) -> str:
        grid = self._draft.level.grid
        symbol = symbol_of(self._game, grid[tile], self._draft.level)
        if symbol is None:
            return tr("{tile}: unknown symbol.", tile=tile)
        blanks = {"tile": tile, "kind": symbol.label, "letter": grid[tile]}
        if not comes_in_pairs(symbol):
            return tr("{tile}: {kind}.", **blanks)
        if other := next((other for other in grid.find(grid[tile]) if other != tile), None):
            return tr("{tile}: {kind} {letter}, paired with {other}.", other=other, **blanks)
        return tr("{tile}: {kind} {letter}.", **blanks)

    def pick(self, symbol: Symbol) -> None:
        self._picked = symbol.letters[0]
        self._on_pick()
        self._app.speech.say(self.advice)

    def pick_next(self, by: int) -> None:
        letters = [symbol.letters[0] for symbol in symbols_in(self._game, self._draft.level)]
        self._app.audio.play("ui/focus")
        self._picked = letters[(letters.index(self.symbol.letters[0]) + by) % len(letters)]
        self._app.speech.say(self.advice)

    def use_fill(self, fills: bool) -> None:
        self.fills = fills
        self.pick(self.symbol)

    def undo(self) -> None:
        self._tell(self._draft.undo(), tr("Undone."), tr("There is nothing to undo."))

    def redo(self) -> None:
        self._tell(self._draft.redo(), tr("Redone."), tr("There is nothing to redo."))

    def _tell(self, worked: bool, done: str, refusal: str) -> None:
        self.refusal = "" if worked else refusal
        self._app.audio.play("ui/back" if worked else "ui/refuse")
        self._app.speech.say(self.refusal or done)

    def lift(self) -> None:
        """Ends the stroke, and with it a step of undo."""
        self._dragged_to = None
        self._draft.end_step()

    def dab(self) -> None:
        grid, tile, letter = self._draft.level.grid, self._viewport.cursor, self.letter
        if letter is None:
            self._app.audio.play("ui/refuse")
            self._app.speech.say(self.advice)
            return
        if self.symbol.single:
            self._draft.paint(set(grid.find(letter)) - {tile}, FLOOR)
            self._paint([tile], letter)
        elif not comes_in_pairs(self.symbol):
            self._paint(patch(grid, tile) if self.fills else [tile], letter)
        elif grid[tile] not in self.symbol.letters:
            self._paint([tile], letter)
        said = self.describe(tile)
        self._app.speech.say(f"{said} {self.advice}" if comes_in_pairs(self.symbol) else said)

    def erase(self) -> None:
        self._paint([self._viewport.cursor], FLOOR)
        self._app.speech.say(self.describe(self._viewport.cursor))

    def step(self, way: Direction, painting: bool) -> None:
        start = self._viewport.cursor
        self._viewport.go_to(start.step(way))
        if painting:
            self._trail([start, self._viewport.cursor])
        if self._viewport.cursor == start:
            self._app.speech.say(tr("The edge of the map."))

    def point(self, pointer: Pointer) -> None:
        viewport = self._viewport
        tile = viewport.camera.tile_at(pointer.at)
        if viewport.shows(tile):
            viewport.cursor = tile
        if pointer.gesture is Gesture.CLICK:
            if viewport.shows(tile):
                self.dab()
            self._dragged_to = tile
        elif pointer.gesture is Gesture.DRAG and self._dragged_to:
            self._trail(filter(viewport.shows, stroke(self._dragged_to, tile)))
            self._dragged_to = tile
        elif pointer.gesture is Gesture.RELEASE:
            self.lift()

    def _trail(self, tiles: Iterable[Tile]) -> None:
        if not (self.fills or self.symbol.single or comes_in_pairs(self.symbol)):
            self._paint(tiles, self.symbol.letters)

    def _paint(self, tiles: Iterable[Tile], letter: str) -> None:
        if self._draft.paint(tiles, letter):
            self._app.audio.play("ui/focus")
