"""Lights on: a finished cave, move by move, with how close the monster came."""

from collections.abc import Iterator

from pygame import FRect

from cavegame.rules.events import Captured, ClockSet, Event, told_to_team
from cavegame.rules.state import State
from cavegame.session import DM, CaveSession
from cavegame.team import narration
from cavegame.team.view import team_view
from cavegame.ui import modes, sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import theme_of
from cavegame.ui.play import panels
from engine.core.paths import distances
from engine.core.words import clock_time, count
from engine.game import Game
from engine.scenes.play.replay import ReplayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.charts import draw_line
from engine.ui.speech.clips import sentences as sentences_of
from engine.ui.widgets import Button, Drawing, Widget

FAR = 12  # Two whole rolls: beyond this many steps, the monster is simply far away.


def _gap(state: State) -> int:
    """Steps from the monster to the nearest player, up to FAR."""
    near = distances(
        [state.monster],
        lambda tile: state.cave.open_sides(tile) if tile.steps_to(state.monster) < FAR else (),
    )
    return min(FAR, *(near.get(player.at, FAR) for player in state.players if player.in_cave), FAR)


class CaveReplayScene(ReplayScene[State, Event]):
    title = sentences.LIGHTS_ON
    seat = DM

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match = session.match
        first = match.steps[0]
        self._cave = FullBoardView(
            app, team_view(first.events), first.state, scenery=theme_of(match.setup.level), trails=True
        )
        super().__init__(app, game, session, self._cave)
        self._cave.bots = session.options.bots
        self._gaps = [_gap(first.state)]
        for before, step in zip(match.steps, match.steps[1:], strict=False):
            moved = step.state.players != before.state.players or step.state.monster != before.state.monster
            caught = any(isinstance(event, Captured) for event in step.events)
            self._gaps.append(
                0 if caught else _gap(step.state) if moved or not self._gaps[-1] else self._gaps[-1]
            )

    def caption(self, index: int) -> str:
        view, happened = self._cave.view, told_to_team(self.match.steps[index].events)
        if isinstance(happened[0], ClockSet):
            return f"The clock stands at {clock_time(happened[0].seconds)}."
        words = next(filter(None, (narration.tell(event, view) for event in happened)), "")
        return narration.named(next(iter(sentences_of(words)), ""), view)

    def build_side(self, space: Space) -> Iterator[Widget]:
        for player in self.state.players:
            yield panels.still_card(space.top(panels.CARD_HEIGHT), self._cave, player.color)
        closest = space.bottom(theme.CONTROL)
        yield Drawing(space.rest, self._nearness(), self._paint_chart)
        yield Button(
            closest,
            sentences.NEXT_CLOSE_CALL,
            self._next_close_call,
            id="close-call",
            help=sentences.CLOSE_CALL_HELP,
        )

    def _nearness(self) -> str:
        gap = self._gaps[self.at]
        return (
            sentences.FAR_AWAY
            if gap >= FAR
            else f"The monster is {count(gap, 'step')} away."
            if gap
            else sentences.STRIKES
        )

    def _paint_chart(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        space = Space(inset(rect, theme.PADDING, theme.PADDING), gap=theme.TIGHT)
        canvas.text(self._nearness(), space.top(theme.TEXT_ROW), theme.STRONG, modes.MONSTER_ORANGE)
        heights = [1 - gap / FAR for gap in self._gaps]
        draw_line(canvas, space.rest, heights, self.at, ("far", "near"), modes.MONSTER_ORANGE)

    def _next_close_call(self) -> None:
        gaps, limit = self._gaps, max(2, min(self._gaps))
        calls = [at for at, gap in enumerate(gaps) if gap <= limit and (not at or gap < gaps[at - 1])]
        self.go_to(next((at for at in calls if at > self.at), calls[0]))
        self.app.speech.say(self._nearness())
