"""New forests from a seed: clumps of blocked tiles, two ends far apart, and hearts spread evenly between them."""

from dataclasses import dataclass, replace

from engine.core.generation import SeededRandom
from engine.core.grid import EIGHT_WAYS, FLOOR, STRAIGHT, WALL, Direction, Grid, Tile
from engine.core.level import Level
from engine.core.words import Message, tr
from monsterchase.rules.house_rules import HOUSE_RULES, THEMES
from monsterchase.rules.tiles import ARROW, CIRCLE, EXIT, HEART, LANTERN, START, SYMBOLS


@dataclass(frozen=True)
class Recipe:
    """Shares of all tiles."""

    blocked: float
    hearts: float
    arrows: float
    linking_arrows: float = 0  # More arrows, each a step from one heart and a dash from another.


RECIPES = {
    "easy": Recipe(blocked=0.10, hearts=0.15, arrows=0.05, linking_arrows=0.04),
    "normal": Recipe(blocked=0.14, hearts=0.11, arrows=0.075),
    "hard": Recipe(blocked=0.17, hearts=0.07, arrows=0.05),
}


@dataclass(frozen=True)
class Errand:
    tiles: Recipe
    lanterns: int
    packs: tuple[str, ...]  # The monsters' letters. One pack is picked.


ERRANDS = {
    "easy": Errand(Recipe(blocked=0.12, hearts=0.08, arrows=0.05), 1, ("W", "S", "G")),
    "normal": Errand(Recipe(blocked=0.16, hearts=0.04, arrows=0.04), 3, ("WS", "WG", "WW")),
    "hard": Errand(Recipe(blocked=0.16, hearts=0.05, arrows=0.06), 4, ("WSG", "MS", "MW")),
}

NAMES = (
    (Message("The Whispering Glade"), Message("The Moonless Glade"), Message("The Raven's Glade")),
    (Message("The Crooked Thicket"), Message("The Tangled Thicket"), Message("The Poacher's Thicket")),
    (Message("The Misty Hollow"), Message("The Witch's Hollow"), Message("The Badger's Hollow")),
    (Message("The Silent Grove"), Message("The Ashen Grove"), Message("The Owl's Grove")),
    (Message("The Shivering Pines"), Message("The Howling Pines"), Message("The Woodcutter's Pines")),
)
_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))  # Clockwise from a corner.
_TRIES_FOR_ROOM = 6
_HEAD_START = 10
_TILES_A_MONSTER = 24

Letters = dict[Tile, str]


def draw_level(rng: SeededRandom, width: int, height: int, difficulty: str) -> tuple[str, Grid]:
    recipe, area = RECIPES[difficulty], width * height
    blank = Grid((FLOOR * width,) * height)
    board = dict.fromkeys(blank, FLOOR)
    for circle in _circles(rng, width, height):
        board[circle] = CIRCLE
    grow_blocked_clumps(rng, board, round(area * recipe.blocked))
    scatter(rng, board, HEART, round(area * recipe.hearts))
    _add_linking_arrows(rng, board, round(area * recipe.linking_arrows))
    scatter(rng, board, ARROW, round(area * recipe.arrows))
    return place_name(rng), blank.painted(board)


def draw_errand(rng: SeededRandom, width: int, height: int, difficulty: str) -> Level:
    """Lanterns to light and an exit to reach, with shared dice and hearts that burn."""
    errand, area = ERRANDS[difficulty], width * height
    blank = Grid((FLOOR * width,) * height)
    board = dict.fromkeys(blank, FLOOR)
    start, way_out = _circles(rng, width, height)
    board[start], board[way_out] = START, EXIT
    grow_blocked_clumps(rng, board, round(area * errand.tiles.blocked))
    goals = [start, way_out]
    for _ in range(errand.lanterns):
        offers = rng.shuffled(tile for tile in board if board[tile] == FLOOR)[:_TRIES_FOR_ROOM]
        goals.append(max(offers, key=lambda offer: min(map(offer.steps_to, goals))))
        board[goals[-1]] = LANTERN
    # No roll reaches the start at once, as far as the board has room.
    far = sorted(
        rng.shuffled(tile for tile in board if board[tile] == FLOOR),
        key=lambda tile: -min(_HEAD_START, start.steps_to(tile)),
    )
    pack = rng.pick(errand.packs)[: max(1, area // _TILES_A_MONSTER)]
    board.update(zip(far, pack, strict=False))
    scatter(rng, board, HEART, round(area * errand.tiles.hearts))
    scatter(rng, board, ARROW, round(area * errand.tiles.arrows))
    goal = tr("Light every lantern, and then reach the exit.")
    level = blank_level(blank.painted(board), shared_dice=True, hearts_burn=True)
    return replace(level, name=place_name(rng), theme=rng.pick(THEMES), description=goal)


def place_name(rng: SeededRandom) -> str:
    return rng.pick(rng.pick(NAMES))()


def blank_level(grid: Grid, **house_rules: int) -> Level:
    """With no name, and the printed rules but for these."""
    rules = {rule.key: rule.default for rule in HOUSE_RULES} | house_rules
    return Level("monsterchase", "", grid, rules, symbols=SYMBOLS, house_rules=HOUSE_RULES)


def _circles(rng: SeededRandom, width: int, height: int) -> tuple[Tile, Tile]:
    """Opposite each other, and clear of the edge, where a player would be cornered at once."""
    row, column = rng.pick(range(1, height - 1)), 1
    if height > width:
        row, column = 1, rng.pick(range(1, width - 1))
    return Tile(row, column), Tile(height - 1 - row, width - 1 - column)


def grow_blocked_clumps(rng: SeededRandom, board: Letters, wanted: int) -> None:
    for tile in rng.shuffled(board):
        if any(board.get(tile.step(way)) == WALL for way in EIGHT_WAYS):
            continue
        for _ in range(rng.pick((1, 2, 2, 3, 4))):
            if not wanted:
                return
            if board.get(tile) != FLOOR or not _can_be_walked_round(board, tile):
                break
            board[tile] = WALL
            wanted -= 1
            tile = tile.step(rng.pick(STRAIGHT))


def _can_be_walked_round(board: Letters, tile: Tile) -> bool:
    """If the open tiles round it are one unbroken arc, blocking it cuts nothing off."""
    ring = [board.get(tile.step(Direction(*way)), WALL) for way in _RING]
    arcs = sum(ring[at - 1] == WALL and ring[at] != WALL for at in range(len(ring)))
    return arcs <= 1 and {CIRCLE, START, EXIT}.isdisjoint(ring)


def scatter(rng: SeededRandom, board: Letters, letter: str, wanted: int) -> None:
    """Never beside a heart, so that a roll of 1 leaves shelter and nobody can live for ever.

    Even rolls keep to one colour of a chessboard and odd rolls change it, so the colours take turns.
    """
    floor = [tile for tile in rng.shuffled(board) if board[tile] == FLOOR]
    colours = [[tile for tile in floor if (tile.row + tile.column) % 2 == colour] for colour in (0, 1)]
    for number in range(wanted):
        free = colours[number % 2]
        offers: list[Tile] = []
        while free and len(offers) < _TRIES_FOR_ROOM:
            tile = free.pop()
            if all(board.get(tile.step(way)) != HEART for way in STRAIGHT):
                offers.append(tile)
        if offers:
            best = min(offers, key=lambda offer: _crowding(board, offer, letter))
            board[best] = letter
            free[:0] = [offer for offer in offers if offer != best]


def _add_linking_arrows(rng: SeededRandom, board: Letters, wanted: int) -> None:
    """They rescue a roll of 1, but never two running: they and the hearts that they reach share a colour."""
    places = [
        tile
        for tile in rng.shuffled(board)
        if board[tile] == FLOOR
        and (tile.row + tile.column) % 2
        and any(board.get(tile.step(way)) == HEART for way in STRAIGHT)
        and any(
            board.get(tile.step(way)) == FLOOR and board.get(tile.step(way).step(way)) == HEART
            for way in EIGHT_WAYS
        )
    ]
    board.update(dict.fromkeys(places[:wanted], ARROW))


def _crowding(board: Letters, tile: Tile, letter: str) -> int:
    """Its own kind nearby counts against a tile, and so does having few ways to reach it."""
    around = [board.get(tile.step(way), WALL) for way in EIGHT_WAYS]
    further = [board.get(tile.step(way).step(way)) for way in STRAIGHT]
    return 4 * around.count(letter) + 2 * further.count(letter) + around.count(WALL)
