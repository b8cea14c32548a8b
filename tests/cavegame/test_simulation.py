"""Whole games by bots, and the figures drawn from them."""

from zlib import crc32

import pytest

from cavegame import simulation
from cavegame.game import CAVE_GAME
from cavegame.rules import events
from cavegame.rules.party import Ability, check_party
from tests.cavegame.bots.playing import shipped
from tests.cavegame.playing import corridor, level, only

RING_GAME = 708361499  # The checksum of its moves. It changes only when the bots do.


def game(cave, seed=1, max_rounds=1000, **flags):
    return simulation.play_game(cave, seed, {"players": "3", "dm": "hunting"} | flags, max_rounds)


def test_a_seed_gives_one_game():
    cave = shipped("ring")
    assert game(cave).moves == game(cave).moves != game(cave, seed=2).moves


def test_the_set_up_names_the_bots_and_the_temper():
    setup = game(shipped("cellar"), players="2", dm="ruthless").setup
    assert setup.options == {"dm": "ruthless"}
    assert setup.players[0] == {"color": "red", "ability": "clairvoyant", "bot": "yes"}
    assert len(setup.players) == 2


@pytest.mark.parametrize("size", simulation.PARTY_SIZES)
def test_every_party_is_legal_and_every_ability_gets_its_turn(size):
    seen = set()
    for seed in range(40):
        party = simulation.bot_party(size, seed)
        check_party([seat["color"] for seat in party], [Ability(seat["ability"]) for seat in party])
        seen.update(seat["ability"] for seat in party)
    assert len(seen) == {1: 1, 2: 6, 3: 6, 4: 7}[size]


@pytest.mark.parametrize("seed", range(4))
def test_the_clock_runs_twenty_seconds_a_turn(seed):
    match = game(shipped("ring"), seed)
    turns = len(only(events.TurnBegan, match.events()))
    assert match.state.clock == 20 * (turns - 1)  # The last turn ends the game before the clock is set.


def test_the_clock_ends_a_game_that_cannot_be_won():
    match = game(level(corridor("SR.E"), minutes=2, overtime_minutes=1, ability_uses=0))
    assert (match.state.outcome.won, match.state.clock) == (False, 180)


def test_the_tally_counts_wins_and_rounds():
    won, stopped = game(shipped("cellar")), game(shipped("dark"), max_rounds=2)
    tally = simulation.tally(iter([won, stopped]))
    assert not stopped.is_over
    assert (tally["won"], tally["mean_rounds"]) == (0.5, (won.state.round + 2) / 2)


def verdict(rows, **house_rules):
    *_, last = simulation.playtest(level(rows, **house_rules))
    assert last.progress == 1
    return last


def test_a_playtest_says_how_to_make_an_easy_cave_harder():
    easy = verdict(corridor("S.E"))
    assert easy.words.startswith("Gentle: three computer players win 100%")
    assert not easy.danger
    assert "farther" in easy.advice


def test_a_playtest_names_the_trap_that_does_the_harm():
    hopeless = verdict(corridor("S.^^^^^^^^^E"), ability_uses=0)
    assert hopeless.words.startswith("Nearly hopeless")
    assert sum(hopeless.danger.values()) == pytest.approx(1)
    worst = max(hopeless.danger, key=hopeless.danger.get)
    assert f"spikes at {worst}" in hopeless.advice


def test_a_playtest_blames_the_clock_when_time_runs_out():
    assert "minutes" in verdict(corridor(f"S{'.' * 30}E"), minutes=1, overtime_minutes=0).advice


def test_a_playtest_can_be_stopped_within_its_first_game():
    first = next(simulation.playtest(shipped("dark")))
    assert first.progress == 0


def test_a_seed_gives_the_same_game_on_every_computer():
    moves = " ".join(map(str, game(shipped("ring")).moves))
    assert crc32(moves.encode()) == RING_GAME


def test_four_bots_win_most_ordinary_caves():
    games = (game(CAVE_GAME.generate(seed, 13, 11, "normal"), seed, players="4") for seed in range(15))
    assert simulation.tally(games)["won"] >= 0.8
