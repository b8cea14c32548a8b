"""The solver and the planner, held against the plain rules."""

from random import Random

import pytest

from engine.core.grid import Grid
from engine.core.rules import Setup
from monsterchase.ai import simulation
from monsterchase.ai.coach import CHOICES, hint
from monsterchase.ai.odds import risks
from monsterchase.ai.review import review
from monsterchase.ai.turns import at_choice
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.solver import solutions
from monsterchase.rules import rules
from monsterchase.rules.level_keys import DICE
from tests.monsterchase.playing import chase, level
from tests.monsterchase.solving import every_win

ERRAND = "P..H...L ..XX.A.. .A..X..G E..H...W"
PUZZLE = level("....W ..... .EX.. ..X.P", dice=((1, 2), (2, 4)), shared_dice=True)


def random_puzzle(seed):
    rng = Random(seed)
    blank, monsters = Grid(("." * 5,) * 4), "".join(rng.choices("MWSG", k=rng.randint(1, 2)))
    letters = (
        "P" + monsters + rng.choice(("", "E", "EL")) + "".join(rng.choices("XXHHA", k=rng.randint(3, 10)))
    )
    grid = blank.painted(dict(zip(rng.sample(list(blank), len(letters)), letters, strict=True)))
    switches = {key: rng.random() < 0.6 for key in ("shared_dice", "hearts_burn", "backtracking")}
    dice = tuple(tuple(rng.choices((1, 1, 2, 2, 3, 5), k=1 + len(monsters))) for _ in range(3))
    return DICE.put(MONSTER_CHASE.level("", grid, **switches), dice)


def least_risk(state, round_):
    if rules.is_over(state) or state.round > round_:
        return float(state.player in state.monsters)
    each = [least_risk(rules.apply(state, move)[0], round_) for move in rules.legal_moves(state)]
    return sum(each) / len(each) if rules.die_due(state) else min(each)


def test_the_solver_finds_just_what_the_rules_allow():
    counts = set()
    for puzzle in map(random_puzzle, range(120)):
        solved = solutions(puzzle, 10_000, work=10**6)
        assert solved.complete and solved.found == tuple(
            sorted(every_win(rules.opening(Setup(puzzle))[0]))
        ), puzzle
        counts.add(min(2, len(solved.found)))
    assert counts == {0, 1, 2}


def test_a_search_that_is_cut_short_says_so():
    open_ground = level("P....... ........ ........ .......G", dice=((2, 1),) * 4)
    assert not solutions(open_ground, 5).complete and not solutions(open_ground, 10_000, work=10).complete


@pytest.mark.parametrize("known", [True, False])
def test_risks_are_exact_with_every_kind_and_rule(known):
    for seed in range(60):
        board = random_puzzle(seed) if known else DICE.put(random_puzzle(seed), ())
        state = at_choice(rules.opening(Setup(board))[0])
        if not known:
            state = next(
                step.state
                for step in simulation.play_game(board, seed, {"bot": "random"}, 1).steps
                if step.state.phase in CHOICES
            )
        assert risks(state) == {
            move: pytest.approx(least_risk(rules.apply(state, move)[0], 1))
            for move in rules.legal_moves(state)
        }


def test_the_coach_wins_every_puzzle_that_can_be_won():
    for puzzle in map(random_puzzle, range(60)):
        won = simulation.play_game(puzzle, 0, {"bot": "coach"}, 9).state.result == "won"
        assert won == bool(solutions(puzzle, 1).found), puzzle


def test_a_hint_names_the_die_and_then_keeps_to_its_tile():
    match = chase(ERRAND, "roll 6, roll 2, roll 3", shared_dice=True)
    advice = hint(match.state)
    match.play(advice.move)
    assert advice.reason.startswith(f"Take the {match.state.roll}.") and hint(match.state).move == advice.then


def test_a_lost_puzzle_is_called_lost_and_the_review_finds_where():
    match = chase(
        str(PUZZLE.grid),
        "roll 1, roll 2, take 1, move d4, roll 2, roll 4",
        dice=DICE.of(PUZZLE),
        shared_dice=True,
    )
    assert hint(match.state).hopeless and "no way to win" in hint(match.state).reason
    *_, done = review(match)
    assert done.chances == (1, 0) and [point.round for point in done.turning_points] == [1]


@pytest.mark.parametrize("rows", [ERRAND, "O..H...L ..XX.A.. .A..X..S E..H...O"])
@pytest.mark.parametrize("shared", [True, False])
def test_the_review_has_a_chance_for_each_round(rows, shared):
    match = simulation.play_game(level(rows, shared_dice=shared, spawn_every=2), 3, {"bot": "greedy"}, 3)
    *_, done = review(match)
    assert len(done.chances) == min(3, match.state.round) and all(0 <= chance <= 1 for chance in done.chances)


def test_a_playtest_counts_a_puzzles_solutions():
    def words(board):
        return list(simulation.playtest(board))[-1].words

    assert words(PUZZLE).startswith("Exactly 1 solution")
    assert words(level("P.....W", dice=((2, 1),))) == "2 solutions."
    assert words(level("P.W", dice=((1, 6),))) == "No solution."


def test_a_playtest_says_when_time_is_what_beats_the_player():
    *_, verdict = simulation.playtest(level("WX......... XP........E", shared_dice=True, rounds=1))
    assert verdict.words.startswith("Brutal") and "Allow more rounds" in verdict.advice
