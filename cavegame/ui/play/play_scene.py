"""A Cave Game being played: whose move it is, the clock, and the computer's seats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cavegame.ai.dm import monster_move
from cavegame.ai.teammates import Teammates
from cavegame.rules import rules
from cavegame.rules.events import ClockSet, Event, told_to_team
from cavegame.rules.moves import Climb, Feel, Resign, Stay, Time, Use, Wait, Walk
from cavegame.rules.party import Ability
from cavegame.rules.state import Phase, State
from cavegame.team import narration
from cavegame.team.view import team_view
from cavegame.ui import modes, scoring
from cavegame.ui.board.full_board import FullBoardView
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.modes import PlayMode
from cavegame.ui.play import panels, prompts
from cavegame.ui.play.ability_menu import AbilityMenu
from cavegame.ui.play.clairvoyant import ClairvoyantScene
from cavegame.ui.play.clock import WARNINGS, Clock
from cavegame.ui.play.dungeon_master import MapWindow, MonsterPicker
from cavegame.ui.play.finger_controller import FingerController
from cavegame.ui.play.prompts import Prompt
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.scenes.menus.new_game import fresh_seed
from engine.scenes.play.board_scene import Subtitle
from engine.scenes.play.play_scene import PlayScene
from engine.scenes.play.sitting import Sitting
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import Canvas
from engine.ui.render.timeline import Beat, Cue
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Widget


class CavePlayScene(PlayScene[State, Event]):
    own_intents = (modes.ABILITY, modes.REVIEW)
    board_view: TeamBoardView

    def __init__(self, app: App, sitting: Sitting[State, Event]) -> None:
        match, setup = sitting.match, sitting.match.setup
        self.way, self.bots = modes.mode_of(setup), modes.bots_of(setup)
        self.people = [player.color for player in match.state.players if player.color not in self.bots]
        opening = team_view(match.steps[0].events)
        self.board_view = TeamBoardView(app, opening, self.bots)
        if self.way is PlayMode.DM:
            self.board_view = FullBoardView(app, opening, match.state, self.bots)
        super().__init__(app, sitting, self.board_view)
        self.view = (
            self.board_view.view
        )  # From here on it keeps up with the rules, where the stage's lags behind.
        self.board_view.pad_of = partial(modes.pad_of, app.pads, self.people)
        self.board_view.captions_everything = self.way is PlayMode.EYES_CLOSED
        self.clock = Clock(match.state)
        self.finger_controller = FingerController(
            app, self.board_view, self._play_run, self.say, blind=self.way is PlayMode.EYES_CLOSED
        )
        self._powers = AbilityMenu(app, match, self.board_view, self._use_ability, self.refuse)
        self.pick: MonsterPicker | None = None
        self._crew = Teammates(match, self.bots)
        self._map_window: MapWindow | None = None
        self._announced: object = None

    @property
    def narrates(self) -> bool:
        return self.way is PlayMode.EYES_CLOSED

    # Moves.

    def play(self, move: Move) -> bool:
        if isinstance(move, Walk | Stay | Climb | Resign):
            self._record_clock()
        if self.match.is_over or not super().play(move):
            return False
        self.finger_controller.is_out = self.finger_controller.finger_is_where_expected(
            self.match.steps[-1].events
        )
        for news in told_to_team(self.match.steps[-1].events):
            self.view = self.view.after(news)
        if not isinstance(move, Time):
            self.pick = self.finger_controller.review = None
        if self._map_window:
            self._map_window.show(self.view, self.state, self.pick)
        return True

    def is_bookkeeping(self, move: Move) -> bool:
        return isinstance(move, Time) and self.clock.left(self.state) > 0

    def _play_run(self, moves: list[Move]) -> None:
        """Feels along a known way stop short at the monster."""
        for move in moves:
            if not self.play(move) or (isinstance(move, Feel) and move.tile == self.view.monster_felt):
                return

    def act(self) -> bool:
        state, whose = self.state, rules.whose_turn(self.state)
        if state.phase is not Phase.ORDER and self.bots and (decision := self._crew.next_move()):
            if decision.remark:
                self.timeline.add(self._remark(decision.color, decision.remark))
            return self.play(decision.move)
        if whose in self.bots:
            return self.play(self.match.next_roll())
        if whose != "monster" or self.way.has_human_dm:
            return False
        if state.phase is Phase.MONSTER_ROLL:
            self.roll("Roll for the monster")
            return True
        return not prompts.monster_stoppers(state, self.bots) and self._move_monster()

    def _remark(self, color: str, words: str) -> Cue:
        name = color.capitalize()
        self.board_view.tell(f"{name} speaks up. {words}", caption=f"{name}: \u201c{words}\u201d")
        self.board_view.bubble = (color, words)
        yield Beat(0.6)
        yield from self.board_view.told()

    def _move_monster(self) -> bool:
        temper = modes.temper_of(self.match.setup)
        return self.play(self.pick.move if self.pick else monster_move(self.match, temper))

    def ready(self) -> None:
        state = self.state
        if state.phase is Phase.MONSTER_MOVE and self.way.has_human_dm:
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
            whose = rules.whose_turn(self.state) or ""
            self.roll("Roll for the monster" if whose == "monster" else f"Roll for {whose.capitalize()}")

    @property
    def _may_climb(self) -> bool:
        return bool(self.waiting and self.view.turn and self.view.player(self.view.turn.color).may_climb)

    def _climb(self) -> None:
        if self.view.hp:
            self.play(Climb())
            return
        answers = [Answer("Keep waiting"), Answer("Climb anyway", partial(self.play, Climb()))]
        self.app.push(Dialog(self.app, "Climb out?", "With no tokens, climbing would put you out.", answers))

    def _use_ability(self, use: Use) -> None:
        if self.play(use) and use.ability is Ability.CLAIRVOYANT and use.color in self.people:
            self.save()
            self.timeline.skip()
            self.app.push(
                ClairvoyantScene(self.app, self.view, self.state, use.color, alone=len(self.people) == 1)
            )

    # The clock.

    def update(self, seconds: float) -> None:
        self.wait(seconds)
        if not self.timeline.busy and self.clock.is_due(self.state):
            self._record_clock()
        self.music = "cavegame/music" + "-overtime" * self.board_view.view.overtime
        super().update(seconds)

    def wait(self, seconds: float) -> None:
        if self.board_view.view.order and not self.match.is_over and self.clock.tick(seconds):
            if not self.is_moving:
                self.app.redraw()
            if (left := self.clock.left(self.state)) in WARNINGS:
                self.board_view.tell(narration.time_left(left, self.state.overtime))

    def _record_clock(self) -> None:
        if move := self.clock.move(self.state):
            self.play(move)

    # Coming and going.

    def enter(self) -> None:
        self._announced = None
        if self.narrates and self.app.audio.has_failed:
            self.app.notices.report("No sound device was found, so the narrator can only be read.")
        if self.way is PlayMode.DM_WINDOW and not self._map_window:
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
        self._record_clock()
        super().pause()

    def leave(self) -> None:
        self._record_clock()
        if self._map_window:
            self._map_window.close()
        super().leave()

    def more_in_pause(self) -> Sequence[Answer]:
        answers = [Answer("Keep going"), Answer("Give up", partial(self.play, Resign()))]
        ask = Dialog(self.app, "Give up?", "Everyone who is still in the cave will be out.", answers)
        give_up = Answer("Give up", partial(self.app.push, ask), "End the game, and see the cave.")
        return [give_up] if self.view.order and not self.match.is_over else []

    def keep_result(self) -> None:
        if self.sitting.path:
            scoring.keep(self.app, self.match, self.sitting.path.name)

    def results(self) -> Scene:
        from cavegame.ui.play.results import CaveResultsScene  # It leads back here, to play again.

        return CaveResultsScene(self.app, self.sitting, self.view)

    def afresh(self, setup: Setup) -> Scene:
        return CavePlayScene(self.app, self.sitting.again(self.app, setup))

    def with_level(self, level: Level) -> Setup:
        setup = self.match.setup
        return replace(setup, level=scoring.with_house_rules(setup, level), seed=fresh_seed())

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        last = next(
            step.events for step in reversed(self.match.steps) if not isinstance(step.events[0], ClockSet)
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
                self.pick.describe() * (self.way is PlayMode.DM)
            )  # Or the players would hear.
        elif self._may_climb and press.intent == intents.UP and not press.repeat:
            self._climb()
        elif not press.repeat:
            self.refuse("There is nothing to feel just now.")
            self.app.speech.say(self.app.controls.how_to(intents.CONFIRM, "go on"))
        return True

    def point_board(self, pointer: Pointer) -> None:
        if self.pick and self.way is PlayMode.DM:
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
            return prompts.when_waiting(self.state, self.bots, self.way.has_human_dm)
        return prompts.while_busy(self.board_view.view, self.bots)

    def headline(self) -> str:
        return self._prompt().headline

    def remark(self) -> Subtitle:
        if self.said or self.help:
            return super().remark()
        pick = self.pick.describe() if self.pick and self.way is PlayMode.DM else ""
        pointed_at = None if self.way is PlayMode.EYES_CLOSED else self.pointed_at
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
        yield Button(action, self._prompt().action, self.press_confirm, primary=self.waiting, name="action")
        if self.way is PlayMode.DM:
            guide = partial(self.app.push, HowToPlayScene(self.app, self.game, page=1))
            yield Button(space.bottom(36), "Trap guide", guide, shortcut=modes.TRAP_GUIDE)
        yield self.captions(space.rest)
        yield from cards

    def draw_board(self, canvas: Canvas) -> None:
        if self.way is PlayMode.EYES_CLOSED:
            self.finger_controller.draw_in_the_dark(canvas, self.board_rect)
        else:
            super().draw_board(canvas)
        canvas.frame(self.board_rect)

    def draw_over(self, canvas: Canvas) -> None:
        if self.pick and self.way is PlayMode.DM:
            self.pick.draw(canvas, self.board_view.camera)
        self.finger_controller.draw(canvas, self.pointed_at)
