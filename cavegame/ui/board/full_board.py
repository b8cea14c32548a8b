"""The whole cave and its monster: for the Dungeon Master, the Clairvoyant's look, and afterwards."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from cavegame.rules import events
from cavegame.rules.events import Event
from cavegame.rules.state import State
from cavegame.rules.tiles import HOLES
from cavegame.seat import narration, sentences
from cavegame.team.tracking import Tracks
from cavegame.team.view import View
from cavegame.ui.board import counts, ground, signs
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import CAVERN, CaveTheme
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.core.grid import WALL, Tile
from engine.session.timeline import Animation, Beat, smooth
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.camera import Camera, bounds, whole
from engine.ui.board.marks import Marks
from engine.ui.board.piece import Piece
from engine.ui.board.tile_map import TileLook
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color

_UNFELT = (176, 172, 190)
_LEGIBLE = 20  # The smallest tile that has room for a digit.
_LANES = {"red": -0.26, "blue": -0.17, "monster": 0, "green": 0.17, "yellow": 0.26}


class FullBoardView(TeamBoardView):
    def __init__(
        self,
        app: App,
        view: View,
        state: State,
        bots: Sequence[str] = (),
        scenery: CaveTheme = CAVERN,
        trails: bool = False,
    ) -> None:
        self.cave = state.cave
        self.monster = Piece(scenery.sprite("monster"), state.monster)
        self._shows_trails = trails
        self._turned = 1.0  # From edge-on to flat, while the board is being turned over.
        self._trails: dict[tuple[str, Tile, Tile], None] = {}  # Each step that anyone took, once, in order.
        super().__init__(app, view, bots, scenery)
        self.camera = Camera(least=4, most=110)
        self.look_at(view.start)

    def set_to(self, view: View, history: Sequence[Event]) -> None:
        super().set_to(view, history)
        self.monster.put(self.cave.lair)
        self._trails = {}
        for event in history:
            self._leave_trail(event)
            if isinstance(event, events.MonsterWalked):
                self.monster.put(event.path[-1])
            elif isinstance(event, events.MonsterWentHome):
                self.monster.put(event.lair)

    def _leave_trail(self, event: Event) -> None:
        if self._shows_trails and isinstance(event, events.Walked | events.MonsterWalked):
            who = event.color if isinstance(event, events.Walked) else "monster"
            for a, b in pairwise(event.path):
                self._trails[who, min(a, b), max(a, b)] = None

    @property
    def tracks(self) -> Tracks:
        """It is in plain sight. A DM, who works the players' keys, can tell them where its die may end."""
        tracks = super().tracks if self.is_in_play else Tracks(frozenset(), frozenset())
        return tracks._replace(may_be=frozenset())

    def subject(self) -> FRect:
        """Afterwards there is room for the rock round a way at the map's edge, which would look cut off."""
        grid, rim = self.cave.grid, 2 if self._shows_trails else 0
        ways = bounds(tile for tile in grid if grid[tile] != WALL)
        return whole(grid).union(ways.inflate(rim, rim)).inflate(0.2, 0.2)

    def explain(self, tile: Tile) -> str:
        if self.cave.grid[tile] == WALL:
            return sentences.ROCK()
        kind = self.cave.kind(tile)
        meaning = sentences.DISARMED() if kind.is_trap and tile in self.view.made_safe else kind.row.effect()
        name = kind.row.label if self._shows_trails else kind.row.texture()  # A DM tells how it feels.
        count = narration.count(self.view.known[tile]) if tile in self.view.known else ""
        words = f"{name}. {meaning} {count}".rstrip()
        return f"{sentences.MONSTER_HERE()} {words}" if tile == self.monster.tile else words

    def present_one(self, event: Event) -> Animation:
        match event:
            case events.MonsterWalked(path):
                yield from self.monster.walk(path, 0.14, lambda tile: None)
            case events.MonsterWentHome(lair):
                yield from self.monster.fade(0)
                self.monster.put(lair)
                yield from self.monster.fade(1)
            case _:
                yield from super().present_one(event)
        self._leave_trail(event)

    def throw(
        self, pips: int, color: Color = theme.TEXT, quickly: bool = False, by: Tile | None = None
    ) -> Animation:
        """A replay has no tray, so the monster throws its die beside it."""
        return super().throw(pips, color, quickly, by or (None if self.is_in_play else self.monster.tile))

    def turn_over(self) -> Animation:
        self._turned = 0
        return iter([Beat(0.7, lambda progress: setattr(self, "_turned", smooth(progress)))])

    def draw(self, canvas: Canvas, rect: FRect, marks: Marks | None = None) -> None:
        super().draw(canvas, rect, marks)
        if self._turned < 1 and not self.app.still:
            canvas.tilt(rect, self._turned)

    def draw_ground(self, canvas: Canvas) -> None:
        grid, view, camera = self.cave.grid, self.view, self.camera

        def look(tile: Tile) -> TileLook:
            seen = ground.look(self.scenery, grid, tile, view)
            unfelt = self._shows_trails and grid[tile] != WALL and tile not in view.known
            if tile not in grid:
                return seen._replace(light=ground.falling_dark(grid, tile))
            return seen._replace(light=(_UNFELT,)) if unfelt else seen

        self.tile_map.draw(canvas, camera, look, (len(view.known), view.made_safe, view.gems_taken))
        for who, a, b in self._trails:
            lane = Vector2(_LANES[who] * camera.size)
            ends = [camera.centre(a) + lane, camera.centre(b) + lane]
            if who in TEAM_COLORS:
                canvas.line(ends, theme.mix(TEAM_COLORS[who], theme.NIGHT, 0.2), camera.size * 0.075)
            else:
                for share in (0.25, 0.75):
                    canvas.sprite("cavegame/paw", centred(ends[0].lerp(ends[1], share), camera.size * 0.34))
        if camera.size > _LEGIBLE:
            for hole in grid.find(HOLES):
                canvas.text(grid[hole], camera.box(hole), theme.STRONG, theme.WHITE, MIDDLE)
        if self.is_in_play:
            counts.draw_marks(canvas, camera, self.marks(), self.marks())
        signs.draw_felt(canvas, camera, view)

    def draw_counts(self, canvas: Canvas) -> None:
        if self.camera.size > _LEGIBLE:
            super().draw_counts(canvas)

    def draw_monster(self, canvas: Canvas) -> None:
        glow = theme.mix(theme.BLACK, MONSTER_ORANGE, 0.35)
        canvas.glow(self.camera.point(self.monster.position), self.camera.size, glow)
        self.monster.draw(canvas, self.camera, self.time, 1.15)
