"""The end of a cave: the board turns over, and the team sees where it has been."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cavegame.rules.events import Event
from cavegame.rules.party import Status
from cavegame.rules.state import State
from cavegame.team import narration
from cavegame.team.view import View
from cavegame.ui import modes, scoring
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.play import panels
from cavegame.ui.play.close_eyes import begin
from cavegame.ui.play.replay import CaveReplayScene
from engine.core.words import clock_time, count
from engine.scenes.menus.new_game import fresh_seed
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.play.results import Action, ResultsScene
from engine.scenes.play.sitting import Sitting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, Label, Widget, backing


class CaveResultsScene(ResultsScene[State, Event]):
    def __init__(self, app: App, sitting: Sitting[State, Event], view: View) -> None:
        match = sitting.match
        self._view, self._cave = (
            view,
            FullBoardView(app, view, match.state, modes.bots_of(match.setup), trails=True),
        )
        super().__init__(app, sitting, self._cave)
        self._cave.set_to(match.steps)
        self._cave.turned = 0
        self.timeline.add(self._cave.turn_over())
        self._won = bool(view.outcome and view.outcome.won)
        all_out = all(player.status is Status.ESCAPED for player in view.players)
        self.title = "You escaped!" if all_out else "The team wins!" if self._won else "Lost in the dark"
        self._level, league = scoring.ranked_as(match.setup)
        scores = app.scores.table(self._level, league)
        self.celebrates = bool(scores and sitting.path and scores[0].record == sitting.path.name)
        if not sitting.is_trial:  # Its map has just been seen, so this cave holds no more secrets.
            self.focus = self.lead = self.onward()[0]

    def onward(self) -> Action:
        files = [file for file in self.app.library.files(self.game) if file.level]
        after = [later for file, later in pairwise(files) if file is self.sitting.source]
        if self._won and after:
            return "Next cave", partial(self.set_up, after[0]), "On to the next one."
        return super().onward()

    @property
    def narrates(self) -> bool:
        return modes.mode_of(self.sitting.match.setup) is modes.PlayMode.EYES_CLOSED

    def play_again(self) -> None:
        setup = replace(self.sitting.match.setup, seed=fresh_seed())
        self.app.swap(self, begin(self.app, self.sitting.again(self.app, setup)))

    def headline(self) -> str:
        return "Lights on: the whole cave, and where everyone went."

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app, view, side = self.app, self._view, self.frame(canvas)
        more: list[Action] = [
            (
                "Replay",
                lambda: app.push(CaveReplayScene(app, self.game, self.sitting.match)),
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
