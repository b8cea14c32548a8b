"""What every game's last screen has: the board as it ended, a verdict, and where to go next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play import sentences
from engine.scenes.play.board_scene import BoardScene
from engine.session.session import Session
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.layout import Space, columns
from engine.ui.render import effects
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Widget

DEAF_SECONDS = 1.0  # A key that was hurrying the last animation must not dismiss the result.
PARTY_SECONDS = 3.0


Action = tuple[str, Callable[[], object], str]  # A label, what it does, and its help.
AGAIN, ONWARD = "again", "onward"  # The ids of the two buttons that may lead.


class ResultsScene(BoardScene[Any, Any]):
    side_width = 400.0

    def __init__(
        self, app: App, game: Game, session: Session[Any, Any], board_view: BoardView[Any, Any]
    ) -> None:
        super().__init__(app, game, board_view)
        self.session = session
        self.celebrates = False
        self.age = 0.0
        self.focus = self.lead = AGAIN

    def play_again(self) -> None:
        self.app.swap(self, scenes_of(self.game).start_again(self.app, self.session))

    @property
    def record(self) -> str:
        """The file name by which the score tables know this game."""
        return self.session.store.path.name if self.session.store else ""

    def onward(self) -> Action:
        source = self.app.library.file(self.session.source) if self.session.source else None
        return sentences.CHANGE_LEVEL, partial(self.set_up, source), sentences.BACK_TO_SET_UP

    def set_up(self, file: LevelFile | None) -> None:
        self.app.go_home(scenes_of(self.game).new_game(self.app, file))

    def buttons(self, space: Space, *more: Action) -> Iterator[Widget]:
        """Taken from the bottom of the column."""
        app = self.app
        actions = {f"more {number}": action for number, action in enumerate(more)}
        if self.session.is_trial:
            actions["done"] = (sentences.DONE, lambda: app.swap(self), "")
        else:
            actions |= {ONWARD: self.onward(), "home": (sentences.MAIN_MENU, app.go_home, "")}
        ids = list(actions)
        pairs = [ids[first : first + 2] for first in range(0, len(ids), 2)]
        strips = [space.bottom(theme.CONTROL) for _ in pairs][::-1]
        again = space.bottom(theme.BIG_CONTROL)
        yield Button(again, sentences.PLAY_AGAIN, self.play_again, primary=self.lead == AGAIN, id=AGAIN)
        for pair, strip in zip(pairs, strips, strict=True):
            for id, place in zip(pair, columns(strip, len(pair), theme.GAP), strict=True):
                label, action, text = actions[id]
                key = intents.TRY_OUT if id == "done" else None
                yield Button(place, label, action, primary=id == self.lead, id=id, help=text, shortcut=key)

    def enter(self) -> None:
        if self.celebrates and not self.age:
            self.app.audio.play("ui/record")
        self.read_out()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.age += seconds

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.age < PARTY_SECONDS

    def press(self, press: Press) -> None:
        if self.age > DEAF_SECONDS or press.intent != intents.CONFIRM:
            super().press(press)

    def back(self) -> None:
        self.app.swap(self)

    def draw_board(self, canvas: Canvas) -> None:
        super().draw_board(canvas)
        if self.celebrates and self.age < PARTY_SECONDS and not self.app.still:
            area = self.board_rect
            for burst in range(8):
                progress = (self.age - burst * 0.27) / 1.1
                if 0 < progress < 1:
                    across, down = 0.15 + 0.7 * (burst * 0.618 % 1), 0.2 + 0.5 * (burst * 0.37 % 1)
                    centre = (area.x + area.width * across, area.y + area.height * down)
                    color = (theme.AMBER, theme.GOOD, theme.TEXT)[burst % 3]
                    with canvas.clipped(area):
                        effects.sparks(canvas, centre, 120, progress, color, 22)
