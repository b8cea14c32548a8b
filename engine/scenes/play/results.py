"""What every game's last screen has: the board as it ended, a verdict, and where to go next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.play import sentences
from engine.scenes.play.board_scene import BoardScene, Subtitle
from engine.scenes.play.story import StoryPagesScene, fits_a_banner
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
        self._next = app.library.next_after(session.source) if session.source else None
        self._ending = session.match.setup.level.ending if self.won else ""
        self._told = False
        self.focus = self.lead = ONWARD if self.won and not session.is_trial else AGAIN

    def play_again(self) -> None:
        self.app.swap(self, scenes_of(self.game).start_again(self.app, self.session))

    @property
    def record(self) -> str:
        """The file name by which the score tables know this game."""
        return self.session.store.path.name if self.session.store else ""

    @property
    def won(self) -> bool:
        """Whether the ending is told, and the way onward leads."""
        return self.session.rank().points is not None

    def portrait(self) -> str:
        """A sprite for the pages of the level's ending."""
        return ""

    def onward(self) -> Action:
        if self.won and (file := self._next) and file.game and file.level:
            start = partial(scenes_of(file.game).start_level, self.app, file)
            return sentences.NEXT_LEVEL, lambda: self.app.go_home(start()), ""
        return sentences.TO_THE_MAP, self.to_the_map, ""

    def to_the_map(self) -> None:
        """After a win the map moves on by itself."""
        source = self.session.source
        file = self.app.library.file(source) if source and not self.won else None
        self.app.go_home(scenes_of(self.game).home(self.app, file))

    def buttons(self, space: Space, *more: Action) -> Iterator[Widget]:
        """Taken from the bottom of the column: the one that leads, the other way on, and the rest folded away."""
        app, is_trial = self.app, self.session.is_trial
        ways: dict[str, Action] = {
            AGAIN: (sentences.PLAY_AGAIN if self.won else sentences.TRY_AGAIN, self.play_again, ""),
            ONWARD: (sentences.DONE, lambda: app.swap(self), "") if is_trial else self.onward(),
        }
        other, folded = columns(space.bottom(theme.CONTROL), 2, theme.GAP)
        places = {self.lead: space.bottom(theme.BIG_CONTROL), ONWARD if self.lead == AGAIN else AGAIN: other}
        for id, place in places.items():
            label, action, text = ways[id]
            key = intents.TRY_OUT if is_trial and id == ONWARD else None
            yield Button(place, label, action, primary=id == self.lead, id=id, help=text, shortcut=key)
        answers = [Answer(*action) for action in more]
        if not is_trial:
            answers.append(Answer(sentences.MAIN_MENU, app.go_home))
        answers.append(Answer(sentences.CLOSE))
        yield Button(
            folded, sentences.MORE, lambda: app.push(Dialog(app, sentences.MORE, answers=answers)), id="more"
        )

    def remark(self) -> Subtitle:
        return Subtitle(self.help)

    def ending(self) -> str:
        """For the column. One that is too long for it has had pages of its own."""
        return self._ending if fits_a_banner(self._ending) else ""

    def enter(self) -> None:
        if self._told:
            self.announce_focus()
            return
        self._told = True
        if self.celebrates:
            self.app.audio.play("ui/record")
        if fits_a_banner(self._ending):
            self.read_out()
        else:
            level = self.session.match.setup.level
            self.app.push(StoryPagesScene(self.app, level.name, self._ending, self.portrait()))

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
        if self.session.is_trial:
            self.app.swap(self)
        else:
            self.to_the_map()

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
