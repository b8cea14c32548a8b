"""How the cave looks, as far as the team knows it. `TeamBoardView` sets it in motion."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from cavegame.rules.events import Event
from cavegame.rules.party import Status
from cavegame.rules.tiles import Kind
from cavegame.seat import narration
from cavegame.seat.chart import Chart, chart_of, drawn_tracks, tracks_if_loud, tracks_of, way_in
from cavegame.seat.text import joined
from cavegame.team.looks import looks_of
from cavegame.team.tracking import FEW, Tracks, prey
from cavegame.team.view import View, is_calling
from cavegame.ui import sentences
from cavegame.ui.board import counts, flourishes, ground, signs
from cavegame.ui.board.fading import FADING, faded
from cavegame.ui.board.figures import FULL_SIZE, draw_figures
from cavegame.ui.board.themes import CAVERN, CaveTheme
from cavegame.ui.colors import TEAM_COLORS
from engine.core.grid import NORTH, SOUTH, Tile
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.board_view import BoardView
from engine.ui.board.camera import Camera, bounds
from engine.ui.board.piece import PIECE_SIZE, Piece
from engine.ui.layout import centred
from engine.ui.render import effects
from engine.ui.render.canvas import Canvas
from engine.ui.render.sprites import sprites_in

_SHINE = (20, 90, 84)
_MOST_SHADOWS = 4  # Of full size. More would crowd out the counts.
_TO_EACH_SIDE, _AHEAD = 7, 6  # Tiles from the start. No cave of chambers reaches farther.


class News(NamedTuple):
    words: str
    color: theme.Color
    sprite: str  # Without one, it is told only under the map.


class _Drawn:
    """Worked out once for each view."""

    def __init__(self, view: View, fading: str) -> None:
        self.view, self.fading, self.remembered = view, fading, faded(view, fading)
        self.chart = chart_of(self.remembered)
        # Too important to lie in the dark, or under the shading.
        self.shining = [
            place for place in self.remembered.known.values() if place.kind in (Kind.GEM, Kind.EXIT)
        ]
        self._unsure: dict[frozenset[Tile], frozenset[Tile]] = {}

    @cached_property
    def tracks(self) -> Tracks:
        return drawn_tracks(self.remembered)

    @cached_property
    def tracks_if_loud(self) -> Tracks:
        return tracks_if_loud(self.remembered)

    def unsure(self, marks: frozenset[Tile]) -> frozenset[Tile]:
        if marks not in self._unsure:
            felt = (tile for tile, place in self.remembered.known.items() if place.kind.is_trap)
            self._unsure[marks] = self.chart.unsure(marks.union(felt))
        return self._unsure[marks]


class CaveBoard(BoardView[View, Event]):
    def __init__(self, app: App, view: View, bots: Sequence[str] = (), scenery: CaveTheme = CAVERN) -> None:
        super().__init__(app, Camera(least=36, most=72) if view.counted else Camera(least=84, most=150))
        self.bots, self.scenery = bots, scenery
        self.finger: Tile | None = None  # Where the next feel comes from, so that its direction can be heard.
        self.order_rolls: dict[str, int] = {}
        self.bubble: tuple[str, str] | None = None  # Who last spoke up, and what they said.
        self.news: list[News] = []  # Too big to miss, so it stays until a person plays on.
        self.pieces: dict[str, Piece] = {}
        self.marks: Callable[[], Collection[Tile]] = tuple  # As traps.
        self.gem_marks: Callable[[], Collection[Tile]] = tuple
        self.at_risk_if_loud: Callable[[], frozenset[Tile]] = frozenset  # While a noise is being weighed.
        self.stops: Callable[[], frozenset[Tile]] | None = None  # If given, paws lie only on these.
        self._drawn: _Drawn | None = None
        self._ground = ground.FeltGround(scenery, view)
        self.show(view)

    def show(self, view: View) -> None:
        self.view = view
        self.pieces = {
            player.color: Piece(self.scenery.sprite(player.color), player.at) for player in view.in_cave
        }
        self.look_at(view.player(view.turn.color).at if view.turn else view.players[0].at)
        self.camera.arrive()

    def faded(self, view: View) -> View:
        return faded(view, self.app.settings[FADING])

    @property
    def _now(self) -> _Drawn:
        choice = self.app.settings[FADING]
        if not self._drawn or self._drawn.view is not self.view or self._drawn.fading != choice:
            self._drawn = _Drawn(self.view, choice)
        return self._drawn

    @property
    def remembered(self) -> View:
        """The view, less whatever has faded from the map."""
        return self._now.remembered

    @property
    def chart(self) -> Chart:
        return self._now.chart

    @property
    def tracks(self) -> Tracks:
        return self._now.tracks

    @property
    def people(self) -> list[str]:
        return [player.color for player in self.view.players if player.color not in self.bots]

    @property
    def seating(self) -> Sequence[str]:
        """The order of play, once there is one."""
        return self.view.order or [player.color for player in self.view.players]

    @property
    def charted(self) -> FRect:
        """The bounds of all that is on the map, in tiles."""
        return bounds([*self.remembered.known, *self.chart.passages] or [self.view.start])

    def _elbow_room(self) -> FRect:
        """All that is on the map, and a tile more beyond each way on."""
        ways_on = self.chart.passages.difference(self.marks())
        return self.charted.inflate(0.4, 0.4).union(bounds(ways_on or [self.view.start]).inflate(2, 2))

    def subject(self) -> FRect:
        if self.view.counted and (way := way_in(self.view)) in (NORTH, SOUTH):
            # Room for any such cave, so that the map need never move, and tells nothing of this one's size.
            row, column = self.view.start
            corners = Tile(row, column - _TO_EACH_SIDE), Tile(row + way.down * _AHEAD, column + _TO_EACH_SIDE)
            return bounds(corners).inflate(2, 2).union(self._elbow_room())
        if self.view.counted:
            return self._elbow_room().inflate(2, 0.2)
        known = self.charted
        # Grown in strides, so that the map is not drawn anew at another size after every turn.
        return centred(known.center, (known.width + 3) // 2 * 2 + 1, (known.height + 2) // 2 * 2 + 1)

    def look_at(self, tile: Tile) -> None:
        self.camera.frame(self.subject(), tile)

    def turn_to(self, tile: Tile) -> None:
        """Counts are easier to compare on a map that keeps still for as long as all of it is in view."""
        if not (self.view.counted and self.shows(self._elbow_room())):
            self.look_at(tile)

    def shows(self, tiles: FRect) -> bool:
        return self.camera.viewport.contains(self.camera.area(tiles))

    def keep_in_view(self, tile: Tile) -> None:
        """Within a turn, a map with counts moves only if the next tile to feel could not be clicked."""
        if self.view.counted:
            sides = self.view.known[tile].open_sides if tile in self.view.known else ()
            self.camera.bring_into_view(bounds([tile, *sides]).inflate(-0.6, -0.6))
        else:
            self.camera.keep_in_view(self.subject(), tile, margin=1.8)

    def explain(self, tile: Tile) -> str:
        return self.about(tile, most=2)

    def about(self, tile: Tile, most: int) -> str:
        """Beside counts, in so many sentences at most, and warnings first: the map shows the rest."""
        view = self.remembered
        said, signed = (
            narration.describe(view, tile, self.marks(), self.gem_marks()),
            signs.explain(view, tile),
        )
        if not view.counted:
            return str(signed + said)
        is_plain = tile in view.known and view.known[tile].kind is Kind.PATH
        said = said.warnings if is_plain and said.warnings else said.brief
        danger = list(narration.danger(view, tile))
        return str(joined([*danger[::-1], *(each for each in said if each not in danger), *signed][:most]))

    # Drawing.

    def coming_sprites(self) -> Iterator[tuple[str, float]]:
        scenery, monster = self.scenery, self.scenery.sprite("monster")
        yield from ((name, 1) for name in sprites_in(scenery.art))
        yield from ((looks_of(kind).sprite, 1) for kind in Kind if kind is not Kind.PATH)
        yield from ((scenery.sprite(color), FULL_SIZE) for color in self.seating)
        yield from ((monster, size) for size in (PIECE_SIZE, flourishes.SHADOW_SIZE, flourishes.BEAST_SIZE))

    def draw_ground(self, canvas: Canvas) -> None:
        view, camera = self.remembered, self.camera
        self._ground.follow(self.remembered, canvas.high_contrast)
        self.tile_map.draw(canvas, camera, self._ground.look, self._ground.version)
        for tile in view.made_safe - view.known.keys():
            canvas.sprite(
                "cavegame/ability-toolkit", centred(camera.centre(tile), camera.size * 0.5), alpha=0.8
            )
        if view.turn and (mover := self.pieces.get(view.turn.color)):
            canvas.light(camera.point(mover.position), camera.size * 1.3, self.scenery.lantern)
        counts.draw_unfelt(canvas, camera, self.chart, self._dotted())
        if not view.outcome:
            signs.draw_on_floor(canvas, camera, view)
        for place in self._now.shining:
            canvas.glow(camera.centre(place.tile), camera.size * 0.8, _SHINE)
            canvas.sprite(self.scenery.tile_sprite(place.kind), camera.box(place.tile))
        counts.draw_seen(canvas, camera, self.chart, self.scenery.tile_sprite)

    def _dotted(self) -> frozenset[Tile]:
        return self._now.unsure(frozenset(self.marks()))

    @property
    def is_loud_anywhere(self) -> bool:
        """Its place is so unsure that the paws for a noise would bury the map, and tell nothing."""
        return not (self.tracks.may_be or self.view.monster_seen) and len(self.at_risk_if_loud()) > FEW

    @property
    def has_likely_paws(self) -> bool:
        if_loud = self.at_risk_if_loud()
        return bool(self.tracks.likely or (if_loud and if_loud & self._now.tracks_if_loud.likely))

    def _draw_paws(self, canvas: Canvas, marks: Collection[Tile]) -> None:
        """None lies where nobody would stay: on an exit, or on a trap unless someone is already there."""
        view, tracks = self.remembered, self.tracks
        underfoot = (*(player.at for player in view.in_cave), *(view.turn.felt if view.turn else ()))
        may_land = tracks.may_land & self.stops() if self.stops and view.counted else tracks.may_land
        at_risk = may_land.union(view.player(color).at for color in tracks.at_risk)
        # What is likely for the mover is not so for a quiet teammate on a tile that they cannot go to.
        hunted = {view.player(color).at for color in prey(view)}
        likely_now = tracks.likely & (may_land | hunted)
        if_loud = () if self.is_loud_anywhere else self.at_risk_if_loud()
        if_loud_likely = self._now.tracks_if_loud.likely if if_loud else frozenset()
        for tile in at_risk.union(if_loud).difference(view.exits):
            if tile in underfoot or not (tile in marks or view.known_trap(tile)):
                paw, likely = (
                    (signs.DANGER, likely_now) if tile in at_risk else (signs.DANGER_IF_LOUD, if_loud_likely)
                )
                canvas.sprite(
                    paw, self.camera.box(tile), signs.LONG_SHOT if view.temper and tile not in likely else 1
                )

    def draw_monster(self, canvas: Canvas) -> None:
        marks = self.marks()
        self._draw_paws(canvas, marks)
        gem_marks, may_be = self.gem_marks(), self.tracks.may_be
        counts.draw_gem_marks(canvas, self.camera, gem_marks)
        if may_be:
            self._draw_shadows(canvas, may_be, gem_marks)
        if tile := self.view.monster_seen:
            if tile not in self.remembered.known and tile not in self.chart.passages:
                # Its floor is not felt, but it is no rock.
                hollow = self.camera.box(tile).scale_by(1.04)
                canvas.panel(hollow, theme.BLACK, None, radius=hollow.width * 0.3)
            canvas.glow(self.camera.centre(tile), self.camera.size, (110, 40, 0))
            Piece(self.scenery.sprite("monster"), tile).draw(canvas, self.camera, self.time)
        large = may_be if len(may_be) <= _MOST_SHADOWS else ()
        counts.draw_marks(canvas, self.camera, marks, [*self.chart.seen, *large, *filter(None, [tile])])

    def _draw_shadows(self, canvas: Canvas, may_be: frozenset[Tile], gem_marks: Collection[Tile]) -> None:
        gems = [tile for tile, place in self.chart.seen.items() if place.kind is Kind.GEM]
        gems += [*gem_marks, *(place.tile for place in self._now.shining)]
        small = may_be if len(may_be) > _MOST_SHADOWS else gems
        for unknown in may_be.difference(
            self.remembered.known, self.chart.passages, self._dotted(), gem_marks
        ):
            canvas.sprite("cavegame/unfelt-unsure", self.camera.box(unknown))  # It may be a passage.
        is_sure = len(tracks_of(self.remembered).may_be) == 1
        signs.draw_shadows(canvas, self.camera, self.scenery.sprite("monster"), may_be, small, is_sure)

    def draw_counts(self, canvas: Canvas) -> None:
        shadows = may_be if len(may_be := self.tracks.may_be) <= _MOST_SHADOWS else ()
        taken = {self.view.monster_seen, *shadows, *(piece.tile for piece in self.pieces.values())}
        counts.draw_counts(canvas, self.camera, self.remembered, self.chart, self.marks(), taken)

    def draw_pieces(self, canvas: Canvas) -> None:
        view, camera = self.view, self.camera
        self.draw_monster(canvas)
        draw_figures(canvas, camera, view, self.pieces, self.time)
        if not view.outcome:
            signs.draw_signs(canvas, camera, view)
        self.draw_counts(canvas)
        if self.time and not canvas.high_contrast:
            self.scenery.weather(canvas, camera.viewport, self.time)
        stuck = [player.color for player in view.in_cave if player.status is Status.PIT]
        calling = [color for color in stuck if is_calling(view.player(color))]
        calls = dict.fromkeys(calling if len(stuck) < len(view.in_cave) else (), sentences.HELP())
        for color, words in (calls | dict([self.bubble] if self.bubble else [])).items():
            if speaker := self.pieces.get(color):
                tip = camera.point(speaker.position - (0, 0.6))
                effects.bubble(canvas, tip, words, TEAM_COLORS[color], camera.viewport)
