"""Draws one glade of the night from a recipe. The same luck gives the same glade."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise, permutations

from engine.core.generation import SeededRandom
from engine.core.grid import EIGHT_WAYS, FLOOR, WALL, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import Letters, blank_level, scatter
from monsterchase.night.cast import CAST
from monsterchase.night.shapes import SHAPES, Shape, corners
from monsterchase.rules.monsters import STAG, MonsterKind
from monsterchase.rules.own_monsters import OWN_MONSTERS, Row, kind_of
from monsterchase.rules.tiles import ARROW, BOG, CIRCLE, EXIT, HEART, LANTERN, START

BOSS = "K"
WEST, MIDDLE, EAST = 0.0, 0.5, 1.0  # Places, as shares of a glade's width.
COURSES = 5  # Drawn for each glade. The one nearest to its route's length is kept.
OFFERS = 5  # Tiles tried for each thing that should lie apart from the others.
MOST_MONSTERS = 5  # As a glade begins.
SPREAD = 2  # Columns to either side of a pack's place.


@dataclass(frozen=True)
class Recipe:
    width: int
    height: int
    pack: str = ""  # The monsters' letters.
    shape: Shape | None = None
    start_at: float = 0.1
    exit_at: float | None = None
    lanterns: int = 0
    lanterns_at: float | None = None  # Or else anywhere.
    pack_at: float | None = None
    route: int = 0  # Steps by way of the lanterns to the exit. The clock is set for so many.
    head_start: int = 7  # Straight steps from the player to any monster, as far as there is room.
    bogs: int = 3
    hearts: int = 1
    arrows: int = 1
    rounds: int = 0
    has_corners: bool = False  # All four are open.
    brood: str = ""  # The name of the kind that comes from circles. The stag's letter then stands for it.
    spawn_every: int = 5
    own_monsters: Mapping[str, Row] = field(default_factory=dict)  # Beyond the night's cast.

    @property
    def has_exit(self) -> bool:
        return self.exit_at is not None

    @property
    def goal(self) -> str:
        if self.has_exit:
            return {0: "flight", 1: "theft"}.get(self.lanterns, "lanterns")
        return "vigil"

    def columns_off(self, tile: Tile, place: float | None) -> int:
        return 0 if place is None else abs(tile.column - round(place * (self.width - 1)))

    def joined_by(self, letters: str) -> "Recipe":
        """As far as there is room."""
        return replace(self, pack=(self.pack + letters)[:MOST_MONSTERS])

    def with_rows(self, change: Callable[[MonsterKind], Row]) -> "Recipe":
        """`change` says what differs in each monster's row. A boss's stays as it is."""
        rows = self.rows
        for letter in dict.fromkeys(self.pack.replace(BOSS, "") + STAG.letter * bool(self.brood)):
            kind = kind_of(letter, row := rows.get(letter, {}))
            if news := {key: new for key, new in change(kind).items() if new != getattr(kind, key)}:
                rows[letter] = {**row, **news}
        return replace(self, own_monsters=rows)

    @property
    def rows(self) -> dict[str, Row]:
        cast = {letter: CAST[letter].named_row for letter in self.pack if letter in CAST}
        brood = {STAG.letter: {"like": self.brood}} if self.brood else {}
        return {**cast, **brood, **self.own_monsters}


# Every exit has a clock, so that the safest die is seldom the one that gets there in time.
GOALS = {
    "lanterns": Recipe(9, 7, exit_at=EAST, lanterns=2, route=17, rounds=9),
    "theft": Recipe(10, 7, exit_at=WEST, lanterns=1, lanterns_at=0.9, pack_at=0.7, route=19, rounds=9),
    "flight": Recipe(17, 6, exit_at=EAST, pack_at=0.7, route=19, rounds=7),
    "vigil": Recipe(7, 7, rounds=6, brood="stag", spawn_every=2),
}


def draw_glade(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    """With not even a warning: a frog that had no way out could never be sunk."""
    while True:
        if not any(check_level(level := _draw(rng, recipe, theme))):
            return level


def _course(rng: SeededRandom, recipe: Recipe, theme: str) -> Grid:
    """The ground, with the start, the lanterns and the exit."""
    blank = Grid((FLOOR * recipe.width,) * recipe.height)
    grid = _ground(rng, blank, recipe.shape or SHAPES[theme], corners(blank) if recipe.has_corners else set())
    board = {tile: grid[tile] for tile in grid}
    roomy, inland = _good_tiles(grid)

    def nearest(place: float, among: list[Tile]) -> Tile:
        return min(rng.shuffled(_free(board, among)), key=lambda tile: recipe.columns_off(tile, place))

    board[nearest(recipe.start_at, inland)] = START
    if recipe.exit_at is not None:
        # Two tiles wide, so that an odd die and an even one can both end on it.
        board[door := nearest(recipe.exit_at, roomy)] = EXIT
        beside = _free(board, list(grid.open_neighbours(door)))
        board[min(beside, key=lambda tile: recipe.columns_off(tile, recipe.exit_at))] = EXIT
    for _ in range(recipe.lanterns):
        if recipe.lanterns_at is None:
            board[_apart(rng, board, roomy, START + EXIT + LANTERN)] = LANTERN
        else:
            board[nearest(recipe.lanterns_at, roomy)] = LANTERN
    return grid.painted(board)


def _good_tiles(grid: Grid) -> tuple[list[Tile], list[Tile]]:
    """Those with room around them, and those of them that are off the edge, along which monsters seldom run."""
    roomy = [tile for tile in grid.find(FLOOR) if len(grid.open_neighbours(tile)) >= 3]
    return roomy, [tile for tile in roomy if all(tile.step(way) in grid for way in EIGHT_WAYS)]


def _draw(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    courses = (_course(rng, recipe, theme) for _ in range(COURSES))
    grid = min(courses, key=lambda course: abs(_route(course) - recipe.route))
    board, start = {tile: grid[tile] for tile in grid}, grid.find(START)[0]
    roomy, inland = _good_tiles(grid)
    for _ in range(2 if recipe.brood else 0):
        board[_apart(rng, board, roomy, START + EXIT + CIRCLE)] = CIRCLE
    lairs = sorted(
        rng.shuffled(_free(board, list(board))),
        key=lambda tile: (
            -min(recipe.head_start, start.steps_to(tile)),
            max(SPREAD, recipe.columns_off(tile, recipe.pack_at)),
        ),
    )
    board.update(zip(lairs, recipe.pack, strict=False))
    is_flipped = rng.happens(0.5)  # Before all that a keepsake changes.
    for _ in range(recipe.bogs):
        board[_apart(rng, board, inland if _free(board, inland) else roomy, START + BOG)] = BOG
    scatter(rng, board, HEART, recipe.hearts)
    scatter(rng, board, ARROW, recipe.arrows)
    grid = grid.painted(board)
    level = blank_level(
        Grid(grid.rows[::-1]) if is_flipped else grid,
        shared_dice=True,
        hearts_burn=True,
        rounds=recipe.rounds,
        spawn_every=recipe.spawn_every,
    )
    return OWN_MONSTERS.put(replace(level, theme=theme), recipe.rows)


def _ground(rng: SeededRandom, blank: Grid, shape: Shape, kept_open: set[Tile]) -> Grid:
    """The player can walk from any open tile to any other."""
    while True:
        grid = blank.painted(dict.fromkeys(shape(rng, blank) - kept_open, WALL))
        floor = grid.find(FLOOR)
        if len(distances(floor[:1], grid.open_neighbours)) == len(floor):
            return grid


def _route(grid: Grid) -> int:
    if not grid.find(EXIT):
        return 0
    start, exits, lanterns = grid.find(START)[0], grid.find(EXIT), grid.find(LANTERN)
    steps = {tile: distances([tile], grid.open_neighbours) for tile in (start, *lanterns)}
    routes = (pairwise((start, *order, way_out)) for order in permutations(lanterns) for way_out in exits)
    return min(sum(steps[here][there] for here, there in route) for route in routes)


def _free(board: Letters, tiles: list[Tile]) -> list[Tile]:
    return [tile for tile in tiles if board[tile] == FLOOR]


def _apart(rng: SeededRandom, board: Letters, among: list[Tile], letters: str) -> Tile:
    others = [tile for tile in board if board[tile] in letters]
    return max(rng.shuffled(_free(board, among))[:OFFERS], key=lambda tile: min(map(tile.steps_to, others)))
