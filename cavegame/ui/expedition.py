"""A Cave Game being played: whose move it is, the clock, and the computer's seats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from cavegame import abilities, narration, rules
from cavegame.bots.crew import Crew
from cavegame.dm import monster_move
from cavegame.events import ClockSet, Event, told_to_team
from cavegame.moves import Climb, Feel, Resign, Stay, Time, Use, Wait, Walk
from cavegame.party import Ability, Player, Status
from cavegame.state import Phase, State
from cavegame.ui import panels, powers, scoring, ways
from cavegame.ui.dungeon_master import MapWindow, Pick
from cavegame.ui.hand import Hand
from cavegame.ui.lantern import Lantern
from cavegame.ui.lights_on import LightsOn
from cavegame.ui.look import Look
from cavegame.ui.ways import Way
from cavegame.view import team_view
from engine.core.level import Level
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.shell.board_screen import Remark
from engine.shell.dialogs import Answer, Dialog
from engine.shell.play import Play
from engine.shell.set_up import fresh_seed
from engine.shell.sitting import Sitting
from engine.ui import intents
from engine.ui.app import App
from engine.ui.canvas import Canvas
from engine.ui.intents import Gesture, Intent, Pointer, Press
from engine.ui.layout import Space, columns
from engine.ui.scene import Keys, Scene
from engine.ui.timeline import Beat
from engine.ui.widgets import Button, Drawing, Widget

CLOCK_STRIDE = 20  # Seconds between `time` moves while nothing else needs one.


class Expedition(Play[State, Event]):
    own_intents = (ways.ABILITY, ways.REVIEW)

    def __init__(self, app: App, sitting: Sitting[State, Event]) -> None:
        match, setup = sitting.match, sitting.match.setup
        self.way, self.bots = ways.way_of(setup), ways.bots_of(setup)
        self.view = team_view(match.events())  # Up to date with the rules, where the stage's lags behind.
        self.lantern = (
            LightsOn(app, self.view, match.state, self.bots)
            if self.way is Way.DM
            else Lantern(app, self.view, self.bots)
        )
        super().__init__(app, sitting, self.lantern)
        self.lantern.pad_of = self.pad_of
        self.clock = float(match.state.clock)
        self.hand = Hand(app, self.lantern, self._play_run, self.say, blind=self.way is Way.EYES_CLOSED)
        self.pick: Pick | None = None
        self._crew = Crew(match, self.bots)
        self._map_window: MapWindow | None = None
        self._announced: object = None

    @property
    def humans(self) -> list[Player]:
        return [player for player in self.view.players if player.color not in self.bots]

    @property
    def narrates(self) -> bool:
        return self.way is Way.EYES_CLOSED

    def pad_of(self, color: str) -> int | None:
        """With one pad it is passed round. With more, they are dealt out in seat order."""
        pads, colors = self.app.pads.connected, [player.color for player in self.humans]
        return (
            pads[colors.index(color) % len(pads)]
            if len(pads) > 1 and len(colors) > 1 and color in colors
            else None
        )

    # Moves.

    def play(self, move: Move) -> bool:
        if isinstance(move, Walk | Stay | Climb | Resign):
            self._record_clock()
        if self.match.is_over or not super().play(move):
            return False
        self.hand.is_out = self.hand.finger_is_where_expected(self.match.steps[-1].events)
        for news in told_to_team(self.match.steps[-1].events):
            self.view = self.view.after(news)
        if not isinstance(move, Time):
            self.pick = None
        if self._map_window:
            self._map_window.pick = self.pick
            self._map_window.show(self.view, self.state)
        return True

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
        return not self._monster_stoppers() and self._move_monster()

    def _remark(self, color: str, words: str) -> Iterator[Beat]:
        self.lantern.tell(
            f"{color.capitalize()} speaks up. {words}", caption=f"{color.capitalize()}: \u201c{words}\u201d"
        )
        yield Beat(0.4)
        yield from self.lantern.told()

    def _monster_stoppers(self) -> list[Use]:
        """It waits whenever one could be used, whatever the danger, or the waiting itself would tell."""
        stoppers = (Ability.FLASHBANG, Ability.BEARTRAP)
        return [
            use
            for use in abilities.legal_uses(self.state)
            if use.ability in stoppers and use.color not in self.bots
        ]

    def _move_monster(self) -> bool:
        return self.play(
            self.pick.move if self.pick else monster_move(self.match, ways.temper_of(self.match.setup))
        )

    def ready(self) -> None:
        state = self.state
        if state.phase is Phase.MONSTER_MOVE and self.way.has_human_dm:
            self.pick = self.pick or Pick(state)
            if self._map_window:
                self._map_window.pick = self.pick
        self.hand.ready(state.phase is Phase.FEEL)
        # Feels tell their own story, and the clock's own moves are no reason to say it all again.
        moment = (
            state.phase,
            state.dice_rolled,
            state.round,
            state.turn and (state.turn.color, self.view.player(state.turn.color).at),
        )
        if moment != self._announced or self.hand.cornered:
            self._announced = moment
            self.app.speech.say(f"{self.hand.surroundings()} {self.headline()} {self._advice()}".strip())

    def confirm(self) -> None:
        if not self.waiting:
            return
        if self.state.phase is Phase.FEEL:
            self.hand.confirm()
        elif self.state.phase is Phase.HELD:
            self.play(Wait())
        elif self.state.phase is Phase.MONSTER_MOVE:
            self._move_monster()
        else:
            whose = rules.whose_turn(self.state) or ""
            self.roll("Roll for the monster" if whose == "monster" else f"Roll for {whose.capitalize()}")

    def _climb(self) -> None:
        if not (self.state.turn and self.view.player(self.state.turn.color).may_climb):
            return
        if self.view.hp:
            self.play(Climb())
        else:
            answers = [Answer("Keep waiting"), Answer("Climb anyway", partial(self.play, Climb()))]
            self.app.push(
                Dialog(self.app, "Climb out?", "The team has no tokens. Climbing would put you out.", answers)
            )

    def offer_ability(self, color: str, key: Intent) -> None:
        player = self.view.player(color)
        legal = [use for use in abilities.legal_uses(self.state) if use.color == color]
        if self.match.is_over:
            return
        if legal:
            powers.ask(self.app, self.lantern.chalked, player, legal, key, self._use_ability)
        else:
            self.refuse(
                abilities.obstacle(self.state, player, abilities.powers(player, self.view.players)[0])
            )

    def _use_ability(self, use: Use) -> None:
        if self.play(use) and use.ability is Ability.CLAIRVOYANT and use.color not in self.bots:
            self.save()
            self.timeline.skip()
            self.app.push(Look(self.app, self.view, self.state, use.color, alone=len(self.humans) == 1))

    # The clock.

    def update(self, seconds: float) -> None:
        self.wait(seconds)
        state = self.state
        deadline = state.ends_at if state.overtime else state.overtime_at
        if not self.timeline.busy and self.clock >= min(deadline, state.clock + CLOCK_STRIDE):
            self._record_clock()
        self.music = "cavegame/music" + "-overtime" * self.lantern.view.overtime
        super().update(seconds)

    def wait(self, seconds: float) -> None:
        if self.lantern.view.order and not self.match.is_over:
            before, self.clock = self.clock, self.clock + seconds
            if int(before) != int(self.clock):
                self.app.redraw()
                left = (self.state.ends_at if self.state.overtime else self.state.overtime_at) - int(
                    self.clock
                )
                if left in (60, 300, 600):
                    self.lantern.tell(narration.time_left(left, self.state.overtime))

    def _record_clock(self) -> None:
        if int(self.clock) > self.state.clock and not self.match.is_over:
            self.play(Time(int(self.clock)))

    # Coming and going.

    def enter(self) -> None:
        self._announced = None
        if self.way is Way.DM_WINDOW and not self._map_window:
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
        from cavegame.ui.results import Daylight  # It leads back here, to play again.

        return Daylight(self.app, self.sitting, self.view)

    def afresh(self, setup: Setup) -> Scene:
        return Expedition(self.app, self.sitting.again(self.app, setup))

    def with_level(self, level: Level) -> Setup:
        setup = self.match.setup
        return replace(setup, level=scoring.with_house_rules(setup, level), seed=fresh_seed())

    # Input.

    def acts_after_skipping(self, press: Press) -> bool:
        last = next(
            step.events for step in reversed(self.match.steps) if not isinstance(step.events[0], ClockSet)
        )
        if self.hand.finger_is_where_expected(last):
            return bool(press.direction or (self.state.turn and self.state.turn.felt))
        return not press.direction and self.state.phase in (Phase.ORDER, Phase.ROLL)

    def press(self, press: Press) -> None:
        if press.intent == ways.ABILITY:
            self._offer_own_ability(press.pad)
        else:
            super().press(press)

    def _offer_own_ability(self, pad: int | None) -> None:
        mine = [each.color for each in self.humans if pad is None or self.pad_of(each.color) in (None, pad)]
        if len(mine) == 1:
            self.offer_ability(mine[0], ways.ABILITY)
            return
        mine.sort(key=lambda color: color != rules.whose_turn(self.state))
        answers = [
            Answer(color.capitalize(), partial(self.offer_ability, color, ways.ABILITY)) for color in mine
        ]
        self.app.push(powers.Asking(self.app, "Whose ability?", answers=[*answers, powers.CANCEL]))

    def press_board(self, press: Press) -> bool:
        if self.hand.reviews(press):
            return True
        if press.intent != intents.CONFIRM and not press.direction:
            return False
        whose = rules.whose_turn(self.state) or ""
        if press.pad is not None and self.pad_of(whose) not in (None, press.pad):
            self.refuse(f"It is {whose.capitalize()}'s turn.")
        elif not press.direction:
            self.confirm()
        elif self.state.phase is Phase.FEEL:
            self.hand.push(press.direction, press.repeat, press.shift)
        elif self.pick:
            self.pick.jump(press.direction)
        elif self.state.phase is Phase.HELD and press.intent == intents.UP and not press.repeat:
            self._climb()
        elif not press.repeat:
            self.refuse(self.headline())
        return True

    def point_board(self, pointer: Pointer) -> bool:
        if self.pick and self.way is Way.DM:
            if move := self.pick.point(pointer, self.lantern.camera):
                self.play(move)
        elif pointer.gesture is Gesture.CLICK and not pointer.double:
            if self.state.phase is Phase.FEEL:
                self.hand.click(pointer.at)
            elif not self.pick:
                self.confirm()
        return False

    # Words.

    def status(self) -> str:
        view, state = self.lantern.chalked, self.state
        if not view.order:
            return "Everyone rolls, and the highest goes first."
        left = (state.ends_at if state.overtime else state.overtime_at) - int(self.clock)
        me = view.player(view.turn.color) if view.turn else (self.humans or view.players)[0]
        parts = [f"It is {me.color.capitalize()}'s turn." if view.turn else "It is the monster's turn."]
        parts += [self.hand.status(), narration.team(view, me.at, but=me.color * bool(view.turn))]
        return " ".join(
            filter(None, [*parts, narration.tokens(view.hp), narration.time_left(left, state.overtime)])
        )

    def headline(self) -> str:
        state, name = self.state, (rules.whose_turn(self.state) or "").capitalize()
        if self.hand.review:
            return "You are looking over the map."
        if not self.waiting and not self.hand.is_out:
            turn = self.lantern.view.turn
            return f"{turn.color.capitalize()} is exploring." if turn and turn.color in self.bots else ""
        if state.phase is Phase.HELD and state.turn:
            return narration.plight(self.view.player(state.turn.color))
        return {
            Phase.ORDER: f"{name}, roll to see who goes first.",
            Phase.ROLL: f"{name}, take your extra roll."
            if state.turn and state.turn.rolled
            else f"{name}, roll the die.",
            Phase.FEEL: self.hand.headline(),
            Phase.MONSTER_ROLL: "Dungeon Master, roll for the monster.",
            Phase.MONSTER_MOVE: "Dungeon Master, move the monster."
            if self.pick
            else "Stop the monster, or let it move.",
        }.get(state.phase, "")

    def _advice(self) -> str:
        state = self.state
        if state.phase is Phase.HELD and state.turn:
            player = self.view.player(state.turn.color)
            if player.may_climb:
                return f"{narration.climbing(player)} Confirm waits, and up climbs."
            return (
                narration.climbing(player)
                if player.status is Status.PIT
                else "Wait one turn, and you are free."
            )
        if state.phase is Phase.MONSTER_MOVE:
            return " ".join(
                f"{use.color.capitalize()} can use the {use.ability.label}."
                for use in self._monster_stoppers()
            )
        return ""

    def remark(self) -> Remark:
        if self.said or self.help:
            return super().remark()
        if self.pick and self.way is Way.DM:
            return Remark(f"{self.pick.describe()} {self._advice()}")
        if self.waiting and (advice := self._advice()):
            return Remark(advice)
        if self.way is Way.EYES_CLOSED:
            return Remark(self.hand.remark(None))
        return Remark(self.hand.remark(self.pointed_at))

    def keys(self) -> Keys:
        name = self.app.controls.name
        confirm, review = name(intents.CONFIRM), (name(ways.REVIEW), "Map")
        if self.hand.review:
            return [(self.arrows, "Look"), (confirm, "Done")]
        if not self.waiting and not self.hand.is_out:
            return [(confirm, "Hurry")]
        if self.state.phase is Phase.FEEL:
            return [(self.arrows, "Feel"), (confirm, "Move"), (name(ways.ABILITY), "Ability"), review]
        if self.pick:
            return [(self.arrows, "Pick"), (confirm, "Move")]
        return [(confirm, self._action_label()), (name(ways.ABILITY), "Ability"), review]

    def _action_label(self) -> str:
        if not self.waiting and not self.hand.is_out:
            return "Hurry"
        if self.state.phase is Phase.FEEL:
            return self.hand.action_label()
        return {Phase.HELD: "Wait", Phase.MONSTER_MOVE: "Move it" if self.pick else "Let it move"}.get(
            self.state.phase, "Roll"
        )

    # Drawing.

    def build_side(self, space: Space) -> Iterator[Widget]:
        yield Drawing(space.top(62), "", self._paint_clock)
        seats = {player.color: key for player, key in zip(self.view.players, ways.SEATS, strict=False)}
        places = {color: space.top(54) for color in self.lantern.view.order or seats}
        yield self.die_panel(space.top(104), partial(panels.draw_roll, self.lantern))
        action = space.top(48)
        if self.waiting and self.state.turn and self.view.player(self.state.turn.color).may_climb:
            action, climb = columns(action, 2, 8)
            yield Button(
                climb,
                "Climb out",
                self._climb,
                help="Climbing costs a token, and you take your turn at once.",
            )
        act = self.confirm if self.waiting else self.catch_up
        yield Button(action, self._action_label(), act, primary=self.waiting, name="action")
        yield self.captions(space.rest)
        for color, place in places.items():
            ability, key = self.view.player(color).ability, seats[color]
            paint = partial(panels.draw_card, self.lantern, color, self.app.controls.name(key))
            label, offer = f"{color.capitalize()}'s ability", partial(self.offer_ability, color, key)
            yield Button(place, label, offer, shortcut=key, paint=paint, help=narration.POWERS[ability])

    def _paint_clock(self, canvas: Canvas, rect: FRect) -> None:
        panels.draw_clock_and_pool(canvas, rect, self.lantern.view, int(self.clock))

    def draw_board(self, canvas: Canvas) -> None:
        if self.way is Way.EYES_CLOSED:
            self.hand.draw_in_the_dark(canvas, self.board_rect)
        else:
            super().draw_board(canvas)
        canvas.panel(self.board_rect.inflate(4, 4), None, radius=6, thickness=3)

    def draw_over(self, canvas: Canvas) -> None:
        if self.pick and self.way is Way.DM:
            self.pick.draw(canvas, self.lantern.camera)
        self.hand.draw(canvas, self.pointed_at)
