"""A cave on the shared screen: prompts, the finger and abilities. It knows only what the session tells it."""

from collections.abc import Iterator, Sequence
from functools import partial

from cavegame.ai.glimpse import Looked
from cavegame.clock import WARNINGS
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules.events import ClockSet, Event, MonsterRolled, Rolled, RolledForOrder
from cavegame.rules.moves import Climb, Feel, Resign, Wait
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import TEAM, View
from cavegame.ui import controls, sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play import panels, prompts
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.clairvoyant import ClairvoyantScene
from cavegame.ui.play.finger_controller import FingerController
from cavegame.ui.play.prompts import Prompt
from engine.core.grid import Direction
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget

_CLOCK_HEIGHT = 62
_DIE_HEIGHT = 104
_ACTION_HEIGHT = 48
_GUIDE_BUTTON_HEIGHT = 36


class CavePlayScene(PlayScene[View, Event]):
    own_intents = (controls.ABILITY, controls.REVIEW)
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
        super().__init__(
            app, game, session, board_view or TeamBoardView(app, session.view(seat), self.bots), seat
        )
        self.board_view.pad_of = partial(controls.pad_of, app.pads, self.people)
        self.board_view.captions_everything = self.mode is PlayMode.EYES_CLOSED
        self.clock = session.clock
        self.finger_controller = FingerController(
            app, self.board_view, self._play_run, self.say, blind=self.mode is PlayMode.EYES_CLOSED
        )
        self._ability_menu = AbilityMenu(app, session, self.board_view, self.play, self.refuse)
        self._announced: object = None

    @property
    def narrates(self) -> bool:
        return self.mode is PlayMode.EYES_CLOSED

    # Moves.

    @property
    def view(self) -> View:
        """It keeps up with the rules, where the board's lags behind."""
        return self.session.view(self.seat)

    def follow(self, step: int) -> None:
        super().follow(step)
        told = self.session.told(self.seat, step)
        if not self.session.is_bookkeeping(step):
            self.finger_controller.is_out = self.finger_controller.finger_is_where_expected(told)
            self.finger_controller.review = None
        if any(isinstance(event, Rolled | RolledForOrder | MonsterRolled) for event in told):
            self._announced = None
        for color in self.people:
            for event in self.session.told(color, step):
                if isinstance(event, Looked):
                    self.session.save()
                    self.timeline.skip()
                    self.app.push(ClairvoyantScene(self.app, self.view, event, len(self.people) == 1))

    def die_question(self) -> str:
        turn = self.session.turn()
        return sentences.ROLL_FOR(name=turn.capitalize() if turn in self.people else "the monster")

    def _play_run(self, moves: list[Move]) -> None:
        """Feels along a known way stop short at the monster."""
        for move in moves:
            if not self.play(move) or (isinstance(move, Feel) and move.tile == self.view.monster_felt):
                return

    def confirm_monsters_move(self) -> None:
        for color in self.people:
            self.session.let_monster_move(color)
        self.waiting = False

    def ready(self) -> None:
        view, phase = self.view, self.session.phase
        self.finger_controller.ready(phase is Phase.FEEL)
        # Feels tell their own story, and the clock's own moves are no reason to say it all again.
        moment = (phase, view.round, self.session.turn(), view.players)
        if moment != self._announced or self.finger_controller.cornered:
            self._announced = moment
            self.app.speech.say(" ".join(filter(None, self._spoken_prompt())))

    def _spoken_prompt(self) -> list[str]:
        prompt, how_to = self._prompt(), self.app.controls.how_to
        if self.finger_controller.is_out and not self.finger_controller.cornered:
            return [self.finger_controller.surroundings()]
        said = [prompt.headline, prompt.advice]
        if self.session.phase is Phase.HELD:
            said.append(how_to(*sentences.WAIT_KEY))
            if self._may_climb:
                said.append(how_to(*sentences.CLIMB_KEY))
        elif self.session.phase is Phase.MONSTER_MOVE:
            said += [how_to(*sentences.ABILITY_KEY), how_to(*sentences.GO_ON_KEY)]
        return said

    def _confirm(self) -> None:
        if self.session.phase is Phase.FEEL:
            self.finger_controller.confirm()
        elif self.session.phase is Phase.HELD:
            self.play(Wait())
        elif self.session.phase is Phase.MONSTER_MOVE:
            self.confirm_monsters_move()
        else:
            self.roll()

    @property
    def _may_climb(self) -> bool:
        return bool(self.waiting and self.view.turn and self.view.player(self.view.turn.color).may_climb)

    def _climb(self) -> None:
        if self.view.hp:
            self.play(Climb())
            return
        answers = [
            Answer(sentences.KEEP_WAITING),
            Answer(sentences.CLIMB_ANYWAY, partial(self.play, Climb())),
        ]
        self.app.push(Dialog(self.app, sentences.ASK_CLIMB, sentences.CLIMB_IS_FATAL, answers))

    # The clock.

    def update(self, seconds: float) -> None:
        self.music = "cavegame/music-overtime" if self.board_view.view.overtime else "cavegame/music"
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
            self.app.notices.report(sentences.NO_SOUND)
        super().enter()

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
        answers = [Answer(sentences.KEEP_GOING), Answer(sentences.GIVE_UP, partial(self.play, Resign()))]
        ask = Dialog(self.app, sentences.ASK_GIVE_UP, sentences.GIVE_UP_WARNING, answers)
        give_up = Answer(sentences.GIVE_UP, partial(self.app.push, ask), sentences.GIVE_UP_HELP)
        return [give_up] if self.view.order and not self.session.match.is_over else []

    def with_level(self, level: Level) -> Setup:
        return super().with_level(with_forgiving_hp(self.session.match.setup, level))

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        steps = (self.session.told(self.seat, step) for step in reversed(range(self.session.step_count)))
        last = next(told for told in steps if not isinstance(told[0], ClockSet))
        if self.finger_controller.finger_is_where_expected(last):
            return bool(press.direction or (self.view.turn and self.view.turn.felt))
        return not press.direction and self.session.phase in (Phase.ORDER, Phase.ROLL)

    def press(self, press: Press) -> None:
        if press.intent == controls.ABILITY:
            self._ability_menu.offer_own(self.people, press.pad)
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
            self.finger_controller.push(way, press.repeat, press.shift)
        elif self._may_climb and press.intent == intents.UP and not press.repeat:
            self._climb()
        elif not press.repeat:
            self.refuse(sentences.NOTHING_TO_FEEL)
            self.app.speech.say(self.app.controls.how_to(*sentences.GO_ON_KEY))

    def point_board(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.CLICK and not pointer.double:
            if self.session.phase is Phase.FEEL:
                self.finger_controller.click(pointer.at)
            else:
                self._confirm()

    # Words.

    def status(self) -> str:
        view = self.board_view.chalked
        if not view.order:
            return sentences.ORDER_STATUS
        mover = view.turn.color if view.turn else ""
        origin = view.player(mover or [*self.people, *self.bots][0]).at
        parts = (
            team_sentences.TURN(name=mover.capitalize()) if mover else sentences.MONSTERS_TURN,
            self.finger_controller.status(),
            narration.team(view, origin, but=mover),
            narration.tokens(view.hp),
            narration.time_left(self.clock.left(self.view), self.view.overtime),
        )
        return " ".join(filter(None, parts))

    def _prompt(self) -> Prompt:
        if self.finger_controller.review:
            return Prompt(sentences.REVIEWING, sentences.DONE)
        if self.finger_controller.is_out:
            return self.finger_controller.prompt()
        if self.waiting:
            return prompts.when_waiting(
                self.view,
                self.session.phase,
                self.session.turn(),
                self.session.monster_stoppers(),
                self.mode.has_human_dm,
            )
        return prompts.while_busy(self.board_view.view, self.bots)

    def headline(self) -> str:
        return self._prompt().headline

    def remark(self) -> Subtitle:
        if self.said or self.help:
            return super().remark()
        pointed_at = None if self.mode is PlayMode.EYES_CLOSED else self.pointed_at
        return Subtitle(self.advice() or self.finger_controller.remark(pointed_at))

    def advice(self) -> str:
        return self._prompt().advice

    def arrows_hint(self) -> str:
        """What the arrows do just now, if anything."""
        if self.finger_controller.review:
            return "Look"
        return "Feel" if self.finger_controller.is_out else ""

    def key_hints(self) -> Keys:
        name, prompt, arrows = self.app.controls.name, self._prompt(), self.arrows_hint()
        keys = [
            (self.arrows if arrows else "", arrows),
            (name(intents.CONFIRM), prompt.key_hint or prompt.action),
        ]
        if self._may_climb:
            keys.append((name(intents.UP), "Climb"))
        if self.view.order:
            keys += [(name(controls.ABILITY), "Ability"), (name(controls.REVIEW), "Map")]
        return keys

    def key_help(self) -> str:
        return " ".join((*(self.app.controls.how_to(*tip) for tip in sentences.KEY_HELP), super().key_help()))

    # Drawing.

    def build_side(self, space: Space) -> Iterator[Widget]:
        yield panels.clock_and_pool(space.top(_CLOCK_HEIGHT), self.board_view, self.clock)
        cards = [
            panels.card(space.top(panels.CARD_HEIGHT), self.board_view, color, self._ability_menu.offer)
            for color in self.board_view.seating
        ]
        yield self.die_panel(
            space.top(_DIE_HEIGHT),
            partial(panels.draw_roll, self.board_view),
            partial(panels.roll_shows, self.board_view),
        )
        action = space.top(_ACTION_HEIGHT)
        if self._may_climb:
            action, climb = columns(action, 2, theme.GAP)
            yield Button(climb, sentences.CLIMB_OUT, self._climb, id="climb", help=sentences.CLIMB_HELP)
        yield Button(action, self._prompt().action, self.press_confirm, primary=self.waiting, id="action")
        if self.mode is PlayMode.DM:
            guide = partial(self.app.push, HowToPlayScene(self.app, self.game, page=1))
            yield Button(
                space.bottom(_GUIDE_BUTTON_HEIGHT),
                sentences.TRAP_GUIDE,
                guide,
                id="trap-guide",
                shortcut=controls.TRAP_GUIDE,
            )
        yield self.captions(space.rest)
        yield from cards

    def draw_board(self, canvas: Canvas) -> None:
        if self.mode is PlayMode.EYES_CLOSED:
            self.finger_controller.draw_in_the_dark(canvas, self.board_rect)
        else:
            super().draw_board(canvas)
        canvas.frame(self.board_rect)

    def draw_over(self, canvas: Canvas) -> None:
        self.finger_controller.draw(canvas, self.pointed_at)
