"""A free cursor, for looking over what the team remembers."""

from cavegame.seat import effects, narration
from cavegame.seat.effects import Effect
from cavegame.seat.presenter import Presenter
from cavegame.seat.text import Text, say
from cavegame.ui import controls, sentences
from cavegame.ui.board import sounds
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play.finger_input import Say
from engine.core.grid import Direction, Tile
from engine.ui import theme
from engine.ui.board.camera import middle
from engine.ui.board.marks import mark_cursor
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.render.canvas import Canvas


class MapCursor:
    def __init__(self, board: TeamBoardView, say: Say, presenter: Presenter) -> None:
        self._board, self._say, self._presenter = board, say, presenter
        self.is_marking = False  # It was called up to mark one tile.
        self.tile: Tile | None = None  # While it is in use.

    @property
    def headline(self) -> Text:
        return say(sentences.PICK_A_TRAP if self.is_marking else sentences.REVIEWING)

    def press(self, press: Press) -> bool:
        """Whether the press was for this cursor."""
        view = self._board.remembered
        if self.tile is None:
            if press.intent not in (controls.REVIEW, controls.MARK):
                return False
            self.tile = self._board.finger or (view.player(view.turn.color).at if view.turn else view.start)
            self.is_marking = press.intent == controls.MARK
            self._say(self.headline + narration.describe(view, self.tile), theme.TEXT)
        elif press.direction:
            self._step(self.tile, press.direction)
        elif press.intent == controls.MARK or (self.is_marking and press.intent == intents.CONFIRM):
            self._presenter.mark(self.tile)
            if self._presenter.bearings.law and press.intent == controls.MARK:
                self.is_marking = False  # It stays, so that the same key can go on to a gem.
            if self.is_marking:
                self.tile = None
        elif press.intent in (controls.REVIEW, intents.CONFIRM):
            self.tile = None
            self._say(say(sentences.BACK_IN_GAME), theme.MUTED)
        else:
            return False
        return True

    def _step(self, tile: Tile, way: Direction) -> None:
        view, target = self._board.remembered, tile.step(way)
        if not self._board.charted.inflate(2, 2).collidepoint(middle(target)):
            self._say(say(sentences.MAP_ENDS), theme.MUTED)
            return
        self.tile = target
        self._board.keep_in_view(target)
        place = view.known.get(target)
        sounds.play(
            self._board.app, [Effect(effects.TEXTURES[place.kind] if place else effects.FELT_ALREADY, way)]
        )
        self._say(narration.describe(view, target, self._board.marks(), self._board.gem_marks()), theme.TEXT)

    def draw(self, canvas: Canvas) -> None:
        if self.tile:
            mark_cursor(canvas, self._board.camera.box(self.tile), theme.GOOD)
