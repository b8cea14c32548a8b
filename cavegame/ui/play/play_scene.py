"""A cave on the shared screen: prompts, the finger, abilities and the DM's pick."""

from collections.abc import Iterator, Sequence
from functools import partial

from cavegame.clock import WARNINGS
from cavegame.options import PlayMode, with_forgiving_hp
from cavegame.rules import rules
from cavegame.rules.events import ClockSet, Event
from cavegame.rules.moves import Climb, Feel, Resign, Wait
from cavegame.rules.state import Phase, State
from cavegame.session import DM, TEAM, CaveSession, Looked
from cavegame.team import narration
from cavegame.team.view import View
from cavegame.ui import modes
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play import panels, prompts
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.clairvoyant import ClairvoyantScene
from cavegame.ui.play.dungeon_master import MapWindow, MonsterPicker
from cavegame.ui.play.finger_controller import FingerController
from cavegame.ui.play.prompts import Prompt
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget


class CavePlayScene(PlayScene[View, Event]):
    own_intents = (modes.ABILITY, modes.REVIEW)
    board_view: TeamBoardView
    session: CaveSession

    def __init__(self, app: App, game: Game, session: CaveSession) -> None:
        match = session.match
        self.mode, self.bots, self.people = session.options.mode, session.options.bots, session.explorers
        if self.mode is PlayMode.DM:
            super().__init__(
                app, game, session, FullBoardView(app, session.view(DM), match.state, self.bots), DM
            )
        else:
            super().__init__(app, game, session, TeamBoardView(app, session.view(TEAM), self.bots), TEAM)
        self.board_view.pad_of = partial(modes.pad_of, app.pads, self.people)
        self.board_view.captions_everything = self.mode is PlayMode.EYES_CLOSED
        self.clock = session.clock
        self.finger_controller = FingerController(
            app, self.board_view, self._play_run, self.say, blind=self.mode is PlayMode.EYES_CLOSED
        )
        self._powers = AbilityMenu(app, match, self.board_view, self.play, self.refuse)
        self.pick: MonsterPicker | None = None
        self._map_window: MapWindow | None = None
        self._announced: object = None

    @property
    def narrates(self) -> bool:
        return self.mode is PlayMode.EYES_CLOSED

    # Moves.

    @property
    def state(self) -> State:
        return self.session.match.state

    @property
    def view(self) -> View:
        """It keeps up with the rules, where the board's lags behind."""
        return self.session.view(self.seat)

    def follow(self, step: int) -> None:
        super().follow(step)
        told = self.session.told(self.seat, step)
        if not self.session.is_bookkeeping(step):
            self.finger_controller.is_out = self.finger_controller.finger_is_where_expected(told)
            self.pick = self.finger_controller.review = None
        if self._map_window:
            self._map_window.show(self.view, self.state, self.pick)
        for color in self.people:
            for event in self.session.told(color, step):
                if isinstance(event, Looked):
                    self.session.save()
                    self.timeline.skip()
                    self.app.push(
                        ClairvoyantScene(self.app, self.view, event.state, color, len(self.people) == 1)
                    )

    def die_question(self) -> str:
        turn = self.session.turn()
        return f"Roll for {turn.capitalize()}" if turn in self.people else "Roll for the monster"

    def _play_run(self, moves: list[Move]) -> None:
        """Feels along a known way stop short at the monster."""
        for move in moves:
            if not self.play(move) or (isinstance(move, Feel) and move.tile == self.view.monster_felt):
                return

    def _move_monster(self) -> None:
        if self.pick:
            self.play(self.pick.move)
            return
        for color in self.people:
            self.session.let_monster_move(color)
        self.waiting = False

    def ready(self) -> None:
        state = self.state
        if state.phase is Phase.MONSTER_MOVE and self.mode.has_human_dm:
            self.pick = self.pick or MonsterPicker(state)
            if self._map_window:
                self._map_window.show(self.view, state, self.pick)
        self.finger_controller.ready(state.phase is Phase.FEEL)
        # Feels tell their own story, and the clock's own moves are no reason to say it all again.
        moment = (state.phase, state.dice_rolled, state.round, rules.whose_turn(state), state.players)
        if moment != self._announced or self.finger_controller.cornered:
            self._announced = moment
            self.app.speech.say(" ".join(filter(None, self._spoken_prompt())))

    def _spoken_prompt(self) -> list[str]:
        prompt, how_to = self._prompt(), self.app.controls.how_to
        if self.finger_controller.is_out and not self.finger_controller.cornered:
            return [self.finger_controller.surroundings()]
        keys = {
            Phase.HELD: [how_to(intents.CONFIRM, "wait"), how_to(intents.UP, "climb") * self._may_climb],
            Phase.MONSTER_MOVE: [how_to(modes.ABILITY, "use your ability"), how_to(intents.CONFIRM, "go on")],
        }
        return [prompt.headline, prompt.advice, *keys.get(self.state.phase, ())]

    def _confirm(self) -> None:
        if self.state.phase is Phase.FEEL:
            self.finger_controller.confirm()
        elif self.state.phase is Phase.HELD:
            self.play(Wait())
        elif self.state.phase is Phase.MONSTER_MOVE:
            self._move_monster()
        else:
            self.roll()

    @property
    def _may_climb(self) -> bool:
        return bool(self.waiting and self.view.turn and self.view.player(self.view.turn.color).may_climb)

    def _climb(self) -> None:
        if self.view.hp:
            self.play(Climb())
            return
        answers = [Answer("Keep waiting"), Answer("Climb anyway", partial(self.play, Climb()))]
        self.app.push(Dialog(self.app, "Climb out?", "With no tokens, climbing would put you out.", answers))

    # The clock.

    def update(self, seconds: float) -> None:
        self.music = "cavegame/music" + "-overtime" * self.board_view.view.overtime
        super().update(seconds)

    def wait(self, seconds: float) -> None:
        before = self.clock.seconds
        super().wait(seconds)
        if self.clock.seconds != before:
            if not self.is_moving:
                self.app.redraw()
            if (left := self.clock.left(self.state)) in WARNINGS:
                self.board_view.tell(narration.time_left(left, self.state.overtime))

    # Coming and going.

    def enter(self) -> None:
        self._announced = None
        if self.narrates and self.app.audio.has_failed:
            self.app.notices.report("No sound device was found, so the narrator can only be read.")
        if self.mode is PlayMode.DM_WINDOW and not self._map_window:
            self._map_window = MapWindow(
                self.app, self.view, self.state, self._play_from_map, self._close_map
            )
        super().enter()

    def _play_from_map(self, move: Move) -> None:
        if self.app.scene is self:
            self.play(move)

    def _close_map(self) -> None:
        if self._map_window:
            self._map_window.close()
            self._map_window = None
            self.interrupt()

    def interrupt(self) -> None:
        if self.app.scene is self:
            self.pause()

    def pause(self) -> None:
        self.session.record_clock()
        super().pause()

    def leave(self) -> None:
        self.session.record_clock()
        if self._map_window:
            self._map_window.close()
        super().leave()

    def more_in_pause(self) -> Sequence[Answer]:
        answers = [Answer("Keep going"), Answer("Give up", partial(self.play, Resign()))]
        ask = Dialog(self.app, "Give up?", "Everyone who is still in the cave will be out.", answers)
        give_up = Answer("Give up", partial(self.app.push, ask), "End the game, and see the cave.")
        return [give_up] if self.view.order and not self.session.match.is_over else []

    def with_level(self, level: Level) -> Setup:
        return super().with_level(with_forgiving_hp(self.session.match.setup, level))

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        last = next(
            step.events
            for step in reversed(self.session.match.steps)
            if not isinstance(step.events[0], ClockSet)
        )
        if self.finger_controller.finger_is_where_expected(last):
            return bool(press.direction or (self.state.turn and self.state.turn.felt))
        return not press.direction and self.state.phase in (Phase.ORDER, Phase.ROLL)

    def press(self, press: Press) -> None:
        if press.intent == modes.ABILITY:
            self._powers.offer_own(self.people, press.pad)
        else:
            super().press(press)

    def press_board(self, press: Press) -> bool:
        if self.finger_controller.reviews(press):
            return True
        if press.intent != intents.CONFIRM and not press.direction:
            return False
        whose = rules.whose_turn(self.state) or ""
        if press.pad is not None and self.board_view.pad_of(whose) not in (None, press.pad):
            self.refuse(f"It is {whose.capitalize()}'s turn.")
        elif not press.direction:
            self._confirm()
        elif self.state.phase is Phase.FEEL:
            self.finger_controller.push(press.direction, press.repeat, press.shift)
        elif self.pick:
            self.pick.jump(press.direction)
            self.app.speech.say(
                self.pick.describe() * (self.mode is PlayMode.DM)
            )  # Or the players would hear.
        elif self._may_climb and press.intent == intents.UP and not press.repeat:
            self._climb()
        elif not press.repeat:
            self.refuse("There is nothing to feel just now.")
            self.app.speech.say(self.app.controls.how_to(intents.CONFIRM, "go on"))
        return True

    def point_board(self, pointer: Pointer) -> None:
        if self.pick and self.mode is PlayMode.DM:
            if move := self.pick.point(pointer, self.board_view.camera):
                self.play(move)
        elif pointer.gesture is Gesture.CLICK and not pointer.double:
            if self.state.phase is Phase.FEEL:
                self.finger_controller.click(pointer.at)
            elif not self.pick:
                self._confirm()

    # Words.

    def status(self) -> str:
        view = self.board_view.chalked
        if not view.order:
            return "Everyone rolls, and the highest goes first."
        mover = view.turn.color if view.turn else ""
        origin = view.player(mover or [*self.people, *self.bots][0]).at
        parts = (
            f"It is {mover.capitalize() or 'the monster'}'s turn.",
            self.finger_controller.status(),
            narration.team(view, origin, but=mover),
            narration.tokens(view.hp),
            narration.time_left(self.clock.left(self.state), self.state.overtime),
        )
        return " ".join(filter(None, parts))

    def _prompt(self) -> Prompt:
        if self.finger_controller.review:
            return Prompt("You are looking over the map.", "Done")
        if self.finger_controller.is_out:
            return Prompt(self.finger_controller.headline(), self.finger_controller.action_label())
        if self.waiting:
            return prompts.when_waiting(self.state, self.session.monster_stoppers(), self.mode.has_human_dm)
        return prompts.while_busy(self.board_view.view, self.bots)

    def headline(self) -> str:
        return self._prompt().headline

    def remark(self) -> Subtitle:
        if self.said or self.help:
            return super().remark()
        pick = self.pick.describe() if self.pick and self.mode is PlayMode.DM else ""
        pointed_at = None if self.mode is PlayMode.EYES_CLOSED else self.pointed_at
        return Subtitle(
            f"{pick} {self._prompt().advice}".strip() or self.finger_controller.remark(pointed_at)
        )

    def key_hints(self) -> Keys:
        name = self.app.controls.name
        arrows = (
            "Look"
            if self.finger_controller.review
            else "Feel"
            if self.finger_controller.is_out
            else "Pick"
            if self.pick
            else ""
        )
        keys = [
            (self.arrows * bool(arrows), arrows),
            (name(intents.CONFIRM), self._prompt().action.split(" here")[0]),
        ]
        keys += [(name(intents.UP), "Climb")] * self._may_climb
        return (
            [*keys, (name(modes.ABILITY), "Ability"), (name(modes.REVIEW), "Map")]
            if self.view.order
            else keys
        )

    def key_help(self) -> str:
        how_to = self.app.controls.how_to
        return " ".join(
            (
                how_to(intents.CONFIRM, "roll, and to move to your finger"),
                how_to(None, "feel"),
                how_to(modes.ABILITY, "use your ability"),
                how_to(modes.REVIEW, "look over the map"),
                super().key_help(),
            )
        )

    # Drawing.

    def build_side(self, space: Space) -> Iterator[Widget]:
        yield panels.clock_and_pool(space.top(62), self.board_view, self.clock)
        cards = [
            panels.card(space.top(54), self.board_view, color, self._powers.offer)
            for color in self.board_view.seating
        ]
        yield self.die_panel(
            space.top(104),
            partial(panels.draw_roll, self.board_view),
            partial(panels.roll_shows, self.board_view),
        )
        action = space.top(48)
        if self._may_climb:
            action, climb = columns(action, 2, 8)
            yield Button(
                climb, "Climb out", self._climb, help="It costs a token, and you take your turn at once."
            )
        yield Button(action, self._prompt().action, self.press_confirm, primary=self.waiting, id="action")
        if self.mode is PlayMode.DM:
            guide = partial(self.app.push, HowToPlayScene(self.app, self.game, page=1))
            yield Button(space.bottom(36), "Trap guide", guide, shortcut=modes.TRAP_GUIDE)
        yield self.captions(space.rest)
        yield from cards

    def draw_board(self, canvas: Canvas) -> None:
        if self.mode is PlayMode.EYES_CLOSED:
            self.finger_controller.draw_in_the_dark(canvas, self.board_rect)
        else:
            super().draw_board(canvas)
        canvas.frame(self.board_rect)

    def draw_over(self, canvas: Canvas) -> None:
        if self.pick and self.mode is PlayMode.DM:
            self.pick.draw(canvas, self.board_view.camera)
        self.finger_controller.draw(canvas, self.pointed_at)
