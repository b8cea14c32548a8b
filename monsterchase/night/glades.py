"""Draws one glade of the night from a recipe. The same luck gives the same glade."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.core.generation import SeededRandom
from engine.core.grid import EIGHT_WAYS, FLOOR, WALL, Grid, Tile
from engine.core.level import Level
from engine.core.paths import distances
from monsterchase.levels.checks import check_level
from monsterchase.levels.generator import Letters, blank_level, scatter
from monsterchase.night.shapes import SHAPES
from monsterchase.rules.monsters import BAT
from monsterchase.rules.own_monsters import OWN_MONSTERS, Row
from monsterchase.rules.tiles import ARROW, BOG, CIRCLE, EXIT, HEART, LANTERN, START

HEAD_START = 7  # Straight steps from the player to any monster, as far as there is room.
OFFERS = 5  # Tiles tried for each thing that should lie apart from the others.


@dataclass(frozen=True)
class Recipe:
    width: int
    height: int
    lanterns: int = 0
    has_exit: bool = False
    circles: int = 0
    bogs: int = 3
    hearts: int = 2
    arrows: int = 3
    rounds: int = 0
    hurried_rounds: int = 0  # To reach the exit, at the tiers that hurry.
    spawn_every: int = 5
    pack: str = ""  # The monsters' letters.
    own_monsters: Mapping[str, Row] = field(default_factory=dict)


def draw_glade(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    """With not even a warning: a frog that had no way out could make a hunt endless."""
    while True:
        if not any(check_level(level := _draw(rng, recipe, theme))):
            return level


def _draw(rng: SeededRandom, recipe: Recipe, theme: str) -> Level:
    blank = Grid((FLOOR * recipe.width,) * recipe.height)
    grid = _ground(rng, blank, theme)
    board = {tile: grid[tile] for tile in grid}
    roomy = [tile for tile in grid.find(FLOOR) if len(grid.open_neighbours(tile)) >= 3]
    start = min(rng.shuffled(roomy), key=lambda tile: abs(tile.column - 1))
    board[start] = START
    if recipe.has_exit:
        board[max(rng.shuffled(roomy), key=lambda tile: tile.column)] = EXIT
    for letter, many, apart_from in (
        (LANTERN, recipe.lanterns, START + EXIT + LANTERN),
        (CIRCLE, recipe.circles, START + EXIT + CIRCLE),
    ):
        for _ in range(many):
            board[_apart(rng, board, roomy, apart_from)] = letter
    far = sorted(
        rng.shuffled(_free(board, list(board))), key=lambda tile: -min(HEAD_START, start.steps_to(tile))
    )
    _place_pack(board, far, recipe.pack)
    # Monsters seldom run along the edge, so a bog there would do little.
    inland = [tile for tile in roomy if all(tile.step(way) in grid for way in EIGHT_WAYS)]
    for _ in range(min(recipe.bogs, len(_free(board, inland)))):
        board[_apart(rng, board, inland, START + BOG)] = BOG
    scatter(rng, board, HEART, recipe.hearts)
    scatter(rng, board, ARROW, recipe.arrows)
    grid = blank.painted(board)
    if rng.happens(0.5):
        grid = Grid(grid.rows[::-1])
    level = blank_level(
        grid, shared_dice=True, hearts_burn=True, rounds=recipe.rounds, spawn_every=recipe.spawn_every
    )
    return OWN_MONSTERS.put(replace(level, theme=theme), recipe.own_monsters)


def _place_pack(board: Letters, tiles: list[Tile], pack: str) -> None:
    """A bat keeps to one colour of a chessboard. With one on each, the player is always within reach of one."""
    for letter in pack:
        free = _free(board, tiles)
        if letter == BAT.letter and (others := [tile for tile in tiles if board[tile] == letter]):
            free = [tile for tile in free if tile.steps_to(others[-1]) % 2]
        board[free[0]] = letter


def _ground(rng: SeededRandom, blank: Grid, theme: str) -> Grid:
    """The player can walk from any open tile to any other."""
    while True:
        grid = blank.painted(dict.fromkeys(SHAPES[theme](rng, blank), WALL))
        floor = grid.find(FLOOR)
        if len(distances(floor[:1], grid.open_neighbours)) == len(floor):
            return grid


def _free(board: Letters, tiles: list[Tile]) -> list[Tile]:
    return [tile for tile in tiles if board[tile] == FLOOR]


def _apart(rng: SeededRandom, board: Letters, among: list[Tile], letters: str) -> Tile:
    others = [tile for tile in board if board[tile] in letters]
    return max(rng.shuffled(_free(board, among))[:OFFERS], key=lambda tile: min(map(tile.steps_to, others)))
