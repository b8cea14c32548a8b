"""Teammates bring every cave to an end, keep off a monster that they know of, and know only their own share."""

from functools import cache
from random import Random

import pytest

from cavegame import simulation
from cavegame.ai import teammates
from cavegame.ai.bots import sentences
from cavegame.game import CAVE_GAME
from cavegame.rules import events
from cavegame.rules.moves import Feel, Use
from cavegame.rules.party import Ability
from cavegame.rules.phases import Ending
from cavegame.rules.sounds import Sound
from cavegame.session import DM, CaveSession
from cavegame.team.view import TEAM
from engine.core.grid import Tile
from engine.core.moves import IllegalMove
from tests.cavegame.bots.playing import act
from tests.cavegame.playing import cave, corridor, level, only, plight

SEEDS = range(30)


def session_of(match, bots, private=False):
    session = CaveSession(match)
    session.private_senses = private
    for color in bots.split():
        session.hand_over(color, to_bot=True)
    return session


def play_out(session, rounds):
    """With the clock standing still, as it does once no person is left to wait for."""
    while session.match.state.round <= rounds and session.step():
        pass
    return session.match.state.outcome


@cache
def generated_game(seed):
    draw = Random(seed)
    made = CAVE_GAME.generate(seed, 9, 9, draw.choice(["easy", "normal", "hard"]))
    flags = {
        "players": draw.choice("1234"),
        "dm": draw.choice(["wandering", "hunting", "ruthless"]),
        "hearing": draw.choice(["yes", "yes", "yes", "no"]),
        "forgiving": draw.choice(["yes", "no"]),
    }
    session = CaveSession(simulation.new_match(made, seed, flags))
    session.private_senses = seed % 3 == 0
    play_out(session, teammates.ROUNDS_ALONE)
    return session


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_cave_ends_long_before_they_would_give_up(seed):
    assert generated_game(seed).match.is_over


@pytest.mark.parametrize("trap", "^P1R")
def test_a_monster_within_earshot_does_not_keep_them_pacing_before_a_trap(trap):
    """The monster is shut in behind the jail, where it is heard in every round."""
    rows = f"S..{trap}..E{'1' if trap == '1' else 'X'} JXXXXXXX .XXXXXXX .XXXXXXX M.XXXXXX"
    match = cave(rows, party="clairvoyant toolkit", hearing=True, extra_hp=2)
    outcome = play_out(session_of(match, "red blue"), 60)
    assert outcome
    assert outcome.ending is not Ending.TIME


def test_where_no_way_leads_out_they_let_the_time_run_out(monkeypatch):
    monkeypatch.setattr(teammates, "ROUNDS_ALONE", 5)
    session = CaveSession(simulation.new_match(level(corridor("S.R.E")), 0, {"players": "1"}))
    assert play_out(session, 20).ending is Ending.TIME
    assert events.Spoke("red", sentences.GIVING_UP) in session.history(TEAM)
    assert session.clock.seconds == session.match.state.ends_at


def test_they_never_give_up_on_a_person_who_is_still_inside(monkeypatch):
    monkeypatch.setattr(teammates, "ROUNDS_ALONE", 0)
    session = session_of(cave(corridor("S.R.E"), party="clairvoyant shoes", ability_uses=0), "blue")
    while session.match.state.round < 12:
        if not session.step():
            session.roll("red")
            tile = "a2" if plight(session.match) == "free a1" else "a1"
            for move in (f"feel {tile}", f"move {tile}"):
                session.submit("red", session.match.rules.parse_move(move))
    assert not session.match.is_over


def test_a_teammate_takes_an_order_at_a_shared_screen_but_not_from_a_phone():
    order = Use("blue", Ability.TOOLKIT, Tile.parse("b1"))
    for seat, private in (("red", True), (DM, False)):
        session = session_of(cave(corridor("S^.E"), party="clairvoyant toolkit"), "blue", private)
        with pytest.raises(IllegalMove):
            session.submit(seat, order)
    session.submit("red", order)
    assert session.match.state.disarmed == {order.target}


def knows_of_the_monster(history, color):
    """Since it last moved, this player has felt it, heard it breathe, or heard it near and seen it trapped."""
    knows = near = False
    for event in history:
        match event:
            case events.MonsterMoved() | events.Captured():
                knows = near = False
            case events.FeltMonster():
                knows = True
            case events.Heard(sound=sound) if event.color == color:
                knows, near = knows or sound is Sound.BREATH, sound.has_side
            case events.MonsterTrapped():
                knows |= near
    return knows


@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_generated_cave_nobody_walks_into_a_known_monster_with_another_move_to_make(seed):
    session = generated_game(seed)
    match = session.match
    for step in range(1, len(match.steps)):
        for caught in only(events.Captured, match.steps[step].events):
            if not caught.ran_into_it:
                continue
            felt = max(each for each in range(step) if isinstance(match.moves[each], Feel))
            before = match.steps[felt].state
            history = [event for each in range(felt + 1) for event in session.told(caught.color, each)]
            others = [
                move
                for move in only(Feel, match.rules.legal_moves(before))
                if move.tile != before.monster and not before.is_armed(move.tile)
            ]
            assert not (others and knows_of_the_monster(history, caught.color))


def test_the_last_feel_is_not_spent_where_the_monster_breathes():
    moves = "roll 1, feel b1, move b1, roll 2, monster c1, roll 1"
    match = cave("S...M.E JXXXXXX", moves, hearing=True, ability_uses=0)
    assert act(match, "red")[0] == "feel a1, move a1"


def test_nor_where_a_bear_trap_has_held_it_since_its_footsteps_were_heard():
    back_and_forth = "roll 1, feel b1, move b1, roll 1, feel b1, move b1"
    moves = f"{back_and_forth}, roll 1, monster e1, roll 2, feel c1, feel d1, move d1"
    moves += ", roll 1, feel a1, move a1, use blue beartrap, roll 1"
    match = cave("S....M.E JXXXXXXX", moves, party="clairvoyant beartrap", hearing=True, ability_uses=1)
    assert act(match, "red")[0].endswith("feel c1, move c1")


@pytest.mark.parametrize(("private", "speaks"), [(False, True), (True, False)])
def test_with_private_senses_a_teammate_does_not_tell_what_only_a_person_heard(private, speaks):
    east, west = "feel p1, feel q1, feel r1, feel s1, move s1", "feel n1, feel m1, feel l1, move l1"
    moves = f"roll 4, {east}, roll 3, {west}, roll 1, monster y1"
    moves += ", roll 3, feel t1, feel u1, feel v1, move v1, roll 1, feel k1, move k1, roll 1, monster x1"
    moves += ", roll 1, feel u1, move u1, roll 1, feel j1, move j1, roll 1, monster w1"
    moves += ", roll 1, feel v1, move v1, roll 1, feel i1, move i1, roll 1"
    rows = f"E{'.' * 13}S{'.' * 10}M {'X' * 14}J{'X' * 11}"
    session = session_of(cave(rows, moves, party="clairvoyant beartrap", hearing=True), "blue", private)
    session.step()
    assert bool(only(events.Spoke, session.history("red"))) is speaks


@pytest.mark.parametrize("seed", range(4))
def test_with_private_senses_what_a_person_feels_changes_nothing_that_a_teammate_does(seed):
    def blues_turn(row):
        match = cave(f"{row} XXXJXXX M.XXXXX", party="clairvoyant shoes", ability_uses=0, seed=seed)
        way = ("c1", "b1", "a1") if row[0] == "E" else ("e1", "f1", "g1")
        for move in ("roll 3", *(f"feel {tile}" for tile in way), f"move {way[1]}", "roll 1"):
            match.play(move)
        return session_of(match, "blue", private=True).automatic_move()

    assert blues_turn("E..S...") == blues_turn("...S..E")
