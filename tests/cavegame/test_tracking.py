"""Where the monster may be: never wrong, and as sharp as the clues allow."""

from dataclasses import replace
from random import Random

import pytest

from cavegame.ai.dm import monster_move
from cavegame.descent.rules import Descent
from cavegame.rules import rules, stalking
from cavegame.rules.phases import Phase
from cavegame.session import CaveSession
from cavegame.team.tracking import track, track_to_show
from cavegame.team.view import TEAM, team_view
from engine.core.match import Match
from engine.core.run import Plan
from tests.cavegame.playing import cave, play
from tests.cavegame.twins import LONG_GAME, random_move, random_setup

HALL = "S........M..E JXXXXXXXXXXXX"


def named(tiles):
    return " ".join(map(str, sorted(tiles)))


def tracks(match):
    return track(team_view(match.events()))


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_the_true_tile_and_its_true_ends_are_never_ruled_out(seed, private):
    rng = Random(seed)
    setup = random_setup(rng, long_game=True)
    level = replace(setup.level, rules={**setup.level.rules, **LONG_GAME, "extra_hp": 20})
    session = CaveSession(Match(rules, replace(setup, level=level, options={"hearing": "yes"})))
    session.private_senses, match = private, session.match
    while not match.is_over and len(match.moves) < 120:
        view, state = session.view(match.state.players[0].color if private else TEAM), match.state
        if state.phase in (Phase.TAKE, Phase.MONSTER_MOVE):
            found = track(view)
            mapped = {tile for place in view.known.values() for tile in (place.tile, *place.open_sides)}
            assert state.monster in found.may_be or state.monster not in mapped
            ends = state.cave.monster_walks(state.monster, view.monster_steps) if view.monster_steps else ()
            assert mapped.intersection(ends) <= found.may_land
            shown = track_to_show(view)
            assert state.monster in shown.may_be or not shown.may_be
            assert shown.may_land == found.may_land
        match.play(random_move(rng, match))


def in_the_hall(moves):
    """Red has felt b1 to g1 and is back on the start. The monster has come from j1 to h1."""
    feels = ", ".join(f"feel {column}1" for column in "bcdefg")
    return cave(HALL, f"roll 6, roll 1, take 1, {feels}, stay, monster i1, {moves}", **LONG_GAME)


def test_a_held_breath_pins_it_down_and_its_die_says_where_it_can_land():
    match = in_the_hall("roll 1, roll 1, take 1, stay, monster h1, roll 1, roll 4")
    assert (named(tracks(match).may_be), named(tracks(match).may_land)) == ("h1", "d1 f1 h1")


def test_eyes_are_shown_beyond_the_map_too_or_else_nowhere():
    near = cave("S..M.E JXXXXX", "roll 1, roll 1, take 1, stay, monster c1, roll 1, roll 1", **LONG_GAME)
    assert "c1" not in named(tracks(near).may_be)
    assert "c1" in named(track_to_show(team_view(near.events())).may_be)
    far = cave(
        "S.......M.E JXXXXXXXXXX", "roll 1, roll 1, take 1, stay, monster h1, roll 1, roll 1", **LONG_GAME
    )
    assert not track_to_show(team_view(far.events())).may_be


def test_it_is_followed_through_later_rounds_with_no_new_sound():
    match = in_the_hall("roll 1, roll 1, take 1, stay, monster h1, roll 1, roll 3, take 1, feel b1, stay")
    play(match, "monster e1, roll 1, roll 2")
    assert named(tracks(match).may_be) == "e1 g1"


def test_a_bear_trap_leaves_it_nowhere_to_land_and_a_flash_bang_halves_its_reach():
    moves = "roll 1, roll 1, roll 1, roll 1, take 1, stay, take 1, stay, take 1, stay, monster c1, "
    party = "clairvoyant flashbang beartrap"
    match = cave("S..M.E JXXXXX", moves + "roll 1, roll 1, roll 1, roll 2", party=party, **LONG_GAME)
    assert "a1" in named(tracks(match).may_land)
    play(match, "use blue flashbang")
    assert "a1" not in named(tracks(match).may_land)
    assert "b1" in named(tracks(match).may_land)
    play(match, "use green beartrap")
    assert not tracks(match).may_land


def test_silence_means_that_no_die_can_bring_it_here():
    match = cave("S" + "." * 18 + "ME J" + "X" * 20, "roll 1, roll 1, take 1", hearing=True, **LONG_GAME)
    play(match, "feel b1, move b1, monster s1, roll 2, roll 6, take 1, feel c1")
    assert not any(tracks(match))


def test_it_is_never_shaded_where_someone_stood_as_it_moved():
    match = cave("S.M.E J....", "roll 1, roll 1, take 1, feel b1, move b1, monster d1", **LONG_GAME)
    assert "b1" not in named(tracks(match).may_be)


@pytest.mark.parametrize("temper", stalking.RULES)
def test_a_stalking_monster_catches_only_those_who_were_warned(temper):
    rng, setup = Random(temper.value), Descent().opening(Plan(1, 1, "three")).due
    options, captures = {**setup.options, "dm": temper, "tokens": "99"}, 0
    for seed in range(4):
        session = CaveSession(Match(rules, replace(setup, options=options, seed=seed)))
        match = session.match
        while not match.is_over:
            if match.state.phase is Phase.MONSTER_MOVE:
                found, state, move = track(session.view(TEAM)), match.state, monster_move(match, temper)
                caught = {each.color for each in state.in_cave if each.at == move.tile}
                assert caught <= found.at_risk
                assert state.monster in (track_to_show(session.view(TEAM)).may_be or [state.monster])
                captures += len(caught)
                match.play(move)
            else:
                match.play(random_move(rng, match))
    assert captures or temper == "deaf"


def stalked(moves):
    setup = cave("S.G.M.G.E J........", **LONG_GAME).setup
    match = Match(rules, replace(setup, options={"hearing": "yes", "dm": "stalking"}))
    play(match, moves)
    return match


def test_only_gems_are_a_risk_to_the_quiet_and_all_its_reach_to_the_loud():
    match = stalked("roll 1, roll 1, take 1, stay, monster d1, roll 4, roll 1, take 1, feel b1, feel c1")
    assert named(tracks(match).may_land) == "c1"
    play(match, "feel c2")
    assert named(tracks(match).may_land) == named(tracks(match).reach) == "c1 b2 d2"
