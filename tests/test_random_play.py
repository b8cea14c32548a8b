"""What must hold for every game, tried on random small maps thick with special tiles."""

from functools import cache
from random import Random

import pytest

from cavegame.rules.party import COLORS
from dice_in_the_dark import GAMES
from engine.core.grid import Grid
from engine.core.match import Match
from engine.core.moves import IllegalMove
from engine.core.rules import Setup
from engine.formats.records import read_record, record_text
from monsterchase.game import MONSTER_CHASE
from tests.cavegame import twins

MOST_MOVES = 120


def forest_setup(rng):
    house_rules = {"spawn_every": rng.choice((1, 2, 5)), "backtracking": rng.random() < 0.6}
    beyond = rng.random() < 0.5
    while True:
        width, height = rng.randint(2, 9), rng.randint(1, 7)
        grid = Grid(tuple("".join(rng.choices("..XHHHHAA", k=width)) for _ in range(height)))
        grid = grid.painted(dict.fromkeys(rng.sample(list(grid), 2), "O"))
        level = MONSTER_CHASE.level("Test", grid, **house_rules)
        if beyond and len(floor := grid.find(".")) >= 5:
            letters = rng.choice(("PW", "PSGE", "WLE", "G", "PMLE"))
            grid = grid.painted(dict(zip(rng.sample(floor, len(letters)), letters, strict=True)))
            switches = {key: rng.random() < 0.7 for key in ("shared_dice", "hearts_burn")}
            level = MONSTER_CHASE.level("Test", grid, **house_rules, **switches, rounds=rng.choice((0, 4)))
        if all(fault.warning for fault in MONSTER_CHASE.check_level(level)):
            return Setup(level, seed=rng.randrange(10**6))


def forest_move(rng, match):
    """Leans toward hearts and arrows, or hardly a game would see its second round."""
    moves, grid = match.legal_moves(), match.setup.level.grid
    inviting = [move for move in moves if move.verb in ("move", "dash") and grid[move.tile] in "HA"]
    return rng.choice(inviting if inviting and rng.random() < 0.9 else moves)


def cave_move(rng, match):
    if rng.random() < 0.003 and match.state.phase != "order":
        return "resign"
    return twins.random_move(rng, match)


PLAYERS = {"monsterchase": (forest_setup, forest_move), "cavegame": (twins.random_setup, cave_move)}
SEEDS = range(40)

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@cache
def random_match(game, seed):
    rng = Random(seed)
    setup, choose = PLAYERS[game.id]
    match = Match(game.rules, setup(rng))
    while not match.is_over and len(match.moves) < MOST_MOVES:
        match.play(choose(rng, match))
    return match


def positions(game, every=1):
    for seed in SEEDS:
        match = random_match(game, seed)
        for step in match.steps[::-every]:
            yield match.setup.level.grid, step.state


def conceivable_moves(rng, grid):
    """Well-formed and ill-formed moves of every game, on the map and just off it."""
    tiles = [*rng.choices(list(grid), k=4), f"a{grid.height + 1}", "zz1"]
    color = rng.choice(COLORS)
    yield from ("", "stay", "wait", "climb", "fly", "move", "move 3", "stay a1", "roll 0", "roll 3", "roll 7")
    yield from ("take 0", "take 1", "take 9")
    for verb in ("start", "move", "dash", "spawn", "feel", "monster", f"use {color} toolkit"):
        yield from (f"{verb} {tile}" for tile in tiles)
    yield from (f"use {color} {name}" for name in ("clairvoyant", "flashbang", "beartrap", "shoes", "mirror"))
    yield from (f"use {color} teleporter {other}" for other in COLORS)


@every_game
def test_a_game_has_a_legal_move_exactly_while_it_is_not_over(game):
    for _, state in positions(game):
        assert bool(game.rules.legal_moves(state)) != game.rules.is_over(state), state


@every_game
def test_every_legal_move_is_listed_once_applies_and_survives_as_text(game):
    for _, state in positions(game, every=2):
        moves = game.rules.legal_moves(state)
        assert len(set(map(str, moves))) == len(moves)
        for move in moves:
            assert game.rules.parse_move(str(move)) == move
            assert game.rules.apply(state, move)[0] != state


@every_game
def test_any_other_move_is_refused_with_a_sentence(game):
    rng = Random(0)
    for grid, state in positions(game, every=7):
        listed = set(map(str, game.rules.legal_moves(state)))
        for text in conceivable_moves(rng, grid):
            if text not in listed:
                with pytest.raises(IllegalMove, match=r"^[A-Z'].*[.?]$"):
                    game.rules.apply(state, game.rules.parse_move(text))


@every_game
def test_a_die_is_due_exactly_when_a_roll_is_legal_and_no_two_dice_share_a_name(game):
    for _, state in positions(game):
        assert bool(game.rules.die_due(state)) == ("roll 1" in map(str, game.rules.legal_moves(state)))
    for seed in SEEDS:
        match = random_match(game, seed)
        rolled_from = [
            step for step, move in zip(match.steps, match.moves, strict=False) if move.verb == "roll"
        ]
        assert len({game.rules.die_due(step.state) for step in rolled_from}) == len(rolled_from)


@every_game
def test_a_record_replays_to_the_same_positions_and_events(game, tmp_path):
    path = tmp_path / "record.yaml"
    for seed in SEEDS:
        match = random_match(game, seed)
        path.write_text(record_text(match.setup, match.moves, {}), encoding="utf-8")
        read_game, replayed = read_record(path, GAMES)
        assert read_game is game
        assert (replayed.setup, replayed.moves, replayed.steps) == (match.setup, match.moves, match.steps)


def test_these_games_use_every_kind_of_move():
    verbs = {
        game.id: {move.verb for seed in SEEDS for move in random_match(game, seed).moves} for game in GAMES
    }
    assert verbs == {
        "monsterchase": {"start", "roll", "take", "move", "dash", "stay", "spawn"},
        "cavegame": {"roll", "feel", "move", "stay", "wait", "climb", "monster", "use", "time", "resign"},
    }
