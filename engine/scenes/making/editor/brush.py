"""Painting, by key, pad or mouse."""

from collections.abc import Iterable

from engine.core.grid import FLOOR, WALL, Direction, Tile
from engine.core.level import Symbol
from engine.game import Game
from engine.scenes.making.editor.draft import Draft, next_letter, patch, stroke, symbol_of
from engine.scenes.making.editor.viewport import EditorViewport
from engine.scenes.making.symbols import comes_in_pairs
from engine.ui.app import App
from engine.ui.input.intents import Gesture, Pointer


class Brush:
    def __init__(self, app: App, game: Game, draft: Draft, viewport: EditorViewport) -> None:
        self._app, self._game, self._draft, self._viewport = app, game, draft, viewport
        self.symbol = symbol_of(game, WALL) or game.symbols[0]
        self.fills = False
        self._dragged_to: Tile | None = None

    @property
    def letter(self) -> str | None:
        return next_letter(self._draft.level.grid, self.symbol)

    @property
    def advice(self) -> str:
        """What painting would do now."""
        name, letter = self.symbol.name, self.letter
        if letter is None:
            return f"Every {name} is in use. Paint over a pair to free it."
        if comes_in_pairs(self.symbol):
            second = letter in str(self._draft.level.grid)
            return (
                f"Now place the other {name} {letter}."
                if second
                else f"Place {name} {letter}, then its partner."
            )
        if self.symbol.single:
            return f"{'Move' if self._draft.level.grid.find(letter) else 'Place'} the {name}."
        return f"Fill an area with {name} tiles." if self.fills else f"Paint {name} tiles."

    def describe(self, tile: Tile) -> str:
        grid = self._draft.level.grid
        symbol = symbol_of(self._game, grid[tile])
        if symbol is None:
            return f"{tile}: unknown symbol."
        if not comes_in_pairs(symbol):
            return f"{tile}: {symbol.name}."
        partner = next((f", paired with {other}" for other in grid.find(grid[tile]) if other != tile), "")
        return f"{tile}: {symbol.name} {grid[tile]}{partner}."

    def pick(self, symbol: Symbol) -> None:
        self.symbol = symbol
        self._app.speech.say(self.advice)

    def pick_next(self, by: int) -> None:
        symbols = self._game.symbols
        self._app.audio.play("ui/focus")
        self.pick(symbols[(symbols.index(self.symbol) + by) % len(symbols)])

    def use_fill(self, fills: bool) -> None:
        self.fills = fills
        self._app.speech.say(self.advice)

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
            self._app.speech.say("The edge of the map.")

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
