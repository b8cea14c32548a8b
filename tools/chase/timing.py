"""How long a hint takes when nothing has been worked out beforehand."""

from random import Random
from time import process_time

from engine.core.grid import MAX_SIDE, Grid
from engine.core.level import Level
from monsterchase.ai import coach
from monsterchase.ai.printed import judge
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import Phase, State

POSITIONS = {
    "start": (Phase.START, 0),
    "1 monster": (Phase.MOVE, 1),
    "spawn": (Phase.SPAWN, 2),
    "3 monsters": (Phase.MOVE, 3),
    "200 monsters": (Phase.MOVE, 200),
}
PLACINGS, REPEATS = 3, 3


def trial_levels() -> list[Level]:
    chance = Random(0)
    levels = []
    for name, tiles in (("128x128", "......." + "XHA"), ("128x128, all arrows", "A")):
        rows = ["".join(chance.choices(tiles, k=MAX_SIDE)) for _ in range(MAX_SIDE)]
        rows[0], rows[-1] = "O.." + rows[0][3:], rows[-1][:-3] + "..O"
        levels.append(Level(MONSTER_CHASE.id, name, Grid(tuple(rows)), MONSTER_CHASE.default_rules))
    return levels


def slowest_hints(level: Level) -> list[float]:
    """For each kind of position, the slowest placing. Each is the best of a few runs, to shut out noise."""
    return [
        max(min(_cold_hint(level, phase, monsters, seed) for _ in range(REPEATS)) for seed in range(PLACINGS))
        for phase, monsters in POSITIONS.values()
    ]


def _cold_hint(level: Level, phase: Phase, monsters: int, seed: int) -> float:
    chance, scout = Random(seed), Board(level)
    player = chance.choice(list(scout.pursuit(STAG).distances_to(scout.circles[0])))
    near = [tile for tile, gap in scout.pursuit(STAG).within(player, 8 + monsters).items() if gap > 1]
    pack = tuple(chance.choices(near, k=monsters))
    round_ = 1 + scout.spawn_every * max(0, monsters - (phase is Phase.MOVE))
    judge._for_board.cache_clear()
    judge._for_patch.cache_clear()
    began = process_time()
    coach.hint(State(Board(level), player, phase, round_, monsters=pack, roll=6 - seed))
    return process_time() - began
