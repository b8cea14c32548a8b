"""Teammates with open dice, counts, gems and a lamp."""

from dataclasses import replace
from random import Random

import pytest

from cavegame import simulation
from cavegame.ai.findings import Findings
from cavegame.descent.rules import Descent
from cavegame.rules import events, rules
from cavegame.rules.moves import Feel
from cavegame.session import CaveSession
from engine.core.match import Match
from engine.core.run import Plan
from tests.cavegame.bots.playing import act, teammates_of
from tests.cavegame.playing import cave, corridor, level, only, play
from tests.cavegame.twins import LONG_GAME, random_setup, twin_games


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_they_play_any_mix_of_the_rules_with_legal_moves(seed, private):
    setup = random_setup(Random(seed), long_game=True)
    players = tuple({**seat, "bot": "yes"} for seat in setup.players)
    options = {**setup.options, "hearing": ("yes", "no", "unheeded")[seed % 3]}
    session = CaveSession(Match(rules, replace(setup, players=players, options=options)))
    session.private_senses = private
    while not session.match.is_over and session.match.state.round < 8:
        assert session.step()


@pytest.mark.parametrize("seed", range(4))
def test_twins_get_the_same_choices(seed):
    game, twin = twin_games(seed, long_game=True)
    for moves in range(0, len(game.moves), 5):
        one, other = (teammates_of(each.branch(moves), game.state.order) for each in (game, twin))
        assert one.next_move() == other.next_move()


def test_they_go_round_the_traps_by_the_counts_and_pick_up_a_gem():
    rows = "XXXXJXXGXXX X.........X S...^.....E X....X..^.X X....XXXXXX XXXXXXXXM.X"
    made = level(rows, **LONG_GAME)
    for seed in range(3):
        match = simulation.play_game(made, seed, {"players": "1"}, 40)
        assert match.state.gems_out == 1
        assert not {move.tile for move in only(Feel, match.moves)} & match.state.cave.traps


def test_they_still_go_by_the_counts_after_a_look():
    descent = Descent()
    for seed in range(3):
        due = descent.opening(Plan(seed, 1, "one")).due
        match = Match(rules, replace(due, players=({**due.players[0], "bot": "yes"},)))
        play(match, "roll 6, roll 1, use red clairvoyant")
        simulation.play_out(match, 4)
        assert match.state.cave.traps.isdisjoint(move.tile for move in only(Feel, match.moves))


def test_one_that_knows_where_it_is_stops_where_its_die_cannot_end():
    pinned = "roll 1, roll 1, take 1, stay, monster f1, roll 2, roll 3"
    match = cave("S.....M.E XXXXXXXXJ", pinned, hearing=True, **LONG_GAME)
    assert act(match, "red")[0] == "take 1, feel b1, feel c1, move b1"


def test_the_higher_die_is_left_for_whoever_has_farther_to_go():
    ahead = "roll 2, roll 2, roll 2, take 1, feel b1, feel c1, move c1, take 1, stay, monster b3"
    match = cave(corridor("S.....E"), ahead, party="clairvoyant toolkit", **LONG_GAME)
    play(match, "roll 6, roll 2, roll 1")
    assert act(match, "red")[0].startswith("take 2")


def test_rushing_spends_every_feel():
    descent = Descent()
    match = descent.bot_match(descent.opening(Plan(2, 1, "two")).due, "rushing")
    ends = [
        step.state.turn for step, move in zip(match.steps, match.moves, strict=False) if move.verb == "move"
    ]
    assert sum(not turn.feels for turn in ends) > 0.8 * len(ends)
    assert only(events.MadeNoise, match.events())


def test_the_playtest_speaks_of_rounds_and_the_lamp_where_there_is_one():
    findings = Findings(level(corridor("SE."), rounds=1))
    findings.add(cave(corridor("SE."), "roll 1, feel b1, move b1", rounds=1))
    for _ in range(2):
        findings.add(cave(corridor("SE."), "roll 1, feel a2, move a2, roll 2, monster b3", rounds=1))
    verdict = findings.verdict(1)
    assert verdict.words.endswith("in about 1 round.")
    assert verdict.advice.startswith("The lamp loses")
