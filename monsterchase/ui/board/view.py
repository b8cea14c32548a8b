"""An animation for each event. Monsters set off one after another but run together, so a crowd takes little longer."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2

from engine.core.grid import Tile
from engine.core.words import Message, tr
from engine.session.timeline import Animation, Beat, Timeline, smooth
from engine.ui import theme
from engine.ui.board.camera import middle
from engine.ui.board.die import SECONDS as THROW_SECONDS
from engine.ui.input.pads import Rumble
from monsterchase import narration, sentences
from monsterchase.rules import charms, events
from monsterchase.rules.charms import Charm
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import Figure, Monster
from monsterchase.ui.board.flourishes import beam, bubbles, claws, ripple, rising, splash
from monsterchase.ui.board.looks import THINGS
from monsterchase.ui.board.stage import HEART_RED, LAMPLIGHT, Stage

STAGGER_SECONDS = 0.16  # Between one monster's start and the next one's.
FLOURISH_SECONDS = 0.7
SINK_SECONDS = 1.1
# For the first monster to sink in a round, the second, and so on.
CHEERS = (Message("Sunk!"), Message("Two at once!"), Message("Three at once!"), Message("And another!"))
MOST_THROWN_LARGE = 2  # With more monsters than this, their dice only appear beside them.


class ChaseBoardView(Stage):
    def set_to(self, state: State, history: Sequence[Event]) -> None:
        super().set_to(state, history)
        self._running: list[Timeline] = []
        self._sunk_in_round = 0
        self.verdict = ""  # How the game ended, from the moment that this shows.

    @property
    def danger(self) -> float:
        """From 0, with no monster near, to 1."""
        gaps = (max(abs(part) for part in piece.position - self.runner.position) for piece in self.monsters)
        return 0 if self.caught or self.is_gentle else max(0, min(1, (8 - min(gaps, default=8)) / 6))

    def explain(self, tile: Tile) -> str:
        habits = dict.fromkeys(monster.kind.habit() for monster in self.monsters if monster.tile == tile)
        return " ".join(habits) or narration.explain(self.shown, tile)

    def present(self, happened: Sequence[Event]) -> Animation:
        captors = {event.monster for event in happened if isinstance(event, events.Caught | events.LifeLost)}
        sinkers = {event.monster for event in happened if isinstance(event, events.Sank)}
        for event in happened:
            if isinstance(event, events.Charmed | events.Walked):
                self.has_walked = True
            if isinstance(event, events.Caught | events.Won | events.OutOfTime | events.LifeLost):
                self.verdict = self._words(event)
            if isinstance(event, events.MonsterMoved):
                yield from self._chase(
                    event, pounces=event.monster in captors, sinks=event.monster in sinkers
                )
            else:
                yield from self._show(event)
            words = self._words(event)
            if isinstance(event, events.SharedDieRolled | events.Scored):
                self.app.speech.say(words)  # The screen shows these plainly enough.
            else:
                self.tell(words)
        yield from self.told()

    def _words(self, event: Event) -> str:
        return narration.tell(event, narration.names(self.roster), self.board)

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
                self.verdict = ""
            case events.SharedDieRolled(index, pips):
                yield from self._roll_into_row(index, pips)
            case events.PlayerRolled(pips):
                yield from self._roll_own(pips)
            case events.Took(index):
                self.deal(index)
            case events.Charmed(working, origin):
                yield from self._charm(working, origin)
            case events.Walked(path):
                yield from self._walk(path)
            case events.BogMade(tile):
                self.shown = replace(self.shown, bogs=(*self.shown.bogs, tile))
                self._sound("charm_snare", tile)
                self.flourishes.add(splash, tile, FLOURISH_SECONDS)
                yield Beat(0.25)
            case events.Dashed(path):
                self._sound("dash")
                self.burst(path[0], theme.AMBER)
                self.dashed_from = None if self.app.still else path[0]
                yield from runner.leap(path[-1], 0.22, 0.2)
                self.dashed_from = None
                self._stop_at(path[-1])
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
                yield from self._roll_for(self.monster(monster), pips)
            case events.Sank(monster, bog):
                yield from self._sink(self.monster(monster), bog)
            case events.LifeLost(monster, lives, home):
                yield from self._lose_life(self.monster(monster), lives, home)
            case events.Scored(_, points, score):
                yield from self._end_round(points, score)
            case events.HeartBurnt(tile):
                self.burning, self.shown = tile, replace(self.shown, burnt=self.shown.burnt | {tile})
                self._sound("burn")
                self.burst(tile, theme.AMBER)
                yield Beat(0.3)
                self.burning = None
            case events.Caught():
                yield from self._fall(lives=0)
            case events.Won(by_sinking=True):
                self._take_back_dice()
                self._sound(THINGS["exit"].sound)
                yield from self._rejoice()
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

    # Charms.

    def _pop(self, charm: Charm, figure: Figure, aside: float = 0) -> None:
        self.flourishes.add(
            partial(rising, sprite=looks.charm_sprite(charm), aside=aside), figure.position, 1
        )

    def _charm(self, working: Sequence[Charm], origin: Tile) -> Animation:
        self.set_charms(frozenset(working), origin if charms.DECOY in working else None)
        for index, charm in enumerate(working):
            self._sound(f"charm_{charm.name}")
            self._pop(charm, self.runner, aside=0.66 * (index - (len(working) - 1) / 2))
            self.flourishes.add(partial(ripple, color=looks.charm_color(charm)), origin, FLOURISH_SECONDS)
            for monster in self.monsters if charm is charms.HUSH else ():
                self._pop(charm, monster)
            yield Beat(0.22)

    def _walk(self, path: Sequence[Tile]) -> Animation:
        def step(tile: Tile) -> None:
            self._sound("step")
            if charms.SLANT in self.shown.charms:
                self.burst(tile, looks.charm_color(charms.SLANT))

        leaps = charms.LEAP in self.shown.charms and not self.app.still
        yield from self.runner.travel(path, step, looks.LEAP if leaps else None)
        self._stop_at(path[-1])

    def _stop_at(self, tile: Tile) -> None:
        self.look_at(tile)
        if charms.SPARK in self.shown.charms:
            self.burst(tile, looks.charm_color(charms.SPARK))
            self.flourishes.add(ripple, tile, FLOURISH_SECONDS)

    def _trip(self, monster: Monster) -> Animation:
        self._sound("charm_trip", monster.tile)
        self._pop(charms.TRIP, monster)
        yield from monster.lunge(monster.tile.step(monster.tile.bearing_to(self.runner.tile)), 0.22)
        yield from monster.leap(monster.tile, 0.18, -0.16)

    # Sinking, and being caught.

    def _sink(self, monster: Monster, bog: Tile) -> Animation:
        """All else waits. It drops to its knees, cries out, struggles and goes under; then the last bubble bursts."""

        def struggle(progress: float) -> None:
            monster.depth = 0.05 + 0.12 * progress + 0.8 * progress**4
            sway = 0 if self.app.still else 0.07 * math.sin(progress * 26) * (1 - progress)
            monster.position = middle(bog) + Vector2(sway, 0)

        before, monster.pips = min(self._sunk_in_round, len(CHEERS) - 1), 0
        self._sunk_in_round += 1
        self.keep_in_view(bog)
        if bog == self.shown.decoy:  # It takes the decoy down with it.
            self.set_charms(self.shown.charms)
        self._sound(THINGS["bog"].sound, bog)
        self._sound(monster.cry, bog)
        self.flourishes.add(splash, bog, FLOURISH_SECONDS)
        self.flourishes.add(bubbles, bog, SINK_SECONDS / self.app.speed)
        yield Beat(SINK_SECONDS, struggle)
        self.monsters.remove(monster)
        monster.sprite = looks.BOG  # On its card, until the next dice.
        self.shown = replace(self.shown, bogs=tuple(each for each in self.shown.bogs if each != bog))
        self.app.audio.play("monsterchase/sunk", pitch=2 ** (before / 4))
        self.app.rumble(Rumble(0.4, 0.8, 0.3))
        self.flourishes.add(partial(ripple, color=looks.SLIME), bog, FLOURISH_SECONDS)
        self.flourishes.add(splash, bog, FLOURISH_SECONDS)
        self.burst(bog, looks.SLIME)
        self.burst(bog, looks.SLIME, CHEERS[before]())
        self._start(self.shake())
        self._start(self.runner.leap(self.runner.tile, 0.3, 0 if self.app.still else 0.4))
        yield from self._finish()

    def _fall(self, lives: int) -> Animation:
        """With the last life, the lantern goes out."""
        self.set_caught(True)
        self.shown = replace(self.shown, lives=lives)
        self._sound("caught")
        self.flourishes.add(partial(claws, scale=1.5), self.runner.tile, FLOURISH_SECONDS)
        if not self.is_gentle:
            self.app.rumble(Rumble(1, 0.6, 0.6))
            self._start(self.shake())
            if not lives:
                self._start(iter([Beat(0.35, lambda progress: setattr(self, "gloom", progress))]))
        yield from self._finish()
        yield Beat(0.35)

    def _lose_life(self, captor: Monster, lives: int, home: Tile) -> Animation:
        """The life floats away, and throws the captor back to where it came from."""
        yield from self._fall(lives)
        self._sound("life")
        self.flourishes.add(partial(rising, sprite=self.life), self.runner.position, 1.2)
        self.flourishes.add(ripple, self.runner.position, FLOURISH_SECONDS)
        yield from captor.leap(home, 0.55, 0 if self.app.still else 1.3)
        self.flourishes.add(partial(beam, color=captor.color), home, FLOURISH_SECONDS)
        self.set_caught(False)
        yield from self.runner.leap(self.runner.tile, 0.24, 0 if self.app.still else 0.25)

    # The rest.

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
        yield from self._rejoice()

    def _rejoice(self) -> Animation:
        self.burst(self.runner.tile, LAMPLIGHT)
        for _ in range(2):
            yield from self.runner.leap(self.runner.tile, 0.24, 0 if self.app.still else 0.35)

    def _take_back_dice(self) -> None:
        self.lay_out_dice(self.shown.round)
        self.has_walked = False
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
            for listed in self.listed_dice(self.shown.round):
                self.dice_row.add(listed)
            self.deal(0)
        else:
            yield from self.throw(pips, quickly=True, by=self.runner.tile)
            self.give(self.runner, pips)

    def _roll_for(self, monster: Monster, pips: int) -> Animation:
        if not self.board.known_dice and len(self.monsters) <= MOST_THROWN_LARGE:
            yield from self._finish()
            yield from self.throw(pips, monster.color, quickly=True, by=monster.tile)
        elif not self.board.known_dice and monster is self.monsters[0]:
            self.app.audio.play("ui/dice")
        self.give(monster, pips)

    def _chase(self, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        monster, is_watched = self.monster(move.monster), pounces or sinks
        if is_watched:
            yield from self._finish()
        self._start(self._run(monster, move, pounces, sinks))
        if not (is_watched or self.app.speech.is_on):
            yield from self._pass(STAGGER_SECONDS)
            return
        yield from self._finish()
        if not is_watched:
            who = sentences.HUNTS(name=monster.name()) if self.board.shared_dice else ""
            self.app.speech.say(f"{who} {narration.where(self.runner.tile, monster.tile)}")
            yield from self.told()

    def _run(self, monster: Monster, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        path = move.path[:-1] if pounces else move.path
        yield from monster.travel(path, lambda tile: self._sound(monster.gait.step_sound, tile))
        if pounces:
            self._sound(monster.cry, monster.tile)
            yield Beat(0.15)
            yield from monster.leap(move.path[-1], 0.22, 0.7)
        elif move.tripped:
            yield from self._trip(monster)
        elif sinks:
            return
        elif move.held_off:
            self._sound("thwarted", monster.tile)
            yield from monster.lunge(self.runner.tile, 0.22)
        elif charms.DECOY not in self.shown.charms and self.runner.tile in self.board.distances(
            monster.kind, monster.tile, 1
        ):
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
        self.flourishes.add(partial(claws, scale=0.7), between, FLOURISH_SECONDS)
        away = Tile(2 * runner.tile.row - monster.tile.row, 2 * runner.tile.column - monster.tile.column)
        self._start(runner.lunge(away, 0.36))
        yield from monster.lunge(runner.tile, 0.22)

    def _end_round(self, points: int, score: int) -> Animation:
        yield from self._finish()
        self.shown, self.protected, self.runner.pips = replace(self.shown, score=score), False, 0
        self.set_charms()
        self._sunk_in_round = 0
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
        roster = [*self.roster[:number], self.board.newcomer, *self.roster[number:]]
        tiles = {each.number + (each.number >= number): each.tile for each in self.monsters} | {
            number: circle
        }
        self.cast_monsters(roster, dict(sorted(tiles.items())))
        self._take_back_dice()
        newcomer = self.monster(number)
        newcomer.presence = 0
        self._sound(THINGS["circle"].sound, circle)
        self.flourishes.add(partial(beam, color=newcomer.color), circle, FLOURISH_SECONDS)
        self._start(newcomer.fade(1, 0.4))
        self._start(self.shake(0.3))
        yield from self._finish()
