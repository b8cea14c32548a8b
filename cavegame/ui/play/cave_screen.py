"""What the shared screen shows and says of a cave. It knows only what the session tells its seat."""

from abc import ABC
from collections.abc import Iterator
from functools import partial

from cavegame.ai.glimpse import Looked
from cavegame.clock import WARNINGS
from cavegame.options import PlayMode
from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.phases import Phase
from cavegame.seat import narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.look import what_was_seen
from cavegame.seat.text import Text
from cavegame.session import CaveSession
from cavegame.team.view import TEAM, View
from cavegame.ui import controls, sentences
from cavegame.ui.board import counts
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.curtains.clairvoyant import ClairvoyantScene
from cavegame.ui.play import dark, finger_marks, law_card, panels, tray
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.clicks import Clicks
from cavegame.ui.play.finger_input import FingerInput
from cavegame.ui.play.map_cursor import MapCursor
from cavegame.ui.play.prompt_bar import PromptBar
from engine.game import Game
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_route
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Widget

_READING_SECONDS = 5


class CaveScreen(PlayScene[View, Event], ABC):
    top_bar = panels.TOP_BAR
    board_view: TeamBoardView
    session: CaveSession

    def __init__(
        self, app: App, game: Game, session: CaveSession, board: TeamBoardView | None = None, seat: str = TEAM
    ) -> None:
        scenery = scenery_of(app, session)
        board = board or TeamBoardView(app, session.view(seat), session.options.bots, scenery)
        self._people = [color for color in session.explorers if color not in session.options.led]
        board.pad_of = partial(controls.pad_of, app.pads, self._people)
        board.eyes_closed = session.options.mode is PlayMode.EYES_CLOSED
        board.is_brisk = session.options.brisk
        super().__init__(app, game, session, board, seat)
        self.ambience = scenery.ambience
        self.finger = FingerInput(session, seat, board, self.timeline, self.play, self.answer)
        self.presenter = self.finger.presenter
        self.cursor = MapCursor(board, self.answer, self.presenter)
        board.marks, board.gem_marks = lambda: self.presenter.marks, lambda: self.presenter.gem_marks
        self.side_bar = tray.WIDE if self.view.open_dice or self.presenter.bearings.text else tray.WIDTH
        self.picker = tray.DiePicker(board, lambda: self.waiting and session.phase is Phase.TAKE, self.play)
        self.clicks = Clicks(board, self.finger, self.picker, self.catch_up)
        board.at_risk_if_loud, board.stops = self.clicks.at_risk_if_loud, self.clicks.stops
        self._abilities = AbilityMenu(session, self.presenter, board, self.play, self.answer)
        self.bar = PromptBar(session, self.playback, board, self.finger, self.cursor, self.clicks, self.play)
        self.bar.offers_skip = self._only_bots_left
        self._is_opening = False

    @property
    def view(self) -> View:
        """It keeps up with the rules, where the board's lags behind."""
        return self.presenter.view

    # After each move.

    def follow(self, step: int) -> None:
        super().follow(step)
        if self.session.is_bookkeeping(step):
            return
        self.finger.follow(step)
        self.cursor.tile = None
        if not self.finger.is_undisturbed:
            self._abilities.way_out = ()
        for event in self.session.told(self.seat, step):
            match event:
                case events.Rolled() | events.Took() | events.RolledForOrder() | events.MonsterRolled():
                    self.bar.announce_again()
                case events.TurnBegan():
                    self.said = self.pointed_at = None  # A pointer that has not moved aims at nothing yet.
                case events.BoardTurned():
                    self.timeline.add(self.bar.tell_keys([*self.bar.key_tips()[:2], sentences.PAUSE_KEY]))
                case events.Escaped(color) | events.WentOut(color) if color in self.session.explorers:
                    if self._only_bots_left:
                        self.timeline.add(self._offer_skip())
        for color in self.session.explorers:
            for event in self.session.told(color, step):
                if isinstance(event, Looked) and not self.view.open_dice:  # Or else it is on the map.
                    self._show_look(event)

    def _show_look(self, look: Looked) -> None:
        session, board, alone = self.session, self.board_view, len(self._people) == 1
        session.save()
        self.timeline.skip()
        self.app.push(ClairvoyantScene(self.app, self.view, look, board.scenery, session.options.mode, alone))
        self.app.cut()
        if alone and board.eyes_closed:  # In a team, a caption would tell the others.
            board.caption(str(what_was_seen(look)))
            if session.turn() not in session.explorers:
                self.timeline.add(iter([Beat(_READING_SECONDS)]))

    @property
    def _only_bots_left(self) -> bool:
        playing = any(player.color in self.session.explorers for player in self.view.in_cave)
        return not (playing or self.view.outcome or self.session.options.mode.has_human_dm)

    def _offer_skip(self) -> Animation:
        self.bar.offers_skip = True
        self.rebuild()
        yield from self.bar.tell_keys([sentences.SKIP_KEY])

    def ready(self) -> None:
        self.presenter.catch_up()  # An option may have changed how much is remembered.
        self.finger.show()
        if self.session.phase is Phase.ORDER and not self.session.uses_real_dice:
            self.roll()
        elif not (self.clicks.sit_out() or self.clicks.walk_on()):
            self.bar.announce()

    # Time.

    def update(self, seconds: float) -> None:
        view = self.board_view.view
        self.music = (
            "cavegame/music-overtime" if view.overtime or narration.lamp_is_low(view) else "cavegame/music"
        )
        super().update(seconds)

    def wait(self, seconds: float) -> None:
        clock, before = self.session.clock, self.session.clock.seconds
        super().wait(seconds)
        if clock.seconds != before and not self.view.lamp:
            if not self.is_moving:
                self.app.redraw()
            if (left := clock.left(self.view)) in WARNINGS:
                self.board_view.tell(str(narration.time_left(left, self.view.overtime)))

    def enter(self) -> None:
        self.bar.announce_again()
        if self.narrates and self.app.audio.has_failed:
            self.app.notices.report(sentences.NO_SOUND())
        self._is_opening = not self.view.order
        super().enter()
        board = self.board_view
        if self._is_opening and board.eyes_closed and not (board.captions or board.is_brisk):
            board.caption(f"{self._banner()} {seat_sentences.ORDER()}".lstrip())
            self.timeline.add(board.told())
        self._is_opening = False

    # Words and sounds.

    @property
    def narrates(self) -> bool:
        return self.board_view.eyes_closed

    @property
    def pulse(self) -> tuple[str, float]:
        return "cavegame/pulse", 0.9 if self.board_view.view.monster_seems_near else 0

    def answer(self, text: Text, color: theme.Color, always: bool = False) -> None:
        self.said = Subtitle(str(text), color) if text else None
        self.app.speech.say(text.spoken, always=always)

    def _banner(self) -> str:
        """A lamp cave's lesson or twist stays. A story goes in the monster's first turn, when nobody is pointing."""
        return super()._banner() if self.view.lamp or self.view.round <= 1 else ""

    def die_question(self) -> str:
        return self.bar.die_question()

    def status(self) -> str:
        return (self.presenter.bearings.text + self.presenter.status()).spoken

    def read_out(self) -> None:
        self.said = Subtitle(str(self.presenter.status()))
        self.app.speech.say(f"{self.status()} {self.bar.prompt().headline.spoken}", always=True)

    def headline(self) -> str:
        return str(self.bar.prompt().headline)

    def remark(self) -> Subtitle:
        said = None if self.board_view.eyes_closed else self.said  # Then it is in the middle of the screen.
        if self.bar.has_the_news and not (said or self.help):
            return Subtitle(
                " ".join(news.words for news in self.board_view.news), self.board_view.news[-1].color
            )
        return said or Subtitle(self.help or self.bar.remark(self.pointed_at))

    def key_hints(self) -> Keys:
        return self.bar.key_hints()

    def key_help(self) -> str:
        if self._is_opening:  # The first few are told once the order is settled.
            return ""
        return " ".join(
            (*(self.app.controls.how_to(*tip) for tip in self.bar.key_tips()), super().key_help())
        )

    # Drawing.

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        bearings, side = self.presenter.bearings, Space(self.side_rect, gap=theme.TIGHT)
        if self.view.lamp and len(self.view.players) <= 2:
            top.left(theme.TIGHT)  # A run's long titles reach right up to it.
        tallies = top.left(panels.clock_and_pool_width(self.view))
        yield panels.clock_and_pool(tallies, self.board_view, self.session.clock, bearings)
        card = side.top(height) if (height := law_card.height(bearings)) else None
        dice = f"{sentences.DICE()} {narration.dice(self.view)}".strip()
        rule = bearings.monsters_rule() if bearings.monsters_rule else ""
        roll = self.roll if self.waiting and self.session.phase is Phase.ROLL else None
        yield tray.Tray(
            side.rest, dice, self.board_view, self.picker, rule, self.press_board, roll, id="dice"
        )
        if card:
            yield law_card.LawCard(card, bearings.text.spoken, bearings, self.press_board, id="law")
        yield from self.bar.buttons(bottom, self.press_confirm)
        yield from panels.cards(top, self.board_view, self._abilities.offer)

    def draw_board(self, canvas: Canvas) -> None:
        board, rect = self.board_view, self.board_rect
        if board.eyes_closed:
            feeling = self.presenter if self.finger.is_feeling else None
            dark.draw(canvas, rect, board, feeling, self.headline(), self.said.text if self.said else "")
        else:
            super().draw_board(canvas)
        if not self.bar.has_the_news:
            panels.draw_news(board, canvas, rect)

    def draw_under(self, canvas: Canvas) -> None:
        camera = self.board_view.camera
        if finger := self.clicks.aim:
            finger_marks.draw_reach(canvas, self.board_view, finger)
            finger_marks.draw_route(canvas, camera, finger, self.pointed_at)
        if (studied := self.cursor.tile or self.pointed_at) and studied in self.board_view.chart.counts:
            counts.draw_reach_of_count(canvas, camera, studied)
        mark_route(canvas, camera, self._abilities.way_out, theme.GOOD)

    def draw_over(self, canvas: Canvas) -> None:
        board, is_feeling = self.board_view, self.finger.is_feeling
        if is_feeling or (board.view.turn and board.view.turn.color in board.bots):
            finger_marks.draw_hand(canvas, board, self.presenter.tip)
        if self.pointed_at and (finger := self.clicks.aim):
            finger_marks.draw_tags(canvas, board.camera, finger, self.pointed_at)
        self.cursor.draw(canvas)
