"""The monsters' animations. They set off one after another but run together, so a crowd takes little longer."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2

from engine.core.grid import Tile
from engine.core.words import Message, tr
from engine.session.timeline import Animation, Beat, Timeline
from engine.ui import theme
from engine.ui.board.camera import middle
from engine.ui.input.pads import Rumble
from monsterchase import narration, sentences
from monsterchase.night.night import SINKING_POINTS
from monsterchase.rules import charms, events
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui import sentences as screen_sentences
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import Monster
from monsterchase.ui.board.flourishes import (
    FLOURISH_SECONDS,
    beam,
    bubbles,
    claws,
    ripple,
    rising,
    splash,
    whirl,
)
from monsterchase.ui.board.looks import THINGS
from monsterchase.ui.board.stage import Stage

STAGGER_SECONDS = 0.16  # Between one monster's start and the next one's.
SINK_SECONDS = 1.1
# For the first monster to sink in a round, the second, and so on.
CHEERS = (Message("Sunk!"), Message("Two at once!"), Message("Three at once!"), Message("And another!"))


class Together:
    """Animations that play beside the main one."""

    def __init__(self) -> None:
        self._running: list[Timeline] = []

    def start(self, animation: Animation) -> None:
        """It goes on whenever the main one lets time pass, so hurrying that hurries this too."""
        self._running.append(timeline := Timeline())
        timeline.add(animation)

    def wait(self, seconds: float) -> Animation:
        passed = 0.0

        def show(progress: float) -> None:
            nonlocal passed
            for timeline in self._running:
                timeline.advance((progress - passed) * seconds)
            passed = progress

        yield Beat(seconds, show)

    def finish(self) -> Animation:
        while any(timeline.busy for timeline in self._running):
            yield from self.wait(0.03)
        self._running = []


class Hunt(Stage):
    def set_to(self, state: State, history: Sequence[Event]) -> None:
        super().set_to(state, history)
        self._together, self.sunk_in_round = Together(), 0
        self.is_doomed = False  # In the move that is being shown. Then no miss is a near one.

    def chase(self, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        monster, is_watched = self.monster(move.monster), pounces or sinks
        if is_watched:
            yield from self._together.finish()
        self._together.start(self._run(monster, move, pounces, sinks))
        if not (is_watched or self.app.speech.is_on):
            yield from self._together.wait(STAGGER_SECONDS)
            return
        yield from self._together.finish()
        if not is_watched:
            who = monster.about(sentences.HUNTS(name=monster.name())) if self.board.shared_dice else ""
            self.app.speech.say(f"{who} {narration.where(self.runner.tile, monster.tile)}")
            yield from self.told()

    def _run(self, monster: Monster, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        self.note_idle(monster, is_cut_off=len(move.path) == 1 and not move.held_off)
        if monster.idle is screen_sentences.NO_WAY:
            self.tell(monster.about(sentences.HAS_NO_WAY(name=monster.name())))
        path = move.path[:-1] if pounces else move.path
        yield from monster.travel(path, lambda tile: self.sound(monster.gait.step_sound, tile))
        if pounces:
            self.sound(monster.cry, monster.tile)
            yield Beat(0.15)
            yield from monster.leap(move.path[-1], 0.22, 0.7)
        elif move.tripped:
            yield from self._trip(monster)
        elif sinks or self.is_doomed:
            return
        elif move.held_off:
            self.sound("thwarted", monster.tile)
            yield from monster.lunge(self.runner.tile, 0.22)
        elif charms.DECOY not in self.shown.charms and self.runner.tile in self.board.distances(
            monster.kind, monster.tile, 1
        ):
            yield from self._swipe(monster)

    def _swipe(self, monster: Monster) -> Animation:
        """One step short: it claws the air, and the player flinches."""
        runner = self.runner
        self.sound(monster.cry, monster.tile)
        self.sound("swipe", monster.tile)
        self.app.rumble(Rumble(0.3, 0.3, 0.15))
        self.app.speech.say(sentences.NEAR_MISS())
        self.burst(runner.tile, theme.TEXT, tr("Close!"))
        between = monster.position.lerp(runner.position, 0.55)
        self.flourishes.add(partial(claws, scale=0.7), between, FLOURISH_SECONDS)
        away = Tile(2 * runner.tile.row - monster.tile.row, 2 * runner.tile.column - monster.tile.column)
        self._together.start(runner.lunge(away, 0.36))
        yield from monster.lunge(runner.tile, 0.22)

    def _trip(self, monster: Monster) -> Animation:
        self.sound("charm_trip", monster.tile)
        self.pop(charms.TRIP, monster)
        yield from monster.lunge(monster.tile.step(monster.tile.bearing_to(self.runner.tile)), 0.22)
        yield from monster.leap(monster.tile, 0.18, -0.16)

    def sink(self, monster: Monster, bog: Tile) -> Animation:
        """All else waits. It drops to its knees, cries out, struggles and goes under; then the last bubble bursts."""

        def struggle(progress: float) -> None:
            monster.depth = 0.05 + 0.12 * progress + 0.8 * progress**4
            sway = 0 if self.app.still else 0.07 * math.sin(progress * 26) * (1 - progress)
            monster.position = middle(bog) + Vector2(sway, 0)

        before, monster.pips = min(self.sunk_in_round, len(CHEERS) - 1), 0
        self.sunk_in_round += 1
        self.keep_in_view(bog)
        if bog == self.shown.decoy:  # It takes the decoy down with it.
            self.set_charms(self.shown.charms)
        self.sound(THINGS["bog"].sound, bog)
        self.sound(monster.cry, bog)
        self.flourishes.add(splash, bog, FLOURISH_SECONDS)
        self.flourishes.add(whirl, bog, SINK_SECONDS / self.app.speed)
        self.flourishes.add(bubbles, bog, SINK_SECONDS / self.app.speed)
        yield Beat(SINK_SECONDS, struggle)
        self.monsters.remove(monster)
        self.trophies.append(monster.sprite)
        monster.sprite = looks.BOG  # On its card, until the next dice.
        self.shown = replace(self.shown, bogs=tuple(each for each in self.shown.bogs if each != bog))
        self.app.audio.play("monsterchase/sunk", pitch=2 ** (before / 4))
        self.app.rumble(Rumble(0.4, 0.8, 0.3))
        self.flourishes.add(partial(ripple, color=looks.SLIME), bog, FLOURISH_SECONDS)
        self.flourishes.add(splash, bog, FLOURISH_SECONDS)
        self.burst(bog, looks.SLIME)
        points = f" +{SINKING_POINTS}" * self.is_in_run
        self.proclaim(CHEERS[before]() + points, bog, looks.SLIME)
        self._together.start(self.shake())
        self._together.start(self.runner.leap(self.runner.tile, 0.3, 0 if self.app.still else 0.4))
        yield from self._together.finish()

    def fall(self, lives: int) -> Animation:
        """With the last life, the lantern goes out."""
        self.set_caught(True)
        self.shown = replace(self.shown, lives=lives)
        self.sound("caught")
        self.flourishes.add(partial(claws, scale=1.5), self.runner.tile, FLOURISH_SECONDS)
        if not self.is_gentle:
            self.app.rumble(Rumble(1, 0.6, 0.6))
            self._together.start(self.shake())
            if not lives:
                self._together.start(iter([Beat(0.35, lambda progress: setattr(self, "gloom", progress))]))
        yield from self._together.finish()
        yield Beat(0.35)

    def lose_life(self, captor: Monster, lives: int, home: Tile) -> Animation:
        """The life floats away, and throws the captor back to where it came from."""
        yield from self.fall(lives)
        self.sound("life")
        self.flourishes.add(partial(rising, sprite=self.life), self.runner.position, 1.2)
        self.flourishes.add(ripple, self.runner.position, FLOURISH_SECONDS)
        yield from captor.leap(home, 0.55, 0 if self.app.still else 1.3)
        self.flourishes.add(partial(beam, color=captor.color), home, FLOURISH_SECONDS)
        self.set_caught(False)
        yield from self.runner.leap(self.runner.tile, 0.24, 0 if self.app.still else 0.25)
