"""Plays a position a few rounds on, by rules of thumb and made-up dice, to see how promising it is."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, lru_cache, partial

from engine.core.chance import FACES, chance
from monsterchase.rules import rounds
from monsterchase.rules.bitboard import TileSet, members, stepped
from monsterchase.rules.board import Board
from monsterchase.rules.charms import SPARK, Charms
from monsterchase.rules.rounds import Position

HORIZON = 4  # Rounds.
MOST_MONSTERS = 6  # Only the nearest are played out.
TRIALS = 96  # Sets of dice.

# What is left of a position's worth after each of these.
ROUND, CLOSE_CALL, HEART_BURNT = 0.96, 0.96, 0.95
MONSTER_LEFT = 0.93  # For each that is still about at the end, where monsters can sink.
STEPS_A_ROUND = 3.0  # Toward the goal, dodging included.
STEPS_TO_LAND = 4  # It takes about so many more to stop exactly on a lantern.
DETOUR = 3  # Steps that it is worth to keep clear of the monsters.
ORDERED_LANTERNS = 4  # More than so many are simply lit nearest first.
FURTHEST = 1500  # Steps.
POSITIONS_KEPT = 4096

Choice = tuple[Position, TileSet, tuple[int, ...], float]


@cache
def made_up_dice() -> list[list[tuple[int, ...]]]:
    """By trial and round. In every six trials each die shows each face once, which evens out the luck."""
    draw = chance(0, "rollouts").random

    def column() -> list[int]:
        return [face for _ in range(TRIALS // len(FACES)) for face in sorted(FACES, key=lambda _: draw())]

    by_round = [
        list(zip(*[column() for _ in range(MOST_MONSTERS + 1)], strict=True)) for _ in range(HORIZON + 1)
    ]
    return [list(trial) for trial in zip(*by_round, strict=True)]


class Rollouts:
    def __init__(self, board: Board) -> None:
        self.board, self.bits = board, board.bits
        self._bands = lru_cache(32)(self._measure)
        # Monsters close in by the same few ways, so rollouts meet the same positions again and again.
        kept = POSITIONS_KEPT // board.bits.slowness
        self._ends = lru_cache(kept)(self._turn)
        self._play = lru_cache(kept)(self._play_round)
        self._best_of = lru_cache(kept)(self._rate)
        self._deals = lru_cache(4096)(partial(rounds.deals, board))

    def _measure(self, lanterns: TileSet) -> list[TileSet]:
        """The tiles from which at most 0, 1, 2 and so on steps are left, by way of these lanterns to an exit."""
        bits, many = self.bits, lanterns.bit_count()
        goals = {0: bits.exits} if not lanterns else {}
        if many > ORDERED_LANTERNS:
            goals = {0: lanterns}
        else:
            for lantern in (1 << number for number in members(lanterns)):
                onward = self.nearest(lantern, lanterns ^ lantern)[0] + STEPS_TO_LAND
                goals[onward] = goals.get(onward, 0) | lantern
        bands = [goals.pop(0, 0)]
        while len(bands) < FURTHEST:
            band = bands[-1] | stepped(bands[-1], bits.straight, bits.open) | goals.pop(len(bands), 0)
            if band == bands[-1]:  # Only a dash leads further.
                band |= stepped(band, bits.eight_ways, bits.open)
            if band == bands[-1] and not goals:
                break
            bands.append(band)
        return [*bands, bits.whole]

    def nearest(self, tiles: TileSet, lanterns: TileSet) -> tuple[int, TileSet]:
        """How many steps are left from the best of these tiles, and which those are."""
        if not self.board.exits:
            return 0, tiles
        bands = self._bands(lanterns)
        steps = bisect_left(bands, 1, key=tiles.__and__)
        return steps, bands[steps] & tiles

    def _turn(self, position: Position, pips: int) -> tuple[Position, TileSet]:
        """With the die's charms at work, and roughly where the turn can end."""
        board = self.board
        moving = rounds.begin_move(board, position, pips)
        return moving, rounds.with_dashes(board, moving, rounds.walk_ends(board, position, pips, rough=True))

    def _rate(self, tiles: TileSet, lanterns: TileSet, charms: Charms) -> tuple[int, TileSet]:
        """`nearest`, but to light a lantern now saves the steps that it takes to land on one."""
        if SPARK in charms and (lit := lanterns & rounds.lit_from(self.board, tiles, charms)):
            steps, lit = self.nearest(lit, lanterns)
            return steps - STEPS_TO_LAND, tiles & rounds.lit_from(self.board, lit, charms)
        steps, tiles = self.nearest(tiles, lanterns)
        return (steps - STEPS_TO_LAND, tiles & lanterns) if tiles & lanterns else (steps, tiles)

    def steps_left(self, position: Position) -> int:
        many = position.lanterns.bit_count()
        unordered = FURTHEST // 100 * many if many > ORDERED_LANTERNS else 0
        return self.nearest(1 << position.player, position.lanterns)[0] + unordered

    def worth(self, position: Position, played: int, trial: int, spawned: bool) -> float:
        """From 0, for a loss, to 1. `played` rounds are over."""
        bits, board, worth = self.bits, self.board, 1.0
        for ahead, dice in enumerate(made_up_dice()[trial][1:], 1):
            if (won := rounds.is_won(board, position, played)) is not None:
                return worth * won
            if not spawned and board.spawns_after(played) and len(position.monsters) < MOST_MONSTERS:
                circle = max(board.circles, key=bits.tile(position.player).steps_to)
                position = rounds.spawn(board, position, bits.number(circle))
            played, spawned = played + 1, False
            # After the last round, only a sinking or an unseen die could make the chase matter.
            chased = ahead < HORIZON or board.can_sink or not board.shared_dice
            after, share = self._play(position, dice[: len(position.monsters) + 1], trial % 2, chased)
            worth *= share
            if after is None:
                return worth
            position = after
        if (won := rounds.is_won(board, position, played)) is not None:
            return worth * won
        if board.can_sink:
            worth *= MONSTER_LEFT ** len(position.monsters)
        return worth * self._outlook(position, played) if bits.exits else worth

    def gets_through(self, position: Position, throws: Sequence[tuple[int, ...]]) -> bool:
        """Whether the rules of thumb lose no life and are not too late, with these dice and no new monsters."""
        for played, dice in enumerate(throws, 1):
            after, share = self._play(position, dice[: len(position.monsters) + 1], 0, True)
            if after is None:
                return share > 0
            if (won := rounds.is_won(self.board, after, played)) is not None:
                return won
            position = after
        return True

    def _play_round(
        self, position: Position, dice: tuple[int, ...], last_tile: int, chased: bool
    ) -> tuple[Position | None, float]:
        """What follows, unless the game ends, and what is left of the worth. Ties go to the first tile or the last."""
        moving, ends, dealt, cost = self._choose(position, dice)
        if ends & self.bits.exits and ends & rounds.open_exits(self.board, moving):
            return None, ROUND
        if not ends:
            return None, 0.0
        end = (ends if last_tile else ends & -ends).bit_length() - 1
        after = rounds.arrive(self.board, moving, end)
        if chased:
            after = rounds.finish_round(self.board, after, dealt)
        if after.lives < position.lives:
            return None, 0.0
        return after, cost * ROUND if self.board.exits else cost

    def _outlook(self, position: Position, played: int) -> float:
        needed = 1 + self.steps_left(position) / STEPS_A_ROUND
        # Not a power, which would flatten to nothing on a huge board.
        outlook = 1 / (1 + 0.1 * needed)
        if self.board.last_round:
            outlook *= min(1.0, (self.board.last_round - played) / needed) ** 3
        return outlook

    def _choose(self, position: Position, dice: tuple[int, ...]) -> Choice:
        """The position with the best die, its best tiles, the monsters' dice, and what is left of the worth."""
        board, hearts, lanterns = self.board, position.hearts, position.lanterns
        heart_cost = HEART_BURNT if board.hearts_burn else 1.0
        least, best = 2 * FURTHEST, (position, 0, dice, 0.0)
        for pips, dealt in self._deals(dice):
            moving, ends = self._ends(position, pips)
            if ends & board.bits.exits and (exits := ends & rounds.open_exits(board, moving)):
                return moving, exits, dealt, 1.0
            if not ends or self._best_of(ends, lanterns, moving.charms)[0] >= least:
                continue
            feared = dealt if board.shared_dice else _worst_escapable(moving, ends)
            deadly, close = rounds.threats(moving, feared)
            if not (safe := ends & ~deadly):
                continue
            for tiles, detour, cost in (
                (safe & ~close & ~hearts, 0, 1.0),
                (safe & close & ~hearts, DETOUR, CLOSE_CALL),
                (safe & hearts, 2 * DETOUR, CLOSE_CALL * heart_cost),
            ):
                if tiles:
                    steps, tiles = self._best_of(tiles, lanterns, moving.charms)
                    if steps + detour < least:
                        least, best = steps + detour, (moving, tiles, dealt, cost)
        return best


def _worst_escapable(position: Position, ends: TileSet) -> tuple[int, ...]:
    """With the monsters' dice unseen, the worst roll of each that leaves a way out."""
    by_steps = [
        sorted(FACES, key=partial(rounds.steps_for, position, monster))
        for monster in range(len(position.monsters))
    ]
    for rank in reversed(range(len(FACES))):
        dealt = tuple(faces[rank] for faces in by_steps)
        if rounds.safe_ends(position, ends, dealt):
            break
    return dealt


rollouts = lru_cache(1)(Rollouts)  # Its positions take megabytes.
