"""An animation for each event. Those of the monsters are in `hunt.py`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.grid import Tile
from engine.core.words import tr
from engine.session.timeline import Animation, Beat, smooth
from engine.ui import theme
from engine.ui.board.die import SECONDS as THROW_SECONDS
from engine.ui.input.pads import Rumble
from monsterchase import narration, sentences
from monsterchase.rules import charms, events
from monsterchase.rules.charms import Charm
from monsterchase.rules.events import Event
from monsterchase.rules.state import State
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import Monster
from monsterchase.ui.board.flourishes import FLOURISH_SECONDS, beam, ripple, splash
from monsterchase.ui.board.hunt import Hunt
from monsterchase.ui.board.looks import LAMPLIGHT, THINGS
from monsterchase.ui.board.stage import HEART_RED
from monsterchase.ui.sentences import NO_WAY

TITLE_SECONDS = 4.5
MOST_THROWN_LARGE = 2  # With more monsters than this, their dice only appear beside them.


class ChaseBoardView(Hunt):
    def set_to(self, state: State, history: Sequence[Event]) -> None:
        super().set_to(state, history)
        self.verdict = ""  # How the game ended, from the moment that this shows.

    @property
    def danger(self) -> float:
        """From 0, with no monster near, to 1."""
        gaps = (max(abs(part) for part in piece.position - self.runner.position) for piece in self.monsters)
        return 0 if self.caught or self.is_gentle else max(0, min(1, (8 - min(gaps, default=8)) / 6))

    def explain(self, tile: Tile) -> str:
        here = [monster for monster in self.monsters if monster.tile == tile]
        said = [sentences.HAS_NO_WAY(name=each.name()) for each in here if each.idle is NO_WAY]
        said += [narration.habit(each.kind, self.board) for each in here]
        return " ".join(dict.fromkeys(said)) or narration.explain(self.shown, tile)

    def present(self, happened: Sequence[Event]) -> Animation:
        captors = {event.monster for event in happened if isinstance(event, events.Caught | events.LifeLost)}
        sinkers = {event.monster for event in happened if isinstance(event, events.Sank)}
        self.is_doomed = bool(captors)
        for event in happened:
            words = self._words(event)
            if isinstance(event, events.Caught | events.Won | events.OutOfTime | events.LifeLost):
                self.verdict = words
            if isinstance(event, events.MonsterMoved):
                yield from self.chase(event, pounces=event.monster in captors, sinks=event.monster in sinkers)
            else:
                yield from self._show(event)
            if isinstance(event, events.SharedDieRolled | events.Scored):
                self.app.speech.say(words)  # The screen shows these plainly enough.
            else:
                self.tell(words)
        yield from self.told()

    def _words(self, event: Event) -> str:
        if isinstance(event, events.Started | events.Spawned):
            return ""  # It is told once the newcomer has a name.
        words = narration.tell(event, narration.names(self.roster), self.board)
        match event:
            case (
                events.MonsterRolled() | events.Sank() | events.LifeLost() | events.MonsterMoved(tripped=True)
            ):
                return self.monster(event.monster).about(words)
        return words

    # The events.

    def _show(self, event: Event) -> Animation:
        runner = self.runner
        match event:
            case events.Started(player, circle):
                runner.put(player)
                self.look_at(player)
                self.sound(THINGS["start"].sound)
                self._together.start(runner.fade(1))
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
                self.sound("charm_snare", tile)
                self.flourishes.add(splash, tile, FLOURISH_SECONDS)
                yield Beat(0.25)
            case events.Dashed(path):
                self.sound("dash")
                self.burst(path[0], theme.AMBER)
                yield from runner.leap(path[-1], 0.22, 0.2)
                self._stop_at(path[-1])
            case events.Stayed(stuck=True):
                self.sound("stuck")
                yield Beat(0.3)
            case events.Protected(heart):
                self.protected = True
                self.sound(THINGS["heart"].sound)
                self.burst(heart, HEART_RED)
            case events.DashOffered():
                self.sound(THINGS["arrow"].sound)
            case events.LanternLit(tile, left):
                yield from self._light(tile, left)
            case events.MonsterRolled(monster, pips):
                yield from self._roll_for(self.monster(monster), pips)
            case events.Sank(monster, bog):
                yield from self.sink(self.monster(monster), bog)
            case events.LifeLost(monster, lives, home):
                yield from self.lose_life(self.monster(monster), lives, home)
            case events.Scored(_, points, score):
                yield from self._end_round(points, score)
            case events.HeartBurnt(tile):
                self.burning, self.shown = tile, replace(self.shown, burnt=self.shown.burnt | {tile})
                self.sound("burn")
                self.burst(tile, theme.AMBER)
                yield Beat(0.3)
                self.burning = None
            case events.Caught():
                yield from self.fall(lives=0)
            case events.Won(by_exit=by_exit, by_sinking=by_sinking):
                yield from self._win(by_exit, by_sinking)
            case events.OutOfTime():
                self.sound("stuck")
                self.proclaim(tr("Too late"), runner.tile, theme.DANGER)
                yield Beat(0.7)

    def herald(self, boss: Monster) -> Animation:
        self.sound(boss.cry, boss.tile)
        self.app.rumble(Rumble(0.8, 0.4, 0.5))
        self.title_card = boss
        yield from self.shake()
        yield Beat(TITLE_SECONDS)
        self.title_card = None
        self.sound(THINGS["circle"].sound, boss.tile)
        for paint in (beam, ripple):
            self.flourishes.add(partial(paint, color=boss.color), boss.tile, FLOURISH_SECONDS)

    def warn_cornered(self) -> None:
        self.sound("stuck")
        self.app.rumble(Rumble(0.5, 0.2, 0.25))
        self.proclaim(tr("Cornered!"), self.runner.tile, theme.DANGER)

    # Charms.

    def _charm(self, working: Sequence[Charm], origin: Tile) -> Animation:
        self.has_walked = True
        self.set_charms(frozenset(working), origin if charms.DECOY in working else None)
        for index, charm in enumerate(working):
            self.sound(f"charm_{charm.name}")
            self.pop(charm, self.runner, aside=0.66 * (index - (len(working) - 1) / 2))
            self.flourishes.add(partial(ripple, color=looks.charm_color(charm)), origin, FLOURISH_SECONDS)
            for monster in self.monsters if charm is charms.HUSH else ():
                self.pop(charm, monster)
            yield Beat(0.22)

    def _walk(self, path: Sequence[Tile]) -> Animation:
        def step(tile: Tile) -> None:
            self.sound("step")
            if charms.SLANT in self.shown.charms:
                self.burst(tile, looks.charm_color(charms.SLANT))

        self.has_walked = True
        leaps = charms.LEAP in self.shown.charms and not self.app.still
        yield from self.runner.travel(path, step, looks.LEAP if leaps else None)
        self._stop_at(path[-1])

    def _stop_at(self, tile: Tile) -> None:
        self.look_at(tile)
        if charms.SPARK in self.shown.charms:
            self.burst(tile, looks.charm_color(charms.SPARK))
            self.flourishes.add(ripple, tile, FLOURISH_SECONDS)

    # The rest.

    def _win(self, by_exit: bool, by_sinking: bool) -> Animation:
        """In a run, the sun rises only on the finale."""
        runner, is_finale = self.runner, any(map(looks.is_boss, self.roster))
        dawns = is_finale if self.is_in_run else not (by_exit or by_sinking)
        self._take_back_dice()
        self.sound("dawn" if dawns else THINGS["exit"].sound)

        def melt(progress: float) -> None:
            progress = 1 if self.app.still else progress
            self.sunrise = progress * dawns
            for monster in self.monsters:
                monster.presence = 1 - smooth(progress)

        for boss in (monster for monster in self.monsters if looks.is_boss(monster.kind)):
            self.sound(boss.cry, boss.tile)
            self.flourishes.add(partial(beam, color=boss.color), boss.tile, 3 * FLOURISH_SECONDS)
            yield from self.shake(0.6)
        if self.monsters and (dawns or not by_exit):
            yield Beat(2.2 if is_finale else 1.1, melt)
        self.burst(runner.tile, LAMPLIGHT)
        for _ in range(1 if by_exit else 2):
            yield from runner.leap(runner.tile, 0.24, 0 if self.app.still else 0.35)
        if by_exit:  # Smaller and smaller, into the gate's light.
            self.flourishes.add(beam, runner.position, FLOURISH_SECONDS)
            yield from runner.fade(0, 0.6)
            yield Beat(0.3)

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
        self._together.start(die.roll(pips, theme.TEXT, THROW_SECONDS * 0.7, tumble=not self.app.still))
        yield from self._together.finish() if index == len(self.monsters) else self._together.wait(0.02)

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
            yield from self._together.finish()
            yield from self.throw(pips, monster.color, quickly=True, by=monster.tile)
        elif not self.board.known_dice and monster is self.monsters[0]:
            self.app.audio.play("ui/dice")
        self.give(monster, pips)

    def _end_round(self, points: int, score: int) -> Animation:
        yield from self._together.finish()
        self.shown, self.protected, self.runner.pips = replace(self.shown, score=score), False, 0
        self.set_charms()
        self.sunk_in_round = 0
        if self.has_dice_row and self.board.spawns_after(self.shown.round):
            self._take_back_dice()  # The next choice is a circle.
        if not self.board.has_goal:
            self.sound("score")
            self.burst(self.runner.tile, theme.AMBER, f"+{points}")

    def _light(self, tile: Tile, left: int) -> Animation:
        self.shown = replace(self.shown, lanterns=tuple(each for each in self.shown.lanterns if each != tile))
        self.sound(THINGS["lantern"].sound if left else "gate")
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
        self.tell(sentences.ARRIVES(name=newcomer.name()))
        self.sound(THINGS["circle"].sound, circle)
        self.flourishes.add(partial(beam, color=newcomer.color), circle, FLOURISH_SECONDS)
        self._together.start(newcomer.fade(1, 0.4))
        self._together.start(self.shake(0.3))
        yield from self._together.finish()
