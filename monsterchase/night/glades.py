"""Draws one glade of the night from a recipe. The same luck gives the same glade."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.core.generation import SeededRandom
from engine.core.grid import EIGHT_WAYS, FLOOR, WALL, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import Letters, blank_level, scatter
from monsterchase.night.cast import CAST
from monsterchase.night.shapes import SHAPES, Shape
from monsterchase.rules.monsters import STAG
from monsterchase.rules.own_monsters import OWN_MONSTERS, Row
from monsterchase.rules.tiles import ARROW, BOG, CIRCLE, EXIT, HEART, LANTERN, START

WEST, MIDDLE, EAST = 0.0, 0.5, 1.0  # Places, as shares of a glade's width.
OFFERS = 5  # Tiles tried for each thing that should lie apart from the others.
MOST_MONSTERS = 7  # As a glade begins.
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
    head_start: int = 7  # Straight steps from the player to any monster, as far as there is room.
    bogs: int = 3  # A hunt has one for each monster at least.
    hearts: int = 2
    hearts_burn: bool = True
    arrows: int = 3
    rounds: int = 0
    is_hunt: bool = False  # It is meant to end early, with every monster sunk.
    brood: str = ""  # The name of the kind that comes from circles. The stag's letter then stands for it.
    spawn_every: int = 5
    backtracking: bool = True
    own_monsters: Mapping[str, Row] = field(default_factory=dict)  # Beyond the night's cast.
    joiners: str = ""  # The last of the pack, who came with a tier or a keepsake.

    @property
    def has_exit(self) -> bool:
        return self.exit_at is not None

    @property
    def goal(self) -> str:
        if self.has_exit:
            return {0: "flight", 1: "theft"}.get(self.lanterns, "lanterns")
        return "hunt" if self.is_hunt else "vigil"

    def joined_by(self, letters: str) -> "Recipe":
        """In a full glade they take the places of the last of its own pack, never of those who joined before."""
        own = len(self.pack) - len(self.joiners)
        joiners = self.joiners + letters
        return replace(
            self, pack=self.pack[: min(own, MOST_MONSTERS - len(joiners))] + joiners, joiners=joiners
        )

    @property
    def rows(self) -> dict[str, Row]:
        cast = {letter: CAST[letter].named_row for letter in self.pack if letter in CAST}
        brood = {STAG.letter: {"like": self.brood}} if self.brood else {}
        return {**cast, **brood, **self.own_monsters}


def draw_glade(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    """With not even a warning: a frog that had no way out could never be sunk."""
    while True:
        if not any(check_level(level := _draw(rng, recipe, theme))):
            return level


def _draw(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    blank = Grid((FLOOR * recipe.width,) * recipe.height)
    grid = _ground(rng, blank, recipe.shape or SHAPES[theme])
    board = {tile: grid[tile] for tile in grid}
    roomy = [tile for tile in grid.find(FLOOR) if len(grid.open_neighbours(tile)) >= 3]
    # Monsters seldom run along the edge, so a bog there would do little.
    inland = [tile for tile in roomy if all(tile.step(way) in grid for way in EIGHT_WAYS)]

    def columns_off(tile: Tile, place: float | None) -> int:
        return 0 if place is None else abs(tile.column - round(place * (recipe.width - 1)))

    def nearest(place: float, among: list[Tile]) -> Tile:
        return min(rng.shuffled(_free(board, among)), key=lambda tile: columns_off(tile, place))

    board[start := nearest(recipe.start_at, inland)] = START
    if recipe.exit_at is not None:
        board[nearest(recipe.exit_at, roomy)] = EXIT
    for _ in range(recipe.lanterns):
        if recipe.lanterns_at is None:
            board[_apart(rng, board, roomy, START + EXIT + LANTERN)] = LANTERN
        else:
            board[nearest(recipe.lanterns_at, roomy)] = LANTERN
    for _ in range(2 if recipe.brood else 0):
        board[_apart(rng, board, roomy, START + EXIT + CIRCLE)] = CIRCLE
    lairs = sorted(
        rng.shuffled(_free(board, list(board))),
        key=lambda tile: (
            -min(recipe.head_start, start.steps_to(tile)),
            max(SPREAD, columns_off(tile, recipe.pack_at)),
        ),
    )
    board.update(zip(lairs, recipe.pack, strict=False))
    for _ in range(max(recipe.bogs, len(recipe.pack) if recipe.is_hunt else 0)):
        board[_apart(rng, board, inland if _free(board, inland) else roomy, START + BOG)] = BOG
    scatter(rng, board, HEART, recipe.hearts)
    scatter(rng, board, ARROW, recipe.arrows)
    grid = blank.painted(board)
    level = blank_level(
        Grid(grid.rows[::-1]) if rng.happens(0.5) else grid,
        shared_dice=True,
        hearts_burn=recipe.hearts_burn,
        rounds=recipe.rounds,
        spawn_every=recipe.spawn_every,
        backtracking=recipe.backtracking,
    )
    return OWN_MONSTERS.put(replace(level, theme=theme), recipe.rows)


def _ground(rng: SeededRandom, blank: Grid, shape: Shape) -> Grid:
    """The player can walk from any open tile to any other."""
    while True:
        grid = blank.painted(dict.fromkeys(shape(rng, blank), WALL))
        floor = grid.find(FLOOR)
        if len(distances(floor[:1], grid.open_neighbours)) == len(floor):
            return grid


def _free(board: Letters, tiles: list[Tile]) -> list[Tile]:
    return [tile for tile in tiles if board[tile] == FLOOR]


def _apart(rng: SeededRandom, board: Letters, among: list[Tile], letters: str) -> Tile:
    others = [tile for tile in board if board[tile] in letters]
    return max(rng.shuffled(_free(board, among))[:OFFERS], key=lambda tile: min(map(tile.steps_to, others)))
