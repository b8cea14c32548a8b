"""New caves from a seed: a maze with loops, a jail in a dead end, and always a way out past the traps."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle

from cavegame.rules.tiles import HOLES, KIND_OF, Kind
from engine.core.generation import SeededRandom
from engine.core.grid import FLOOR, STRAIGHT, WALL, Grid, Tile
from engine.core.paths import Steps, distances, shortest_path
from engine.core.words import Message


@dataclass(frozen=True)
class Recipe:
    loops: float  # The share of the maze's inner walls that are broken through.
    journey: float  # From the start to the exit, as a share of the longest walk from the start.
    traps: float  # The share of path tiles.
    mix: str  # Traps are laid in this order, over and over, by their letters. A 1 is a pair of holes.


# People share seeds, so a seed must go on giving the same cave: a new trap goes into a new recipe.
RECIPES = {
    "easy": Recipe(loops=0.24, journey=0.6, traps=0.07, mix="^1RPR^"),
    "normal": Recipe(loops=0.16, journey=0.85, traps=0.08, mix="^P1^R^"),
    "hard": Recipe(loops=0.10, journey=1.0, traps=0.10, mix="^P^1R^^P"),
}
LAIR_TO_JAIL = 15  # Any nearer, and the monster catches the same player over and over.

NAMES = (
    (Message("The Dripping Grotto"), Message("The Sunless Grotto"), Message("The Smuggler's Grotto")),
    (Message("The Echoing Deep"), Message("The Drowned Deep"), Message("The Serpent's Deep")),
    (Message("The Winding Warren"), Message("The Goblin's Warren"), Message("The Breathless Warren")),
    (Message("The Forgotten Vaults"), Message("The Giant's Vaults"), Message("The Whispering Vaults")),
    (Message("The Crumbling Galleries"), Message("The Miner's Galleries"), Message("The Hermit's Galleries")),
)
_TRIES = 12


def cave_name(rng: SeededRandom) -> str:
    """It takes exactly two draws: a maze is dug after them, and its seed must go on giving it."""
    return rng.pick(rng.pick(NAMES))()


def draw_level(rng: SeededRandom, width: int, height: int, difficulty: str) -> tuple[str, Grid]:
    name = cave_name(rng)
    best, best_merit = Grid((WALL * width,) * height), -1.0
    for _ in range(_TRIES):  # Every try is playable, but a small cave may lack room for all that is fair.
        grid, merit = _try_cave(rng, width, height, RECIPES[difficulty])
        if merit > best_merit:
            best, best_merit = grid, merit
        if merit >= 1:
            break
    return name, best


def _try_cave(rng: SeededRandom, width: int, height: int, recipe: Recipe) -> tuple[Grid, float]:
    """A cave, and how near it comes to the recipe, from 0 to 1."""
    grid, jail = _dig(rng, width, height, recipe.loops)
    steps = cache(grid.open_neighbours)
    from_jail = distances([jail], steps)
    tiles = [tile for tile in rng.shuffled(from_jail) if from_jail[tile] > 1]

    rim = [tile for tile in tiles if tile.row in (1, height - 2) or tile.column in (1, width - 2)]
    start = rim[0]
    from_start = distances([start], steps)
    journey = recipe.journey * max(from_start[tile] for tile in rim)
    way_out = min(rim[1:], key=lambda tile: abs(from_start[tile] - journey) + len(steps(tile)))
    lair = max(
        (tile for tile in tiles if tile not in (start, way_out)),
        key=lambda tile: (min(from_jail[tile], LAIR_TO_JAIL), min(from_start[tile], LAIR_TO_JAIL)),
    )
    kinds = {jail: Kind.JAIL, start: Kind.START, way_out: Kind.EXIT, lair: Kind.LAIR}
    marks = {tile: kind.row.letters for tile, kind in kinds.items()}

    safe = {*marks, *steps(start), *_route(start, way_out, steps), *_route(jail, way_out, steps)}
    wanted = max(1, round(len(from_jail) * recipe.traps))
    traps = _lay_traps([tile for tile in tiles if tile not in safe], wanted, recipe.mix)
    merit = min(1, from_jail[lair] / LAIR_TO_JAIL) * (1 + len(traps)) / (1 + wanted)
    return grid.painted(marks | traps), merit


def _route(start: Tile, end: Tile, steps: Steps) -> tuple[Tile, ...]:
    return shortest_path(start, end.__eq__, steps) or ()


def _dig(rng: SeededRandom, width: int, height: int, loops: float) -> tuple[Grid, Tile]:
    """Passages between junctions, and one dead end that no loop touches."""
    rows, columns = _junction_lines(rng, height), _junction_lines(rng, width)
    junctions = Grid((FLOOR * len(columns),) * len(rows))
    passages = _maze(rng, junctions)
    dead_end = rng.pick([tile for tile, joined in passages.items() if len(joined) == 1])
    walls = [
        (tile, near)
        for tile in junctions
        for near in junctions.open_neighbours(tile)
        if tile < near and near not in passages[tile] and dead_end not in (tile, near)
    ]
    for tile, near in rng.shuffled(walls)[: max(1, round(len(walls) * loops))]:
        passages[tile].append(near)
    dug = {
        Tile(row, column): FLOOR
        for tile, joined in passages.items()
        for near in joined
        for row in range(rows[tile.row], rows[near.row] + 1)
        for column in range(columns[tile.column], columns[near.column] + 1)
    }
    return Grid((WALL * width,) * height).painted(dug), Tile(rows[dead_end.row], columns[dead_end.column])


def _junction_lines(rng: SeededRandom, length: int) -> list[int]:
    """Every other line inside the outer rock. An even length has one wall of double thickness."""
    lines = range(1, length - 1 - (length % 2 == 0), 2)
    thick_before = rng.pick(lines[1:]) if length % 2 == 0 else length
    return [line + (line >= thick_before) for line in lines]


def _maze(rng: SeededRandom, junctions: Grid) -> dict[Tile, list[Tile]]:
    """A tree that reaches every junction: mostly long corridors, with a side branch now and then."""
    first = rng.pick(list(junctions))
    passages: dict[Tile, list[Tile]] = {first: []}
    growing = [first]
    while growing:
        at = rng.pick(range(len(growing))) if rng.happens(0.25) else -1
        tile = growing[at]
        if fresh := [near for near in junctions.open_neighbours(tile) if near not in passages]:
            near = rng.pick(fresh)
            passages[tile].append(near)
            passages[near] = [tile]
            growing.append(near)
        else:
            del growing[at]
    return passages


def _lay_traps(free: list[Tile], wanted: int, mix: str) -> dict[Tile, str]:
    places: dict[Tile, None] = {}
    for tile in free:
        if len(places) < wanted and not any(tile.step(way) in places for way in STRAIGHT):
            places[tile] = None
    left, digits, traps = list(places), list(HOLES), {}
    for letter in cycle(mix):
        if not left:
            break
        if not KIND_OF[letter].comes_in_pairs:
            traps[left.pop()] = letter
        elif digits and len(left) >= 2:
            hole = left.pop()
            twin = max(left[-8:], key=hole.steps_to)  # A hole that leads next door is no surprise.
            left.remove(twin)
            traps[hole] = traps[twin] = digits.pop(0)
    return traps
