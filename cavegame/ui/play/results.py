"""The end of a cave: the board turns over, and the team sees where it has been."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from cavegame.options import PlayMode
from cavegame.rules.party import Status
from cavegame.session import DM, CaveSession
from cavegame.team import narration
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.play import panels
from cavegame.ui.play.replay import CaveReplayScene
from engine.core.words import clock_time, count
from engine.game import Game
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.play.results import Action, ResultsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, Label, Widget, backing


class CaveResultsScene(ResultsScene):
    session: CaveSession

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match, view, result = session.match, session.view(DM), session.rank()
        self._view, self._cave = (
            view,
            FullBoardView(app, view, match.state, session.options.bots, trails=True),
        )
        super().__init__(app, game, session, self._cave)
        self._cave.set_to(view, session.history(DM))
        self._cave.turned = 0
        self.timeline.add(self._cave.turn_over())
        self._won = bool(view.outcome and view.outcome.won)
        all_out = all(player.status is Status.ESCAPED for player in view.players)
        self.title = "You escaped!" if all_out else "The team wins!" if self._won else "Lost in the dark"
        self._level, league = result.level, result.league
        scores = app.scores.table(self._level, league)
        self.celebrates = bool(scores and self.record and scores[0].record == self.record)
        if not session.is_trial:  # Its map has just been seen, so this cave holds no more secrets.
            self.focus = self.lead = self.onward()[0]

    def onward(self) -> Action:
        files = [file for file in self.app.library.files(self.game) if file.level]
        after = [later for file, later in pairwise(files) if file.path == self.session.source]
        if self._won and after:
            return "Next cave", partial(self.set_up, after[0]), "On to the next one."
        return super().onward()

    @property
    def narrates(self) -> bool:
        return self.session.options.mode is PlayMode.EYES_CLOSED

    def headline(self) -> str:
        return "Lights on: the whole cave, and where everyone went."

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app, view, side = self.app, self._view, self.frame(canvas)
        more: list[Action] = [
            (
                "Replay",
                lambda: app.push(CaveReplayScene(app, self.game, self.session)),
                "See how close the monster came.",
            ),
            (
                "Best times",
                lambda: app.push(ScoresScene(app, self.game, self._level)),
                "This cave's wins, and your statistics.",
            ),
        ]
        buttons = list(self.buttons(side, *more))
        yield backing(side.rest)
        space = Space(inset(side.rest, 16, 12), gap=6)
        yield Label(space.top(54), self.title, theme.TITLE, theme.GOOD if self._won else theme.DANGER, MIDDLE)
        yield Label(space.top(84), narration.verdict(view), theme.Style(18), align=MIDDLE)
        facts = (
            f"{count(view.round, 'round')} in {clock_time(view.clock)}." + " A new best!" * self.celebrates
        )
        spoken = narration.time_taken(view.clock) + " That is a new best!" * self.celebrates
        yield Drawing(
            space.top(34),
            spoken,
            lambda canvas, area: canvas.text(facts, area, theme.STRONG, theme.AMBER, MIDDLE),
        )
        for player in view.players:
            yield panels.still_card(space.top(56), self._cave, player.color)
        yield from buttons

    def enter(self) -> None:
        if not self.age:
            super().enter()
        else:
            self.announce_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.timeline.advance(seconds * self.app.speed)
