"""The animation of each event in the cave. It is handed public events alone, so nothing here can leak."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from cavegame.rules import events
from cavegame.rules.events import Cause, Event, PublicEvent, told_to_team
from cavegame.rules.party import Player, Status
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind, Sends
from cavegame.seat import narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.effects import STEP
from cavegame.seat.notices import Notice, listening, notice_of, tell
from cavegame.seat.text import NOTHING, Text
from cavegame.team.looks import looks_of
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board import flourishes, sounds
from cavegame.ui.board.cave_board import CaveBoard, News
from cavegame.ui.board.dice import OpenDice
from cavegame.ui.board.themes import CAVERN, CaveTheme
from cavegame.ui.colors import GEM_GREEN, LISTENING_BLUE, MONSTER_ORANGE, NOISE_YELLOW, TEAM_COLORS
from engine.core.grid import COMPASS, Tile
from engine.core.words import tr, tr_n
from engine.session.timeline import Animation, Beat
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.piece import Piece

_HEARD_SECONDS = {Sound.FUR: 1.6, Sound.BREATH: 1.2, Sound.FOOTSTEPS: 0.9, Sound.RUMBLE: 0.5}
_BRISK_SHARE = 0.5
# In a brisk game these take that share of their time. Their flourishes and their news stay.
_MISHAPS = events.Felt | events.Captured | events.Hurt | events.Put | events.Waited | events.Freed
# The die and the piece make these sounds, in time with their animation.
_SOUNDED_IN_STEP = events.RolledForOrder | events.Rolled | events.MonsterRolled | events.Walked


class TeamBoardView(CaveBoard):
    def __init__(self, app: App, view: View, bots: Sequence[str] = (), scenery: CaveTheme = CAVERN) -> None:
        super().__init__(app, view, bots, scenery)
        self.breeze = sounds.Breeze(app)
        self.pad_of: Callable[[str], int | None] = lambda color: None
        self.eyes_closed = False  # No map is drawn, only captions and the tile under the finger.
        self.is_brisk = False  # Nothing is dwelt on.
        self.dealt = OpenDice()
        self.caption_is_old = False  # The last one is from an earlier turn.

    def set_to(self, view: View, history: Sequence[Event]) -> None:
        self.show(view)
        recent = told_to_team(history[-80:])
        self.captions.clear()
        self.die.number, self.bubble, self.finger = 0, None, None
        self.news, self.caption_is_old = [], True
        for event in told_to_team(history[-400:]):  # More than any round has.
            self.dealt.follow(event)
        for event in recent:
            # A feel's sentence needs the view of its own moment, and the map shows it anyway.
            if not isinstance(event, events.Felt | events.TurnBegan | events.Rolled) and (
                text := tell(event, self.view, self.bots).brief
            ):
                self.captions.append(self.words(text))
            if isinstance(event, events.Rolled | events.RolledForOrder):
                self.die.number, self.die.color = event.pips, TEAM_COLORS[event.color]
            elif isinstance(event, events.MonsterRolled):
                self.die.number, self.die.color = event.pips, MONSTER_ORANGE
            elif isinstance(event, events.TurnBegan):
                self.die.number, self.die.color = 0, TEAM_COLORS[event.color]

    @property
    def wordy(self) -> bool:
        """Whether the narrator also says what a sound tells. Captions always do."""
        return self.app.settings[preferences.DETAIL] == "full"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.breeze.update(seconds)

    def words(self, text: Text) -> str:
        return str(text.by_touch if self.eyes_closed else text)

    def caption(self, words: str) -> None:
        if words:
            self.captions.append(words)
            self.caption_is_old = False

    def tell(self, sentences: str, caption: str = "") -> None:
        self.caption(caption or sentences)
        self.app.speech.say(sentences)

    def speak(self, text: Text) -> None:
        self.app.speech.say((text if self.wordy else text.brief).spoken)

    def sound(self, notice: Notice, color: str) -> None:
        """It shakes this player's pad."""
        sounds.play(self.app, notice.effects, self.pad_of(color))
        if notice.breeze:
            self.breeze.blow(notice.breeze)

    def show_call(self, caller: Player) -> None:
        self.flourishes.add(flourishes.ripples(TEAM_COLORS[caller.color]), caller.at)

    def _keep_news(self, event: PublicEvent, words: str) -> None:
        match event:
            case events.Captured() if words:
                self.news = [*self.news[-1:], News(words, theme.DANGER, self.scenery.sprite("monster"))]
            case events.LostGems(color, gems) if self.view.counted:
                name = self.view.player(color).label
                lost = tr_n("{name} loses a gem.", "{name} loses {count} gems.", gems, name=name)
                self.news.append(News(lost, theme.DANGER, ""))
            case events.Put(cause=Cause.CAPTURE) if self.view.counted:
                self.news.append(News(seat_sentences.GOES_HOME(), theme.DANGER, ""))
            case events.WentOut(color) | events.Escaped(color) if words:
                ink = theme.GOOD if isinstance(event, events.Escaped) else theme.DANGER
                self.news = [*self.news[-1:], News(words, ink, self.scenery.sprite(color))]
            case events.Felt(color) | events.Stayed(color) if self.is_brisk and color not in self.bots:
                self.news = []
            case events.Rolled(color) | events.Waited(color) if not self.is_brisk and color not in self.bots:
                self.news = []
            case events.MonsterRolled() if all(each.color in self.bots for each in self.view.in_cave):
                self.news = []

    # Animations.

    def present(self, happened: Sequence[Event]) -> Animation:
        for is_heard, run in groupby(happened, lambda event: isinstance(event, events.Heard)):
            if is_heard:
                yield from self._listen(told_to_team(run))
                continue
            for event in run:
                yield from self.present_one(event)
        # A person's finger never waits for the narrator.
        if not any(isinstance(event, events.Felt) and event.color not in self.bots for event in happened):
            yield from self.told()

    def present_one(self, event: Event) -> Animation:
        if not isinstance(event, PublicEvent):
            return
        after = self.view.after(event)
        notice = notice_of(event, after, self.bots, self.finger)
        if isinstance(event, events.Felt | events.FeltMonster | events.Walked):
            self.breeze.stop()
        if not isinstance(event, _SOUNDED_IN_STEP):
            self.sound(notice, getattr(event, "color", ""))
        yield from self._paced(event, self._lead_up_to(event))
        self.view = after
        self.dealt.follow(event)
        text, caption = notice.text, self.words(notice.text)
        if isinstance(event, events.Felt) and event.place.kind is Kind.PATH:
            caption = ""  # The tile under the finger has a caption of its own.
        elif isinstance(event, events.TurnBegan) and not (self.wordy and event.color in self.bots):
            text, caption = NOTHING, ""  # The prompt is about to say whose turn it is.
        elif isinstance(event, events.Rolled | events.Took | events.Dealt | events.Walked | events.Stayed):
            caption = ""  # The die or the piece shows it.
        self.caption_is_old |= isinstance(event, events.TurnBegan | events.MonsterTurnBegan)
        self.caption(caption)
        self._keep_news(event, caption)
        self.speak(text)
        yield from self._paced(event, self._follow(event))
        if (text if self.wordy else text.brief) and not isinstance(event, events.Felt | events.MadeNoise):
            yield from self.told()

    def _paced(self, event: PublicEvent, animation: Animation) -> Animation:
        share = _BRISK_SHARE if self.is_brisk and isinstance(event, _MISHAPS) else 1
        return (replace(beat, seconds=beat.seconds * share) for beat in animation)

    def _listen(self, happened: Sequence[PublicEvent]) -> Animation:
        """All that is played here follows from `Heard`, so it can be no finer than that."""
        for event in happened:
            self.view = self.view.after(event)
        if not narration.worth_telling(self.view.heard, ()):
            self.tell(seat_sentences.SILENCE())
            yield Beat(0.2 if self.is_brisk else 0.4)
        worth_hearing = listening(self.view, self.people)
        if self.is_brisk and not self.app.speech.is_on:  # The map shades the rest.
            worth_hearing = narration.worth_telling(worth_hearing, ())[:1]
        for heard in worth_hearing:
            notice = notice_of(heard, self.view, self.bots)
            self.caption(str(notice.text))
            self.sound(notice, heard.color)
            yield from self._hear(heard)
            self.speak(notice.text)
            yield from self.told()

    def _hear(self, heard: events.Heard) -> Animation:
        seconds = min(_HEARD_SECONDS[heard.sound], 1 if self.is_brisk else math.inf)
        self.keep_in_view(heard.at)
        if heard.sound is Sound.FUR:
            self.flourishes.add(flourishes.brushing_past(self.scenery.sprite("monster")), heard.at, seconds)
        elif heard.side:
            self.flourishes.add(flourishes.ripples(MONSTER_ORANGE, 1), heard.at.step(heard.side), seconds)
        seconds *= _BRISK_SHARE if self.is_brisk else 1  # The sound and the flourish go on by themselves.
        yield from self.shake(seconds) if heard.sound in (Sound.FUR, Sound.BREATH) else iter([Beat(seconds)])

    def _lead_up_to(self, event: PublicEvent) -> Animation:
        """What must be seen before the cards and the map change."""
        match event:
            case events.RolledForOrder(color, pips) | events.Rolled(color, pips):
                for_order = isinstance(event, events.RolledForOrder)
                by = self.view.player(color).at if for_order or not self.is_in_play else None
                yield from self.throw(
                    pips, TEAM_COLORS[color], for_order or color in self.bots or self.is_brisk, by
                )
            case events.MonsterRolled(pips):
                yield from self.throw(pips, MONSTER_ORANGE, self.is_brisk)
            case events.Walked(color, path):
                self.finger = None
                yield from self.pieces[color].walk(
                    path,
                    0.05 if self.is_brisk else 0.08 if color in self.bots else 0.12,
                    lambda tile: self.app.audio.play(STEP.sound),
                )
            case events.Put(color, place, cause):
                yield from self._carry_off(self.pieces[color], place.tile, cause)
            case events.Escaped(color) | events.WentOut(color):
                self.burst(self.pieces[color].tile, TEAM_COLORS[color])
                if isinstance(event, events.Escaped):
                    self.flourishes.add(flourishes.daylight, self.pieces[color].tile, 1.6)
                yield from self.pieces[color].fade(0, 0.3 if self.is_brisk else 0.6)
                del self.pieces[color]

    def _carry_off(self, piece: Piece, to: Tile, cause: Cause | Kind) -> Animation:
        trap = cause.row.trap if isinstance(cause, Kind) else None
        if cause is Cause.RESCUE or (trap and trap.holds):
            yield from piece.leap(to, 0.35, 0.5)
            return
        if isinstance(cause, Kind) and (whirl := looks_of(cause).whirl) and (felt := self.finger):
            self.flourishes.add(flourishes.whirl(whirl), felt, 0.7)
            self.finger = None
            yield from piece.leap(felt, 0.2, 0.3)
        if trap and trap.sends is Sends.START:
            self.keep_in_view(to)
            yield from piece.leap(to, 0.5, 1.4)
        else:
            yield from piece.fade(0, 0.25)
            piece.put(to)

    def _set_down(self, color: str, tile: Tile, cause: Cause | Kind) -> Animation:
        self.finger = None
        self.keep_in_view(tile)
        if cause is Cause.CAPTURE:
            self.flourishes.add(flourishes.slamming_bars, tile, 0.7)
        elif isinstance(cause, Kind):
            whirl = looks_of(cause).whirl
            self.flourishes.add(flourishes.ripples(whirl, 1) if whirl else flourishes.dust, tile, 0.7)
        yield from self.pieces[color].fade(1, 0.35)

    def _follow(self, event: PublicEvent) -> Animation:
        match event:
            case events.RolledForOrder(color, pips):
                self.order_rolls[color] = pips
                yield Beat(0.2)
            case events.Dealt():
                yield from self.dealt.tumble(self.app.still)
            case events.Saw(color):
                self.flourishes.add(flourishes.ripples(theme.WHITE, 1.2), self.view.player(color).at)
                if not (self.view.counted and self.shows(self.charted)):
                    self.turn_to(self.view.player(color).at)
            case events.Stayed(color, holds_breath=True) | events.Listened(color):
                self.flourishes.add(flourishes.ripples(LISTENING_BLUE, 1.2), self.view.player(color).at)
                if isinstance(event, events.Listened) and event.steps is not None:
                    self.burst(event.at, LISTENING_BLUE, tr_n("{count} step", "{count} steps", event.steps))
            case events.TookGem(tile=tile):
                self.burst(tile, GEM_GREEN)
                self.burst(tile, GEM_GREEN, tr("A gem!"))
            case events.BoardTurned():
                yield Beat(0 if self.is_brisk else 0.4)
                self.order_rolls = {}
            case events.TurnBegan(color):
                self.finger, self.die.number, self.die.color = None, 0, TEAM_COLORS[color]
                self.lift_die()
                self.turn_to(self.view.player(color).at)
            case events.Felt() | events.FeltMonster():
                yield from self._feel(event)
            case events.MadeNoise(color, tile, is_trap) if self.view.noise_matters:
                self.flourishes.add(flourishes.ripples(NOISE_YELLOW, 4 if is_trap else 2.2), tile)
            case events.Put(color, place, cause):
                yield from self._set_down(color, place.tile, cause)
            case events.Hurt(color):
                self.flourishes.add(
                    flourishes.loss(tr("-1 token"), self.camera.viewport), self.pieces[color].tile, 1.2
                )
                yield from self.shake()
            case events.Freed(color):
                yield from self.pieces[color].leap(self.pieces[color].tile, 0.35, 0.3)
            case events.Waited():
                yield Beat(0.35)
            case events.Captured(color):
                yield from self._capture(color)
            case events.Escaped(color) if color not in self.bots and self.view.in_cave and not self.is_brisk:
                yield from self._cheer(color)
            case events.Used(color, target=target):
                self.burst(
                    target if isinstance(target, Tile) else self.pieces[color].tile, TEAM_COLORS[color]
                )
                yield Beat(0.2 if self.is_brisk else 0.6)
            case events.Rolled(color) | events.Took(color) if color not in self.bots:
                self.bubble = None
            case events.Spoke(color, words):
                self.bubble = (color, str(words))
                yield Beat(0.6)
            case events.MonsterTurnBegan():
                self.die.number, self.bubble = 0, None
                self.lift_die()
            case events.MonsterRolled():
                yield Beat(0.1 if self.is_brisk else 0.3)
            case events.MonsterMoved() if not self.view.hearing:
                yield Beat(0.55)  # The same pause, wherever it goes.
            case events.MonsterTrapped() | events.MonsterGrowled() | events.MonsterThreatens():
                yield Beat(0.6)
            case events.OvertimeBegan():
                self.app.notices.show(sentences.OVERTIME())
            case events.Ended(outcome):
                for player in self.view.players:
                    if outcome.won and player.status is Status.ESCAPED:
                        self.flourishes.add(flourishes.sunburst, player.at, 1.2)
                yield Beat(0.7)

    def _feel(self, event: events.Felt | events.FeltMonster) -> Animation:
        tile = event.tile if isinstance(event, events.FeltMonster) else event.place.tile
        self.keep_in_view(tile)
        self.lift_die()  # In a replay, it may lie on this very tile.
        if isinstance(event, events.FeltMonster):
            yield from self.shake(0.45)
            return
        self.finger = tile
        kind = Kind.PATH if event.disarmed else event.place.kind
        looks = looks_of(kind)
        if looks.flourish:
            self.flourishes.add(flourishes.BY_NAME[looks.flourish], tile, 0.9)
        if looks.shout:
            self.burst(tile, theme.TEXT, looks.shout())
        if kind.is_trap:
            yield from self.shake(0.45)
        elif event.color in self.bots:
            yield Beat(0.14)

    def _cheer(self, color: str) -> Animation:
        tile = self.view.player(color).at
        self.flourishes.add(flourishes.sunburst, tile, 1.4)
        for way in COMPASS:
            self.burst(tile.step(way), theme.AMBER if way.down else TEAM_COLORS[color])
            yield Beat(0.35)

    def _capture(self, color: str) -> Animation:
        tile = self.pieces[color].tile
        self.keep_in_view(tile)
        self.flourishes.add(
            flourishes.pounce(self.scenery.sprite("monster"), self.app.settings.is_on(preferences.GENTLE)),
            tile,
            1.2,
        )
        yield Beat(0.3)
        yield from self.shake(0.8)
