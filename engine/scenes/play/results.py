"""What every game's last screen has: a picture of how it ended, what that was worth, and one way on."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.ending_picture import CENTRE, Actor, Picture
from engine.scenes.ending_scene import EndingScene
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import everyones_scores
from engine.scenes.menus.score_tables import ScoresScene
from engine.scenes.play import medal_ladder, sentences
from engine.scenes.play.medal_ladder import Ladder, draw_ladder
from engine.scenes.play.story import StoryPagesScene, fits_a_banner
from engine.session.session import Session
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.marks import Marks
from engine.ui.board.snapshot import Snapshot
from engine.ui.input import intents
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, RIGHT, TOP, Canvas
from engine.ui.widgets import Button, Drawing, Label, Widget, WidgetState, backing, draw_key, key_width

COLUMN_WIDTH, TALLEST_COLUMN = 392, 680
TITLE_HEIGHT, FIGURE_HEIGHT, LABEL_HEIGHT = 72, 52, 34
TOP_SCORES, NAME_WIDTH = 3, 140
TITLE = theme.Style(58, "display")
AGAIN, ONWARD, MAP, GO_OVER = "again", "onward", "map", "go over"  # Buttons' ids.


class ResultsScene(EndingScene, Marks):
    """A game's own fills in the hooks. As it stands, it serves a game that has no art."""

    moves_for = 1.8  # Until the last medal has landed.

    def __init__(
        self, app: App, game: Game, session: Session[Any, Any], board_view: BoardView[Any, Any]
    ) -> None:
        super().__init__(app)
        self.game, self.session, self.board_view = game, session, board_view
        self.backdrop, self.music = game_asset(game.id, "backdrop"), game_asset(game.id, "music")
        self.result = session.rank()
        self.scores = everyones_scores.table(app, self.result.level, self.result.league)
        self.place = next((at for at, each in enumerate(self.scores, 1) if each.record == self.record), 0)
        self.is_record = self.place == 1 and len(self.scores) > 1  # Being first in an empty table is no feat.
        self.ladder: Ladder | None = None
        self._snapshot = Snapshot()
        self.next_level = app.library.next_after(session.source) if session.source else None
        self._ending = session.match.setup.level.ending if self.won else ""
        self.title = sentences.WELL_PLAYED() if self.won else sentences.THE_END()

    # What a game fills in.

    @property
    def won(self) -> bool:
        """Whether the level's ending is told, and the next level is offered."""
        return self.result.points is not None

    @property
    def celebrates(self) -> bool:
        return self.won

    def picture(self) -> Picture:
        light = (theme.WHITE if self.won else theme.LINE, theme.LINE)
        hero = Actor(scenes_of(self.game).hero, CENTRE, 300, 596, light=light, rim=theme.NIGHT)
        return Picture("ui/ending", sentences.UNDER_THE_MOON(), [hero])

    def story(self) -> tuple[str, str]:
        """Under the title: what happened, and the small print. A level's own ending replaces the first."""
        return self.session.score_words.detail(self.result.facts), ""

    def build_worth(self, space: Space) -> Iterator[Widget]:
        """From the top of the column. The board gets what is left."""
        yield from self.build_table(space)

    def go_over(self) -> Answer:
        """What the board in the column leads to."""
        replay = partial(scenes_of(self.game).replay, self.app, self.session)
        return Answer(sentences.REPLAY(), lambda: self.app.push(replay()))

    def ways_on(self) -> Sequence[Answer]:
        """The next step, and at most one other that is worth a button."""
        return [self.onward(), self.again()] if self.won else [self.again()]

    def more(self) -> Iterator[Answer]:
        yield from ()

    # The ways on.

    @property
    def record(self) -> str:
        """The file name by which the score tables know this game."""
        return self.session.store.path.name if self.session.store else ""

    def again(self) -> Answer:
        label = sentences.PLAY_AGAIN() if self.won else sentences.TRY_AGAIN()
        start = partial(scenes_of(self.game).start_again, self.app, self.session)
        return Answer(label, lambda: self.app.swap(self, start()), id=AGAIN, icon="again")

    def onward(self) -> Answer:
        if self.won and (file := self.next_level) and file.game and file.level:
            start = partial(scenes_of(file.game).start_level, self.app, file)
            return Answer(sentences.NEXT_LEVEL(), lambda: self.app.go_home(start()), id=ONWARD)
        return self._to_the_map()

    def _to_the_map(self) -> Answer:
        return Answer(sentences.TO_THE_MAP(), self.back, id=MAP, icon="map")

    def back(self) -> None:
        """To the editor after a trial, or else to the map, which after a win moves on by itself."""
        if self.session.is_trial:
            self.app.swap(self)
            return
        source = self.session.source
        file = self.app.library.file(source) if source and not self.won else None
        self.app.go_home(scenes_of(self.game).home(self.app, file))

    def _shown_ways(self) -> Sequence[Answer]:
        if not self.session.is_trial:
            return self.ways_on()
        first = next((way for way in self.ways_on() if way.id not in (ONWARD, MAP)), self.again())
        return [first, Answer(sentences.DONE(), self.back, shortcut=intents.TRY_OUT, id=ONWARD)]

    def _lesser_ways(self) -> list[Answer]:
        """Each gets a small button with only its icon."""
        scores = partial(ScoresScene, self.app, self.game, self.result.level)
        answers = [
            self.again(),
            *self.more(),
            Answer(tr("Scores"), lambda: self.app.push(scores()), icon="scores"),
        ]
        if not self.session.is_trial:
            answers.append(self._to_the_map())
        shown = {way.id for way in self._shown_ways() if way.id}
        return [answer for answer in answers if answer.id not in shown]

    # The layout.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        column = self.lay_out(canvas, COLUMN_WIDTH)
        yield from self._build_story(Space(inset(self.words, theme.PADDING, 0), gap=0))
        yield from self._build_column(inset(column, 0, max(0, column.height - TALLEST_COLUMN) / 2))

    def _build_story(self, space: Space) -> Iterator[Widget]:
        happened, small_print = self.story()
        if self._ending and fits_a_banner(self._ending):
            happened, small_print = self._ending, ""
        yield Label(space.top(TITLE_HEIGHT), self.title, TITLE, theme.AMBER, MIDDLE)
        yield Drawing(space.rest, self.picture().described, lambda canvas, area: None)
        line = space.top(theme.HEADING_ROW) if small_print else space.rest
        yield Label(line, happened, theme.LEAD, align=MIDDLE, down=TOP)
        if small_print:
            yield Label(space.rest, small_print, theme.BODY, theme.MUTED, MIDDLE, TOP)

    def _build_column(self, column: FRect) -> Iterator[Widget]:
        space = Space(inset(column, theme.WIDE, theme.MARGIN), gap=theme.GAP)
        name = scenes_of(self.game).name_of(self.session.match.setup.level)
        yield backing(column)
        if name:
            paint = partial(Canvas.text, style=theme.SUBHEADING, color=theme.LAMPLIGHT, align=MIDDLE)
            yield Drawing(space.top(theme.HEADING_ROW), "", lambda canvas, area: paint(canvas, name, area))
        yield from self.build_worth(space)
        lead, *others = self._shown_ways()
        lesser = self._lesser_ways()
        places = columns(space.bottom(theme.SMALL_CONTROL), len(lesser), theme.GAP)
        # Always here, for a hand that has learnt the place.
        yield lead.button(space.bottom(theme.BIG_CONTROL), primary=True)
        yield from (other.button(space.bottom(theme.CONTROL)) for other in others)
        for answer, place in zip(lesser, places, strict=True):
            icon = f"ui/icons/{answer.icon or 'next'}"
            yield IconButton(place, answer.label, answer.action, id=answer.id, help=answer.help, icon=icon)
        way = self.go_over()
        yield BoardCard(
            inset(space.rest, 0, theme.TIGHT),
            way.label,
            way.action,
            id=GO_OVER,
            help=way.help,
            shortcut=intents.GO_OVER,
            paint=self._draw_board,
        )

    def _draw_board(self, canvas: Canvas, rect: FRect) -> None:
        self._snapshot.draw(
            canvas, canvas.pixels(rect), None, lambda: self.board_view.draw(canvas, rect, self)
        )

    def build_figure(self, space: Space, figure: str, spoken: str = "") -> Iterator[Widget]:
        paint = partial(Canvas.text, style=theme.FIGURE, align=MIDDLE)
        label = spoken or figure
        yield Drawing(space.top(FIGURE_HEIGHT), label, lambda canvas, area: paint(canvas, figure, area))

    def build_ladder(self, space: Space) -> Iterator[Widget]:
        if ladder := self.ladder:
            place = space.top(medal_ladder.HEIGHT)
            yield Drawing(place, "", lambda canvas, area: draw_ladder(canvas, area, ladder, self.shown_for))

    def build_table(self, space: Space) -> Iterator[Widget]:
        """Its head. This game's own score is lit, and is shown even if it is lower down."""
        places = list(range(1, min(TOP_SCORES, len(self.scores)) + 1))
        for place in [*places[:-1], self.place] if self.place > TOP_SCORES else places:
            score, color = self.scores[place - 1], theme.AMBER if place == self.place else theme.TEXT
            row = Space(inset(space.top(theme.TEXT_ROW), theme.GAP, 0))
            yield Label(row.left(NAME_WIDTH), f"{place}. {score.name}", theme.TAG, color)
            yield Label(row.rest, score.detail, theme.SMALL, color, RIGHT)

    # What moves, and what is heard.

    def tell(self) -> None:
        if fits_a_banner(self._ending):
            self.read_out()
        else:
            level = self.session.match.setup.level
            self.app.push(StoryPagesScene(self.app, level.name, self._ending, self.board_view.hero))

    def update(self, seconds: float) -> None:
        before = self.age
        super().update(seconds)
        if self.ladder and (won := self.ladder.won_after(self.age)) > self.ladder.won_after(before):
            self.app.audio.play("ui/hint", pitch=2 ** ((won - 1) / 4))

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.draw_ending(canvas, self.picture())

    def draw_motion(self, canvas: Canvas) -> bool:
        """Once the medals are in place, only the confetti moves."""
        if self.age < self.moves_for:
            return False
        with canvas.clipped(self.sky):
            self.draw_backdrop(canvas)
        return True


class IconButton(Button):
    """Its label shows over it while it is picked."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state)
        canvas.sprite(self.icon, centred(self.rect.center, theme.ICON).move(0, -1))
        if state.focused or state.hovered:
            width = canvas.text_width(self.label, theme.TAG) + theme.WIDE
            tip = (
                centred(self.rect.center, width, theme.TEXT_ROW)
                .move_to(bottom=self.rect.top)
                .clamp(canvas.area)
            )
            canvas.panel(tip, theme.NIGHT, radius=6)
            canvas.text(self.label, tip, theme.TAG, align=MIDDLE)


class BoardCard(Button):
    """Its `paint` draws the board, over its label."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state)
        space = Space(inset(self.rect, theme.GAP - 1), gap=0)
        label = space.bottom(LABEL_HEIGHT)
        if self.paint:
            self.paint(canvas, space.rest)
        canvas.text(self.label, label, theme.STRONG, align=MIDDLE)
        if state.key:
            draw_key(
                canvas, state.key, Space(inset(label, theme.TIGHT, 0)).right(key_width(canvas, state.key))
            )
