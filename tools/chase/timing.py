"""How long a hint takes when nothing has been worked out beforehand."""

from dataclasses import replace
from random import Random
from time import process_time

from engine.core.grid import MAX_SIDE, Grid
from engine.core.level import Level
from monsterchase.ai import coach, odds, preview, simulation
from monsterchase.ai.planning import planner, rollout
from monsterchase.ai.printed import judge
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.board import Board, terrain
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
ROUNDS_TIMED = 3


def turn_times(level: Level) -> tuple[float, float, float]:
    """Over a game's first choices, the slowest hint from nothing, hint once prepared, and hover."""
    match = simulation.play_game(level, 0, {"bot": "greedy"}, ROUNDS_TIMED)
    states = [step.state for step in match.steps if step.state.phase in coach.CHOICES]
    timed = [[_turn_time(level, state) for _ in range(2)] for state in states]
    cold, prepared, hover = (max(min(run[part] for run in runs) for runs in timed) for part in range(3))
    return cold, prepared, hover


def _turn_time(level: Level, state: State) -> tuple[float, float, float]:
    for kept in (judge._forecast, planner._plan, rollout.rollouts, terrain):
        kept.cache_clear()
    state = replace(state, board=Board(level))
    began = process_time()
    coach.prepare(state)
    prepared = process_time()
    coach.hint(state)
    hinted = process_time()
    terrain.cache_clear()
    state = replace(state, board=Board(level))
    if state.phase is Phase.TAKE:
        state = preview.for_die(state, 1).state
    if risks := odds.risks(state):
        preview.for_move(state, next(iter(risks)))
    return hinted - began, hinted - prepared, process_time() - hinted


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
    player = chance.choice(list(scout.distances(STAG, scout.circles[0])))
    near = [tile for tile, gap in scout.distances(STAG, player, 8 + monsters).items() if gap > 1]
    pack = tuple(chance.choices(near, k=monsters))
    round_ = 1 + scout.spawn_every * max(0, monsters - (phase is Phase.MOVE))
    judge._forecast.cache_clear()
    planner._plan.cache_clear()
    rollout.rollouts.cache_clear()
    terrain.cache_clear()
    began = process_time()
    coach.hint(
        State(Board(level), player, phase, round_, monsters=pack, kinds=(STAG,) * monsters, roll=6 - seed)
    )
    return process_time() - began
