"""The rules, the odds, the preview, the solver and the coach all follow a monster's row, even a made-up one."""

from dataclasses import replace
from random import Random

import pytest

from engine.core.chance import FACES
from engine.core.dice import Roll
from engine.core.grid import WALL, Direction, Grid, Tile
from engine.core.paths import distances
from engine.core.rules import Setup
from monsterchase.ai import coach, odds, preview
from monsterchase.ai.printed.numbered_board import NumberedBoard
from monsterchase.ai.turns import at_choice
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.solver import solutions
from monsterchase.rules import events, rules
from monsterchase.rules.board import Board
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.monsters import KINDS, STAG, Way
from monsterchase.rules.moves import Stay
from monsterchase.rules.state import Phase, State
from tests.monsterchase.playing import level
from tests.monsterchase.solving import every_win

MADE_UP = (
    replace(STAG, name="bishop", way=Way.DIAGONAL),
    replace(STAG, name="moth", way=Way.DIAGONAL, climbs=True, ignores_hearts=True),
    replace(STAG, name="knight", way=Way.KNIGHT, steps=(1, 1, 2, 2, 3, 3)),
    replace(STAG, name="contrary", way=Way.STRAIGHT, steps=(6, 5, 4, 3, 2, 1)),
    replace(STAG, name="fitful", way=Way.KNIGHT, climbs=True, steps=(0, 12, 0, 1, 2, 1)),
)
each_kind = pytest.mark.parametrize("kind", KINDS + MADE_UP, ids=lambda kind: kind.name)
SQUARED_LENGTHS = {Way.STRAIGHT: {1}, Way.DIAGONAL: {2}, Way.BOTH: {1, 2}, Way.KNIGHT: {5}}


def plain_path(grid, kind, monster, player, pips, protected):
    """The rule as the manual gives it, tile by tile."""

    def steps(tile):
        ways = [Direction(right, down) for right in range(-2, 3) for down in range(-2, 3)]
        near = [tile.step(way) for way in ways if way.right**2 + way.down**2 in SQUARED_LENGTHS[kind.way]]
        return [each for each in near if each in grid and (kind.climbs or grid[each] != WALL)]

    def rank(tile):
        return gaps[tile], (tile.row - player.row) ** 2 + (tile.column - player.column) ** 2, tile

    gaps, path = distances([player], steps), [monster]
    while len(path) <= kind.steps[pips - 1] and gaps.get(path[-1]):
        ahead = min(steps(path[-1]), key=rank)
        if ahead == player and protected and not kind.ignores_hearts:
            break
        path.append(ahead)
    return tuple(path)


def scattered(rng, letters, width, height):
    blank = Grid(("." * width,) * height)
    return blank.painted(dict(zip(rng.sample(list(blank), len(letters)), letters, strict=True)))


def opening(board, kind):
    state, _ = rules.opening(Setup(board))
    return replace(state, kinds=(kind,) * len(state.monsters))


def turn_ended(state, move):
    after, _ = rules.apply(state, move)
    return rules.apply(after, Stay())[0] if after.phase is Phase.DASH else after


@each_kind
def test_rules_odds_and_preview_agree_with_the_plain_rule(kind):
    rng = Random(1)
    for width, height in [(7, 5), (5, 7), (1, 12), (2, 7), (40, 2)] * 2:
        grid = scattered(rng, "PMHH" + "X" * (width * height // 5), width, height)
        board, pips = MONSTER_CHASE.level("", grid), rng.choice(FACES)
        state, _ = rules.apply(opening(board, kind), Roll(pips))
        for move, risk in odds.risks(state).items():
            ended = turn_ended(state, move)
            paths = [
                plain_path(grid, kind, *ended.monsters, ended.player, roll, ended.protected) for roll in FACES
            ]
            assert preview.for_move(state, move).landings == (tuple(path[-1] for path in paths),)
            assert risk == pytest.approx(sum(path[-1] == ended.player for path in paths) / 6)
            for roll, path in zip(FACES, paths, strict=True):
                moved = rules.apply(ended, Roll(roll))[1][1]
                assert isinstance(moved, events.MonsterMoved) and moved.path == path
                seen = at_choice(opening(DICE.put(board, ((pips, roll),)), kind))
                assert preview.for_move(seen, move).paths == (path,)


@each_kind
def test_the_solver_and_the_coach_agree_with_the_rules(kind):
    rng, outcomes = Random(2), set()
    for _ in range(16):
        grid = scattered(rng, "PMMXXHHA" + rng.choice(("", "E")), 6, 4)
        dice = tuple(tuple(rng.choices((1, 1, 2, 3, 5), k=3)) for _ in range(2))
        puzzle = DICE.put(MONSTER_CHASE.level("", grid, shared_dice=True), dice)
        state = opening(puzzle, kind)
        wins = every_win(state)
        assert set(solutions(puzzle, 10_000, kinds=state.kinds).found) == wins
        while not rules.is_over(state := at_choice(state)):
            state, _ = rules.apply(state, coach.best_move(state))
        assert (state.result == "won") == bool(wins)
        outcomes.add(bool(wins))
    assert outcomes == {True, False}


@each_kind
def test_the_coach_takes_a_safe_turn_whenever_there_is_one(kind):
    rng = Random(3)
    state = opening(level("P..H...L ..XX.A.. .A..X..M E..H...M", shared_dice=True), kind)
    while not rules.is_over(state) and state.round <= 3:
        move = Roll(rng.choice(FACES)) if rules.die_due(state) else coach.best_move(state)
        if risks := odds.risks(state):
            assert risks[move] == min(risks.values())
        state, _ = rules.apply(state, move)


def test_the_printed_games_tables_hold_the_plain_rule():
    board = Board(level("O.X.H .XX.. H...O"))
    numbered = NumberedBoard(board)
    for player, by_roll in zip(numbered.tiles, numbered.landings, strict=True):
        for pips, landings in zip(FACES, by_roll, strict=True):
            assert [numbered.tiles[landing] for landing in landings] == [
                plain_path(board.grid, STAG, stag, player, pips, player in board.hearts)[-1]
                for stag in numbered.tiles
            ]


def test_a_state_comes_back_whole_from_its_position():
    board = Board(level("PHHL E.WS"))
    state = State(
        board,
        Tile(0, 1),
        monsters=tuple(board.monsters),
        kinds=tuple(board.monsters.values()),
        lanterns=board.lanterns,
        burnt=frozenset({Tile(0, 2)}),
        spent_heart=Tile(0, 1),
        protected=True,
    )
    assert State(board, Tile(0, 0)).with_position(state.position) == state
