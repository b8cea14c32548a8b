"""The finger on screen and in the ears, and the free cursor that goes over what the team remembers."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.tiles import TILES
from cavegame.team import narration
from cavegame.team.finger import Finger, Refusal, Response, Slide, Thud
from cavegame.ui import controls, sentences
from cavegame.ui.board import textures
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play.prompts import Prompt
from engine.core.grid import COMPASS, Direction, Tile
from engine.core.moves import Move
from engine.ui import preferences, theme
from engine.ui.app import App
from engine.ui.board.camera import bounds
from engine.ui.board.marks import mark_cursor, mark_route
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.layout import Point, Space, centred, inset
from engine.ui.render.canvas import MIDDLE, TOP, Canvas

_ARROWHEADS = {
    Direction(0, -1): "M22 64L50 36L78 64",
    Direction(1, 0): "M36 22L64 50L36 78",
    Direction(0, 1): "M22 36L50 64L78 36",
    Direction(-1, 0): "M64 22L36 50L64 78",
}
_PAD_KEY = 76  # The size of each of the five buttons that stand in for the map when eyes are closed.

_DARK_INSET = 60, 24
_EARLIER_HEIGHT = 120
_LATEST_STYLE = theme.Style(34, "bold")


class FingerController:
    def __init__(
        self,
        app: App,
        board_view: TeamBoardView,
        play: Callable[[list[Move]], None],
        say: Callable[[str, theme.Color], None],
        blind: bool,
    ) -> None:
        self._app, self._board_view, self._play, self._say, self._blind = app, board_view, play, say, blind
        self._finger = Finger(board_view.view)
        self._pad_centre = Vector2()
        self.is_out = False  # Someone at the screen is feeling.
        self.review: Tile | None = None

    def ready(self, feeling: bool) -> None:
        self.is_out = feeling
        self._finger.follow(self._board_view.chalked)
        self._board_view.finger = self._finger.tile if feeling else None

    @property
    def cornered(self) -> bool:
        return self.is_out and self._finger.cornered

    def finger_is_where_expected(self, last: Sequence[Event]) -> bool:
        """After a roll or a plain feel, but not after a trap or the monster."""
        return self.is_out and all(
            isinstance(event, events.Rolled | events.Felt | events.ClockSet) for event in last
        )

    # Feeling.

    def push(self, way: Direction, held_down: bool, running: bool) -> None:
        finger = self._finger
        self._respond(finger.run(way) if running and not held_down else finger.push(way, held_down), way)

    def confirm(self) -> None:
        self._respond(self._finger.confirm())

    def click(self, at: Point) -> None:
        if not self._blind:
            self._respond(self._finger.click(self._board_view.camera.tile_at(at)))
            return
        right, down = (round(part / _PAD_KEY) for part in Vector2(at) - self._pad_centre)
        if Direction(right, down) in COMPASS:
            self.push(Direction(right, down), False, False)
        elif not right and not down:
            self.confirm()

    def _respond(self, response: Response, way: Direction = textures.NO_WAY) -> None:
        turn, full = self._board_view.view.turn, self._app.settings[preferences.DETAIL] == "full"
        pad = self._board_view.pad_of(turn.color) if turn else None
        match response:
            case Thud():
                textures.touch(self._app, textures.ROCK, way, pad)
                self._say(sentences.BUMPED_ROCK if full else "", theme.MUTED)
            case Slide(tile):
                self._board_view.finger = tile
                self._board_view.keep_in_view(tile)
                textures.touch(self._app, textures.FELT_ALREADY, way, pad)
                self._say(self._under_finger(), theme.MUTED)
            case Refusal(why):
                self._app.audio.play("ui/refuse")
                self._say(why, theme.DANGER)
            case moves:
                self._play(moves)

    # The review cursor.

    def reviews(self, press: Press) -> bool:
        """Whether the press was for the review cursor."""
        view = self._board_view.chalked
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
                narration.joined(sentences.REVIEWING, narration.describe(view, self.review)), theme.TEXT
            )
        elif press.direction:
            self._step_review(self.review, press.direction)
        elif press.intent in (controls.REVIEW, intents.CONFIRM):
            self.review = None
            self._say(sentences.BACK_IN_GAME, theme.MUTED)
        else:
            return False
        return True

    def _step_review(self, tile: Tile, way: Direction) -> None:
        view, target = self._board_view.chalked, tile.step(way)
        if not bounds(view.known).inflate(2, 2).collidepoint(target.column + 0.5, target.row + 0.5):
            self._say(sentences.MAP_ENDS, theme.MUTED)
            return
        self.review = target
        self._board_view.keep_in_view(target)
        place = view.known.get(target)
        textures.touch(self._app, textures.TEXTURES[place.kind] if place else textures.FELT_ALREADY, way)
        self._say(narration.describe(view, target), theme.TEXT)

    # Words.

    def _under_finger(self) -> str:
        finger = self._finger
        place = finger.view.known.get(finger.tile)
        if place is None or (finger.tile == finger.view.monster_felt and finger.tile != finger.piece):
            return sentences.ON_MONSTER
        where = sentences.ON_OWN_PIECE if finger.tile == finger.piece else sentences.FELT_ALREADY
        return f"{where} {narration.sides(place)} {narration.unfelt_sides(finger.view, place)}".strip()

    def surroundings(self) -> str:
        finger = self._finger
        place = finger.view.known[finger.tile if finger.tile in finger.view.known else finger.piece]
        if not finger.in_reach():
            return f"{self.headline()} {self._app.controls.how_to(*sentences.GO_ON_KEY)}"
        full = self._app.settings[preferences.DETAIL] == "full"
        unfelt = narration.unfelt_sides(finger.view, place) if full else ""
        return narration.joined(sentences.FEEL, narration.sides(place), unfelt)

    def status(self) -> str:
        turn = self._finger.view.turn
        return f"{self._under_finger()} {narration.feels_left(turn.feels)}" if self.is_out and turn else ""

    def headline(self) -> str:
        finger = self._finger
        if not self.is_out or not finger.view.turn:
            return ""
        if finger.cornered:
            return sentences.CORNERED
        if not finger.in_reach():
            return sentences.MOVE_NOW if finger.view.turn.felt else sentences.ONLY_STAY
        return sentences.FEEL_OR_MOVE if finger.view.turn.felt else sentences.FEEL_IN_THE_DARK

    def prompt(self) -> Prompt:
        finger = self._finger
        stays = (
            self.is_out and finger.view.turn and finger.view.turn.displaced and finger.tile == finger.piece
        )
        if stays:
            return Prompt(self.headline(), sentences.STAY_HERE, key_hint="Stay")
        return Prompt(self.headline(), sentences.MOVE_HERE, key_hint="Move")

    def remark(self, pointed_at: Tile | None) -> str:
        finger = self._finger
        if pointed_at is None:
            place = finger.view.known.get(finger.tile) if self.is_out and not self._blind else None
            return f"Under your finger: {TILES[place.kind].called}. {narration.sides(place)}" if place else ""
        words = self._board_view.explain(pointed_at)
        if self.is_out and finger.view.turn and pointed_at in finger.view.turn.felt:
            return f"Click to move here. {words}"
        return (
            f"Click to feel here. {words}"
            if self.is_out and finger.view.turn and finger.way_to(pointed_at)
            else words
        )

    # Drawing.

    def draw(self, canvas: Canvas, pointed_at: Tile | None) -> None:
        camera, finger, turn = self._board_view.camera, self._finger, self._board_view.view.turn
        if self.is_out and turn:
            for tile in sorted(finger.in_reach()):
                box = camera.box(tile)
                canvas.panel(
                    inset(box, box.width * 0.07), None, theme.AMBER, radius=box.width * 0.14, thickness=2
                )
                if tile not in finger.view.known and tile not in finger.view.made_safe:
                    canvas.text("?", box, theme.Style(round(box.width * 0.4), "bold"), theme.AMBER, MIDDLE)
            if (
                pointed_at
                and finger.view.turn
                and finger.view.turn.feels
                and (path := finger.way_to(pointed_at))
            ):
                mark_route(canvas, camera, path, theme.AMBER)
            if pointed_at in (*turn.felt, *finger.in_reach()) and pointed_at:
                mark_cursor(canvas, camera.box(pointed_at))
        tip = self._board_view.finger
        if tip and turn and (self.is_out or turn.color in self._board_view.bots):
            on_piece = tip == self._board_view.view.player(turn.color).at
            box = centred(
                camera.centre(tip) + Vector2(0.3 if on_piece else 0.12, 0.3) * camera.size, camera.size * 0.62
            )
            canvas.sprite("cavegame/finger", box)
        if self.review:
            mark_cursor(canvas, camera.box(self.review), theme.GOOD)

    def draw_in_the_dark(self, canvas: Canvas, rect: FRect) -> None:
        """No map at all: the narrator's words, and five buttons for a mouse."""
        canvas.fill(rect, theme.BLACK)
        space = Space(inset(rect, *_DARK_INSET))
        self._pad_centre = Vector2(space.bottom(3 * _PAD_KEY).center)
        *earlier, latest = list(self._board_view.captions)[-3:] or [sentences.LISTEN]
        canvas.text("\n".join(earlier), space.top(_EARLIER_HEIGHT), theme.LEAD, theme.MUTED, MIDDLE, down=1)
        canvas.text(latest, space.rest, _LATEST_STYLE, align=MIDDLE, down=TOP)
        ink = theme.AMBER if self.is_out else theme.LINE
        for way, arrowhead in _ARROWHEADS.items():
            key = centred(self._pad_centre + Vector2(way) * _PAD_KEY, _PAD_KEY - theme.GAP)
            canvas.panel(key, theme.NIGHT)
            canvas.outline(key, arrowhead, ink, 9)
        canvas.sprite(
            "cavegame/finger",
            centred(self._pad_centre, _PAD_KEY - theme.PADDING),
            alpha=1 if self.is_out else 0.3,
        )
