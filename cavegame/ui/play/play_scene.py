"""A cave on the shared screen. It joins the parts, and knows only what the session tells its seat."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cavegame.ai.glimpse import Looked
from cavegame.clock import WARNINGS
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.moves import Resign
from cavegame.rules.phases import Phase
from cavegame.seat import narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.actions import Action
from cavegame.seat.look import what_was_seen
from cavegame.seat.text import Text, say
from cavegame.session import CaveSession
from cavegame.team.view import TEAM, View
from cavegame.ui import controls, sentences
from cavegame.ui.board import counts
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import scenery_of
from cavegame.ui.curtains.clairvoyant import ClairvoyantScene
from cavegame.ui.menus.how_to_play import guide_to
from cavegame.ui.play import dark, finger_marks, law_card, panels, tray
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.clicks import Clicks
from cavegame.ui.play.finger_input import FingerInput
from cavegame.ui.play.map_cursor import MapCursor
from cavegame.ui.play.prompt_bar import PromptBar
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import Guide
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import BOARD, PlayScene
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.marks import mark_route
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Point, Space
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Widget

_READING_SECONDS = 5
_HABIT_SECONDS = 1.2  # A later press is meant for what the button says.
_BEGIN_A_TURN = (Phase.ROLL, Phase.TAKE)


def give_up(app: App, resign: Callable[[], object], show: Callable[[Dialog], None]) -> Answer:
    """For a pause menu. It asks first."""
    answers = [Answer(sentences.KEEP_GOING(), icon="play"), Answer(sentences.GIVE_UP(), resign, icon="flag")]
    ask = Dialog(app, sentences.ASK_GIVE_UP(), sentences.GIVE_UP_WARNING(), answers)
    return Answer(sentences.GIVE_UP(), partial(show, ask), sentences.GIVE_UP_HELP(), icon="flag")


class CavePlayScene(PlayScene[View, Event]):
    own_intents = (
        controls.ABILITY,
        controls.REVIEW,
        controls.WHERE,
        controls.MARK,
        controls.WALK_OUT,
        *controls.DICE,
    )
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
        self.cursor = MapCursor(board, self.answer, self.presenter.mark)
        board.marks, board.gem_marks = lambda: self.presenter.marks, lambda: self.presenter.gem_marks
        self.side_bar = tray.WIDE if self.view.open_dice or self.presenter.bearings.text else tray.WIDTH
        self.picker = tray.DiePicker(board, lambda: self.waiting and session.phase is Phase.TAKE, self.play)
        self.clicks = Clicks(board, self.finger, self.picker, self.catch_up)
        board.at_risk_if_loud, board.stops = self.clicks.at_risk_if_loud, self.clicks.stops
        self._abilities = AbilityMenu(session, self.presenter, board, self.play, self.answer)
        self.bar = PromptBar(session, self.playback, board, self.finger, self.cursor, self.clicks, self.play)
        self.bar.offers_skip = self._only_bots_left
        self._is_opening = False
        self._pointer: Point | None = None
        self._ready_at = app.time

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
                    self.said = None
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
        self._ready_at = self.app.time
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
        if self.finger.is_feeling and self.focus == BOARD and not self.cursor.tile:
            self.finger.steer(seconds)
        camera = self.board_view.camera
        was_moving = camera.moving
        super().update(seconds)
        if was_moving and self.pointed_at and self._pointer:  # Another tile may have come under it.
            self.pointed_at = camera.tile_at(self._pointer)

    def wait(self, seconds: float) -> None:
        clock, before = self.session.clock, self.session.clock.seconds
        super().wait(seconds)
        if clock.seconds != before and not self.view.lamp:
            if not self.is_moving:
                self.app.redraw()
            if (left := clock.left(self.view)) in WARNINGS:
                self.board_view.tell(str(narration.time_left(left, self.view.overtime)))

    # Coming and going.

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

    def interrupt(self) -> None:
        if not self.is_covered:
            self.pause()

    def pause(self) -> None:
        self.session.record_clock()
        super().pause()

    def leave(self) -> None:
        self.session.record_clock()
        super().leave()

    def guide(self) -> Guide:
        return guide_to(self.session.match.setup.level, self.view.temper)

    def more_in_pause(self) -> Sequence[Answer]:
        is_under_way = self.view.order and not self.session.match.is_over
        return [give_up(self.app, partial(self.play, Resign()), self.app.push)] if is_under_way else []

    def with_level(self, level: Level) -> Setup:
        return super().with_level(with_forgiving_hp(self.session.match.setup, level))

    # Input.

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._pointer = event.at
        if isinstance(event, Press) and event.intent == intents.BACK:
            self.clicks.stop()
        if isinstance(event, Press) and event.intent == intents.CONFIRM and self.focus == BOARD:
            is_hasty = self.playback.was_just_hurried
            if (
                is_hasty
                and self.waiting
                and (self.session.phase in _BEGIN_A_TURN or not self.bar.can_confirm)
            ):
                return
            if self.bar.offers_skip and not (is_hasty or event.repeat):
                self.playback.skip_to_end()
                return
        super().handle(event)

    def press_confirm(self) -> None:
        if self.bar.offers_skip:
            self.playback.skip_to_end()
        else:
            super().press_confirm()

    def acts_after_skipping(self, press: Press) -> bool:
        is_safe = self.finger.is_feeling and self.finger.is_undisturbed
        has_rolled = press.direction and not self.board_view.is_brisk  # Or else the turn began unasked.
        return is_safe and bool(has_rolled or (self.view.turn and self.view.turn.felt))

    def press(self, press: Press) -> None:
        if press.intent == controls.ABILITY:
            self._abilities.offer_own(press.pad)
        elif press.intent in controls.DICE:
            self.picker.take(controls.DICE.index(press.intent))
        elif press.intent == controls.WHERE:
            self.answer(self.presenter.where(), theme.MUTED, always=True)
        else:
            super().press(press)

    def press_board(self, press: Press) -> bool:
        if self.cursor.press(press):
            return True
        if press.intent != intents.CONFIRM and not press.direction:
            return False
        whose = self.session.turn()
        if press.pad is not None and self.board_view.pad_of(whose) not in (None, press.pad):
            self.presenter.refuse(say(seat_sentences.TURN, name=self.view.player(whose)))
        elif not press.direction:
            has_looked = self.app.time - self._ready_at > _HABIT_SECONDS and not self.narrates
            self._confirm(is_sure=not press.control or self.picker.has_chosen or has_looked)
        elif self.picker.action:
            self.picker.step(press.direction.right + press.direction.down)
        elif self.presenter.is_feeling:
            if not press.stick:  # The stick traces.
                self.presenter.push(press.direction, press.repeat, press.shift)
        elif self.bar.may_climb and press.intent == intents.UP and not press.repeat:
            self.bar.climb()
        elif not press.repeat and not press.stick:
            self.refuse(
                sentences.ROLL_FIRST() if self.session.phase is Phase.ROLL else sentences.NOTHING_TO_FEEL()
            )
            self.app.speech.say(self.app.controls.how_to(*sentences.GO_ON_KEY))
        return True

    def point_board(self, pointer: Pointer) -> None:
        tile = self.board_view.camera.tile_at(pointer.at)
        if pointer.gesture is Gesture.RIGHT_CLICK:
            if not self.board_view.eyes_closed:
                self.said = None
                self.presenter.mark(tile)
                self.session.save()
        elif self.picker.action:
            if pointer.gesture is Gesture.CLICK and not pointer.double:
                if not self.board_view.eyes_closed and self.presenter.finger.way_to(tile):
                    self.clicks.go(tile)
                else:
                    self.refuse(sentences.TAKE_FIRST())
        elif self.finger.is_feeling:
            if pointer.gesture is Gesture.DRAG:
                self.pointed_at = None
            self.finger.point(pointer, self.clicks.go)
        elif pointer.gesture is Gesture.CLICK and not pointer.double and not self.board_view.is_brisk:
            self._confirm()  # A brisk game stops only for a real choice, which a stray click must not make.

    def _confirm(self, is_sure: bool = True) -> None:
        if self.presenter.is_feeling:
            self.presenter.confirm(is_sure)
        elif self.picker.action:
            self.picker.take()
        else:
            match self.presenter.main_actions():
                case [Action(move=Move() as move), *_]:
                    self.play(move)
                case [Action("roll")]:
                    self.roll()
                case [Action("pass")]:
                    for color in self.session.explorers:
                        self.session.let_monster_move(color)
                    self.playback.resume()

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
