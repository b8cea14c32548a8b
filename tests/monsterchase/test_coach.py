from dataclasses import replace

import pytest

from engine.core.grid import Tile
from engine.core.rules import Setup
from monsterchase.ai.analysis import analyse
from monsterchase.ai.bots import careful
from monsterchase.ai.coach import hint, percent
from monsterchase.ai.odds import risks
from monsterchase.ai.printed import judge
from monsterchase.ai.printed.plan import MILESTONE
from monsterchase.rules import rules
from monsterchase.rules.monsters import STAG
from monsterchase.rules.state import Phase
from tests.monsterchase.playing import chase, level
from tests.monsterchase.solving import choices_met, solver

SMALL = "O.H.. .XA.H H...O"
MAZE = "O.A.AX..H. .XH.X.A... A.A..H.X.A .X.XA.A.H. H..A..X..O"
LARGEST = " ".join(["O" + "." * 16, *["..H.....A........"] * 13, "." * 16 + "O"])
WIDE = " ".join(["O" + "." * 39, *["..H...X..A" * 4, "." * 40] * 4, "." * 39 + "O"])


class First:
    """A chance that always gives the first."""

    def random(self):
        return 0.0


def opening(rows, **house_rules):
    return rules.opening(Setup(level(rows, **house_rules)))[0]


@pytest.mark.parametrize("backtracking", [True, False])
def test_the_coach_keeps_nearly_all_of_the_optimum(backtracking):
    # Four rounds to go, and a second monster for the last two.
    state = replace(opening(SMALL, spawn_every=8, backtracking=backtracking), round=MILESTONE - 3)
    best = solver(MILESTONE)(state)
    assert solver(MILESTONE, lambda state: hint(state).move)(state) >= 0.98 * best
    assert solver(MILESTONE, lambda state: careful(state, First()))(state) < 0.95 * best


@pytest.mark.parametrize("backtracking", [True, False])
def test_against_one_monster_the_chances_are_exact(backtracking):
    state = rules.apply(
        opening("O.A.X.. .XH..H. A...X.O", backtracking=backtracking), rules.parse_move("start a1")
    )[0]
    assert judge.chances(state, [state], 3) == [pytest.approx(solver(3)(state), abs=0.002)]


@pytest.mark.parametrize(
    ("rows", "house_rules", "games"),
    [
        (MAZE, {"spawn_every": 2}, 4),
        (MAZE, {"spawn_every": 1, "backtracking": False}, 4),
        ("OO", {}, 2),
        ("OX XO", {"spawn_every": 1}, 2),
        ("OAAAA AAAAA AAHAO", {"spawn_every": 1}, 4),
        (LARGEST, {}, 1),
        (WIDE, {"spawn_every": 2}, 1),
    ],
    ids=[
        "maze",
        "house rules",
        "two tiles",
        "walled in",
        "arrows",
        "the largest that is solved",
        "too big to solve",
    ],
)
def test_every_choice_gets_a_legal_move_and_a_sentence(rows, house_rules, games):
    for state in choices_met(level(rows, **house_rules), games, rounds=4):
        advice = hint(state)
        assert advice.move in rules.legal_moves(state)
        assert advice.reason.endswith(".") and len(advice.reason) <= 100
        if advice.reason.startswith(("This heart", "No monster can get")):
            assert risks(state)[advice.move] == 0


def test_a_hint_does_not_depend_on_what_was_asked_before():
    states = choices_met(level(MAZE, spawn_every=2), 3)
    first = [hint(state) for state in states]
    judge._forecast.cache_clear()
    assert [hint(state) for state in reversed(states)] == first[::-1]


def test_the_coach_follows_a_chain_of_arrows_to_a_heart():
    match = chase("OA.A.H XXXXX. O.....", "start a1, roll 1")
    state = replace(match.state, monsters=(Tile.parse("f2"),))
    played = []
    while state.phase is not Phase.MONSTER_ROLL:
        played.append(hint(state))
        state = rules.apply(state, played[-1].move)[0]
    assert [str(advice.move) for advice in played] == ["move b1", "dash d1", "dash f1"]
    assert played[0].reason == "Then dash on to f1. This heart keeps you safe this round."


def test_a_horde_on_a_big_board_drives_the_coach_to_a_heart():
    state = opening(WIDE)
    assert not judge.can_judge(state.board)
    horde = tuple(Tile(row, column) for row in (0, 2, 4, 6, 8) for column in range(17, 37))
    state = replace(
        state,
        phase=Phase.MOVE,
        player=Tile(4, 12),
        monsters=horde,
        kinds=(STAG,) * len(horde),
        round=500,
        roll=1,
    )
    assert hint(state).move.tile in state.board.hearts


def test_a_percentage_is_certain_only_if_the_chance_is():
    assert [percent(chance) for chance in (0, 0.001, 1 / 6, 0.999, 1)] == ["0%", "1%", "17%", "99%", "100%"]


def test_analyse_gives_the_best_move_and_every_risk():
    answer = analyse(chase("O.H.O H.H.H", "start a1, roll 2"))
    assert answer["best"] == "move c1"
    assert answer["risk"] == {"move a1": 0.5, "move c1": 0, "move b2": 0.666667}


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("start a1", "A die must be rolled"), ("start a1, roll 1, move b1, roll 6", "is over")],
)
def test_analyse_needs_a_choice(moves, cause):
    with pytest.raises(ValueError, match=cause):
        analyse(chase("O....O", moves))
