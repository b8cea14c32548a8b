"""The board on screen: its ground, its pieces, and a cue for each event."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2

from engine.core.grid import Grid, Tile, column_name
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, whole
from engine.ui.board.piece import Piece
from engine.ui.board.tile_map import TileLook, variant
from engine.ui.input.pads import Rumble
from engine.ui.layout import centred
from engine.ui.render import effects
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.timeline import Beat, Cue
from engine.ui.theme import Color
from monsterchase import narration
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import kind_at

MONSTER_COLORS: tuple[Color, ...] = (
    (255, 128, 128),
    (140, 180, 255),
    (205, 150, 255),
    (235, 185, 110),
    (165, 220, 110),
)
HEART_RED: Color = (255, 110, 125)
_MOONLIGHT: Color = (160, 172, 200)
_GLOWING: Color = (184, 190, 208)
_RIM: Color = (255, 226, 200)
_BORDER = 0.9  # Tiles of room left round the board.
_LEAST_TILE, _MOST_TILE, _LEAST_LABELLED_TILE = 40, 110, 30
_COORDINATE_SIZE, _COORDINATE_OFFSET = (26, 18), 16
_COUNT_BADGE_SIZE, _BADGE_RADIUS = (32, 22), 8


def monster_sprite(monster: int) -> str:
    return f"monsterchase/monster-{monster % len(MONSTER_COLORS) + 1}"


def monster_color(monster: int) -> Color:
    return MONSTER_COLORS[monster % len(MONSTER_COLORS)]


def look(grid: Grid, tile: Tile) -> TileLook:
    ground, sprites = f"monsterchase/ground-{variant(tile, 4)}", kind_at(grid, tile).value.sprites
    if not sprites:
        return TileLook((ground,))
    return TileLook((ground, f"monsterchase/{sprites[variant(tile, len(sprites)) - 1]}"))


class ChaseBoardView(BoardView[State, Event]):
    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app, Camera(least=_LEAST_TILE, most=_MOST_TILE))
        self.board = board
        self.runner = Piece("monsterchase/runner", board.circles[0])
        self.monsters: list[Piece] = []
        self.rolls: dict[int, int] = {}  # Each monster's latest.
        self.round = self.score = 0
        self.spent_heart: Tile | None = None
        self.protected = self._caught = False
        self.roller: int | None = None  # The monster whose die is on the table, if it is not the player's.

    def set_to(self, state: State, history: Sequence[Event]) -> None:
        self._caught = state.phase is Phase.OVER
        self.runner = Piece(
            "monsterchase/runner-caught" if self._caught else "monsterchase/runner", state.player
        )
        self.runner.presence = 0 if state.phase is Phase.START else 1
        self.monsters = [
            Piece(monster_sprite(number), tile, _RIM) for number, tile in enumerate(state.monsters)
        ]
        self.round, self.score = state.round, state.score
        self.spent_heart, self.protected = state.spent_heart, state.protected
        self.rolls, self.roller = {}, None
        self.die.number, self.die.color = state.roll, theme.TEXT
        self.captions.clear()
        self.captions.extend(filter(None, map(narration.tell, history[-24:])))
        self.look_at(state.player)
        self.camera.arrive()

    def look_at(self, tile: Tile) -> None:
        self.camera.frame(whole(self.board.grid).inflate(_BORDER, _BORDER), tile)

    def keep_in_view(self, tile: Tile) -> None:
        self.camera.keep_in_view(whole(self.board.grid).inflate(_BORDER, _BORDER), tile, margin=0.5)

    @property
    def danger(self) -> float:
        """From 0, with no monster near, to 1."""
        gaps = (max(abs(part) for part in piece.position - self.runner.position) for piece in self.monsters)
        return 0 if self._caught else max(0, min(1, (8 - min(gaps, default=8)) / 6))

    def explain(self, tile: Tile) -> str:
        here = [
            narration.monster_name(number) for number, piece in enumerate(self.monsters) if piece.tile == tile
        ]
        if here:
            return f"Here lurks {' and '.join(here[:3])}. Monsters take the shortest way to you, diagonals included."
        return narration.explain(self.board, tile, self.spent_heart)

    # Cues.

    def present(self, happened: Sequence[Event]) -> Cue:
        for event in happened:
            if isinstance(event, events.MonsterMoved) and any(
                isinstance(each, events.Caught) for each in happened
            ):
                yield from self._pounce(event)
                continue
            yield from self._show(event)
            self.tell(narration.tell(event))
            if isinstance(event, events.MonsterMoved) and not event.held_off:
                self.app.speech.say(f"That is {narration.offset(self.runner.tile, event.path[-1])} of you.")
        yield from self.told()

    def _sound(self, name: str, tile: Tile | None = None) -> None:
        pan = 0 if tile is None else max(-0.8, min(0.8, (tile.column - self.runner.tile.column) / 5))
        self.app.audio.play(f"monsterchase/{name}", pan)

    def _show(self, event: Event) -> Cue:
        runner = self.runner
        match event:
            case events.Started(player, monster):
                runner.put(player)
                self.look_at(player)
                self._sound("start")
                yield from runner.fade(1)
                yield from self._arrive(monster)
            case events.RoundBegan(number, spent_heart):
                self.round, self.spent_heart = number, spent_heart
            case events.PlayerRolled(pips):
                self.roller, self.rolls = None, {}
                yield from self.throw(pips)
            case events.Walked(path):
                yield from runner.walk(path, 0.13, lambda tile: self._sound("step"))
                self.look_at(path[-1])
            case events.Dashed(path):
                self._sound("dash")
                self.particles.add(path[0], theme.AMBER)
                yield from runner.leap(path[-1], 0.24, 0.35)
                self.look_at(path[-1])
            case events.Stayed(stuck=True):
                self._sound("stuck")
                yield Beat(0.5)
            case events.Protected(heart):
                self.protected = True
                self._sound("heart")
                self.particles.add(heart, HEART_RED)
                yield Beat(0.2)
            case events.DashOffered():
                self._sound("arrow")
            case events.MonsterRolled(monster, pips):
                self.roller = monster
                yield from self.throw(pips, monster_color(monster))
                self.rolls[monster] = pips
                yield Beat(0.1)
            case events.MonsterMoved(monster, path, held_off):
                yield from self.monsters[monster].walk(path, 0.14, lambda tile: self._sound("stomp", tile))
                if held_off:
                    self._sound("thwarted", path[-1])
                    yield from self.monsters[monster].lunge(runner.tile)
            case events.Caught():
                runner.sprite, self._caught = "monsterchase/runner-caught", True
                self._sound("caught")
                self.app.rumble(Rumble(1, 0.6, 0.6))
                self.particles.add(runner.tile, theme.DANGER)
                yield from self.shake()
                yield Beat(0.8)
            case events.Scored(_, points, score):
                self.score, self.protected = score, False
                self._sound("score")
                self.particles.add(runner.tile, theme.AMBER, f"+{points}")
            case events.Spawned(_, circle):
                yield from self._arrive(circle)

    def _pounce(self, move: events.MonsterMoved) -> Cue:
        piece = self.monsters[move.monster]
        yield from piece.walk(move.path[:-1], 0.14, lambda tile: self._sound("stomp", tile))
        yield Beat(0.15)
        yield from piece.leap(move.path[-1], 0.25, 0.7)

    def _arrive(self, circle: Tile) -> Cue:
        piece = Piece(monster_sprite(len(self.monsters)), circle, _RIM)
        piece.presence = 0
        self.monsters.append(piece)
        self._sound("spawn", circle)
        self.particles.add(circle, theme.GOOD)
        yield from piece.fade(1, 0.5)

    # Drawing.

    def draw_ground(self, canvas: Canvas) -> None:
        grid, camera = self.board.grid, self.camera

        def moonlit(tile: Tile) -> TileLook | None:
            if tile not in grid:
                return None
            seen = look(grid, tile)
            if tile == self.spent_heart:
                seen = TileLook((seen.sprites[0], "monsterchase/heart-spent"))
            return (
                seen
                if canvas.high_contrast
                else seen._replace(light=(_GLOWING if kind_at(grid, tile).value.glows else _MOONLIGHT,))
            )

        self.tile_map.draw(canvas, camera, moonlit, self.spent_heart, lambda: self._draw_edge(canvas))
        if self.runner.presence and not self._caught and not canvas.high_contrast:
            canvas.light(camera.point(self.runner.position), camera.size * 3.6, (255, 205, 90))

    def _draw_edge(self, canvas: Canvas) -> None:
        canvas.backdrop("monsterchase/backdrop")
        camera, grid = self.camera, self.board.grid
        board, size = camera.area(whole(grid)), camera.size
        first, last = camera.tile_at(camera.viewport.topleft), camera.tile_at(camera.viewport.bottomright)
        rows = range(max(0, first.row), min(grid.height, last.row + 1) if size >= _LEAST_LABELLED_TILE else 0)
        columns = range(
            max(0, first.column), min(grid.width, last.column + 1) if size >= _LEAST_LABELLED_TILE else 0
        )
        treeline = [
            column
            for column in (-3, -2, -1, *range(grid.width, grid.width + 3))
            if first.column <= column <= last.column
        ]
        for tile in (Tile(row, column) for row in rows for column in treeline if (row + column) % 2):
            outward = (1 if tile.column > 0 else -1) * (0.55 + variant(tile, 4) / 12) * size
            tree = centred(camera.centre(tile) + Vector2(outward, -0.2 * size), size * 1.5, size * 2.4)
            canvas.sprite(f"monsterchase/pine-{variant(tile, 3)}", tree, alpha=not canvas.high_contrast)
        for column in columns if first.row < 0 else ():
            name = centred((board.x + (column + 0.5) * size, board.y - _COORDINATE_OFFSET), *_COORDINATE_SIZE)
            canvas.text(column_name(column), name, theme.TAG, theme.MUTED, MIDDLE)
        for row in rows if first.column < 0 else ():
            name = centred((board.x - _COORDINATE_OFFSET, board.y + (row + 0.5) * size), *_COORDINATE_SIZE)
            canvas.text(str(row + 1), name, theme.TAG, theme.MUTED, MIDDLE)
        canvas.frame(board.inflate(theme.TIGHT, theme.TIGHT))

    def draw_pieces(self, canvas: Canvas) -> None:
        camera, runner = self.camera, self.runner
        if self.protected:
            centre = camera.point(runner.position)
            canvas.glow(centre, camera.size * 1.1, (120, 40, 50))
            canvas.disc(centre, camera.size * 0.62, HEART_RED, thickness=3)
        for piece in self.monsters:
            if piece.presence == 1:
                shadow = centred(camera.point(piece.position), camera.size * 0.94)
                canvas.panel(shadow, theme.NIGHT, None, camera.size, opacity=0.62)
            if not piece.lift and piece.tile.column != runner.tile.column and piece.position.x % 1 == 0.5:
                piece.faces_left = runner.tile.column < piece.tile.column
        for piece in sorted([runner, *self.monsters], key=lambda piece: piece.position.y):
            if piece is not runner:
                piece.draw(canvas, camera, self.time, 1.12)
            elif not self._caught:
                piece.draw(canvas, camera, self.time, 1.0)
        if self._caught:
            runner.draw(canvas, camera, size=1.0, offset=(0, 0.22))
        for (x, y), many in Counter(tuple(piece.position) for piece in self.monsters).items():
            if many > 1:
                badge = centred(camera.point(Vector2(x + 0.34, y + 0.32)), *_COUNT_BADGE_SIZE)
                draw_badge(canvas, badge, f"\u00d7{many}", theme.DANGER)
        if self.time:
            effects.fog(canvas, camera.viewport, self.time)
            effects.fireflies(canvas, camera.viewport, self.time, count=14)


def draw_badge(canvas: Canvas, box: FRect, text: str, color: Color) -> None:
    canvas.panel(box, theme.NIGHT, color, radius=_BADGE_RADIUS, thickness=1.5)
    canvas.text(text, box, theme.TAG, color, MIDDLE)
