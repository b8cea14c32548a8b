from dataclasses import replace

import pytest

from engine.core.dice import ROLLS
from engine.core.grid import Tile
from monsterchase.ai.odds import risks
from monsterchase.ai.preview import for_move
from monsterchase.rules import rules
from monsterchase.rules.monsters import STAG
from monsterchase.rules.moves import Stay, Walk
from monsterchase.rules.state import Phase
from tests.monsterchase.playing import chase, level, play
from tests.monsterchase.solving import choices_met, solver

MAZE = "O.A.AX..H. .XH.X.A... A.A..H.X.A .X.XA.A.H. H..A..X..O"
STUCK_ON_A_HEART = "start a1, roll 1, move b1, roll 1, roll 6"


@pytest.mark.parametrize("backtracking", [True, False])
def test_risks_are_those_of_every_roll_played_out(backtracking):
    met = choices_met(level(MAZE, spawn_every=2, backtracking=backtracking), 10, rounds=4)
    states = [state for state in met if state.phase in (Phase.MOVE, Phase.DASH)]
    assert {(state.phase, len(state.monsters)) for state in states} >= {(Phase.DASH, 2), (Phase.MOVE, 2)}
    for state in states:
        survives = solver(state.round)
        played_out = {move: 1 - survives(rules.apply(state, move)[0]) for move in rules.legal_moves(state)}
        assert risks(state) == pytest.approx(played_out), state


def test_monsters_on_one_tile_each_roll_their_own_die():
    together = replace(
        chase("O......O", "start a1, roll 2").state, monsters=(Tile(0, 6),) * 2, kinds=(STAG,) * 2
    )
    assert risks(together)[Walk(Tile(0, 2))] == pytest.approx(1 - (3 / 6) ** 2)


def test_a_player_who_is_stuck_on_a_heart_is_not_safe():
    match = chase("OH...O", STUCK_ON_A_HEART, backtracking=False)
    assert risks(match.state) == {Stay(): pytest.approx(4 / 6)}
    assert for_move(match.state, Stay()).landings[0][-1] == match.state.player


def test_a_dash_back_to_the_spent_heart_is_no_way_out():
    match = chase("OH.A.....O", "start a1, roll 1, move b1, roll 1, roll 2")
    assert risks(match.state)[Walk(Tile.parse("d1"))] == pytest.approx(2 / 6)


def test_there_are_no_risks_but_after_the_players_roll():
    match = chase("O...O")
    assert risks(match.state) == {}
    play(match, "start a1")
    assert risks(match.state) == {}


def test_landings_are_where_the_rules_put_each_monster():
    for state in choices_met(level(MAZE, spawn_every=1), 6, rounds=3):
        for move in risks(state):
            after = rules.apply(state, move)[0]
            if after.phase is Phase.DASH:
                after = rules.apply(after, Stay())[0]
            for monster, tiles in enumerate(for_move(state, move).landings):
                assert tiles == tuple(rules.apply(after, roll)[0].monsters[monster] for roll in ROLLS)
                after = rules.apply(after, ROLLS[0])[0]
                if after.phase is Phase.OVER:
                    break
