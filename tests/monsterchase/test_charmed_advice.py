"""With any charms, bogs and lives, the odds, the preview, the solver and the coach agree with the rules."""

from random import Random

import pytest

from engine.core.chance import FACES
from engine.core.grid import Grid
from engine.core.rules import Setup
from monsterchase.ai import coach, odds, preview, simulation
from monsterchase.ai.review import review
from monsterchase.ai.turns import at_choice
from monsterchase.game import MONSTER_CHASE
from monsterchase.levels.solver import solutions
from monsterchase.rules import charms, events, rules
from monsterchase.rules.level_keys import CHARMS, DICE
from monsterchase.rules.state import Phase
from tests.monsterchase.playing import level
from tests.monsterchase.solving import every_win

each_charm = pytest.mark.parametrize("charm", charms.CHARMS, ids=lambda charm: charm.name)


def puzzle(rng, charm):
    letters = "PXXXHAABB" + rng.choice(("", "E", "EL", "ELL")) + "".join(rng.choices("MWSGTVF", k=2))
    blank = Grid(("." * 5,) * 4)
    grid = blank.painted(dict(zip(rng.sample(list(blank), len(letters)), letters, strict=True)))
    house_rules = {"shared_dice": True, "lives": rng.choice((1, 1, 2)), "backtracking": rng.random() < 0.7}
    other = rng.choice([each for each in charms.CHARMS if each is not charm])
    made = CHARMS.put(MONSTER_CHASE.level("", grid, **house_rules), {1: (charm,), 2: (charm, other)})
    return DICE.put(made, tuple(tuple(rng.choices((1, 2, 2, 3), k=3)) for _ in range(2)))


def least_risk(before, move):
    """By trying every legal move."""
    state, _ = rules.apply(before, move)
    if state.phase in (Phase.MOVE, Phase.DASH):
        return min(least_risk(state, onward) for onward in rules.legal_moves(state))
    if state.phase is Phase.MONSTER_ROLL:
        return sum(least_risk(state, roll) for roll in rules.legal_moves(state)) / len(FACES)
    return float(state.lives < before.lives)


@each_charm
def test_the_solver_and_the_coach_find_what_the_rules_allow(charm):
    rng = Random(charm.name)
    for _ in range(4):
        board = puzzle(rng, charm)
        state, _ = rules.opening(Setup(board))
        wins = every_win(state)
        assert set(solutions(board, 10_000).found) == wins
        assert (simulation.play_game(board, 0, {"bot": "coach"}, 9).state.result == "won") == bool(wins)


@each_charm
def test_the_odds_and_the_preview_are_what_happens(charm):
    rng = Random(charm.name)
    for _ in range(8):
        taking = at_choice(rules.opening(Setup(puzzle(rng, charm)))[0])
        die = preview.for_die(taking, rng.choice((1, 2, 3)))
        assert die.risks == {move: least_risk(die.state, move) for move in die.risks}
        for move in die.risks:
            seen, (after, happened) = preview.for_move(die.state, move), rules.apply(die.state, move)
            if after.phase is not Phase.DASH:
                assert seen.sinks == tuple(each.monster for each in happened if isinstance(each, events.Sank))
                assert len(seen.sinks) == odds.sinkings(die.state).get(move, 0)


@each_charm
def test_the_odds_are_exact_where_the_monsters_have_yet_to_roll(charm):
    board = level("P.A.T HX... .B.V.", keys=f"charms: {{2: {charm.name}}}", lives=2)
    state, _ = rules.apply(rules.opening(Setup(board))[0], rules.parse_move("roll 2"))
    risks = odds.risks(state)
    assert risks == pytest.approx({move: least_risk(state, move) for move in risks})


def test_the_coach_points_out_a_sinking_and_advises_a_player_who_must_lose_a_life():
    def reason(rows, dice, **rules_):
        return coach.hint(at_choice(rules.opening(Setup(level(rows, (dice,), **rules_)))[0])).reason

    assert reason("P..BW", (1, 1)) == "It is safe, and a monster sinks."
    assert reason("P..W", (1, 6)) == "There is no way to win from here. Undo, and try another."
    board = level("P..W....E", lives=2, shared_dice=True)
    state = rules.opening(Setup(board))[0]
    for _ in range(2):
        state, _ = rules.apply(state, rules.parse_move("roll 6"))
    assert "It costs a life" in coach.hint(state).reason


def test_the_review_follows_a_game_with_lives_and_sinkings():
    board = level("P..B..W .X..B.. ...B..M E.L...T", keys="charms: {1: decoy}", lives=3, shared_dice=True)
    match = simulation.play_game(board, 1, {"bot": "random"}, 3)
    *_, last = review(match)
    assert match.state.lives < 3 and last.turning_points and last.progress == 1
