"""The cave as the team knows it. It is handed public events alone, so nothing that it draws or plays can leak."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from cavegame.rules import events
from cavegame.rules.events import Cause, Event, PublicEvent, told_to_team
from cavegame.rules.party import Ability, Status
from cavegame.rules.sounds import QUIET_FEELS, Sound
from cavegame.rules.tiles import Kind
from cavegame.team import advice, narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import modes, sentences
from cavegame.ui.board import ground, moments, signs, textures
from cavegame.ui.board.themes import CAVERN, CaveTheme
from cavegame.ui.modes import MONSTER_ORANGE, NOISE_YELLOW, TEAM_COLORS
from engine.core.grid import COMPASS, Direction, Tile
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, bounds
from engine.ui.board.marks import Marks
from engine.ui.board.piece import Piece
from engine.ui.input.pads import Rumble
from engine.ui.layout import centred
from engine.ui.render import effects
from engine.ui.render.canvas import Canvas
from engine.ui.render.timeline import Beat, Cue, smooth

_HUDDLES = {
    2: ((-0.2, 0), (0.2, 0)),
    3: ((-0.25, -0.08), (0.25, -0.08), (0, 0.16)),
    4: ((-0.22, -0.14), (0.22, -0.14), (-0.22, 0.2), (0.22, 0.2)),
}
_PUT_SOUNDS = {Cause.HOLE: "warp", Cause.RESTART: "restart", Cause.PIT: "fall", Cause.RESCUE: "rescue"}
_HEARD_SECONDS = {Sound.FUR: 1.6, Sound.BREATH: 1.2, Sound.FOOTSTEPS: 0.9, Sound.RUMBLE: 0.5}
_BOT_VOLUME = 0.4  # So that one's own finger stands out.
_MONSTERS_DIE = 128
_DRAUGHT = "M8 34H58C82 34 80 6 62 12M8 56H76C98 56 96 84 76 78M20 78H48"


class TeamBoardView(BoardView[View, Event]):
    def __init__(self, app: App, view: View, bots: Sequence[str] = (), scenery: CaveTheme = CAVERN) -> None:
        super().__init__(app, Camera(least=74, most=136))
        self.bots, self.scenery = bots, scenery
        self.moments, self.breeze = moments.Moments(), textures.Breeze(app)
        self.pad_of: Callable[[str], int | None] = lambda color: None
        self.finger: Tile | None = None  # Where the next feel comes from, so that its direction can be heard.
        self.order_rolls: dict[str, int] = {}
        self.bubble: tuple[str, str] | None = None  # Who last spoke up, and what they said.
        self.news: list[tuple[str, theme.Color]] = []  # Too big to miss, so it stays until a person plays on.
        self.caption_is_old = False  # The last one is from an earlier turn.
        self.turned = 1.0  # From edge-on to flat, while the board is being turned over.
        self.pieces: dict[str, Piece] = {}
        self._chalked: tuple[View, str, View] | None = None
        self._ground = ground.FeltGround(scenery, view)
        self.show(view)

    def set_to(self, view: View, history: Sequence[Event]) -> None:
        self.show(view)
        recent = told_to_team(history[-80:])
        self.captions.clear()
        self.die.number, self.bubble, self.finger = 0, None, None
        self.news, self.caption_is_old = [], True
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

    def show(self, view: View) -> None:
        self.view = view
        self.pieces = {
            player.color: Piece(self.scenery.sprite(player.color), player.at) for player in view.in_cave
        }
        self.look_at(view.player(view.turn.color).at if view.turn else view.players[0].at)
        self.camera.arrive()

    @property
    def chalked(self) -> View:
        """The view, less whatever the chalk setting lets the team forget."""
        chalk = self.app.settings[modes.CHALK]
        if not self._chalked or self._chalked[0] is not self.view or self._chalked[1] != chalk:
            self._chalked = (self.view, chalk, modes.as_chalked(self.view, chalk))
        return self._chalked[2]

    @property
    def seating(self) -> Sequence[str]:
        """The order of play, once there is one."""
        return self.view.order or [player.color for player in self.view.players]

    def subject(self) -> FRect:
        known = bounds([*self.chalked.known] or [self.view.start])
        # Grown in strides, so that the map is not drawn anew at another size after every turn.
        return centred(known.center, (known.width + 3) // 2 * 2 + 1, (known.height + 2) // 2 * 2 + 1)

    def look_at(self, tile: Tile) -> None:
        self.camera.frame(self.subject(), tile)

    def keep_in_view(self, tile: Tile) -> None:
        self.camera.keep_in_view(self.subject(), tile, margin=1.8)

    def explain(self, tile: Tile) -> str:
        return narration.describe(self.chalked, tile)

    @property
    def wordy(self) -> bool:
        """Whether the narrator also says what a sound tells. Captions always do."""
        return self.app.settings[preferences.DETAIL] == "full"

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.moments.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.moments.update(seconds * self.app.speed)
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
            case events.Captured() | events.WentOut() if words:
                self.news = [*self.news[-1:], (words, theme.DANGER)]
            case events.Escaped():
                self.news = [*self.news[-1:], (words, theme.GOOD)]
            case events.Rolled(color) | events.Waited(color) if color not in self.bots:
                self.news = []
            case events.MonsterRolled() if all(each.color in self.bots for each in self.view.in_cave):
                self.news = []

    # Cues.

    def present(self, happened: Sequence[Event]) -> Cue:
        for is_heard, run in groupby(happened, lambda event: isinstance(event, events.Heard)):
            if is_heard:
                yield from self._listen(told_to_team(run))
                continue
            for event in run:
                yield from self.present_one(event)
        # A person's finger never waits for the narrator.
        if not any(isinstance(event, events.Felt) and event.color not in self.bots for event in happened):
            yield from self.told()

    def present_one(self, event: Event) -> Cue:
        if not isinstance(event, PublicEvent):
            return
        if isinstance(event, events.Spoke):
            yield from self._speak_up(event.color, event.words)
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

    def _listen(self, happened: Sequence[PublicEvent]) -> Cue:
        """All that is played here follows from `Heard`, so it can be no finer than that."""
        for event in happened:
            self.view = self.view.after(event)
        people = [player.color for player in self.view.players if player.color not in self.bots]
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

    def _hear(self, heard: events.Heard) -> Cue:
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

    def _speak_up(self, color: str, words: str) -> Cue:
        name = color.capitalize()
        self.tell(f"{team_sentences.SPEAKS_UP(name=name)} {words}", caption=f"{name}: \u201c{words}\u201d")
        self.bubble = (color, words)
        yield Beat(0.6)
        yield from self.told()

    def turn_over(self) -> Cue:
        yield Beat(0.7, lambda progress: setattr(self, "turned", smooth(progress)))

    def sound(self, name: str) -> None:
        self.app.audio.play(f"cavegame/{name}")

    def _lead_up_to(self, event: PublicEvent) -> Cue:
        """What must be seen before the cards and the map change."""
        match event:
            case events.RolledForOrder(color, pips) | events.Rolled(color, pips):
                quickly = color in self.bots or isinstance(event, events.RolledForOrder)
                yield from self.throw(pips, TEAM_COLORS[color], quickly, self.view.player(color).at)
            case events.MonsterRolled(pips):
                yield from self.throw(pips, MONSTER_ORANGE)
            case events.Walked(color, path):
                self.breeze.stop()
                self.finger = None
                yield from self.pieces[color].walk(
                    path, 0.08 if color in self.bots else 0.12, lambda tile: self.sound("step")
                )
            case events.Put(color, place, cause):
                if cause in _PUT_SOUNDS:
                    self.sound(_PUT_SOUNDS[cause])
                if cause in (Cause.PIT, Cause.RESCUE):
                    yield from self.pieces[color].leap(place.tile, 0.35, 0.5)
                else:
                    yield from self.pieces[color].fade(0, 0.25)
                    self.pieces[color].put(place.tile)
            case events.Escaped(color) | events.WentOut(color):
                self.sound("escape" if isinstance(event, events.Escaped) else "out")
                self.particles.add(self.pieces[color].tile, TEAM_COLORS[color])
                if isinstance(event, events.Escaped):
                    self.moments.add(moments.daylight, self.pieces[color].tile, 1.6)
                yield from self.pieces[color].fade(0, 0.6)
                del self.pieces[color]

    def _follow(self, event: PublicEvent) -> Cue:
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
            case events.Put(color, place):
                self.finger = None
                self.keep_in_view(place.tile)
                yield from self.pieces[color].fade(1, 0.35)
            case events.Hurt(color):
                self.sound("hurt")
                self.particles.add(self.pieces[color].tile, theme.DANGER, "-1 HP")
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
                self.app.notices.show(sentences.OVERTIME)
            case events.Ended(outcome):
                self.sound("won" if outcome.won else "lost")
                for player in self.view.players:
                    if outcome.won and player.status is Status.ESCAPED:
                        self.moments.add(moments.ripples(theme.GOOD, 5), player.at)
                yield Beat(0.7)

    def _feel(self, event: events.Felt | events.FeltMonster) -> Cue:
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
        kind = event.place.kind
        texture = textures.TEXTURES[Kind.PATH if event.disarmed else kind]
        if event.teammates and kind is not Kind.PATH:
            textures.sound(self.app, textures.TEAMMATE, way)
        elif event.teammates:
            texture = textures.TEAMMATE
        self._touch(event.color, texture, way)
        if kind is Kind.EXIT:
            self.moments.add(moments.daylight, tile)
        if kind.is_trap and not event.disarmed:
            self.breeze.stop()
            self.particles.add(tile, theme.DANGER)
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

    def _cheer(self, color: str) -> Cue:
        tile = self.view.player(color).at
        self.app.rumble(Rumble(0.3, 0.6, 0.4), self.pad_of(color))
        self.moments.add(moments.ripples(theme.GOOD, 5), tile, 1.6)
        for way in COMPASS:
            self.particles.add(tile.step(way), theme.AMBER if way.down else TEAM_COLORS[color])
            yield Beat(0.35)

    def _capture(self, color: str) -> Cue:
        tile = self.pieces[color].tile
        self.keep_in_view(tile)
        self.sound("captured")
        if color not in self.bots:
            self.app.rumble(Rumble(1, 1, 0.8), self.pad_of(color))
        self.moments.add(moments.pounce(self.scenery.sprite("monster")), tile, 1.2)
        yield Beat(0.3)
        yield from self.shake(0.8)

    # Drawing.

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        super().draw(canvas, rect, marks)
        with canvas.clipped(rect):
            self.moments.draw(canvas, self.camera, self.app.still)
            self.draw_monsters_die(canvas, rect)
        if self.turned < 1 and not self.app.still:
            canvas.tilt(rect, self.turned)

    def draw_monsters_die(self, canvas: Canvas, rect: FRect) -> None:
        """Nobody knows where it is, so it throws from the top of the screen."""
        is_waiting = self.die.progress < 1 or self.view.monster_roll
        if self.view.monsters_turn and self.die.number and self.die.color == MONSTER_ORANGE and is_waiting:
            box = centred((rect.centerx, rect.top + _MONSTERS_DIE * 0.5), _MONSTERS_DIE)
            canvas.panel(
                box.inflate(_MONSTERS_DIE * 0.75, -_MONSTERS_DIE * 0.16), theme.NIGHT, MONSTER_ORANGE, 22
            )
            canvas.sprite(self.scenery.sprite("monster"), box.move(-_MONSTERS_DIE * 0.4, 0).scale_by(0.72))
            self.die.draw(canvas, box.move(_MONSTERS_DIE * 0.4, 0))

    def draw_ground(self, canvas: Canvas) -> None:
        view, camera = self.chalked, self.camera
        board = self._ground
        board.follow(view, canvas.high_contrast)
        gloom = partial(self.scenery.draw_gloom, canvas)
        self.tile_map.draw(canvas, camera, board.look, board.version, gloom, fading=True)
        for tile in view.made_safe - view.known.keys():
            canvas.sprite(
                "cavegame/ability-toolkit", centred(camera.centre(tile), camera.size * 0.5), alpha=0.8
            )
        for tile in (tile for tile, place in view.known.items() if place.draught):
            corner = camera.box(tile)
            canvas.outline(
                FRect(corner.x + 3, corner.y + 3, camera.size * 0.32, camera.size * 0.32),
                _DRAUGHT,
                theme.WHITE,
                11,
            )
        if view.turn and (mover := self.pieces.get(view.turn.color)):
            canvas.light(camera.point(mover.position), camera.size * 1.6, self.scenery.lantern)

    def draw_monster(self, canvas: Canvas) -> None:
        if tile := self.view.monster_felt:
            canvas.glow(self.camera.centre(tile), self.camera.size, (110, 40, 0))
            Piece(self.scenery.sprite("monster"), tile).draw(canvas, self.camera, self.time)

    def draw_pieces(self, canvas: Canvas) -> None:
        view, camera = self.view, self.camera
        mover = view.turn.color if view.turn else ""
        self.draw_monster(canvas)
        for color, piece in sorted(
            self.pieces.items(), key=lambda item: (item[1].position.y, item[0] == mover)
        ):
            huddle = [other for other, near in self.pieces.items() if near.position == piece.position]
            offset = _HUDDLES[len(huddle)][huddle.index(color)] if len(huddle) > 1 else (0, 0)
            size, status = 0.98 if len(huddle) == 1 else 0.7, view.player(color).status
            if status is Status.PIT:
                canvas.glow(camera.point(piece.position + offset), camera.size * 0.42, (120, 100, 70))
            if color == mover and piece.presence == 1:
                feet = camera.point(piece.position + offset + (0, size * 0.33))
                ring = centred(feet, camera.size * size * 0.72, camera.size * size * 0.26)
                canvas.panel(ring, TEAM_COLORS[color], TEAM_COLORS[color], camera.size, 2, opacity=0.35)
            piece.draw(canvas, camera, self.time, size * (0.7 if status is Status.PIT else 1), offset)
            if status is Status.JAIL and piece.presence == 1:
                canvas.outline(camera.box(piece.tile), "M22 12V88M41 12V88M59 12V88M78 12V88", theme.MUTED, 4)
        if not view.outcome:
            signs.draw_signs(canvas, camera, view)
        if self.time and not canvas.high_contrast:
            self.scenery.weather(canvas, camera.viewport, self.time)
        stuck = [player.color for player in view.in_cave if player.status is Status.PIT]
        calling = [color for color in stuck if advice.is_calling(view.player(color))]
        calls = dict.fromkeys(calling if len(stuck) < len(view.in_cave) else (), sentences.HELP)
        for color, words in (calls | dict([self.bubble] if self.bubble else [])).items():
            if speaker := self.pieces.get(color):
                tip = camera.point(speaker.position - (0, 0.6))
                effects.bubble(canvas, tip, words, TEAM_COLORS[color], camera.viewport)
