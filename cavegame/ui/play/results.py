"""The end of a cave: the board turns over, and the team sees where it and the monster have been."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from cavegame.levels.fresh import fresh_cave
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules.party import Status
from cavegame.session import DM, CaveSession
from cavegame.team import narration
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import theme_of
from cavegame.ui.modes import MONSTER_ORANGE
from cavegame.ui.play.highlights import Highlight, highlights
from cavegame.ui.play.replay import CaveReplayScene
from engine.core.match import Match
from engine.core.words import clock_time, count
from engine.game import Game
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.play.results import ONWARD, Action, ResultsScene
from engine.scenes.play.sentences import TO_THE_MAP
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Point, Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, Label, Widget, backing

_TITLE_HEIGHT = 54
_PARTY_HEIGHT = 110
_FACTS_HEIGHT = 30
_ROW_HEIGHT = 30
_MOST_ROWS = 6
_NUMBER = 26
_SPACING = 6


class CaveResultsScene(ResultsScene):
    session: CaveSession

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match, view, result = session.match, session.view(DM), session.rank()
        self._view, self._cave = (
            view,
            FullBoardView(
                app, view, match.state, session.options.bots, theme_of(match.setup.level), trails=True
            ),
        )
        super().__init__(app, game, session, self._cave)
        self._cave.set_to(view, session.history(DM))
        self._cave.turned = 0
        self.timeline.add(self._cave.turn_over())
        self._highlights, self._untold = highlights(match.steps, view, _MOST_ROWS)
        all_out = all(player.status is Status.ESCAPED for player in view.players)
        self.title = sentences.ALL_ESCAPED if all_out else sentences.WON if self.won else sentences.LOST
        self._level, league = result.level, result.league
        scores = app.scores.table(self._level, league)
        self.celebrates = bool(scores and self.record and scores[0].record == self.record)
        if not session.is_trial:  # Its map has just been seen, so this cave holds no more secrets.
            self.focus = self.lead = ONWARD

    def onward(self) -> Action:
        return super().onward() if self._goes_on else self._fresh_cave()

    @property
    def _goes_on(self) -> bool:
        return self.won and self._next is not None

    def _fresh_cave(self) -> Action:
        def start() -> None:
            setup, seed = self.session.match.setup, fresh_seed()
            setup = replace(setup, level=with_forgiving_hp(setup, fresh_cave(self._level, seed)), seed=seed)
            self.app.swap(self, scenes_of(self.game).start(self.app, Match(self.game.rules, setup)))

        return sentences.FRESH_CAVE, start, sentences.FRESH_CAVE_HELP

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
        if not self.session.is_trial:
            more.append(self._fresh_cave() if self._goes_on else (TO_THE_MAP, self.to_the_map, ""))
        buttons = list(self.buttons(side, *more))
        yield backing(side.rest)
        space = Space(inset(side.rest, theme.MARGIN, theme.PADDING), gap=_SPACING)
        yield Label(
            space.top(_TITLE_HEIGHT),
            self.title,
            theme.TITLE,
            theme.GOOD if self.won else theme.DANGER,
            MIDDLE,
        )
        yield Drawing(space.top(_PARTY_HEIGHT), "", self._paint_party)
        if self._untold:
            yield Drawing(space.bottom(theme.TEXT_ROW), "", self._paint_untold)
        rows = [space.bottom(_ROW_HEIGHT) for _ in range(max(1, len(self._highlights)))][::-1]
        facts_line = space.bottom(_FACTS_HEIGHT)
        yield Label(space.rest, self.ending() or narration.verdict(view), theme.BODY, align=MIDDLE)
        facts = f"{count(view.round, 'round')} in {clock_time(view.clock)}."
        spoken = narration.time_taken(view.clock)
        if self.celebrates:
            facts, spoken = f"{facts} A new best!", narration.joined(spoken, sentences.NEW_BEST)
        yield Drawing(
            facts_line,
            spoken,
            lambda canvas, area: canvas.text(facts, area, theme.STRONG, theme.AMBER, MIDDLE),
        )
        for number, each in enumerate(self._highlights, 1):
            yield Drawing(rows[number - 1], each.spoken, partial(_paint_highlight, number, each))
        if not self._highlights:
            yield Label(rows[0], sentences.NO_MISSES, theme.SMALL, theme.MUTED, MIDDLE)
        yield from buttons

    def _paint_party(self, canvas: Canvas, rect: FRect) -> None:
        players = self._view.players
        row = centred(rect.center, rect.width * len(players) / 4, rect.height)
        for player, place in zip(players, columns(row, len(players), theme.TIGHT), strict=True):
            escaped, space = player.status is Status.ESCAPED, Space(place, gap=0)
            canvas.text(
                player.label,
                space.bottom(theme.TEXT_ROW),
                theme.TAG,
                theme.TEXT if escaped else theme.DANGER,
                MIDDLE,
            )
            canvas.sprite(self._cave.scenery.sprite(player.color), space.rest, 1 if escaped else 0.3)

    def _paint_untold(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text(f"The replay has {self._untold} more.", rect, theme.SMALL, theme.MUTED, MIDDLE)

    def draw_over(self, canvas: Canvas) -> None:
        camera = self._cave.camera
        for number, each in enumerate(self._highlights, 1):
            earlier = sum(other.at == each.at for other in self._highlights[: number - 1])
            centre = camera.centre(each.at)
            canvas.disc(centre, camera.size * 0.5, _color_of(each), thickness=3)
            _draw_number(canvas, centre + Vector2(earlier * _NUMBER, -camera.size * 0.5), number, each)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.timeline.advance(seconds * self.app.speed)


def _color_of(highlight: Highlight) -> theme.Color:
    return theme.DANGER if highlight.is_setback else MONSTER_ORANGE


def _paint_highlight(number: int, highlight: Highlight, canvas: Canvas, rect: FRect) -> None:
    space = Space(rect)
    _draw_number(canvas, space.left(_NUMBER).center, number, highlight)
    canvas.text(highlight.shown, space.rest, theme.SMALL, theme.TEXT if highlight.is_setback else theme.MUTED)


def _draw_number(canvas: Canvas, centre: Point, number: int, highlight: Highlight) -> None:
    canvas.disc(centre, _NUMBER / 2, _color_of(highlight))
    canvas.text(str(number), centred(centre, _NUMBER), theme.TAG, theme.NIGHT, MIDDLE)
