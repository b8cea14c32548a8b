"""The monsters' animations. They set off one after another but run together, so a crowd takes little longer."""

import math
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
from monsterchase.ui import sentences as screen_sentences
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import Monster
from monsterchase.ui.board.flourishes import (
    FLOURISH_SECONDS,
    beam,
    bubbles,
    cheer,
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


class Hunt:
    def __init__(self, stage: Stage, together: Together) -> None:
        self._stage, self._together = stage, together
        self.sunk_in_round = 0

    def chase(self, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        stage = self._stage
        monster, is_watched = stage.monster(move.monster), pounces or sinks
        if is_watched:
            yield from self._together.finish()
        self._together.start(self._run(monster, move, pounces, sinks))
        if not (is_watched or stage.app.speech.is_on):
            yield from self._together.wait(STAGGER_SECONDS)
            return
        yield from self._together.finish()
        if not is_watched:
            who = monster.about(sentences.HUNTS(name=monster.name())) if stage.board.shared_dice else ""
            stage.app.speech.say(f"{who} {narration.where(stage.runner.tile, monster.tile)}")
            yield from stage.told()

    def _run(self, monster: Monster, move: events.MonsterMoved, pounces: bool, sinks: bool) -> Animation:
        stage = self._stage
        stage.note_idle(monster, is_cut_off=len(move.path) == 1 and not move.held_off)
        if monster.idle is screen_sentences.NO_WAY:
            stage.tell(monster.about(sentences.HAS_NO_WAY(name=monster.name())))
        path = move.path[:-1] if pounces else move.path
        yield from monster.travel(path, lambda tile: stage.sound(monster.gait.step_sound, tile))
        if pounces:
            stage.sound(monster.cry, monster.tile)
            yield Beat(0.15)
            yield from monster.leap(move.path[-1], 0.22, 0.7)
        elif move.tripped:
            yield from self._trip(monster)
        elif sinks:
            return
        elif move.held_off:
            stage.sound("thwarted", monster.tile)
            yield from monster.lunge(stage.runner.tile, 0.22)
        elif charms.DECOY not in stage.shown.charms and stage.runner.tile in stage.board.distances(
            monster.kind, monster.tile, 1
        ):
            yield from self._swipe(monster)

    def _swipe(self, monster: Monster) -> Animation:
        """One step short: it claws the air, and the player flinches."""
        stage = self._stage
        runner = stage.runner
        stage.sound(monster.cry, monster.tile)
        stage.sound("swipe", monster.tile)
        stage.app.rumble(Rumble(0.3, 0.3, 0.15))
        stage.tell(sentences.NEAR_MISS())
        stage.burst(runner.tile, theme.TEXT, tr("Close!"))
        between = monster.position.lerp(runner.position, 0.55)
        stage.flourishes.add(partial(claws, scale=0.7), between, FLOURISH_SECONDS)
        away = Tile(2 * runner.tile.row - monster.tile.row, 2 * runner.tile.column - monster.tile.column)
        self._together.start(runner.lunge(away, 0.36))
        yield from monster.lunge(runner.tile, 0.22)

    def _trip(self, monster: Monster) -> Animation:
        self._stage.sound("charm_trip", monster.tile)
        self._stage.pop(charms.TRIP, monster)
        yield from monster.lunge(monster.tile.step(monster.tile.bearing_to(self._stage.runner.tile)), 0.22)
        yield from monster.leap(monster.tile, 0.18, -0.16)

    def sink(self, monster: Monster, bog: Tile) -> Animation:
        """All else waits. It drops to its knees, cries out, struggles and goes under; then the last bubble bursts."""
        stage = self._stage

        def struggle(progress: float) -> None:
            monster.depth = 0.05 + 0.12 * progress + 0.8 * progress**4
            sway = 0 if stage.app.still else 0.07 * math.sin(progress * 26) * (1 - progress)
            monster.position = middle(bog) + Vector2(sway, 0)

        before, monster.pips = min(self.sunk_in_round, len(CHEERS) - 1), 0
        self.sunk_in_round += 1
        stage.keep_in_view(bog)
        if bog == stage.shown.decoy:  # It takes the decoy down with it.
            stage.set_charms(stage.shown.charms)
        stage.sound(THINGS["bog"].sound, bog)
        stage.sound(monster.cry, bog)
        stage.flourishes.add(splash, bog, FLOURISH_SECONDS)
        stage.flourishes.add(whirl, bog, SINK_SECONDS / stage.app.speed)
        stage.flourishes.add(bubbles, bog, SINK_SECONDS / stage.app.speed)
        yield Beat(SINK_SECONDS, struggle)
        stage.monsters.remove(monster)
        stage.trophies.append(monster.sprite)
        monster.sprite = looks.BOG  # On its card, until the next dice.
        stage.shown = replace(stage.shown, bogs=tuple(each for each in stage.shown.bogs if each != bog))
        stage.app.audio.play("monsterchase/sunk", pitch=2 ** (before / 4))
        stage.app.rumble(Rumble(0.4, 0.8, 0.3))
        stage.flourishes.add(partial(ripple, color=looks.SLIME), bog, FLOURISH_SECONDS)
        stage.flourishes.add(splash, bog, FLOURISH_SECONDS)
        stage.burst(bog, looks.SLIME)
        points = f" +{SINKING_POINTS}" * stage.is_in_run
        stage.flourishes.add(
            partial(cheer, words=CHEERS[before]() + points, within=stage.camera.viewport), bog, 1.5
        )
        self._together.start(stage.shake())
        self._together.start(stage.runner.leap(stage.runner.tile, 0.3, 0 if stage.app.still else 0.4))
        yield from self._together.finish()

    def fall(self, lives: int) -> Animation:
        """With the last life, the lantern goes out."""
        stage = self._stage
        stage.set_caught(True)
        stage.shown = replace(stage.shown, lives=lives)
        stage.sound("caught")
        stage.flourishes.add(partial(claws, scale=1.5), stage.runner.tile, FLOURISH_SECONDS)
        if not stage.is_gentle:
            stage.app.rumble(Rumble(1, 0.6, 0.6))
            self._together.start(stage.shake())
            if not lives:
                self._together.start(iter([Beat(0.35, lambda progress: setattr(stage, "gloom", progress))]))
        yield from self._together.finish()
        yield Beat(0.35)

    def lose_life(self, captor: Monster, lives: int, home: Tile) -> Animation:
        """The life floats away, and throws the captor back to where it came from."""
        stage = self._stage
        yield from self.fall(lives)
        stage.sound("life")
        stage.flourishes.add(partial(rising, sprite=stage.life), stage.runner.position, 1.2)
        stage.flourishes.add(ripple, stage.runner.position, FLOURISH_SECONDS)
        yield from captor.leap(home, 0.55, 0 if stage.app.still else 1.3)
        stage.flourishes.add(partial(beam, color=captor.color), home, FLOURISH_SECONDS)
        stage.set_caught(False)
        yield from stage.runner.leap(stage.runner.tile, 0.24, 0 if stage.app.still else 0.25)
