"""Whole games with no screen."""

from pathlib import Path

import pytest

from engine.core.dice import Roll
from engine.core.moves import IllegalMove
from engine.session.notes import Notes
from engine.session.seats import PLAYER
from monsterchase.session import ChaseSession
from tests.monsterchase.playing import chase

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
