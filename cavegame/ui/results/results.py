"""The end of a cave: who got out, and a map of where the team and the monster have been."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cavegame.levels.fresh import fresh_cave
from cavegame.medals import medal, par
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules.party import Status
from cavegame.rules.tiles import Kind
from cavegame.seat import narration
from cavegame.session import DM, CaveSession
from cavegame.ui import sentences
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.results import endings, highlight_marks
from cavegame.ui.results.highlights import highlights
from engine.core.level import Level
from engine.core.match import Match
from engine.core.words import clock_time, tr, tr_n
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.ending_picture import Picture
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.play.medal_ladder import Ladder, Rung
from engine.scenes.play.results import ONWARD, ResultsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing, Label, Widget

_MOST_HIGHLIGHTS = 3
_WON = {"bronze": sentences.BRONZE, "silver": sentences.SILVER, "gold": sentences.GOLD}


def what_medals_take(level: Level) -> dict[str, str]:
    """Of those that can be won in this cave, from the least."""
    takes = {"bronze": tr("Get out")} if level.grid.find(Kind.GEM.row.letters) else {}
    gets_all = tr("Every gem") if takes else tr("Get out")
    if rounds := par(level):
        return takes | {"silver": gets_all, "gold": tr_n("In {count} round", "In {count} rounds", rounds)}
    return takes | {"gold": gets_all}


class CaveResultsScene(ResultsScene):
    session: CaveSession

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match, self._view = session.match, session.view(DM)
        self._scenery = scenery_of(app, session)
        cave = FullBoardView(app, self._view, match.state, session.options.bots, self._scenery, trails=True)
        super().__init__(app, game, session, cave)
        cave.set_to(self._view, session.history(DM))
        all_out = all(player.status is Status.ESCAPED for player in self._view.players)
        self.title = sentences.ALL_ESCAPED() if all_out else sentences.WON() if self.won else sentences.LOST()
        if self.won and self._scenery.goes_deeper:
            self.title = sentences.FOUND_THE_STAIR()
        self._picture = endings.picture(self._view, self._scenery, self.won)
        self.ladder = self._ladder()
        self._highlights, _ = highlights(match.steps, self._view, 0 if self.ladder else _MOST_HIGHLIGHTS)

    def _ladder(self) -> Ladder | None:
        """The medals that the map of progress gives."""
        session, notes = self.session, self.session.notes
        if not (self.won and session.source) or notes.assisted or notes.real_dice:
            return None
        level = self.result.level
        takes = what_medals_take(level)
        best = scenes_of(self.game).best(self.app, level)[1].removeprefix("ui/medal-")
        held = list(takes)[: list(takes).index(best) + 1] if best in takes else []
        rungs = [Rung(name, words, name in held) for name, words in takes.items()]
        return Ladder(rungs, list(takes).index(medal(level, self.result.facts)) + 1)

    @property
    def narrates(self) -> bool:
        return self.session.options.mode is PlayMode.EYES_CLOSED

    def picture(self) -> Picture:
        return self._picture

    def story(self) -> tuple[str, str]:
        cause, *others = map(str, narration.verdict(self._view))
        return cause, " ".join(others)

    def build_worth(self, space: Space) -> Iterator[Widget]:
        view = self._view
        if view.gems_in_all:
            gems = self.result.facts["gems"]
            figure = tr_n("{gems} of {count} gem", "{gems} of {count} gems", view.gems_in_all, gems=gems)
            yield from self.build_figure(space, figure)
        elif not view.lamp:
            yield from self.build_figure(
                space, clock_time(view.clock), narration.time_taken(view.clock).spoken
            )
        rounds = tr_n("Played in {count} round", "Played in {count} rounds", view.round)
        paint = partial(Canvas.text, text=rounds, color=theme.MUTED, align=MIDDLE)
        yield Drawing(space.top(theme.TEXT_ROW), "", lambda canvas, area: paint(canvas, rect=area))
        yield from self.build_ladder(space)
        if verdict := " ".join(self._verdict()):
            yield Label(space.top(theme.TEXT_ROW), verdict, align=MIDDLE)
        yield from highlight_marks.listed(space, self._highlights)

    def _verdict(self) -> Iterator[str]:
        if self.ladder:
            yield _WON[medal(self.result.level, self.result.facts)]()
        if self.is_record:
            yield sentences.NEW_BEST()

    def draw_over(self, canvas: Canvas) -> None:
        highlight_marks.draw_on_map(canvas, self.board_view.camera, self._highlights)

    def go_over(self) -> Answer:
        return replace(super().go_over(), label=sentences.LIGHTS_ON(), help=sentences.LIGHTS_ON_HELP())

    def ways_on(self) -> Sequence[Answer]:
        """Its map has just been shown, so this cave holds no more secrets, and playing it again is folded away."""
        return [self.onward() if self._goes_on else self._fresh_cave()]

    def more(self) -> Iterator[Answer]:
        if self._goes_on and not self.session.is_trial:
            yield self._fresh_cave()

    @property
    def _goes_on(self) -> bool:
        return self.won and self.next_level is not None

    def _fresh_cave(self) -> Answer:
        def start() -> None:
            setup, seed = self.session.match.setup, fresh_seed()
            level = with_forgiving_hp(setup, fresh_cave(self.result.level, seed))
            match = Match(self.game.rules, replace(setup, level=level, seed=seed))
            self.app.swap(self, scenes_of(self.game).start(self.app, match))

        return Answer(sentences.FRESH_CAVE(), start, sentences.FRESH_CAVE_HELP(), id=ONWARD, icon="dice")
