import pytest

from cavegame.game import CAVE_GAME
from cavegame.rules.cave import Cave
from dice_in_the_dark import GAMES
from engine.core.generation import DIFFICULTIES
from engine.core.grid import MAX_SIDE
from engine.core.paths import distances
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules import rules
from monsterchase.rules.board import Board
from monsterchase.rules.state import State

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
each_difficulty = pytest.mark.parametrize("difficulty", DIFFICULTIES)


@each_game
@each_difficulty
def test_every_size_gives_a_level_with_no_fault(game, difficulty):
    sides = range(game.least_side, game.least_side + 4)
    sizes = [(width, height) for width in sides for height in sides] * 2
    sizes += [*game.sizes.values(), (game.least_side, MAX_SIDE), (MAX_SIDE, game.least_side), (50, 40)]
    for seed, size in enumerate(sizes):
        level = game.generate(seed, *size, difficulty)
        assert (level.grid.width, level.grid.height) == size
        assert not list(game.check_level(level)), level.grid


@each_game
def test_one_seed_gives_one_level(game):
    levels = [game.generate(seed, 13, 11, "normal") for seed in (1, 2, 1)]
    assert levels[0] == levels[2]
    assert levels[0].grid != levels[1].grid


@each_game
def test_what_cannot_be_made_is_refused(game):
    for width, difficulty in ((game.least_side - 1, "easy"), (MAX_SIDE + 1, "easy"), (9, "eazy")):
        with pytest.raises(ValueError, match=r"each side|Did you mean 'easy'"):
            game.generate(0, width, 9, difficulty)


def shelters_after_a_one(board, heart):
    reached = distances(
        board.grid.open_neighbours(heart),
        lambda tile: rules.dashes(State(board, tile), tile) if tile in board.arrows else (),
    )
    return (reached.keys() & board.hearts) - {heart}


@each_difficulty
def test_two_ones_running_drive_a_player_out_of_any_forest_s_hearts(difficulty):
    for seed in range(20):
        board = Board(MONSTER_CHASE.generate(seed, 12, 9, difficulty))
        assert 7 <= len(board.hearts) <= 16
        for heart in board.hearts:
            assert not any(shelters_after_a_one(board, other) for other in shelters_after_a_one(board, heart))


@each_difficulty
@pytest.mark.parametrize("size", CAVE_GAME.sizes.values())
def test_caves_are_fair(size, difficulty):
    for seed in range(8):
        cave = Cave(CAVE_GAME.generate(seed, *size, difficulty).grid)
        from_jail = distances([cave.jail], cave.open_sides)
        assert len(cave.open_sides(cave.jail)) == 1
        assert from_jail[cave.lair] >= 15
        assert 0.06 <= sum(cave.kind(tile).is_trap for tile in from_jail) / len(from_jail) <= 0.11
        passages = sum(len(cave.open_sides(tile)) for tile in from_jail) // 2
        assert passages >= len(from_jail), "a cave needs a loop"
