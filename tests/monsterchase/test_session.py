"""Whole games with no screen."""

from dataclasses import replace
from pathlib import Path

import pytest

from engine.core.dice import Roll
from engine.core.moves import IllegalMove
from engine.session.notes import Notes
from engine.session.seats import PLAYER
from monsterchase.ai.bots import bot_session
from monsterchase.ai.par import par_for
from monsterchase.levels.medals import Par
from monsterchase.session import ChaseSession
from tests.monsterchase.playing import chase, level

ROWS = "O.H...H ..XA... H...H.. ..H...O"


class Store:
    path = Path("game.yaml")

    def __init__(self):
        self.saved, self.results = [], []

    def save(self, match, wait):
        self.saved = list(match.moves)

    def keep_result(self, result, date):
        self.results.append(result)


def take_turn(session):
    if session.step():
        return
    if session.match.waits_for_die:
        session.roll(PLAYER)
    else:
        session.submit(PLAYER, session.match.legal_moves()[0])


def finish(session):
    while not session.match.is_over:
        take_turn(session)
    return session.result


def test_the_score_is_kept_with_the_last_move_and_only_then():
    session = ChaseSession(chase(ROWS), Store())
    while not session.match.is_over:
        assert not session.store.results
        take_turn(session)
    (result,) = session.store.results
    assert (result.points, result.league) == (session.match.state.score, "")


def test_after_undo_the_view_the_history_and_the_save_all_follow():
    session = ChaseSession(chase(ROWS, "start a1, roll 2"), Store())
    before = session.view(PLAYER), session.history(PLAYER), list(session.match.moves)
    session.submit(PLAYER, session.match.rules.parse_move("move c1"))
    assert session.step()
    session.save()
    assert session.undo()
    session.save()
    assert (session.view(PLAYER), session.history(PLAYER), session.store.saved) == before
    assert finish(session).league == "assisted"


def test_undo_rerolls_nothing():
    plain, undone = ChaseSession(chase(ROWS, seed=3)), ChaseSession(chase(ROWS, seed=3))
    for _ in range(3):
        take_turn(undone)
    assert undone.undo()
    finish(plain)
    finish(undone)
    assert undone.match.moves == plain.match.moves


def test_real_dice_rank_apart():
    session = ChaseSession(chase("O..O", "start a1, roll 1, move b1"))
    session.wants_real_dice = True
    assert not session.step()
    session.submit(PLAYER, Roll(6))
    assert session.result.league == "real dice"


def test_a_challenge_takes_no_real_dice():
    session = ChaseSession(chase(ROWS, "start a1"))
    session.note(Notes(from_code=True))
    session.wants_real_dice = True
    with pytest.raises(IllegalMove, match="its own dice"):
        session.submit(PLAYER, Roll(6))


@pytest.mark.parametrize(
    "notes", [Notes(from_code=True), Notes(assisted=True), Notes(daily="2030-01-01"), Notes(real_dice=True)]
)
def test_only_fresh_dice_and_no_help_earn_a_medal(notes):
    match = chase(ROWS)
    assert ChaseSession(match).earns_medal
    match.notes = notes.texts()
    assert not ChaseSession(match).earns_medal and ChaseSession(match).rank().league


@pytest.mark.parametrize(
    ("moves", "rules", "is_free"),
    [
        ("roll 1, roll 2, take 1, move b1", {"shared_dice": True}, True),
        ("roll 1, roll 2, take 1, move b1, roll 3", {"shared_dice": True}, False),
        ("roll 2, move c1", {}, True),
        ("roll 2, move c1, stay, roll 1", {}, False),
    ],
)
def test_an_undo_costs_nothing_until_another_die_is_rolled(moves, rules, is_free):
    session = ChaseSession(chase("P.A......E .........W", moves, **rules))
    assert session.undo_is_free == is_free
    assert session.undo()
    assert session.earns_medal == is_free


@pytest.mark.parametrize(
    ("coachs_rounds", "medal"), [(3, "gold"), (2, "silver"), (1, "bronze"), (None, "gold")]
)
def test_a_medal_can_go_by_the_coachs_rounds(coachs_rounds, medal):
    moves = ", ".join(f"roll 1, roll 1, take 1, move {tile}" for tile in ("b1", "c1", "d1"))
    session = ChaseSession(chase("P..E......W", moves, shared_dice=True))
    session.par = Par(replace(session.match.setup.level, medals=(9, 7, 6)), lambda: coachs_rounds)
    assert session.result.facts["medal"] == medal


def test_the_coach_wins_gold_with_any_dice_that_let_it_win():
    board = replace(level("P...X... ..X....E ....X..W", shared_dice=True), medals=(9, 7, 6))
    rounds = set()
    for seed in range(6):
        session = bot_session(board, seed, "coach")
        session.par = par_for(session.match.setup)
        if finish(session).points:
            assert session.result.facts == {"round": session.par.rounds, "medal": "gold"}
            rounds.add(session.par.rounds)
    assert len(rounds) > 1
