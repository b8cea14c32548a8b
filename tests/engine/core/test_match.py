"""A match, tried on a toy game: roll until the total reaches ten."""

import pytest

from engine.core import dice
from engine.core.grid import Grid
from engine.core.level import Level
from engine.core.match import Match, Step
from engine.core.moves import IllegalMove, parse_move
from engine.core.rules import Setup


class RaceToTen:
    def opening(self, setup):
        return 0, ["ready"]

    def parse_move(self, text):
        return parse_move(text, [dice.Roll])

    def legal_moves(self, total):
        return () if self.is_over(total) else dice.ROLLS

    def apply(self, total, move):
        if self.is_over(total):
            raise IllegalMove("The race is over.")
        return total + move.number, [f"+{move.number}"]

    def die_due(self, total):
        return None if self.is_over(total) else f"at {total}"

    def is_over(self, total):
        return total >= 10


def race(*rolls, seed=0):
    match = Match(RaceToTen(), Setup(Level("race", "Race", Grid((".",)), {}), seed=seed))
    for pips in rolls:
        match.play(dice.Roll(pips))
    return match


def test_a_match_keeps_the_opening_and_a_step_for_every_move():
    match = race(2, 3)
    assert match.steps == [Step(0, ["ready"]), Step(2, ["+2"]), Step(5, ["+3"])]
    assert (match.state, list(match.events())) == (5, ["ready", "+2", "+3"])


def test_a_move_may_be_text_and_gives_back_its_events():
    match = race()
    assert match.play("roll 4") == ["+4"]
    assert match.moves == [dice.Roll(4)]


@pytest.mark.parametrize("move", ["roll 1", "nonsense"])
def test_a_refused_move_leaves_no_trace(move):
    match = race(5, 5)
    with pytest.raises(IllegalMove):
        match.play(move)
    assert (match.moves, match.steps) == (race(5, 5).moves, race(5, 5).steps)


def test_a_match_asks_the_rules_about_its_latest_position():
    for match, answers in ((race(5), (False, True, dice.ROLLS)), (race(5, 5), (True, False, ()))):
        assert (match.is_over, match.waits_for_die, match.legal_moves()) == answers


def test_the_seed_decides_the_next_roll_and_taking_a_move_back_does_not_reroll_it():
    for seed in range(10):
        match = race(2, seed=seed)
        due = match.next_roll()
        match.play(due)
        assert due == match.branch(1).next_roll() == dice.roll(seed, "at 2")


def test_there_is_no_next_roll_when_no_die_is_due():
    with pytest.raises(IllegalMove, match="No die is due"):
        race(5, 5).next_roll()


def test_a_branch_shares_the_first_moves_and_then_goes_its_own_way():
    match = race(1, 2, 3)
    match.notes["date"] = "Monday"
    branch = match.branch(1)
    branch.play("roll 6")
    branch.notes["date"] += " night"
    assert (branch.state, branch.moves, branch.notes) == (7, race(1, 6).moves, {"date": "Monday night"})
    assert (match.state, len(match.moves), match.notes) == (6, 3, {"date": "Monday"})
