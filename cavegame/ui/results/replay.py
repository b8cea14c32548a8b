"""Lights on: a finished cave, move by move, with how close the monster came."""

from collections.abc import Iterator
from itertools import pairwise

from cavegame.rules.cave import within
from cavegame.rules.events import Captured, ClockSet, Event, told_to_team
from cavegame.rules.state import State
from cavegame.seat.notices import retell
from cavegame.seat.sentences import OUT_OF_EARSHOT
from cavegame.session import DM, CaveSession
from cavegame.team.view import team_view
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.colors import MONSTER_ORANGE
from cavegame.ui.play import panels
from cavegame.ui.results import highlight_marks
from cavegame.ui.results.highlights import highlights
from cavegame.ui.results.proof_marks import ProofMarks
from engine.core.words import clock_time, tr, tr_n
from engine.game import Game
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.replay import ReplayScene
from engine.scenes.play.scrubber import Chart
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, rows
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Button, Label, Widget

FAR = 12  # Two whole rolls: beyond this many steps, the monster is simply far away.
MOST_HIGHLIGHTS = 6


def _gap(state: State) -> int:
    """Steps from the monster to the nearest player, up to FAR."""
    near = within(FAR, state.monster, state.cave.open_sides)
    return min((near.get(player.at, FAR) for player in state.in_cave), default=FAR)


class CaveReplayScene(ReplayScene[State, Event]):
    seat = DM

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match = session.match
        first, self._proofs = match.steps[0], ProofMarks()
        self._cave = FullBoardView(
            app, team_view(first.events), first.state, scenery=scenery_of(app, session), trails=True
        )
        super().__init__(app, game, session, self._cave)
        self.title = sentences.LIGHTS_ON()
        self._cave.bots = session.options.bots
        self._gaps = [_gap(first.state)]
        for before, step in pairwise(match.steps):
            moved = step.state.players != before.state.players or step.state.monster != before.state.monster
            caught = any(isinstance(event, Captured) for event in step.events)
            self._gaps.append(
                0 if caught else _gap(step.state) if moved or not self._gaps[-1] else self._gaps[-1]
            )
        self._highlights, self._untold = highlights(match.steps, session.view(DM), MOST_HIGHLIGHTS)
        self.go_to(len(match.moves))  # The whole map, with every trail, is what a team wants to see first.
        self.timeline.add(self._cave.turn_over())

    def headline(self) -> str:
        is_whole = self.at == len(self.match.moves)
        if is_whole and self._cave.view.counted:
            return sentences.WHAT_COUNTS_TOLD()
        return sentences.WHOLE_CAVE() if is_whole else super().headline()

    def remark(self) -> Subtitle:
        why = self._proofs.explain(self._cave.view, self.pointed_at) if self.pointed_at else ""
        return Subtitle(why) if why else super().remark()

    def caption(self, index: int) -> str:
        view, happened = self._cave.view, told_to_team(self.match.steps[index].events)
        if happened and isinstance(happened[0], ClockSet):
            return tr("The clock stands at {time}.", time=clock_time(happened[0].seconds))
        told = (sentence for event in happened for sentence in retell(event, view))
        return str(next(told, ""))

    def build_side(self, space: Space) -> Iterator[Widget]:
        closest = space.bottom(theme.BUTTON)
        players = self.state.players
        cards = rows(space.top(len(players) * (panels.CARD_HEIGHT + theme.TIGHT)), len(players), theme.TIGHT)
        for player, place in zip(players, cards, strict=True):
            yield panels.still_card(place, self._cave, player.color)
        yield from highlight_marks.listed(space, self._highlights)
        if self._untold or not self._highlights:
            more = tr_n("The replay has {count} more.", "The replay has {count} more.", self._untold)
            rest = more if self._untold else sentences.NO_MISSES()
            yield Label(space.top(theme.KEY_SIZE), rest, theme.SMALL, theme.MUTED)
        yield Button(
            closest,
            sentences.NEXT_CLOSE_CALL(),
            self._next_close_call,
            primary=True,
            id="close-call",
            help=sentences.CLOSE_CALL_HELP(),
        )

    def chart(self) -> Chart:
        # At the end, nobody is left.
        points = [(at, 1 - gap / FAR) for at, gap in enumerate(self._gaps[:-1])]
        pins = [(each.step, highlight_marks.color_of(each)) for each in self._highlights]
        return Chart(tr("How close the monster was"), points, MONSTER_ORANGE, pins)

    def standing(self) -> str:
        return "" if self.state.outcome else self._nearness()

    def draw_over(self, canvas: Canvas) -> None:
        self._proofs.draw(canvas, self._cave.camera, self._cave.view, self.pointed_at)
        so_far = [each for each in self._highlights if each.step <= self.at]
        highlight_marks.draw_on_map(canvas, self._cave.camera, so_far)

    def _nearness(self) -> str:
        gap = self._gaps[self.at]
        if gap >= FAR:
            return OUT_OF_EARSHOT()
        if not gap:
            return sentences.STRIKES()
        return tr_n("The monster is {count} step away.", "The monster is {count} steps away.", gap)

    def _next_close_call(self) -> None:
        """Goes from pin to pin. A game with none has only the moment when the monster was nearest."""
        calls = {each.step: each.spoken for each in self._highlights} or {
            self._gaps.index(min(self._gaps)): ""
        }
        self.go_to(next((at for at in calls if at > self.at), min(calls)))
        self.app.speech.say(calls[self.at] or self._nearness())
