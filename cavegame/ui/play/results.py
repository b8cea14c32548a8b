"""The end of a cave: the board turns over, and the team sees where it has been."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from cavegame.options import PlayMode
from cavegame.rules.party import Status
from cavegame.session import DM, CaveSession
from cavegame.team import narration
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.play import panels
from cavegame.ui.play.replay import CaveReplayScene
from engine.core.words import clock_time, count
from engine.game import Game
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.play.results import ONWARD, Action, ResultsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, Label, Widget, backing

_TITLE_HEIGHT = 54
_VERDICT_HEIGHT = 84
_FACTS_HEIGHT = 34
_SPACING = 6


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
        self.title = sentences.ALL_ESCAPED if all_out else sentences.WON if self._won else sentences.LOST
        self._level, league = result.level, result.league
        scores = app.scores.table(self._level, league)
        self.celebrates = bool(scores and self.record and scores[0].record == self.record)
        if not session.is_trial:  # Its map has just been seen, so this cave holds no more secrets.
            self.focus = self.lead = ONWARD

    def onward(self) -> Action:
        files = [file for file in self.app.library.files(self.game) if file.level]
        after = [later for file, later in pairwise(files) if file.path == self.session.source]
        if self._won and after:
            return sentences.NEXT_CAVE, partial(self.set_up, after[0]), sentences.NEXT_CAVE_HELP
        return super().onward()

    @property
    def narrates(self) -> bool:
        return self.session.options.mode is PlayMode.EYES_CLOSED

    def headline(self) -> str:
        return sentences.WHOLE_CAVE

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        app, view, side = self.app, self._view, self.frame(canvas)
        more: list[Action] = [
            (
                sentences.REPLAY,
                lambda: app.push(CaveReplayScene(app, self.game, self.session)),
                sentences.REPLAY_HELP,
            ),
            (
                sentences.BEST_TIMES,
                lambda: app.push(ScoresScene(app, self.game, self._level)),
                sentences.BEST_TIMES_HELP,
            ),
        ]
        buttons = list(self.buttons(side, *more))
        yield backing(side.rest)
        space = Space(inset(side.rest, theme.MARGIN, theme.PADDING), gap=_SPACING)
        yield Label(
            space.top(_TITLE_HEIGHT),
            self.title,
            theme.TITLE,
            theme.GOOD if self._won else theme.DANGER,
            MIDDLE,
        )
        yield Label(space.top(_VERDICT_HEIGHT), narration.verdict(view), theme.BODY, align=MIDDLE)
        facts = f"{count(view.round, 'round')} in {clock_time(view.clock)}."
        spoken = narration.time_taken(view.clock)
        if self.celebrates:
            facts, spoken = f"{facts} A new best!", narration.joined(spoken, sentences.NEW_BEST)
        yield Drawing(
            space.top(_FACTS_HEIGHT),
            spoken,
            lambda canvas, area: canvas.text(facts, area, theme.STRONG, theme.AMBER, MIDDLE),
        )
        for player in view.players:
            yield panels.still_card(space.top(panels.CARD_HEIGHT), self._cave, player.color)
        yield from buttons

    def enter(self) -> None:
        if not self.age:
            super().enter()
        else:
            self.announce_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.timeline.advance(seconds * self.app.speed)
