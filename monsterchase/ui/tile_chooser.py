"""Choosing a tile: the lit tiles, the cursor among them, and what each would lead to."""

from collections.abc import Sequence

from engine.core.grid import Direction, Tile
from engine.core.moves import Move
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.input.focus import TileCursor
from engine.ui.render.canvas import Canvas
from monsterchase import narration
from monsterchase.ai import coach, odds
from monsterchase.rules import rules
from monsterchase.rules.moves import Dash, Spawn, Start, Stay, Walk
from monsterchase.rules.state import Phase, State
from monsterchase.ui import marks, panels, sentences
from monsterchase.ui.board_view import ChaseBoardView

TILE_MOVES = {Phase.START: Start, Phase.MOVE: Walk, Phase.DASH: Dash, Phase.SPAWN: Spawn}


class TileChooser:
    """For one position, whose phase is among `TILE_MOVES`."""

    def __init__(self, state: State, board_view: ChaseBoardView, pointed_at: Tile | None) -> None:
        self._state, self._board_view = state, board_view
        self.moves = {marks.destination(state, move): move for move in rules.legal_moves(state)}
        self._risks = odds.risks(state)
        self._route: Sequence[Tile] = ()
        self._landings: Sequence[Sequence[Tile]] = ()
        nearest = min(self.moves, key=lambda tile: (state.player.steps_to(tile), tile))
        self._cursor = TileCursor(pointed_at if pointed_at and pointed_at in self.moves else nearest)
        self._preview()

    @property
    def tile(self) -> Tile:
        return self._cursor.tile

    @property
    def move(self) -> Move:
        return self.moves[self.tile]

    def aim_at(self, tile: Tile) -> None:
        self._cursor.put(tile)
        self._preview()

    def cycle(self, step: int = 1) -> None:
        """In reading order."""
        tiles = sorted(self.moves)
        self.aim_at(tiles[(tiles.index(self.tile) + step) % len(tiles)])

    def jump(self, way: Direction) -> bool:
        moved = self._cursor.jump(self.moves, way)
        if moved:
            self._preview()
        return moved

    def _preview(self) -> None:
        self._route = marks.route(self._state, self.move)
        self._landings = odds.landings(self._state, self.move) if self._risks else ()
        self._board_view.keep_in_view(self.tile)

    def why_not(self, tile: Tile) -> str:
        return rules.why_not(self._state, TILE_MOVES[self._state.phase](tile))

    def where(self) -> str:
        if isinstance(self.move, Start):
            return f"{self.tile}."
        return f"{self.tile}, {narration.offset(self._state.player, self.tile)}."

    def about(self, with_risk: bool) -> str:
        state, move = self._state, self.move
        if isinstance(move, Start):
            return sentences.OTHER_CIRCLE_IS_TAKEN
        stays = isinstance(move, Stay)
        words = sentences.STAY_HERE if stays else narration.explain(state.board, self.tile, state.spent_heart)
        if not (with_risk and move in self._risks):
            return words
        dash = " with the best dash" if self.tile in state.board.arrows and not stays else ""
        return f"{words} Chance of capture: {coach.percent(self._risks[move])}{dash}."

    def draw_under(self, canvas: Canvas) -> None:
        camera = self._board_view.camera
        for tile in self.moves:
            mark_choice(canvas, camera.box(tile))
        mark_route(canvas, camera, self._route)

    def draw_over(self, canvas: Canvas, with_odds: bool) -> None:
        camera = self._board_view.camera
        box = camera.box(self.tile)
        if isinstance(self.move, Start | Spawn):
            canvas.sprite(panels.newcomer(self._state), box, alpha=0.7)
        mark_cursor(canvas, box)
        if with_odds:
            marks.draw_landings(canvas, camera, self._landings)
            for move, risk in self._risks.items():
                marks.draw_risk(canvas, camera.box(marks.destination(self._state, move)), risk)
