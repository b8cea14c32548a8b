"""The finger, by key, drag and stick, and the free cursor that goes over what the team remembers."""

from collections.abc import Callable, Collection, Sequence

from pygame import FRect, Vector2

from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.tiles import Kind, Place
from cavegame.team import advice, narration
from cavegame.team import sentences as team_sentences
from cavegame.team.finger import Finger, Refusal, Response, Slide, Thud
from cavegame.team.trace import Grain, Scrape, Trace
from cavegame.ui import controls, sentences
from cavegame.ui.board import signs, textures
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.turn_die import draw_die_and_feels
from cavegame.ui.colors import NOISE_YELLOW, TEAM_COLORS
from cavegame.ui.play import dark
from cavegame.ui.play.prompts import Prompt
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.moves import Move
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.camera import bounds
from engine.ui.board.marks import mark_cursor, mark_route
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import MIDDLE, Canvas

_CLICK_SLOP = 8  # A button that goes up within this distance of where it went down was a click.
_DEAD_ZONE = 0.4
_STICK_SPEED = 2.4  # Tiles in a second.
_STICK_HEAD_START = 0.3  # Tiles, so that a flick is enough for one feel.
_CORNERS = "M16 34V16H34M66 16H84V34M84 66V84H66M34 84H16V66"


class FingerController:
    def __init__(
        self,
        app: App,
        board_view: TeamBoardView,
        play: Callable[[list[Move]], None],
        say: Callable[[str, theme.Color], None],
    ) -> None:
        self._app, self._board_view, self._play, self._say = app, board_view, play, say
        self._finger = Finger(board_view.view)
        self._trace = Trace(self._finger)
        self._pressed: Pointer | None = None  # Where the button went down, while a stroke lasts.
        self._is_dragging = self._is_steering = False
        self._stick_was_centred = False  # One that is still held from before must not feel by itself.
        self.blind = False
        self.is_out = False  # Someone at the screen is feeling.
        self.review: Tile | None = None

    def ready(self, feeling: bool) -> None:
        self.is_out = feeling
        self._finger.follow(self._board_view.remembered)
        self._board_view.finger = self._finger.tile if feeling else None

    def follow(self, told: Sequence[Event]) -> None:
        """A move was made. A trap or the monster ends the stroke."""
        self.is_out, self.review = self.finger_is_where_expected(told), None
        if not self.is_out:
            self._pressed, self._stick_was_centred, self._is_steering = None, False, False
            self._trace.lift()

    @property
    def can_move(self) -> bool:
        finger, turn = self._finger, self._finger.view.turn
        return self.is_out and bool(
            turn and (finger.tile != finger.piece or turn.displaced or finger.cornered)
        )

    @property
    def cornered(self) -> bool:
        return self.is_out and self._finger.cornered

    def finger_is_where_expected(self, last: Sequence[Event]) -> bool:
        """After a roll or a plain feel, but not after a trap or the monster."""
        return self.is_out and all(
            isinstance(event, events.Rolled | events.Felt | events.MadeNoise | events.ClockSet)
            for event in last
        )

    # Feeling.

    def push(self, way: Direction, held_down: bool, running: bool) -> None:
        finger = self._finger
        self._respond(finger.run(way) if running and not held_down else finger.push(way, held_down), way)

    def confirm(self) -> None:
        self._respond(self._finger.confirm())

    def point(self, pointer: Pointer) -> None:
        """A drag traces. A click acts when the button goes up, as only then is it known to be no drag."""
        pressed, camera = self._pressed, self._board_view.camera
        if pointer.gesture is Gesture.CLICK:
            self._pressed, self._is_dragging = pointer, False
        elif pressed and pointer.gesture is Gesture.DRAG:
            moved = Vector2(pointer.by)
            if not self._is_dragging:
                moved = Vector2(pointer.at) - pressed.at
                if moved.length() < _CLICK_SLOP:
                    return
                self._is_dragging = True
                if not self.blind:
                    self._finger.rest_on(camera.tile_at(pressed.at))
                    self._board_view.finger = self._finger.tile
            self._drag(moved / (dark.TILE if self.blind else camera.size))
        elif pressed and pointer.gesture is Gesture.RELEASE:
            self._pressed = None
            self._trace.lift()
            if not self._is_dragging and not pressed.double:
                self._click(pressed.at)

    def steer(self, seconds: float) -> None:
        """Every frame: the stick of whoever is feeling moves the finger."""
        tilt = self._app.pads.stick(self._pad)
        if tilt.length() < _DEAD_ZONE:
            if self._is_steering:
                self._trace.lift()
                self._app.redraw()
            self._stick_was_centred, self._is_steering = True, False
        elif self._stick_was_centred:
            way = Vector2(tilt.x, 0) if abs(tilt.x) > abs(tilt.y) else Vector2(0, tilt.y)
            head_start = 0 if self._is_steering else _STICK_HEAD_START
            self._is_steering, self._app.idle = True, 0
            self._drag(way * (_STICK_SPEED * min(seconds, 0.1) + head_start))

    def _drag(self, by: Vector2) -> None:
        for touch, way in self._trace.drag(by.x, by.y):
            if isinstance(touch, Grain | Scrape):
                texture = textures.GRAIN if isinstance(touch, Grain) else textures.SCRAPE
                textures.touch(self._app, texture, way, self._pad)
                continue
            self._app.speech.hush()
            self._respond(touch, way)
            if not self.is_out:
                return

    def _click(self, at: Point) -> None:
        camera = self._board_view.camera
        if not self.blind:
            self._respond(self._finger.click(camera.tile_at(at)))
            return
        right, down = (round(part / dark.TILE) for part in Vector2(at) - dark.tile_centre(camera.viewport))
        if Direction(right, down) in COMPASS:
            self.push(Direction(right, down), False, False)
        elif not right and not down:
            self.confirm()

    @property
    def _pad(self) -> int | None:
        turn = self._board_view.view.turn
        return self._board_view.pad_of(turn.color) if turn else None

    def _respond(self, response: Response, way: Direction = textures.NO_WAY) -> None:
        self._say("", theme.MUTED)
        match response:
            case Thud():
                textures.touch(self._app, textures.ROCK, way, self._pad)
                if self._board_view.wordy:
                    self._app.speech.say(sentences.BUMPED_ROCK())
            case Slide(tile):
                self._board_view.finger = tile
                self._board_view.keep_in_view(tile)
                self._board_view.breathe(tile)
                textures.touch(self._app, textures.FELT_ALREADY, way, self._pad)
                if self._board_view.wordy:
                    self._app.speech.say(self.under_finger())
            case Refusal(why):
                self._app.audio.play("ui/refuse")
                self._say(why, theme.DANGER)
            case moves:
                self._play(moves)

    # The review cursor.

    def reviews(self, press: Press) -> bool:
        """Whether the press was for the review cursor."""
        view = self._board_view.remembered
        if self.review is None:
            if press.intent != controls.REVIEW:
                return False
            self.review = (
                self._finger.tile
                if self.is_out
                else view.player(view.turn.color).at
                if view.turn
                else view.start
            )
            self._say(
                narration.joined(sentences.REVIEWING(), narration.describe(view, self.review)), theme.TEXT
            )
        elif press.direction:
            self._step_review(self.review, press.direction)
        elif press.intent in (controls.REVIEW, intents.CONFIRM):
            self.review = None
            self._say(sentences.BACK_IN_GAME(), theme.MUTED)
        else:
            return False
        return True

    def _step_review(self, tile: Tile, way: Direction) -> None:
        view, target = self._board_view.remembered, tile.step(way)
        if not bounds(view.known).inflate(2, 2).collidepoint(target.column + 0.5, target.row + 0.5):
            self._say(sentences.MAP_ENDS(), theme.MUTED)
            return
        self.review = target
        self._board_view.keep_in_view(target)
        place = view.known.get(target)
        textures.touch(self._app, textures.TEXTURES[place.kind] if place else textures.FELT_ALREADY, way)
        self._say(narration.describe(view, target), theme.TEXT)

    # Words.

    @property
    def tile(self) -> Tile:
        return self._finger.tile

    @property
    def _place(self) -> Place | None:
        finger = self._finger
        on_monster = finger.tile == finger.view.monster_felt and finger.tile != finger.piece
        return None if on_monster else finger.view.known.get(finger.tile)

    @property
    def _open_sides(self) -> Collection[Tile]:
        return self._place.open_sides if self._place else ()

    def under_finger(self) -> str:
        view, place = self._finger.view, self._place
        if place is None:
            return sentences.ON_MONSTER()
        if place.tile == self._finger.piece:
            what = sentences.ON_OWN_PIECE()
        elif place.kind.is_trap and place.tile in view.made_safe:
            what = team_sentences.FOUND_DISARMED
        else:
            what = place.kind.row.found()
        return narration.joined(what, narration.sides(place))

    def where(self) -> str:
        view, place = self._finger.view, self._place
        unfelt = narration.unfelt_sides(view, place) if place else ""
        return narration.joined(
            self.under_finger(), unfelt, narration.feels_left(view.turn.feels if view.turn else 0)
        )

    def begin(self) -> str:
        """Lets the open sides be heard, and gives whatever must be said besides."""
        finger = self._finger
        self._board_view.breathe(finger.tile)
        if not finger.in_reach():
            return f"{self.headline()} {self._app.controls.how_to(*sentences.GO_ON_KEY)}"
        place = self._place
        if place and self._board_view.wordy:
            return narration.joined(
                sentences.FEEL(), narration.sides(place), narration.unfelt_sides(finger.view, place)
            )
        return team_sentences.DRAUGHT if place and place.draught else ""

    def headline(self) -> str:
        finger = self._finger
        if not self.is_out or not finger.view.turn:
            return ""
        if finger.cornered:
            return sentences.CORNERED()
        if not finger.in_reach():
            return sentences.MOVE_NOW() if finger.view.turn.felt else sentences.ONLY_STAY()
        if any(advice.may_be_a_trap(finger.view, tile) for tile in self._open_sides):
            return sentences.TRAP_IS_NEAR()
        if finger.view.next_feel_is_loud:
            return sentences.LOUD_OR_MOVE()
        return sentences.FEEL_OR_MOVE() if finger.view.turn.felt else sentences.FEEL_IN_THE_DARK()

    def prompt(self) -> Prompt:
        finger = self._finger
        stays = finger.view.turn and finger.view.turn.displaced and finger.tile == finger.piece
        return Prompt(self.headline(), sentences.STAY_HERE() if stays else sentences.MOVE_HERE())

    def remark(self, pointed_at: Tile | None) -> str:
        finger, turn = self._finger, self._finger.view.turn
        if pointed_at is None or not self.is_out or not turn:
            return self._board_view.explain(pointed_at) if pointed_at else ""
        words = self._board_view.explain(pointed_at)
        if pointed_at in turn.felt:
            return f"Click to move here. {words}"
        if way := finger.way_to(pointed_at):
            return f"Click to feel here{', loudly' if len(way) > finger.quiet_feels and turn.feels else ''}. {words}"
        return words if pointed_at in finger.view.known else signs.explain(finger.view, pointed_at)

    # Drawing.

    def draw_under(self, canvas: Canvas) -> None:
        """Each spent pip lies on the tile that it felt, which is one to move to."""
        camera, turn = self._board_view.camera, self._board_view.view.turn
        if turn and self._board_view.is_rolling:
            for tile in turn.felt:
                place = self._board_view.view.known.get(tile)
                aside = 0 if place and place.kind is Kind.PATH else 0.36  # Clear of what stands there.
                pip = centred(camera.centre(tile) + Vector2(aside * camera.size), camera.size * 0.24)
                canvas.panel(pip, TEAM_COLORS[turn.color], theme.NIGHT, camera.size, 2.5)
        for tile in sorted(self._finger.in_reach()) if self.is_out and turn else ():
            self._mark_in_reach(canvas, tile)

    def draw(self, canvas: Canvas, pointed_at: Tile | None) -> None:
        camera, finger, turn = self._board_view.camera, self._finger, self._board_view.view.turn
        if self.is_out and turn:
            if pointed_at and turn.feels and (path := finger.way_to(pointed_at)):
                mark_route(
                    canvas, camera, path, NOISE_YELLOW if len(path) > finger.quiet_feels else theme.TEXT
                )
            if pointed_at in (*turn.felt, *finger.in_reach()) and pointed_at:
                mark_cursor(canvas, camera.box(pointed_at))
        tip = self._board_view.finger
        if tip and turn and (self.is_out or turn.color in self._board_view.bots):
            on_piece = tip == self._board_view.view.player(turn.color).at
            at = Vector2((0.42, 0.44) if on_piece else (0.08, 0.3)) + self._trace.tip
            size = camera.size * (0.36 if on_piece else 0.56)
            canvas.sprite("cavegame/finger", centred(camera.centre(tip) + at * camera.size, size))
        if self.review:
            mark_cursor(canvas, camera.box(self.review), theme.GOOD)

    def _mark_in_reach(self, canvas: Canvas, tile: Tile) -> None:
        view, box = self._finger.view, self._board_view.camera.box(tile)
        is_risky, is_loud = advice.may_be_a_trap(view, tile), view.next_feel_is_loud
        color = theme.DANGER if is_risky else NOISE_YELLOW if is_loud else theme.TEXT
        canvas.outline(box, _CORNERS, color, 3.5)
        if is_risky:
            canvas.sprite("ui/warning", box.scale_by(0.4))
        elif is_loud:
            canvas.sprite("cavegame/noise", box.scale_by(0.3))
        elif tile not in view.known and tile not in view.made_safe:
            canvas.text("?", box, theme.Style(round(box.width * 0.34), "bold"), color, MIDDLE)

    def draw_in_the_dark(self, canvas: Canvas, rect: FRect, said: str, headline: str = "") -> None:
        """`said` answers the last key. The headline stands in until this turn has a caption of its own."""
        stand_in = headline if self._board_view.caption_is_old else ""
        lines = [*self._board_view.captions, self.under_finger() if self.is_out else stand_in, said]
        view = self._board_view.view
        *earlier, latest = [narration.named(line, view) for line in lines if line][-4:] or [
            sentences.LISTEN()
        ]
        if self._board_view.news:  # It lies where the earliest would be.
            earlier = earlier[-1:]
        dark.draw(canvas, rect, earlier, latest)
        if self.is_out and (place := self._place):
            dark.draw_tile(canvas, rect, self._board_view.scenery, view, place, Vector2(self._trace.tip))
        if (view.turn or view.monster_roll) and self._board_view.die.number:
            beside = dark.tile_centre(rect) - Vector2(dark.TILE * 2.6, theme.PADDING)
            draw_die_and_feels(canvas, beside, dark.TILE, self._board_view.die, view)
        heard = narration.worth_telling(view.heard, [view.turn.color] if view.turn else [])
        when = "Earlier: " if view.heard_is_old else ""
        dark.draw_heard(
            canvas,
            rect,
            [(each.sound, when + narration.named(narration.hears(each), view)) for each in heard],
        )
