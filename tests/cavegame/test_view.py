"""The team's view holds all that the team knows, and nothing else."""

from functools import cache
from itertools import product
from random import Random

import pytest

from cavegame.rules import events, rules
from cavegame.rules.events import Cause, told_to_team
from cavegame.rules.moves import Feel, Prowl, Use, Walk
from cavegame.rules.party import Ability
from cavegame.rules.phases import Phase
from cavegame.rules.tiles import Kind
from cavegame.team.deduction import proofs
from cavegame.team.tracking import track
from cavegame.team.view import team_view
from engine.core.grid import Tile
from engine.core.match import Match
from tests.cavegame.playing import MONSTER_PACES, cave, corridor, only, play
from tests.cavegame.twins import random_move, random_setup, twin_games

PUBLIC = ("players", "hp", "clock", "overtime", "round", "turn", "flash_bang", "bear_trap", "outcome")
TWIN_SEEDS = range(30)
LONG_SEEDS = range(12)
B1, C1, D1 = map(Tile.parse, ("b1", "c1", "d1"))

twins = cache(twin_games)


def views(game):
    """The view at the opening and after every move."""
    view = team_view(game.steps[0].events)
    yield view
    for step in game.steps[1:]:
        for event in told_to_team(step.events):
            view = view.after(event)
        yield view


def known(game):
    return " ".join(map(str, sorted(team_view(game.events()).known)))


@pytest.mark.parametrize("seed", range(60))
def test_the_view_agrees_with_the_truth_on_everything_public(seed):
    rng = Random(seed)
    game = Match(rules, random_setup(rng, long_game=seed % 2))
    while not game.is_over and len(game.moves) < 200:
        game.play(random_move(rng, game))
    for view, step in zip(views(game), game.steps, strict=True):
        state = step.state
        assert [getattr(view, name) for name in PUBLIC] == [getattr(state, name) for name in PUBLIC]
        assert view.order == (() if state.phase is Phase.ORDER else state.order)
        assert view.monster_roll == state.monster_roll or view.outcome
        if state.phase not in (Phase.DEAL, Phase.OVER):
            assert (view.dice, view.monster_die) == (state.dice, state.monster_die)
        assert view.monster_felt in (None, state.monster)
        assert view.holes.items() <= state.cave.other_hole.items()
        assert all(player.at in view.known for player in state.in_cave)
        for tile, place in view.known.items():
            assert place == state.place(tile)
            assert bool(view.known_trap(tile)) == state.is_armed(tile)
    assert view == team_view(game.events())


def team_choices(state):
    """The legal moves, and the words in which each other feel or move on a small map is refused."""
    tiles = (
        [Tile(row, column) for row in range(4) for column in range(4)] if state.phase is Phase.FEEL else []
    )
    refusals = [rules.why_not(state, kind(tile)) for tile in tiles for kind in (Feel, Walk)]
    return [move for move in rules.legal_moves(state) if not isinstance(move, Prowl)], refusals


@pytest.mark.parametrize(("seed", "long_game"), [*product(TWIN_SEEDS, [False]), *product(LONG_SEEDS, [True])])
def test_nothing_that_the_team_learns_depends_on_what_it_has_not_felt(seed, long_game):
    game, twin = twins(seed, long_game=True) if long_game else twins(seed)
    for one, other in zip(game.steps, twin.steps, strict=True):
        assert told_to_team(one.events) == told_to_team(other.events)
        assert team_choices(one.state) == team_choices(other.state)
    assert list(views(game)) == list(views(twin))
    one, other = team_view(game.events()), team_view(twin.events())
    assert track(one, steps=4) == track(other, steps=4)
    assert proofs(one.known.values()) == proofs(other.known.values())


def test_between_them_the_long_twins_count_traps_take_and_lose_gems_and_hold_their_breath():
    happened = [event for seed in LONG_SEEDS for event in twins(seed, long_game=True)[0].events()]
    assert {felt.place.count for felt in only(events.Felt, happened)} >= {0, 1, 2}
    assert all(only(kind, happened) for kind in (events.TookGem, events.LostGems, events.Listened))


def test_twins_differ_in_all_that_is_hidden():
    for game, twin in map(twins, TWIN_SEEDS):
        one, other = game.state, twin.state
        assert one.cave.grid.width != other.cave.grid.width
        assert one.cave.lair != other.cave.lair
        assert one.monster != other.monster


def test_between_them_the_twins_meet_the_monster_and_every_trap_and_ability():
    happened = [event for seed in TWIN_SEEDS for event in twins(seed)[0].events()]
    assert {captured.ran_into_it for captured in only(events.Captured, happened)} == {True, False}
    causes = {event.cause for event in only(events.Put | events.Hurt, happened)}
    assert causes >= {Kind.SPIKES, Kind.HOLE, Kind.RESTART, Kind.PIT, Cause.RESCUE}
    copied = {move.ability for seed in TWIN_SEEDS for move in only(Use, twins(seed)[0].moves)}
    assert copied == set(Ability) - {Ability.CLAIRVOYANT, Ability.MIRROR}


@pytest.mark.parametrize("forgiving", [False, True])
@pytest.mark.parametrize("row", ["S^..E", "SR..E", "SP..E", "S1.1E"])
def test_what_a_tool_kit_found_does_not_show(row, forgiving):
    # The trap at a2 makes the draught on the start the same in both caves.
    trapped, bare = (
        cave(f"{top} ^XXJX XXM.X", "use blue toolkit b1", party="clairvoyant toolkit", forgiving=forgiving)
        for top in (row, "S...E")
    )
    assert trapped.state.disarmed != bare.state.disarmed
    assert told_to_team(trapped.events()) == told_to_team(bare.events())
    assert team_view(trapped.events()) == team_view(bare.events())
    assert trapped.legal_moves() == bare.legal_moves()


def test_at_first_the_team_knows_only_the_start_and_a_look_adds_nothing():
    assert known(cave(corridor("S..E"), "use red clairvoyant")) == "a1"


def test_what_anyone_has_felt_is_remembered_with_the_round_of_its_last_touch():
    game = cave(corridor("S...E"), f"roll 2, feel b1, feel c1, move b1, {MONSTER_PACES}, roll 1, feel c1")
    assert known(game) == "a1 b1 c1"
    assert team_view(game.events()).touched == {Tile.parse("a1"): 1, B1: 1, C1: 2}


def test_a_felt_trap_is_known_until_a_tool_kit_is_used_on_it():
    game = cave(corridor("S^.E"), "roll 1, feel b1", party="clairvoyant toolkit")
    assert team_view(game.events()).known_trap(B1) is Kind.SPIKES
    play(game, "use blue toolkit b1")
    assert team_view(game.events()).known_trap(B1) is None


def test_going_through_a_hole_teaches_both_its_ends():
    assert team_view(cave(corridor("S1.1E"), "roll 1, feel b1").events()).holes == {B1: D1, D1: B1}


def test_a_felt_monster_hides_its_tile_and_is_forgotten_once_it_moves():
    game = cave("SM.E JXXX", "roll 2, feel b1, feel a2, move a2, roll 1")
    assert (known(game), team_view(game.events()).monster_felt) == ("a1 a2", B1)
    play(game, "monster c1")
    assert team_view(game.events()).monster_felt is None
