"""Hands the mouse and the stick to the presenter, and plays back what the finger meets."""

from collections.abc import Callable

from pygame import Vector2

from cavegame.rules.moves import Feel
from cavegame.seat.notices import Notice
from cavegame.seat.presenter import Presenter, keeps_the_finger
from cavegame.seat.text import NOTHING, Text
from cavegame.session import CaveSession
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play import dark
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.moves import Move
from engine.session.timeline import Timeline
from engine.ui import theme
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.layout import Point

Say = Callable[[Text, theme.Color], None]  # Under the headline and aloud, in answer to an input.

_CLICK_SLOP = 8  # A button that goes up within this distance of where it went down was a click.
_DEAD_ZONE = 0.4
_STICK_SPEED = 2.4  # Tiles in a second.
_STICK_HEAD_START = 0.3  # Tiles, so that a flick is enough for one feel.


class FingerInput:
    def __init__(
        self,
        session: CaveSession,
        seat: str,
        board: TeamBoardView,
        timeline: Timeline,
        play: Callable[[Move], bool],
        say: Say,
    ) -> None:
        self._app, self._board, self._timeline, self._play, self._say = board.app, board, timeline, play, say
        self._session = session
        self.presenter = Presenter(session, seat, self._make_move, self.notify, board.faded)
        self._pressed: Pointer | None = None  # Where the button went down, while a stroke lasts.
        self._is_dragging = self._is_steering = False
        self._stick_was_centred = False  # One that is still held from before must not feel by itself.
        self.is_undisturbed = (
            True  # The last move was a roll or a plain feel, so the finger is where it was left.
        )

    @property
    def is_feeling(self) -> bool:
        """Someone at the screen is, and the board has caught up."""
        return self.presenter.is_feeling and not self._timeline.busy

    def follow(self, step: int) -> None:
        """A move was made. A trap or the monster ends the stroke."""
        self.presenter.follow(step)
        self.is_undisturbed = keeps_the_finger(self._session.told(self.presenter.seat, step))
        if not self.is_undisturbed:
            self._pressed = None
            self._is_dragging = self._is_steering = self._stick_was_centred = False

    def show(self) -> None:
        self._board.finger = self.presenter.finger.tile if self.is_feeling else None

    # What the presenter hands back.

    def _make_move(self, move: Move) -> bool:
        self._hush()
        is_made = self._play(move)
        if is_made and isinstance(move, Feel) and self.is_undisturbed:
            self._timeline.skip()  # At once, so that a stroke can go on from the new tile.
        return is_made

    def notify(self, notice: Notice) -> None:
        board = self._board
        if self.is_feeling and board.finger != self.presenter.finger.tile:
            self.show()
            board.keep_in_view(self.presenter.finger.tile)
        board.sound(notice, self._session.turn())
        if notice.text:
            self._hush()
        if notice.is_refusal:
            self._say(notice.text, theme.DANGER)
        else:
            board.speak(notice.text)

    def _hush(self) -> None:
        """A key cuts off the last words by itself. In a stroke, each new tile does."""
        if self._is_dragging or self._is_steering:
            self._app.speech.hush()
            self._say(NOTHING, theme.MUTED)

    # Devices.

    def point(self, pointer: Pointer, click: Callable[[Tile], None]) -> None:
        """A drag traces. A click acts when the button goes up, as only then is it known to be no drag."""
        pressed, board = self._pressed, self._board
        if pointer.gesture is Gesture.CLICK:
            self.presenter.lift()
            self._pressed, self._is_dragging = pointer, False
        elif pressed and pointer.gesture is Gesture.DRAG:
            moved = Vector2(pointer.by)
            if not self._is_dragging:
                moved = Vector2(pointer.at) - pressed.at
                if moved.length() < _CLICK_SLOP:
                    return
                self._is_dragging = True
                if not board.eyes_closed:
                    self.presenter.finger.rest_on(board.camera.tile_at(pressed.at))
                    self.show()
            self.presenter.drag(*moved / (dark.TILE if board.eyes_closed else board.camera.size))
        elif pressed and pointer.gesture is Gesture.RELEASE:
            was_a_click = not self._is_dragging and not pressed.double
            self._pressed, self._is_dragging = None, False
            self.presenter.lift()
            if was_a_click and board.eyes_closed:
                self._click_in_the_dark(pressed.at)
            elif was_a_click:
                click(board.camera.tile_at(pressed.at))

    def _click_in_the_dark(self, at: Point) -> None:
        camera = self._board.camera
        right, down = (round(part / dark.TILE) for part in Vector2(at) - dark.tile_centre(camera.viewport))
        if Direction(right, down) in COMPASS:
            self.presenter.push(Direction(right, down))
        elif not right and not down:
            self.presenter.confirm()

    def steer(self, seconds: float) -> None:
        """Every frame: the stick of whoever is feeling moves the finger."""
        tilt = self._app.pads.stick(self._board.pad_of(self._session.turn()))
        if tilt.length() < _DEAD_ZONE:
            if self._is_steering:
                self.presenter.lift()
                self._app.redraw()
            self._stick_was_centred, self._is_steering = True, False
        elif self._stick_was_centred:
            way = Vector2(tilt.x, 0) if abs(tilt.x) > abs(tilt.y) else Vector2(0, tilt.y)
            tiles = _STICK_SPEED * min(seconds, 0.1)
            if not self._is_steering:
                self.presenter.lift()
                tiles += _STICK_HEAD_START
            self._is_steering, self._app.idle = True, 0
            self.presenter.drag(*way * tiles)
