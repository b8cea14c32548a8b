"""Going over a finished run with the coach: the chances, the turning points, and practice from any position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.moves import Move
from engine.game import Game
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.play.replay import ReplayScene
from engine.session.notes import Notes
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.jobs import Job
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.charts import draw_line
from engine.ui.widgets import Button, Drawing, Label, Widget, backing
from monsterchase import narration
from monsterchase.ai import preview
from monsterchase.ai.coach import percent
from monsterchase.ai.review import Review, TurningPoint, review
from monsterchase.rules.events import Event
from monsterchase.rules.moves import Dash, Take, Walk
from monsterchase.rules.state import State
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.board.stage import draw_badge
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing import marks

CAPTION_HEIGHT, CHART_HEIGHT, CHART_LABEL_HEIGHT, ACCURACY_HEIGHT, BUTTONS_HEIGHT = 46, 190, 24, 36, 48
BADGE_SIZE = (104, 24)


class ReviewScene(ReplayScene[State, Event]):
    title = "Review"

    def __init__(self, app: App, game: Game, session: ChaseSession, is_trial: bool = False) -> None:
        match = session.match
        super().__init__(app, game, session, ChaseBoardView(app, match.setup.level, match.steps[0].state))
        self._is_trial = is_trial
        self._job = Job(lambda: review(match))
        self._review = Review(0, (), (), 1, 0, 0)

    def leave(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if latest := self._job.news():
            self._review = latest
            self.refresh()
            if latest.progress == 1:
                self.app.speech.say(f"{self._accuracy()} {latest.luck_sentence}")

    @property
    def _turning_point(self) -> TurningPoint | None:
        shown = not self.timeline.busy
        return next(
            (point for point in self._review.turning_points if shown and point.index == self.at), None
        )

    def caption(self, index: int) -> str:
        step = self.match.steps[index]
        names = narration.names_in(step.state)
        told = [words for event in step.events if (words := narration.tell(event, names))]
        if isinstance(self.match.moves[index - 1], Take):
            told = [sentences.YOU_HOLD(pips=step.state.roll)]
        elif isinstance(self.match.moves[index - 1], Walk | Dash):
            told.insert(0, "You run.")
        return f"Round {self.match.steps[index - 1].state.round}. {' '.join(told[:1] + told[1:][-1:])}"

    def _accuracy(self) -> str:
        done = self._review.progress
        return (
            f"Accuracy: {self._review.accuracy:.0%}." if done == 1 else f"The coach is looking: {done:.0%}."
        )

    def build_side(self, space: Space) -> Iterator[Widget]:
        found = self._review
        turning, practise = columns(space.bottom(BUTTONS_HEIGHT), 2, theme.GAP)
        yield backing(space.rest)
        inner = Space(inset(space.rest, theme.MARGIN, theme.PADDING), gap=theme.TIGHT)
        yield Label(inner.top(CAPTION_HEIGHT), found.caption, theme.SMALL, theme.MUTED, down=TOP)
        spoken = " ".join(
            f"Round {number}: {percent(chance)}." for number, chance in enumerate(found.chances[:20], 1)
        )
        yield Drawing(inner.top(CHART_HEIGHT), spoken, self._paint_chances)
        yield Label(inner.top(ACCURACY_HEIGHT), self._accuracy(), theme.NUMBER, theme.AMBER)
        if point := self._turning_point:
            yield Label(inner.rest, point.sentence, theme.BODY, theme.GOOD, down=TOP)
        elif found.progress == 1:
            points = len(found.turning_points)
            where = (
                f"Triangles mark {'the turning point' if points == 1 else f'the {points} turning points'}."
            )
            summary = f"{found.luck_sentence} {where if points else 'You made no costly choice.'}"
            yield Label(inner.rest, summary, theme.BODY, down=TOP)
        text = "Jump to the next choice that cost you, and see the better move."
        yield Button(turning, "Turning point", self._next_turning_point, id="turning_point", help=text)
        yield Button(
            practise,
            "Play from here",
            self._practise,
            id="practise",
            help="Practise from this position, with new dice. It is ranked apart.",
        )

    def _paint_chances(self, canvas: Canvas, rect: FRect) -> None:
        found, space = self._review, Space(rect, gap=0)
        below, now = space.bottom(CHART_LABEL_HEIGHT), self.state.round
        if now <= len(found.chances):
            canvas.text(f"Round {now}: {percent(found.chances[now - 1])}", below, theme.TAG, align=MIDDLE)
        flagged = [point.round - 1 for point in found.turning_points]
        draw_line(canvas, space.rest, found.chances, now - 1, ("0%", "100%"), flagged=flagged)

    def _next_turning_point(self) -> None:
        points = self._review.turning_points
        if not points:
            self.app.notices.show(
                "There is no turning point." if self._review.progress == 1 else "None so far."
            )
            return
        point = next((each for each in points if each.index > self.at), points[0])
        self.go_to(point.index)
        better, _ = self._outcome(point.better, point.then)
        self.app.speech.say(f"{point.sentence} {narration.where(self.state.player, better)}")

    def _practise(self) -> None:
        practice = Match(self.match.rules, replace(self.match.setup, seed=fresh_seed()))
        playable = self.match.moves[:-1] if self.match.is_over else self.match.moves
        for move in playable[: self.at]:
            practice.play(move)
        practice.notes = Notes(practice=True, assisted=True).texts()
        scenes = scenes_of(self.game)
        if self._is_trial:  # The editor is still open underneath.
            self.app.swap(self, scenes.play(self.app, ChaseSession(practice)))
        else:
            self.app.go_home(scenes.resume(self.app, practice))

    def _outcome(self, move: Move, then: Move | None) -> tuple[Tile, Sequence[Tile]]:
        """Where a move ends, and its route. A die goes with the walk that it was taken for."""
        state = self.state
        if isinstance(move, Take) and then:
            state, move = preview.for_die(state, move.number).state, then
        route = preview.for_move(state, move).route if isinstance(move, Walk | Dash) else ()
        return marks.destination(state, move), route

    def draw_over(self, canvas: Canvas) -> None:
        if not (point := self._turning_point):
            return
        camera, followed_by = self.board_view.camera, next(iter(self.match.moves[point.index + 1 :]), None)
        moves = (
            (*self._outcome(point.played, followed_by), f"Yours {percent(point.after)}", theme.DANGER),
            (*self._outcome(point.better, point.then), f"Better {percent(point.before)}", theme.GOOD),
        )
        for tile, route, _, color in moves:
            mark_choice(canvas, camera.box(tile), color)
            mark_route(canvas, camera, route, color)
            mark_cursor(canvas, camera.box(tile), color)
        for tile, _, words, color in moves:
            box = camera.box(tile)
            badge = centred(box.midtop if color == theme.GOOD else box.midbottom, *BADGE_SIZE)
            draw_badge(canvas, badge.clamp(camera.viewport), words, color)
