"""The cave as the team knows it. It is handed public events alone, so nothing that it draws or plays can leak."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from cavegame.rules import events
from cavegame.rules.events import Cause, Event, PublicEvent, told_to_team
from cavegame.rules.party import Ability, Status
from cavegame.rules.tiles import Kind
from cavegame.team import narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import modes, sentences
from cavegame.ui.board import ground, textures
from cavegame.ui.modes import MONSTER_ORANGE, TEAM_COLORS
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
_DRAUGHT = "M8 34H58C82 34 80 6 62 12M8 56H76C98 56 96 84 76 78M20 78H48"


class TeamBoardView(BoardView[View, Event]):
    def __init__(self, app: App, view: View, bots: Sequence[str] = ()) -> None:
        super().__init__(app, Camera(least=44, most=104))
        self.bots = bots
        self.captions_everything = False
        self.pad_of: Callable[[str], int | None] = lambda color: None
        self.finger: Tile | None = None  # Where the next feel comes from, so that its direction can be heard.
        self.order_rolls: dict[str, int] = {}
        self.bubble: tuple[str, str] | None = None  # Who last spoke up, and what they said.
        self.turned = 1.0  # From edge-on to flat, while the board is being turned over.
        self.pieces: dict[str, Piece] = {}
        self._chalked: tuple[View, str, View] | None = None
        self._ground = ground.FeltGround(view)
        self.show(view)

    def set_to(self, view: View, history: Sequence[Event]) -> None:
        self.show(view)
        recent = told_to_team(history[-80:])
        self.captions.clear()
        self.die.number, self.bubble, self.finger = 0, None, None
        for event in recent:
            # A feel's sentence needs the view of its own moment, and the map shows it anyway.
            if not isinstance(event, events.Felt) and (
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
            player.color: Piece(f"cavegame/explorer-{player.color}", player.at) for player in view.in_cave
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
        return centred(known.center, (known.width + 5) // 2 * 2 + 1, (known.height + 3) // 2 * 2 + 1)

    def look_at(self, tile: Tile) -> None:
        self.camera.frame(self.subject(), tile)

    def keep_in_view(self, tile: Tile) -> None:
        self.camera.keep_in_view(self.subject(), tile, margin=1.3)

    def explain(self, tile: Tile) -> str:
        return narration.describe(self.chalked, tile)

    # Cues.

    def present(self, happened: Sequence[Event]) -> Cue:
        for event in told_to_team(happened):
            yield from self.present_public(event)
        yield from self.told()

    def present_public(self, event: PublicEvent) -> Cue:
        if isinstance(event, events.Spoke):
            yield from self._speak_up(event.color, event.words)
            return
        yield from self._lead_up_to(event)
        self.view = self.view.after(event)
        full = self.app.settings[preferences.DETAIL] == "full"
        words = narration.tell(event, self.view, self.bots, full)
        if isinstance(event, events.Felt) and event.place.kind is Kind.PATH and not self.captions_everything:
            self.app.speech.say(words)  # The map shows it, and in the log it would crowd out what matters.
        elif isinstance(event, events.TurnBegan) and not (full and event.color in self.bots):
            self.captions.append(words)  # The prompt is about to say whose turn it is.
        else:
            self.tell(words)
        if isinstance(event, events.Rolled) and not words:
            self.captions.append(narration.tell(event, self.view))  # Too slow to say, but quick to read.
        yield from self._follow(event)
        if words and not isinstance(event, events.Felt):
            yield from self.told()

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
                yield from self.throw(pips, TEAM_COLORS[color], quickly=color in self.bots)
            case events.MonsterRolled(pips):
                yield from self.throw(pips, MONSTER_ORANGE)
            case events.Walked(color, path):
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
                yield from self.pieces[color].fade(0, 0.6)
                del self.pieces[color]

    def _follow(self, event: PublicEvent) -> Cue:
        match event:
            case events.RolledForOrder(color, pips):
                self.order_rolls[color] = pips
                yield Beat(0.3)
            case events.BoardTurned():
                self.sound("begin")
                yield from self.turn_over()
                self.order_rolls = {}
            case events.TurnBegan(color):
                self.finger, self.die.number, self.die.color = None, 0, TEAM_COLORS[color]
                self.look_at(self.view.player(color).at)
                if color not in self.bots:
                    self.sound("turn")
            case events.Felt() | events.FeltMonster():
                yield from self._feel(event)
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
            case events.MonsterMoved():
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
                yield Beat(0.7)

    def _feel(self, event: events.Felt | events.FeltMonster) -> Cue:
        tile = event.tile if isinstance(event, events.FeltMonster) else event.place.tile
        way, human = self._way_to(tile), event.color not in self.bots
        self.keep_in_view(tile)
        if isinstance(event, events.FeltMonster):
            textures.touch(self.app, textures.FUR, way, self.pad_of(event.color), human)
            yield from self.shake(0.45)
            return
        self.finger = tile
        kind = event.place.kind
        texture = textures.TEXTURES[Kind.PATH if event.disarmed else kind]
        if event.teammates and kind is not Kind.PATH:
            textures.touch(self.app, textures.TEAMMATE, way, rumbles=False)
        elif event.teammates:
            texture = textures.TEAMMATE
        textures.touch(self.app, texture, way, self.pad_of(event.color), human)
        if kind.is_trap and not event.disarmed:
            yield Beat(0.45)
        elif not human:
            yield Beat(0.1)

    def _way_to(self, tile: Tile) -> Direction:
        turn = self.view.turn
        assert turn, "only a player feels"
        origins = [self.finger, *reversed(turn.felt), self.view.player(turn.color).at]
        return next(way for origin in origins if origin for way in COMPASS if origin.step(way) == tile)

    def _capture(self, color: str) -> Cue:
        monster = self.pieces["monster"] = Piece("cavegame/monster", self.pieces[color].tile)
        self.keep_in_view(monster.tile)
        self.sound("captured")
        if color not in self.bots:
            self.app.rumble(Rumble(1, 1, 0.8), self.pad_of(color))
        yield from monster.leap(monster.tile, 0.3, 0.6)
        yield from self.shake(0.5)
        yield from monster.fade(0)
        del self.pieces["monster"]

    # Drawing.

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        super().draw(canvas, rect, marks)
        if self.turned < 1 and not self.app.still:
            canvas.tilt(rect, self.turned)

    def draw_ground(self, canvas: Canvas) -> None:
        view, camera = self.chalked, self.camera
        board = self._ground
        board.follow(view, canvas.high_contrast)
        gloom = partial(canvas.backdrop, "cavegame/backdrop", brightness=0.55)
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
            canvas.light(camera.point(mover.position), camera.size * 2.2, (110, 70, 20))

    def draw_monster(self, canvas: Canvas) -> None:
        if tile := self.view.monster_felt:
            canvas.glow(self.camera.centre(tile), self.camera.size, (110, 40, 0))
            Piece("cavegame/monster", tile).draw(canvas, self.camera, self.time)

    def draw_pieces(self, canvas: Canvas) -> None:
        view, camera = self.view, self.camera
        mover = view.turn.color if view.turn else ""
        self.draw_monster(canvas)
        explorers = {color: piece for color, piece in self.pieces.items() if color in TEAM_COLORS}
        for color, piece in sorted(
            explorers.items(), key=lambda item: (item[1].position.y, item[0] == mover)
        ):
            huddle = [other for other, near in explorers.items() if near.position == piece.position]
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
        if monster := self.pieces.get("monster"):
            monster.draw(canvas, camera, self.time, 1.3)
        if self.time:
            effects.dust(canvas, camera.viewport, self.time)
        if self.bubble and (speaker := self.pieces.get(self.bubble[0])):
            tip = camera.point(speaker.position - (0, 0.6))
            effects.bubble(canvas, tip, self.bubble[1], TEAM_COLORS[self.bubble[0]], camera.viewport)
