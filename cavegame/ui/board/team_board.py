"""The cue for each event in the cave. It is handed public events alone, so nothing that it shows or plays can leak."""

from collections.abc import Callable, Sequence
from itertools import groupby

from cavegame.rules import events
from cavegame.rules.events import Cause, Event, PublicEvent, told_to_team
from cavegame.rules.party import Ability, Status
from cavegame.rules.sounds import QUIET_FEELS, Sound
from cavegame.rules.tiles import Kind
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.looks import looks_of
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board import moments, textures
from cavegame.ui.board.cave_board import CaveBoard, News
from cavegame.ui.board.themes import CAVERN, CaveTheme
from cavegame.ui.colors import MONSTER_ORANGE, NOISE_YELLOW, TEAM_COLORS
from engine.core.grid import COMPASS, Direction, Tile
from engine.session.timeline import Animation, Beat, smooth
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.piece import Piece
from engine.ui.input.pads import Rumble

_PUT_SOUNDS = {Kind.HOLE: "warp", Kind.RESTART: "restart", Kind.PIT: "fall", Cause.RESCUE: "rescue"}
_HEARD_SECONDS = {Sound.FUR: 1.6, Sound.BREATH: 1.2, Sound.FOOTSTEPS: 0.9, Sound.RUMBLE: 0.5}
_WHIRLS: dict[Cause | Kind, tuple[int, int, int]] = {
    Kind.HOLE: (190, 150, 255),
    Kind.RESTART: (110, 230, 240),
}
_BOT_VOLUME = 0.4  # So that one's own finger stands out.


class TeamBoardView(CaveBoard):
    def __init__(self, app: App, view: View, bots: Sequence[str] = (), scenery: CaveTheme = CAVERN) -> None:
        super().__init__(app, view, bots, scenery)
        self.breeze = textures.Breeze(app)
        self.pad_of: Callable[[str], int | None] = lambda color: None
        self.caption_is_old = False  # The last one is from an earlier turn.

    def set_to(self, view: View, history: Sequence[Event]) -> None:
        self.show(view)
        recent = told_to_team(history[-80:])
        self.captions.clear()
        self.die.number, self.bubble, self.finger = 0, None, None
        self.news, self.caption_is_old, self.is_rolling = [], True, True
        for event in recent:
            # A feel's sentence needs the view of its own moment, and the map shows it anyway.
            if not isinstance(event, events.Felt | events.TurnBegan | events.Rolled) and (
                words := narration.tell(event, self.view, self.bots, False)
            ):
                self.captions.append(words)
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

    def caption(self, words: str) -> None:
        if words:
            self.captions.append(words)
            self.caption_is_old = False

    def tell(self, sentences: str, caption: str = "") -> None:
        self.caption(caption or sentences)
        self.app.speech.say(sentences)

    def _keep_news(self, event: PublicEvent, words: str) -> None:
        match event:
            case events.Captured() if words:
                self.news = [*self.news[-1:], News(words, theme.DANGER, self.scenery.sprite("monster"))]
            case events.WentOut(color) | events.Escaped(color) if words:
                ink = theme.GOOD if isinstance(event, events.Escaped) else theme.DANGER
                self.news = [*self.news[-1:], News(words, ink, self.scenery.sprite(color))]
            case events.Rolled(color) | events.Waited(color) if color not in self.bots:
                self.news = []
            case events.MonsterRolled() if all(each.color in self.bots for each in self.view.in_cave):
                self.news = []

    # Cues.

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
        if isinstance(event, events.Spoke):
            yield from self._speak_up(event.color, event.words())
            return
        yield from self._lead_up_to(event)
        self.view = self.view.after(event)
        caption, words = (narration.tell(event, self.view, self.bots, full) for full in (True, self.wordy))
        if isinstance(event, events.Felt) and event.place.kind is Kind.PATH:
            caption = ""  # The tile under the finger has a caption of its own.
        elif isinstance(event, events.TurnBegan) and not (self.wordy and event.color in self.bots):
            caption = words = ""  # The prompt is about to say whose turn it is.
        elif isinstance(event, events.Rolled | events.Walked | events.Stayed):
            caption = ""  # The die or the piece shows it.
        self.caption_is_old |= isinstance(event, events.TurnBegan | events.MonsterTurnBegan)
        self.caption(caption)
        self._keep_news(event, caption)
        self.app.speech.say(words)
        yield from self._follow(event)
        if words and not isinstance(event, events.Felt | events.MadeNoise):
            yield from self.told()

    def _listen(self, happened: Sequence[PublicEvent]) -> Animation:
        """All that is played here follows from `Heard`, so it can be no finer than that."""
        for event in happened:
            self.view = self.view.after(event)
        people = self.people
        worth_telling = narration.worth_telling(self.view.heard, people)
        if not worth_telling:
            self.tell(team_sentences.SILENCE)
            yield Beat(0.4)
        for heard in worth_telling:
            if heard.color in people or heard.sound.is_near:
                self.caption(narration.hears(heard))
                yield from self._hear(heard)
                self.app.speech.say(narration.tell(heard, self.view, self.bots, self.wordy))
                yield from self.told()

    def _hear(self, heard: events.Heard) -> Animation:
        texture, way, seconds = (
            textures.HEARD[heard.sound],
            heard.side or textures.NO_WAY,
            _HEARD_SECONDS[heard.sound],
        )
        self.keep_in_view(heard.at)
        self._touch(heard.color, texture, way)
        if heard.sound is Sound.FUR:
            self.moments.add(moments.brushing_past(self.scenery.sprite("monster")), heard.at, seconds)
        elif heard.side:
            self.moments.add(moments.ripples(MONSTER_ORANGE, 1), heard.at.step(heard.side), seconds)
        yield from self.shake(seconds) if heard.sound in (Sound.FUR, Sound.BREATH) else iter([Beat(seconds)])

    def breathe(self, tile: Tile, warns: bool = False) -> None:
        if place := self.view.known.get(tile):
            self.breeze.blow(place, warns)

    def _speak_up(self, color: str, words: str) -> Animation:
        name = color.capitalize()
        self.tell(f"{team_sentences.SPEAKS_UP(name=name)} {words}", caption=f"{name}: \u201c{words}\u201d")
        self.bubble = (color, words)
        yield Beat(0.6)
        yield from self.told()

    def turn_over(self) -> Animation:
        yield Beat(0.7, lambda progress: setattr(self, "turned", smooth(progress)))

    def sound(self, name: str) -> None:
        self.app.audio.play(f"cavegame/{name}")

    def _lead_up_to(self, event: PublicEvent) -> Animation:
        """What must be seen before the cards and the map change."""
        match event:
            case events.RolledForOrder(color, pips) | events.Rolled(color, pips):
                for_order = isinstance(event, events.RolledForOrder)
                by = self.view.player(color).at if for_order or not self.is_in_play else None
                yield from self.throw(pips, TEAM_COLORS[color], for_order or color in self.bots, by)
            case events.MonsterRolled(pips):
                yield from self.throw(pips, MONSTER_ORANGE)
            case events.Walked(color, path):
                self.breeze.stop()
                self.finger, self.is_rolling = None, False
                yield from self.pieces[color].walk(
                    path, 0.08 if color in self.bots else 0.12, lambda tile: self.sound("step")
                )
            case events.Put(color, place, cause):
                yield from self._carry_off(self.pieces[color], place.tile, cause)
            case events.Escaped(color) | events.WentOut(color):
                self.sound("escape" if isinstance(event, events.Escaped) else "out")
                self.particles.add(self.pieces[color].tile, TEAM_COLORS[color])
                if isinstance(event, events.Escaped):
                    self.moments.add(moments.daylight, self.pieces[color].tile, 1.6)
                yield from self.pieces[color].fade(0, 0.6)
                del self.pieces[color]

    def _carry_off(self, piece: Piece, to: Tile, cause: Cause | Kind) -> Animation:
        if cause in _PUT_SOUNDS:
            self.sound(_PUT_SOUNDS[cause])
        if cause in (Kind.PIT, Cause.RESCUE):
            yield from piece.leap(to, 0.35, 0.5)
            return
        if cause in _WHIRLS and (trap := self.finger):
            self.moments.add(moments.whirl(_WHIRLS[cause]), trap, 0.7)
            self.finger = None
            yield from piece.leap(trap, 0.2, 0.3)
        if cause is Kind.RESTART:
            self.keep_in_view(to)
            yield from piece.leap(to, 0.5, 1.4)
        else:
            yield from piece.fade(0, 0.25)
            piece.put(to)

    def _follow(self, event: PublicEvent) -> Animation:
        match event:
            case events.RolledForOrder(color, pips):
                self.order_rolls[color] = pips
                yield Beat(0.2)
            case events.BoardTurned():
                self.sound("begin")
                yield Beat(0.4)
                self.order_rolls = {}
            case events.TurnBegan(color):
                self.finger, self.die.number, self.die.color = None, 0, TEAM_COLORS[color]
                self.is_rolling = True
                self.lift_die()
                if color in self.bots:
                    self.keep_in_view(self.view.player(color).at)
                    yield Beat(0, hold=lambda: self.camera.moving)  # So that its die lands in view.
                else:
                    self.look_at(self.view.player(color).at)
                    self.sound("turn")
            case events.Felt() | events.FeltMonster():
                yield from self._feel(event)
            case events.MadeNoise(color, tile, is_trap):
                self.moments.add(moments.ripples(NOISE_YELLOW, 4 if is_trap else 2.2), tile)
                if not is_trap:
                    textures.sound(
                        self.app, textures.CLATTER, volume=_BOT_VOLUME if color in self.bots else 1
                    )
            case events.Put(color, place, cause):
                self.finger = None
                self.keep_in_view(place.tile)
                if cause in _WHIRLS:
                    self.moments.add(moments.ripples(_WHIRLS[cause], 1), place.tile, 0.6)
                elif cause in (Kind.PIT, Cause.CAPTURE):
                    self.moments.add(
                        moments.dust if cause is Kind.PIT else moments.slamming_bars, place.tile, 0.7
                    )
                yield from self.pieces[color].fade(1, 0.35)
            case events.Hurt(color):
                self.sound("hurt")
                self.particles.add(self.pieces[color].tile, theme.DANGER, "-1 token")
                yield from self.shake()
            case events.Freed(color, cause):
                self.sound("climb" if cause is Cause.CLIMB else "freed")
                yield from self.pieces[color].leap(self.pieces[color].tile, 0.35, 0.3)
            case events.Waited():
                self.sound("wait")
                yield Beat(0.35)
            case events.Captured(color):
                yield from self._capture(color)
            case events.Escaped(color) if color not in self.bots and self.view.in_cave:
                yield from self._cheer(color)
            case events.Used(color, ability, target):
                self.sound(ability)
                if self.view.player(color).ability is Ability.MIRROR:
                    self.sound(Ability.MIRROR)
                self.particles.add(
                    target if isinstance(target, Tile) else self.pieces[color].tile, TEAM_COLORS[color]
                )
                yield Beat(0.6)
            case events.Rolled(color) if color not in self.bots:
                self.bubble = None
            case events.MonsterTurnBegan():
                self.die.number, self.bubble = 0, None
                self.lift_die()
            case events.MonsterRolled():
                yield Beat(0.3)
            case events.MonsterMoved() if not self.view.hearing:
                self.sound("monster")  # The same sound and the same pause, wherever it goes.
                yield Beat(0.55)
            case events.MonsterTrapped() | events.MonsterGrowled() | events.MonsterThreatens():
                self.sound("beartrap" if isinstance(event, events.MonsterTrapped) else "fur")
                yield Beat(0.6)
            case events.OvertimeBegan():
                self.sound("overtime")
                self.app.notices.show(sentences.OVERTIME())
            case events.Ended(outcome):
                self.sound("won" if outcome.won else "lost")
                for player in self.view.players:
                    if outcome.won and player.status is Status.ESCAPED:
                        self.moments.add(moments.sunburst, player.at, 1.2)
                yield Beat(0.7)

    def _feel(self, event: events.Felt | events.FeltMonster) -> Animation:
        tile = event.tile if isinstance(event, events.FeltMonster) else event.place.tile
        way, human = self._way_to(tile), event.color not in self.bots
        self.keep_in_view(tile)
        self.lift_die()  # It may lie on this very tile.
        if isinstance(event, events.FeltMonster):
            self.breeze.stop()
            self._touch(event.color, textures.FUR, way)
            yield from self.shake(0.45)
            return
        self.finger = tile
        kind = Kind.PATH if event.disarmed else event.place.kind
        looks, texture = looks_of(kind), textures.TEXTURES[kind]
        if event.teammates and event.place.kind is not Kind.PATH:
            textures.sound(self.app, textures.TEAMMATE, way)
        elif event.teammates:
            texture = textures.TEAMMATE
        self._touch(event.color, texture, way)
        if looks.flourish:
            self.moments.add(moments.FLOURISHES[looks.flourish], tile, 0.9)
        if looks.shout:
            self.particles.add(tile, theme.TEXT, looks.shout())
        if kind.is_trap:
            self.breeze.stop()
            yield from self.shake(0.45)
        elif human and (turn := self.view.turn):
            self.breathe(tile, warns=self.view.next_feel_is_loud and turn.spent == QUIET_FEELS)
        else:
            yield Beat(0.14)

    def _touch(self, color: str, texture: textures.Texture, way: Direction) -> None:
        if color in self.bots:
            textures.sound(self.app, texture, way, _BOT_VOLUME)
        else:
            textures.touch(self.app, texture, way, self.pad_of(color))

    def _way_to(self, tile: Tile) -> Direction:
        turn = self.view.turn
        assert turn, "only a player feels"
        origins = [self.finger, *reversed(turn.felt), self.view.player(turn.color).at]
        return next(way for origin in origins if origin for way in COMPASS if origin.step(way) == tile)

    def _cheer(self, color: str) -> Animation:
        tile = self.view.player(color).at
        self.app.rumble(Rumble(0.3, 0.6, 0.4), self.pad_of(color))
        self.moments.add(moments.sunburst, tile, 1.4)
        for way in COMPASS:
            self.particles.add(tile.step(way), theme.AMBER if way.down else TEAM_COLORS[color])
            yield Beat(0.35)

    def _capture(self, color: str) -> Animation:
        tile = self.pieces[color].tile
        self.keep_in_view(tile)
        self.sound("captured")
        if color not in self.bots:
            self.app.rumble(Rumble(1, 1, 0.8), self.pad_of(color))
        self.moments.add(moments.pounce(self.scenery.sprite("monster")), tile, 1.2)
        yield Beat(0.3)
        yield from self.shake(0.8)
