"""An animation for each event. Monsters set off one after another but run together, so a crowd takes little longer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.grid import Tile
from engine.core.words import tr
from engine.session.timeline import Animation, Beat, Timeline, smooth
from engine.ui import theme
from engine.ui.board.die import SECONDS as THROW_SECONDS
from engine.ui.input.pads import Rumble
from monsterchase import narration, sentences
from monsterchase.rules import events
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import State
from monsterchase.ui.board.cast import Monster
from monsterchase.ui.board.flourishes import beam, claws, ripple
from monsterchase.ui.board.looks import THINGS
from monsterchase.ui.board.stage import HEART_RED, LAMPLIGHT, Stage

STAGGER_SECONDS = 0.16  # Between one monster's start and the next one's.
FLOURISH_SECONDS = 0.7
MOST_THROWN_LARGE = 2  # With more monsters than this, their dice only appear beside them.


class ChaseBoardView(Stage):
    def set_to(self, state: State, history: Sequence[Event]) -> None:
        super().set_to(state, history)
        self._running: list[Timeline] = []
        self.verdict = ""  # How the game ended, from the moment that this shows.

    @property
    def danger(self) -> float:
        """From 0, with no monster near, to 1."""
        gaps = (max(abs(part) for part in piece.position - self.runner.position) for piece in self.monsters)
        return 0 if self.caught else max(0, min(1, (8 - min(gaps, default=8)) / 6))

    def explain(self, tile: Tile) -> str:
        habits = dict.fromkeys(monster.kind.habit() for monster in self.monsters if monster.tile == tile)
        return " ".join(habits) or narration.explain(self.shown, tile)

    def present(self, happened: Sequence[Event]) -> Animation:
        captor = next((event.monster for event in happened if isinstance(event, events.Caught)), None)
        for event in happened:
            if isinstance(event, events.Caught | events.Won | events.OutOfTime):
                self.verdict = narration.tell(event, [monster.name() for monster in self.monsters])
            if isinstance(event, events.MonsterMoved):
                yield from self._chase(event, pounces=event.monster == captor)
            else:
                yield from self._show(event)
            words = narration.tell(event, [monster.name() for monster in self.monsters])
            if isinstance(event, events.SharedDieRolled | events.Scored):
                self.app.speech.say(words)  # The screen shows these plainly enough.
            else:
                self.tell(words)
        yield from self.told()

    # Several things at once.

    def _start(self, animation: Animation) -> None:
        """It goes on whenever the main one lets time pass, so hurrying that hurries this too."""
        self._running.append(timeline := Timeline())
        timeline.add(animation)

    def _pass(self, seconds: float) -> Animation:
        passed = 0.0

        def show(progress: float) -> None:
            nonlocal passed
            for timeline in self._running:
                timeline.advance((progress - passed) * seconds)
            passed = progress

        yield Beat(seconds, show)

    def _finish(self) -> Animation:
        while any(timeline.busy for timeline in self._running):
            yield from self._pass(0.03)
        self._running = []

    # The events.

    def _sound(self, name: str, tile: Tile | None = None) -> None:
        pan = 0 if tile is None else max(-0.8, min(0.8, (tile.column - self.runner.tile.column) / 5))
        self.app.audio.play(f"monsterchase/{name}", pan)

    def _show(self, event: Event) -> Animation:
        runner = self.runner
        match event:
            case events.Started(player, circle):
                runner.put(player)
                self.look_at(player)
                self._sound(THINGS["start"].sound)
                self._start(runner.fade(1))
                yield from self._arrive(0, circle)
            case events.Spawned(monster, circle):
                yield from self._arrive(monster, circle)
            case events.RoundBegan(number, spent_heart):
                self.shown = replace(self.shown, round=number, spent_heart=spent_heart)
            case events.SharedDieRolled(index, pips):
                yield from self._roll_into_row(index, pips)
            case events.PlayerRolled(pips):
                yield from self._roll_own(pips)
            case events.Took(index):
                self.deal(index)
            case events.Walked(path):
                yield from runner.travel(path, lambda tile: self._sound("step"))
                self.look_at(path[-1])
            case events.Dashed(path):
                self._sound("dash")
                self.burst(path[0], theme.AMBER)
                self.dashed_from = None if self.app.still else path[0]
                yield from runner.leap(path[-1], 0.22, 0.2)
                self.dashed_from = None
                self.look_at(path[-1])
            case events.Stayed(stuck=True):
                self._sound("stuck")
                yield Beat(0.3)
            case events.Protected(heart):
                self.protected = True
                self._sound(THINGS["heart"].sound)
                self.burst(heart, HEART_RED)
            case events.DashOffered():
                self._sound(THINGS["arrow"].sound)
            case events.LanternLit(tile, left):
                yield from self._light(tile, left)
            case events.MonsterRolled(monster, pips):
                yield from self._roll_for(self.monsters[monster], pips)
            case events.Scored(_, points, score):
                yield from self._end_round(points, score)
            case events.HeartBurnt(tile):
                self.burning, self.shown = tile, replace(self.shown, burnt=self.shown.burnt | {tile})
                self._sound("burn")
                self.burst(tile, theme.AMBER)
                yield Beat(0.3)
                self.burning = None
            case events.Caught():
                yield from self._fall()
            case events.Won(by_exit=by_exit):
                yield from self._leave() if by_exit else self._break_day()
            case events.OutOfTime():
                self._sound("stuck")
                self.burst(runner.tile, theme.DANGER, tr("Too late"))
                yield Beat(0.7)

    def warn_cornered(self) -> None:
        self._sound("stuck")
        self.app.rumble(Rumble(0.5, 0.2, 0.25))
        self.burst(self.runner.tile, theme.DANGER, tr("Cornered!"))

    def _fall(self) -> Animation:
        """The lantern goes out."""
        self.knock_down()
        self._sound("caught")
        self.app.rumble(Rumble(1, 0.6, 0.6))
        self.flourishes.add(
            partial(claws, color=(255, 70, 70), scale=1.5), self.runner.tile, FLOURISH_SECONDS
        )
        self._start(self.shake())
        self._start(iter([Beat(0.35, lambda progress: setattr(self, "gloom", progress))]))
        yield from self._finish()
        yield Beat(0.35)

    def _leave(self) -> Animation:
        """Smaller and smaller, into the gate's light."""
        runner = self.runner
        self._sound(THINGS["exit"].sound)
        self.flourishes.add(ripple, runner.position, FLOURISH_SECONDS)
        yield from runner.leap(runner.tile, 0.24, 0 if self.app.still else 0.35)
        self.flourishes.add(beam, runner.position, FLOURISH_SECONDS)
        yield from runner.fade(0, 0.6)
        self.burst(runner.tile, LAMPLIGHT)
        yield Beat(0.3)

    def _break_day(self) -> Animation:
        """The monsters melt away as the sun reaches them."""
        self._sound("dawn")
        self._take_back_dice()

        def show(progress: float) -> None:
            self.sunrise = 1 if self.app.still else progress
            for monster in self.monsters:
                monster.presence = 1 - smooth(self.sunrise)

        yield Beat(1.1, show)
        self.burst(self.runner.tile, LAMPLIGHT)
        for _ in range(2):
            yield from self.runner.leap(self.runner.tile, 0.24, 0 if self.app.still else 0.35)

    def _take_back_dice(self) -> None:
        self.lay_out_dice(self.shown.round)
        for piece in (self.runner, *self.monsters):
            piece.pips = 0

    def _roll_into_row(self, index: int, pips: int) -> Animation:
        if not index:
            self._take_back_dice()
        die = self.dice_row.add(pips)
        if self.board.known_dice:  # They have lain there all along.
            return
        if not index:
            self.app.audio.play("ui/dice")
        self._start(die.roll(pips, theme.TEXT, THROW_SECONDS * 0.7, tumble=not self.app.still))
        yield from self._finish() if index == len(self.monsters) else self._pass(0.02)

    def _roll_own(self, pips: int) -> Animation:
        self._take_back_dice()
        if self.board.known_dice:
            for listed in self.board.known_dice[self.shown.round - 1]:
                self.dice_row.add(listed)
            self.deal(0)
        else:
            yield from self.throw(pips, quickly=True, by=self.runner.tile)
            self.runner.pips = pips

    def _roll_for(self, monster: Monster, pips: int) -> Animation:
        if not self.board.known_dice and len(self.monsters) <= MOST_THROWN_LARGE:
            yield from self._finish()
            yield from self.throw(pips, monster.color, quickly=True, by=monster.tile)
        elif not self.board.known_dice and monster is self.monsters[0]:
            self.app.audio.play("ui/dice")
        monster.pips = pips

    def _chase(self, move: events.MonsterMoved, pounces: bool) -> Animation:
        monster = self.monsters[move.monster]
        if pounces:
            yield from self._finish()
        self._start(self._run(monster, move, pounces))
        if not (pounces or self.app.speech.is_on):
            yield from self._pass(STAGGER_SECONDS)
            return
        yield from self._finish()
        if not pounces:
            who = sentences.HUNTS(name=monster.name()) if self.board.shared_dice else ""
            self.app.speech.say(f"{who} {narration.where(self.runner.tile, monster.tile)}")
            yield from self.told()

    def _run(self, monster: Monster, move: events.MonsterMoved, pounces: bool) -> Animation:
        path = move.path[:-1] if pounces else move.path
        yield from monster.travel(path, lambda tile: self._sound(monster.gait.step_sound, tile))
        if pounces:
            self._sound(monster.cry, monster.tile)
            yield Beat(0.15)
            yield from monster.leap(move.path[-1], 0.22, 0.7)
        elif move.held_off:
            self._sound("thwarted", monster.tile)
            yield from monster.lunge(self.runner.tile, 0.22)
        elif self.runner.tile in self.board.distances(monster.kind, monster.tile, 1):
            yield from self._swipe(monster)

    def _swipe(self, monster: Monster) -> Animation:
        """One step short: it claws the air, and the player flinches."""
        runner = self.runner
        self._sound(monster.cry, monster.tile)
        self._sound("swipe", monster.tile)
        self.app.rumble(Rumble(0.3, 0.3, 0.15))
        self.tell(sentences.NEAR_MISS())
        self.burst(runner.tile, theme.TEXT, tr("Close!"))
        between = monster.position.lerp(runner.position, 0.55)
        self.flourishes.add(partial(claws, color=theme.WHITE, scale=0.8), between, FLOURISH_SECONDS)
        away = Tile(2 * runner.tile.row - monster.tile.row, 2 * runner.tile.column - monster.tile.column)
        self._start(runner.lunge(away, 0.36))
        yield from monster.lunge(runner.tile, 0.22)

    def _end_round(self, points: int, score: int) -> Animation:
        yield from self._finish()
        self.shown, self.protected, self.runner.pips = replace(self.shown, score=score), False, 0
        if not self.board.has_goal:
            self._sound("score")
            self.burst(self.runner.tile, theme.AMBER, f"+{points}")

    def _light(self, tile: Tile, left: int) -> Animation:
        self.shown = replace(self.shown, lanterns=tuple(each for each in self.shown.lanterns if each != tile))
        self._sound(THINGS["lantern"].sound if left else "gate")
        for lit in (tile,) if left else (tile, *self.board.exits):
            self.burst(lit, LAMPLIGHT)
            self.flourishes.add(ripple, lit, FLOURISH_SECONDS)
        yield Beat(0.2)

    def _arrive(self, number: int, circle: Tile) -> Animation:
        monsters = [(monster.tile, monster.kind) for monster in self.monsters]
        monsters.insert(number, (circle, STAG))
        self.cast_monsters(monsters)
        self._take_back_dice()
        self.monsters[number].presence = 0
        self._sound(THINGS["circle"].sound, circle)
        self.flourishes.add(partial(beam, color=self.monsters[number].color), circle, FLOURISH_SECONDS)
        self._start(self.monsters[number].fade(1, 0.4))
        self._start(self.shake(0.3))
        yield from self._finish()
