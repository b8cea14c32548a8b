"""A cave on the shared screen: prompts, the finger and abilities. It knows only what the session tells it."""

from collections.abc import Iterator, Sequence
from functools import partial

from cavegame.ai.glimpse import Looked
from cavegame.clock import WARNINGS
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules.events import (
    BoardTurned,
    ClockSet,
    Escaped,
    Event,
    MonsterRolled,
    Rolled,
    RolledForOrder,
    TurnBegan,
    WentOut,
)
from cavegame.rules.moves import Climb, Feel, Resign, Wait
from cavegame.rules.party import COLOR_NAMES, Ability
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team import advice, narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import TEAM, View
from cavegame.ui import controls, sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import theme_of
from cavegame.ui.curtains.clairvoyant import ClairvoyantScene, what_was_seen
from cavegame.ui.play import panels
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.calls import Calls
from cavegame.ui.play.finger_controller import FingerController
from cavegame.ui.play.prompter import Prompter
from engine.core.grid import Direction
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import BOARD, PlayScene
from engine.session.timeline import Animation, Beat
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip
from engine.ui.input.intents import Gesture, Input, Pointer, Press
from engine.ui.layout import Space
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget

_ACTION_WIDTH = 210
_READING_SECONDS = 5


class CavePlayScene(PlayScene[View, Event]):
    own_intents = (controls.ABILITY, controls.REVIEW, controls.WHERE)
    top_bar = panels.TOP_BAR
    board_view: TeamBoardView
    session: CaveSession

    def __init__(
        self,
        app: App,
        game: Game,
        session: CaveSession,
        board_view: TeamBoardView | None = None,
        seat: str = TEAM,
    ) -> None:
        self.mode, self.bots, self.people = session.options.mode, session.options.bots, session.explorers
        scenery = theme_of(session.match.setup.level)
        super().__init__(
            app, game, session, board_view or TeamBoardView(app, session.view(seat), self.bots, scenery), seat
        )
        self.ambience = scenery.ambience
        self.board_view.pad_of = partial(controls.pad_of, app.pads, self.people)
        self.clock = session.clock
        self.finger_controller = FingerController(app, self.board_view, self._play_run, self.say)
        self.eyes_closed = self.mode is PlayMode.EYES_CLOSED
        self._calls = Calls(self.board_view, lambda: self._prompter.here, self.say)
        self._ability_menu = AbilityMenu(
            app, session, self.board_view, self.play, self.refuse, self._calls.from_exit
        )
        self._prompter = Prompter(
            app,
            session,
            seat,
            self.board_view,
            self.finger_controller,
            self._ability_menu,
            lambda: self.waiting,
        )
        self._announced: object = None
        self._is_opening = False
        self._prompter.offers_skip = self._only_bots_left

    @property
    def eyes_closed(self) -> bool:
        return self.finger_controller.blind

    @eyes_closed.setter
    def eyes_closed(self, closed: bool) -> None:
        self.finger_controller.blind = closed

    @property
    def narrates(self) -> bool:
        return self.eyes_closed

    @property
    def pulse(self) -> tuple[str, float]:
        return "cavegame/pulse", 0.9 if self.board_view.view.monster_seems_near else 0

    # Moves.

    @property
    def view(self) -> View:
        """It keeps up with the rules, where the board's lags behind."""
        return self.session.view(self.seat)

    def follow(self, step: int) -> None:
        super().follow(step)
        told = self.session.told(self.seat, step)
        if not self.session.is_bookkeeping(step):
            self.finger_controller.follow(told)
            if not self.finger_controller.is_out and not any(isinstance(event, Rolled) for event in told):
                self._calls.way_out = ()
        if any(isinstance(event, Rolled | RolledForOrder | MonsterRolled) for event in told):
            self._announced = None
        if any(isinstance(event, TurnBegan) for event in told):
            self.said = None
        if any(isinstance(event, BoardTurned) for event in told):
            self.timeline.add(self._tell_keys(sentences.FIRST_KEYS))
        gone = (event.color for event in told if isinstance(event, Escaped | WentOut))
        if any(color in self.people for color in gone) and self._only_bots_left:
            self.timeline.add(self._offer_skip())
        for color in self.people:
            for event in self.session.told(color, step):
                if isinstance(event, Looked):
                    self.session.save()
                    self.timeline.skip()
                    scenery, alone = self.board_view.scenery, len(self.people) == 1
                    self.app.push(ClairvoyantScene(self.app, self.view, event, scenery, self.mode, alone))
                    self.app.cut()
                    if alone and self.eyes_closed:  # In a team, a caption would tell the others.
                        self.board_view.caption(what_was_seen(event))
                        if self.session.turn() not in self.people:
                            self.timeline.add(iter([Beat(_READING_SECONDS)]))

    def _tell_keys(self, tips: Sequence[KeyTip]) -> Animation:
        """For those who listen. The others have the keys on the screen."""
        for tip in tips if self.app.speech.is_on else ():
            self.board_view.tell(self.app.controls.how_to(*tip))
            yield from self.board_view.told()
            self.board_view.caption_is_old = True

    def _offer_skip(self) -> Animation:
        self._prompter.offers_skip = True
        self.rebuild()
        yield from self._tell_keys([sentences.SKIP_KEY])

    @property
    def _only_bots_left(self) -> bool:
        view = self.view
        playing = any(player.color in self.people for player in view.in_cave)
        return not (playing or view.outcome or self.mode.has_human_dm)

    def die_question(self) -> str:
        turn = self.session.turn()
        return (
            sentences.ROLL_FOR(name=COLOR_NAMES[turn])
            if turn in self.people
            else sentences.ROLL_FOR_MONSTER()
        )

    def _play_run(self, moves: list[Move]) -> None:
        """Feels along a known way stop short at the monster."""
        for move in moves:
            if not self.play(move) or (isinstance(move, Feel) and move.tile == self.view.monster_felt):
                break
        if self.finger_controller.is_out:  # At once, so that a stroke can go on from the new tile.
            self.timeline.skip()
            self.finger_controller.ready(True)

    def confirm_monsters_move(self) -> None:
        for color in self.people:
            self.session.let_monster_move(color)
        self.playback.resume()

    def ready(self) -> None:
        view, phase = self.view, self.session.phase
        self.finger_controller.ready(phase is Phase.FEEL)
        if (phase is Phase.ORDER or self._throws_first_die) and not self.session.uses_real_dice:
            self.roll()
            return
        # Feels tell their own story, and the clock's own moves are no reason to say it all again.
        moment = (phase, view.round, self.session.turn(), view.players)
        if moment != self._announced or self.finger_controller.cornered:
            self._announced = moment
            if phase is Phase.ROLL and (friend := advice.calling_for_help(view, self._prompter.here)):
                self._calls.hear(friend.color)
            self.app.speech.say(" ".join(filter(None, self._prompter.spoken_prompt())))

    @property
    def _throws_first_die(self) -> bool:
        """For someone who plays alone, it follows the roll for order. Only Running Shoes must come before it."""
        session = self.session
        is_alone = self.mode is PlayMode.LANTERN and len(self.people) == 1 and not self.tutorial
        if not (
            is_alone and session.options.hearing and session.phase is Phase.ROLL and self.view.round == 1
        ):
            return False
        return all(player.ability is not Ability.SHOES for player in self.view.players)

    def _confirm(self) -> None:
        if self.session.phase is Phase.FEEL:
            self.finger_controller.confirm()
        elif self.session.phase is Phase.HELD:
            self.play(Wait())
        elif self.session.phase is Phase.MONSTER_MOVE:
            self.confirm_monsters_move()
        else:
            self.roll()

    def _climb(self) -> None:
        if self.view.hp:
            self.play(Climb())
            return
        answers = [
            Answer(sentences.KEEP_WAITING()),
            Answer(sentences.CLIMB_ANYWAY(), partial(self.play, Climb())),
        ]
        self.app.push(Dialog(self.app, sentences.ASK_CLIMB(), team_sentences.CLIMB_IS_FATAL, answers))

    # The clock.

    def update(self, seconds: float) -> None:
        self.music = "cavegame/music-overtime" if self.board_view.view.overtime else "cavegame/music"
        if self.finger_controller.is_out and self.focus == BOARD and not self.finger_controller.review:
            self.finger_controller.steer(seconds)
        super().update(seconds)

    def wait(self, seconds: float) -> None:
        before = self.clock.seconds
        super().wait(seconds)
        if self.clock.seconds != before:
            if not self.is_moving:
                self.app.redraw()
            if (left := self.clock.left(self.view)) in WARNINGS:
                self.board_view.tell(narration.time_left(left, self.view.overtime))

    # Coming and going.

    def enter(self) -> None:
        self._announced = None
        if self.narrates and self.app.audio.has_failed:
            self.app.notices.report(sentences.NO_SOUND())
        self._is_opening = not self.view.order
        super().enter()
        if self._is_opening and self.eyes_closed and not self.board_view.captions:
            self.board_view.caption(narration.joined(self._banner(), sentences.ORDER_STATUS()))
            self.timeline.add(self.board_view.told())
        self._is_opening = False

    def interrupt(self) -> None:
        if self.app.scene is self:
            self.pause()

    def pause(self) -> None:
        self.session.record_clock()
        super().pause()

    def leave(self) -> None:
        self.session.record_clock()
        super().leave()

    def more_in_pause(self) -> Sequence[Answer]:
        answers = [Answer(sentences.KEEP_GOING()), Answer(sentences.GIVE_UP(), partial(self.play, Resign()))]
        ask = Dialog(self.app, sentences.ASK_GIVE_UP(), sentences.GIVE_UP_WARNING(), answers)
        give_up = Answer(sentences.GIVE_UP(), partial(self.app.push, ask), sentences.GIVE_UP_HELP())
        return [give_up] if self.view.order and not self.session.match.is_over else []

    def with_level(self, level: Level) -> Setup:
        return super().with_level(with_forgiving_hp(self.session.match.setup, level))

    # Input.

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.intent == intents.CONFIRM and self.focus == BOARD:
            hurried = self.playback.was_just_hurried
            if self._prompter.offers_skip and not hurried and not event.repeat:
                self.playback.skip_to_end()
                return
            if hurried and self.waiting and (self.session.phase is Phase.ROLL or not self._can_confirm):
                return
        super().handle(event)

    def press_confirm(self) -> None:
        if self._prompter.offers_skip:
            self.playback.skip_to_end()
        else:
            super().press_confirm()

    def acts_after_skipping(self, press: Press) -> bool:
        steps = (self.session.told(self.seat, step) for step in reversed(range(self.session.step_count)))
        last = next(told for told in steps if not isinstance(told[0], ClockSet))
        if self.finger_controller.finger_is_where_expected(last):
            return bool(press.direction or (self.view.turn and self.view.turn.felt))
        return False

    def press(self, press: Press) -> None:
        if press.intent == controls.ABILITY:
            self._ability_menu.offer_own(self.people, press.pad)
        elif press.intent == controls.WHERE:
            self.said = Subtitle(self._prompter.where())
            self.app.speech.say(self.said.text, always=True)
        else:
            super().press(press)

    def press_board(self, press: Press) -> bool:
        if self.finger_controller.reviews(press):
            return True
        if press.intent != intents.CONFIRM and not press.direction:
            return False
        whose = self.session.turn()
        if press.pad is not None and self.board_view.pad_of(whose) not in (None, press.pad):
            self.refuse(team_sentences.TURN(name=whose.capitalize()))
        elif not press.direction:
            self._confirm()
        else:
            self.press_arrow(press, press.direction)
        return True

    def press_arrow(self, press: Press, way: Direction) -> None:
        if self.session.phase is Phase.FEEL:
            if not press.stick:  # The stick traces.
                self.finger_controller.push(way, press.repeat, press.shift)
        elif self._prompter.may_climb and press.intent == intents.UP and not press.repeat:
            self._climb()
        elif not press.repeat and not press.stick:
            self.refuse(
                sentences.ROLL_FIRST() if self.session.phase is Phase.ROLL else sentences.NOTHING_TO_FEEL()
            )
            self.app.speech.say(self.app.controls.how_to(*sentences.GO_ON_KEY))

    def point_board(self, pointer: Pointer) -> None:
        if self.finger_controller.is_out:
            if pointer.gesture is Gesture.DRAG:
                self.pointed_at = None
            self.finger_controller.point(pointer)
        elif pointer.gesture is Gesture.CLICK and not pointer.double:
            self._confirm()

    # Words.

    def _banner(self) -> str:
        """The story goes after the first round. That ends in the monster's turn, when nobody is pointing."""
        return super()._banner() if self.tutorial or self.view.round <= 1 else ""

    def status(self) -> str:
        return self._prompter.status()

    def read_out(self) -> None:
        self.said = Subtitle(self.status())
        self.app.speech.say(f"{self.status()} {self._prompter.prompt().headline}", always=True)

    def headline(self) -> str:
        return narration.named(self._prompter.prompt().headline, self.board_view.view)

    def remark(self) -> Subtitle:
        view = self.board_view.view
        if self.eyes_closed:  # Its captions are in the middle of the screen.
            return Subtitle(narration.named(self.help or self.advice(), view))
        if self.said and self.said.text:
            return Subtitle(narration.named(self.said.text, view), self.said.color)
        pointed_at = self.finger_controller.remark(self.pointed_at)
        return Subtitle(
            narration.named(self.help or self.advice() or pointed_at or self._prompter.caption(), view)
        )

    def advice(self) -> str:
        return self._prompter.prompt().advice

    def arrows_hint(self) -> str:
        """What the arrows do just now, if anything."""
        if self.finger_controller.review:
            return "Look"
        return (
            f"or {'stick' if self.app.controls.pad_in_use else 'drag'}: feel"
            if self.finger_controller.is_out
            else ""
        )

    def key_hints(self) -> Keys:
        return self._prompter.key_hints(self.arrows_hint())

    def key_help(self) -> str:
        if self._is_opening:  # The first few are told once the order is settled.
            return ""
        return " ".join((*(self.app.controls.how_to(*tip) for tip in sentences.KEY_HELP), super().key_help()))

    # Drawing.

    def build_bars(self, top: Space, bottom: Space) -> Iterator[Widget]:
        yield panels.clock_and_pool(top.left(panels.CLOCK_AND_POOL_WIDTH), self.board_view, self.clock)
        key = self.app.controls.name(intents.CONFIRM)
        yield panels.action(
            bottom.right(_ACTION_WIDTH),
            self._prompter.prompt().action,
            key,
            self.press_confirm,
            self._can_confirm,
        )
        if self._prompter.may_climb:
            climb = bottom.right(_ACTION_WIDTH)
            yield Button(climb, sentences.CLIMB_OUT(), self._climb, id="climb", help=sentences.CLIMB_HELP())
        for use in self._ability_menu.offered()[:1] if self.waiting else ():
            label, icon = sentences.USE_THE(ability=use.ability.label), f"cavegame/ability-{use.ability}"
            yield Button(
                bottom.right(_ACTION_WIDTH + theme.BUTTON),
                label,
                partial(self.play, use),
                id="offered",
                icon=icon,
            )
        yield from panels.cards(top, self.board_view, self._ability_menu.offer)

    @property
    def _can_confirm(self) -> bool:
        fingers = self.finger_controller
        if self._prompter.offers_skip:
            return True
        return fingers.can_move if fingers.is_out and not fingers.review else self.waiting

    def draw_board(self, canvas: Canvas) -> None:
        if self.eyes_closed:
            self.finger_controller.draw_in_the_dark(
                canvas, self.board_rect, self.said.text if self.said else "", self._prompter.prompt().headline
            )
        else:
            super().draw_board(canvas)
        panels.draw_news(self.board_view, canvas, self.board_rect)
        panels.draw_set_traps(self.board_view.view, canvas, self.board_rect)

    def draw_under(self, canvas: Canvas) -> None:
        self.finger_controller.draw_under(canvas)
        self._calls.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.finger_controller.draw(canvas, self.pointed_at)
