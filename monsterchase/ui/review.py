"""Going over a finished run with the coach: the chances, the turning points, and practice from any position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core.grid import Tile
from engine.core.match import Match
from engine.core.moves import Move
from engine.core.words import tr
from engine.game import Game
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.play.replay import ReplayScene
from engine.scenes.play.scrubber import Chart
from engine.session.notes import Notes
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.jobs import Job
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.charts import PIN_SIZE, draw_pin, draw_share
from engine.ui.widgets import Button, Drawing, Label, Widget, draw_rule
from monsterchase import narration
from monsterchase.ai import preview
from monsterchase.ai.coach import percent
from monsterchase.ai.review import Review, TurningPoint, review
from monsterchase.rules.events import Event, LifeLost, Sank
from monsterchase.rules.moves import Dash, Take, Walk
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.board.cast import draw_badge
from monsterchase.ui.board.view import ChaseBoardView
from monsterchase.ui.choosing.tile_chooser import destination

SHARE_HEIGHT, LUCK_HEIGHT = 36, 52
BADGE_SIZE = (104, 24)


class ReviewScene(ReplayScene[State, Event]):
    def __init__(self, app: App, game: Game, session: ChaseSession, is_trial: bool = False) -> None:
        match = session.match
        super().__init__(app, game, session, ChaseBoardView(app, match.setup.level, match.steps[0].state))
        self.title, self._is_trial = sentences.REVIEW(), is_trial
        self._job = Job(lambda: review(match))
        self._review = Review(0, (), (), 1, 0, 0)
        self._round_starts = [
            at
            for at, step in enumerate(match.steps)
            if step.state.phase is Phase.ROLL and not step.state.dice
        ]

    def leave(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if latest := self._job.news():
            self._review = latest
            if latest.progress == 1:
                self._conclude()
            self.refresh()

    def _conclude(self) -> None:
        """A player who has not begun to look round is taken straight to the costliest choice."""
        found = self._review
        played = tr("You played {percent} as well as the coach.", percent=percent(found.accuracy))
        self.app.speech.say(f"{played} {found.luck_sentence}")
        if found.turning_points and not (self.at or self.timeline.busy):
            self._show_point(max(found.turning_points, key=lambda point: point.before - point.after))

    @property
    def _turning_point(self) -> TurningPoint | None:
        shown = not self.timeline.busy
        return next(
            (point for point in self._review.turning_points if shown and point.index == self.at), None
        )

    def caption(self, index: int) -> str:
        step = self.match.steps[index]
        names = narration.roster_names(step.state)
        told = [words for event in step.events if (words := narration.tell(event, names, step.state.board))]
        if isinstance(self.match.moves[index - 1], Take):
            told = [sentences.YOU_HOLD(pips=step.state.roll)]
        elif isinstance(self.match.moves[index - 1], Walk | Dash):
            told.insert(0, tr("You run."))
        when = tr("Round {round}.", round=self.match.steps[index - 1].state.round)
        news = [narration.tell(event, names) for event in step.events if isinstance(event, Sank | LifeLost)]
        return " ".join((when, *told[:1], *(news or told[1:][-1:])))

    def standing(self) -> str:
        found, now = self._review, self.state.round
        if self.state.result or now > len(found.chances):
            return ""
        chance = found.chances[now - 1]
        if not self.state.board.known_dice:
            return tr("Before round {round}, your chance was {percent}.", round=now, percent=percent(chance))
        if chance:
            return tr("As round {round} began, it could still be solved.", round=now)
        return tr("As round {round} began, it could no longer be solved.", round=now)

    def chart(self) -> Chart:
        found = self._review
        points = list(zip(self._round_starts, found.chances, strict=False))
        points[:0] = [(0, chance) for chance in found.chances[:1]]
        for point in found.turning_points:
            points += [(point.index, point.before), (point.index + 1, point.after)]
        if found.progress == 1 and self.match.is_over:
            points.append((len(self.match.moves), self.match.state.result is Ending.WON))
        pins = [(point.index, theme.DANGER) for point in found.turning_points]
        return Chart(found.caption, sorted(points), theme.AMBER, pins)

    def build_side(self, space: Space) -> Iterator[Widget]:
        found = self._review
        practise = space.bottom(theme.CONTROL)
        has_next = any(point is not self._turning_point for point in found.turning_points)
        turning = space.bottom(theme.BUTTON) if has_next else None
        if found.progress < 1:
            yield _share(space, tr("The coach is going over your run"), found.progress, theme.MUTED)
        else:
            yield _share(space, tr("How well you chose"), found.accuracy, theme.AMBER)
            yield Label(space.top(LUCK_HEIGHT), found.luck_sentence, down=TOP)
            yield Drawing(space.top(theme.GAP), "", draw_rule)
        if point := self._turning_point:
            yield from self._build_point(space, point)
        elif found.progress == 1:
            yield from self._list_points(space)
        if turning:
            text = tr("Jump to the next choice that cost you, and see the better move.")
            label = tr("Next turning point")
            yield Button(turning, label, self._next_point, primary=True, id="turning_point", help=text)
        text = tr("Practise from this position, with new dice. It is ranked apart.")
        yield Button(
            practise, tr("Play from here"), self._practise, primary=not has_next, id="practise", help=text
        )

    def _list_points(self, space: Space) -> Iterator[Widget]:
        for point in self._review.turning_points:
            if self.state.board.known_dice:
                cost = tr("Round {round}: the puzzle was lost", round=point.round)
            else:
                before, after = percent(point.before), percent(point.after)
                cost = tr(
                    "Round {round}: from {before} down to {after}",
                    round=point.round,
                    before=before,
                    after=after,
                )
            yield from self._pinned(space, point, cost, theme.BODY)
        if not self._review.turning_points:
            yield Label(
                space.rest, tr("None of your choices cost you much."), color=theme.MUTED, align=MIDDLE
            )

    def _pinned(self, space: Space, point: TurningPoint, words: str, style: theme.Style) -> Iterator[Widget]:
        row, number = Space(space.top(theme.TEXT_ROW)), self._review.turning_points.index(point) + 1
        pin = row.left(PIN_SIZE)
        yield Drawing(pin, "", lambda canvas, area: draw_pin(canvas, area.center, number, theme.DANGER))
        yield Label(row.rest, words, style)

    def _build_point(self, space: Space, point: TurningPoint) -> Iterator[Widget]:
        yield from self._pinned(space, point, self._point_title(point), theme.STRONG)
        if not self.state.board.known_dice:
            yield _share(space, tr("Your chance after your move"), point.after, theme.DANGER)
            yield _share(space, tr("After the better move"), point.before, theme.GOOD)
        yield Label(space.rest, point.reason, color=theme.GOOD, down=TOP)

    def _point_title(self, point: TurningPoint) -> str:
        if self.state.board.known_dice:
            return tr("The puzzle was lost here.")
        return tr("Round {round} had a better move.", round=point.round)

    def _next_point(self) -> None:
        points = self._review.turning_points
        self._show_point(next((each for each in points if each.index > self.at), points[0]))
        if len(points) == 1:  # Its button now goes.
            self.focus = "practise"

    def _show_point(self, point: TurningPoint) -> None:
        self.go_to(point.index)
        better, _ = self._outcome(point.better, point.then)
        yours, best = percent(point.after), percent(point.before)
        odds = tr("Yours left a {yours} chance, and the coach's {best}.", yours=yours, best=best)
        words = self._point_title(point), "" if self.state.board.known_dice else odds, point.reason
        self.app.speech.say(" ".join((*filter(None, words), narration.where(self.state.player, better))))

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
        return destination(state, move), route

    def draw_over(self, canvas: Canvas) -> None:
        if not (point := self._turning_point):
            return
        camera, followed_by = self.board_view.camera, next(iter(self.match.moves[point.index + 1 :]), None)
        moves = (
            (*self._outcome(point.played, followed_by), tr("Your move"), theme.DANGER),
            (*self._outcome(point.better, point.then), tr("Better"), theme.GOOD),
        )
        for tile, route, _, color in moves:
            mark_choice(canvas, camera.box(tile), color)
            mark_route(canvas, camera, route, color)
            mark_cursor(canvas, camera.box(tile), color)
        (yours, *_), (better, *_) = moves
        # Above a tile, a badge may lie under the runner's die. It goes there only if the two would meet.
        crowded = abs(yours.column - better.column) < 2 and yours.row == better.row
        for tile, _, words, color in moves:
            box = camera.box(tile)
            badge = centred(box.midtop if crowded and color == theme.DANGER else box.midbottom, *BADGE_SIZE)
            draw_badge(canvas, badge.clamp(camera.viewport), words, color)


def _share(space: Space, name: str, share: float, color: theme.Color) -> Drawing:
    paint = partial(draw_share, name=name, share=share, figure=percent(share), color=color)
    return Drawing(space.top(SHARE_HEIGHT), tr("{option}: {value}", option=name, value=percent(share)), paint)
