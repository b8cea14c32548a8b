"""A trap that is only a new row works everywhere. These tests give the spikes' letter such a row."""

from dataclasses import replace

import pytest

from cavegame import simulation
from cavegame.ai.findings import Findings
from cavegame.rules.tiles import Kind, Sends, Trap
from engine.core.words import Message
from tests.cavegame.playing import cave, corridor, level, plight, position

PUT = Message("{name} is washed away.")
TRAPS = {
    "a flood": (Trap(hurts=True, sends=Sends.START, put=PUT), "free a1", 0, "feel"),
    "a snare": (Trap(hurts=True, holds=True, put=PUT), "pit c1", 0, "monster_roll"),
    "glue": (Trap(ends_turn=True), "free b1", 1, "monster_roll"),
}


@pytest.fixture(params=TRAPS)
def expected(request, monkeypatch):
    trap, *effect = TRAPS[request.param]
    monkeypatch.setattr(Kind.SPIKES, "row", replace(Kind.SPIKES.row, trap=trap))
    return tuple(effect)


def test_the_rules_do_what_the_row_says(expected):
    moves = "roll 1, feel b1, move b1, roll 2, monster b3, roll 3, feel c1"
    match = cave(corridor("S.^.E"), moves, extra_hp=1)
    assert (plight(match), *position(match, "hp", "phase")) == expected


@pytest.mark.usefixtures("expected")
def test_teammates_find_the_way_round_it():
    made = level("S.^.E .X.X. ..... JXXXX XM.XX", extra_hp=3)
    for seed in range(4):
        assert simulation.play_game(made, seed, {"players": "2"}, 40).state.outcome.won


def test_the_playtest_can_blame_it(monkeypatch):
    monkeypatch.setattr(Kind.SPIKES, "row", replace(Kind.SPIKES.row, trap=TRAPS["a flood"][0]))
    match = cave(corridor("S^.E"), "roll 1, feel b1")
    findings = Findings(match.setup.level)
    findings.add(match)
    assert findings.verdict(1).advice.startswith("The trap at b1 does the most harm.")


def test_a_row_that_moves_a_player_must_say_so():
    with pytest.raises(AssertionError, match="needs a `put` sentence"):
        Trap(sends=Sends.START)
