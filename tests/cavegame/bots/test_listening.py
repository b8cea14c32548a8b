"""Teammates listen and sneak, by what the team knows."""

from random import Random

import pytest

from cavegame import simulation
from cavegame.ai.bots import sentences
from cavegame.ai.bots.briefing import Briefing
from cavegame.ai.teammates import decide
from cavegame.rules.events import Captured
from cavegame.rules.moves import Use
from cavegame.rules.party import Ability
from cavegame.session import CaveSession
from engine.core.match import Step
from tests.cavegame.bots.playing import MAZES, act, ask, load, run, teammates_of
from tests.cavegame.playing import cave, corridor, only, plight

HALL = "S..........M.E JXXXXXXXXXXXXX"
A_STEP = "roll 1, feel b1, move b1"


@pytest.mark.parametrize(("hearing", "ends"), [(False, "free e1"), (True, "free d1")])
def test_within_earshot_it_stops_before_the_loud_feel(hearing, ends):
    match = cave(HALL, f"{A_STEP}, roll 1, monster m1, roll 3", hearing=hearing, ability_uses=0)
    act(match, "red")
    assert plight(match) == ends


def test_in_silence_it_feels_as_far_as_it_can():
    match = cave(
        corridor("S........E"), f"{A_STEP}, roll 2, monster b3, roll 6", hearing=True, ability_uses=0
    )
    act(match, "red")
    assert plight(match) == "free h1"


@pytest.mark.parametrize(("roll", "uses_it"), [(1, False), (5, True)])
def test_it_sets_a_bear_trap_only_against_a_roll_that_fits_the_sound(roll, uses_it):
    back = "roll 1, feel a1, move a1"
    moves = f"{A_STEP}, {A_STEP}, roll 6, monster f1, {back}, {back}, roll {roll}"
    decision = ask(cave(HALL, moves, party="clairvoyant beartrap", hearing=True), "blue")
    assert (decision and decision.move) == (Use("blue", Ability.BEARTRAP) if uses_it else None)


def test_where_the_monster_truly_is_changes_nothing():
    match = cave(str(load(MAZES[4]).grid), party="clairvoyant flashbang beartrap", hearing=True, seed=1)
    ground, draw = match.state.cave.grid.find("."), Random(1)
    for decision in run(match, "red blue green", 8):
        state = match.state
        felt = state.turn.felt if state.turn else ()
        if state.monster not in felt:
            twin = match.branch(len(match.moves))
            elsewhere = draw.choice([tile for tile in ground if tile not in felt])
            twin.steps[-1] = Step(state._replace(monster=elsewhere), twin.steps[-1].events)
            assert teammates_of(twin, ["red", "blue", "green"]).next_move() == decision


def test_listening_spares_captures():
    level = load(MAZES[0])

    def captures(how):
        games = (simulation.play_game(level, seed, {"hearing": how}, 100) for seed in range(12))
        return sum(len(only(Captured, game.events())) for game in games)

    assert captures("yes") < 0.7 * captures("unheeded")


def test_a_bot_in_a_pit_calls_for_help():
    moves = "roll 1, feel b1, roll 1, feel a2, move a2, roll 2, monster b3"
    assert act(cave(corridor("SP.E"), moves, party="clairvoyant shoes"), "red")[1] == [sentences.STUCK]


@pytest.mark.parametrize(
    ("hearing", "tokens", "uses"), [(True, 0, True), (True, 1, False), (False, 0, False)]
)
def test_with_no_tokens_it_makes_sure_of_an_unfelt_tile(hearing, tokens, uses):
    moves = "roll 1, feel a2, move a2, roll 1"
    match = cave("S.^.E .XXXX JXXM.", moves, party="clairvoyant toolkit", hearing=hearing)
    session = CaveSession(match)
    briefing = Briefing(
        session.view("blue")._replace(hp=tokens), tuple(session.team_moves()), ("blue",), (), False, 0
    )
    assert (decide(briefing).remark is sentences.PROBING) is uses
