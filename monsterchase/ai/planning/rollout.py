"""Plays a position a few rounds on, by rules of thumb and made-up dice, to see how promising it is."""

from bisect import bisect_left
from functools import cache, lru_cache, partial

from engine.core.chance import FACES, chance
from monsterchase.rules import rounds
from monsterchase.rules.bitboard import TileSet, members, stepped
from monsterchase.rules.board import Board
from monsterchase.rules.pursuit import BEYOND_REACH
from monsterchase.rules.rounds import Position

HORIZON = 4  # Rounds.
MOST_MONSTERS = 6  # Only the nearest are played out.
TRIALS = 96  # Sets of dice.

# What is left of a position's worth after each of these.
ROUND, CLOSE_CALL, HEART_BURNT = 0.96, 0.96, 0.95
STEPS_A_ROUND = 3.0  # Toward the goal, dodging included.
STEPS_TO_LAND = 4  # It takes about so many more to stop exactly on a lantern.
DETOUR = 3  # Steps that it is worth to keep clear of the monsters.
ORDERED_LANTERNS = 4  # More than so many are simply lit nearest first.
FURTHEST = 1500  # Steps.
POSITIONS_KEPT = 4096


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
        self._ends = lru_cache(kept)(partial(rounds.turn_ends, board, rough=True))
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
            band = bands[-1] | stepped(bands[-1], bits.straight) & bits.open | goals.pop(len(bands), 0)
            if band == bands[-1]:  # Only a dash leads further.
                band |= stepped(band, bits.eight_ways) & bits.open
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

    def _rate(self, tiles: TileSet, lanterns: TileSet) -> tuple[int, TileSet]:
        """`nearest`, but to light a lantern now saves the steps that it takes to land on one."""
        steps, tiles = self.nearest(tiles, lanterns)
        return (steps - STEPS_TO_LAND, tiles & lanterns) if tiles & lanterns else (steps, tiles)

    def steps_left(self, position: Position) -> int:
        many = position.lanterns.bit_count()
        unordered = FURTHEST // 100 * many if many > ORDERED_LANTERNS else 0
        return self.nearest(1 << position.player, position.lanterns)[0] + unordered

    def worth(self, position: Position, played: int, trial: int, spawned: bool) -> float:
        """From 0, for a loss, to 1. `played` rounds are over."""
        bits, board, worth = self.bits, self.board, 1.0
        for dice in made_up_dice()[trial][1:]:
            if (won := rounds.is_won(board, played)) is not None:
                return worth * won
            if not spawned and board.spawns_after(played) and len(position.monsters) < MOST_MONSTERS:
                circle = max(board.circles, key=bits.tile(position.player).steps_to)
                position = rounds.spawn(board, position, bits.number(circle))
            played, spawned = played + 1, False
            after, share = self._play(position, dice[: len(position.monsters) + 1], trial % 2)
            worth *= share
            if after is None:
                return worth
            position = after
        return worth * self._outlook(position, played) if bits.exits else worth

    def _play_round(
        self, position: Position, dice: tuple[int, ...], last_tile: int
    ) -> tuple[Position | None, float]:
        """What follows, unless the game ends, and what is left of the worth. Ties go to the first tile or the last."""
        ends, dealt, cost = self._choose(position, dice)
        if ends & rounds.open_exits(self.board, position):
            return None, ROUND
        if not ends:
            return None, 0.0
        end = (ends if last_tile else ends & -ends).bit_length() - 1
        after = rounds.finish_round(self.board, rounds.arrive(position, end), dealt)
        return (None, 0.0) if after.caught else (after, cost * ROUND if self.board.exits else cost)

    def _outlook(self, position: Position, played: int) -> float:
        needed = 1 + self.steps_left(position) / STEPS_A_ROUND
        # Not a power, which would flatten to nothing on a huge board.
        outlook = 1 / (1 + 0.1 * needed)
        if self.board.last_round:
            outlook *= min(1.0, (self.board.last_round - played) / needed) ** 3
        return outlook

    def _choose(self, position: Position, dice: tuple[int, ...]) -> tuple[TileSet, tuple[int, ...], float]:
        """The tiles that look best, the monsters' dice, and what is left of the worth."""
        board, hearts, lanterns = self.board, position.hearts, position.lanterns
        exits = rounds.open_exits(board, position)
        heart_cost = HEART_BURNT if board.hearts_burn else 1.0
        best: tuple[float, TileSet, tuple[int, ...], float] = (2 * FURTHEST, 0, (), 0.0)
        for pips, dealt in self._deals(dice):
            ends = self._ends(position, pips)
            if ends & exits:
                return ends & exits, dealt, 1.0
            if not ends or self._best_of(ends, lanterns)[0] >= best[0]:
                continue
            feared = dealt if board.shared_dice else _worst_escapable(position, ends)
            safe = rounds.safe_ends(position, ends, feared)
            if not safe:
                continue
            close = _close_to_monsters(position, feared)
            for tiles, detour, cost in (
                (safe & ~close & ~hearts, 0, 1.0),
                (safe & close & ~hearts, DETOUR, CLOSE_CALL),
                (safe & hearts, 2 * DETOUR, CLOSE_CALL * heart_cost),
            ):
                if tiles:
                    steps, tiles = self._best_of(tiles, lanterns)
                    if steps + detour < best[0]:
                        best = (steps + detour, tiles, dealt, cost)
        return best[1:]


def _worst_escapable(position: Position, ends: TileSet) -> tuple[int, ...]:
    """With the monsters' dice unseen, the highest roll for them all that leaves a way out."""
    for pips in reversed(FACES):
        dealt = (pips,) * len(position.monsters)
        if rounds.safe_ends(position, ends, dealt):
            break
    return dealt


def _close_to_monsters(position: Position, dealt: tuple[int, ...]) -> TileSet:
    close = 0
    for monster, pips in enumerate(dealt):
        pursuit = position.pursuits[monster]
        close |= pursuit.within(position.monsters[monster])[pursuit.kind.steps[pips - 1] + BEYOND_REACH]
    return close


rollouts = lru_cache(2)(Rollouts)
