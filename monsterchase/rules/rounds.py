"""What happens in a round: where the player can go, what a tile does, the chase, and how the round ends.

Each rule is written here once, on bitboards, so that a round takes microseconds. `rules` adds the order of
play and the events. The odds, the preview, the coach and the solver call these same functions.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from monsterchase.rules.bitboard import TileSet, members, stepped
from monsterchase.rules.board import Board
from monsterchase.rules.charms import DASH, DECOY, HUSH, LEAP, NO_CHARMS, SLANT, SNARE, SPARK, WARD, Charms
from monsterchase.rules.pursuit import BEYOND_REACH, Pursuit

Route = tuple[int, ...]  # A path, by the tiles' numbers.

EVERYWHERE: TileSet = -1


class Position(NamedTuple):
    """Where everything is."""

    # The first five change in every round, and are set by place, which takes a third of the time of `_replace`.
    player: int
    lanterns: TileSet  # The unlit ones.
    protected: bool  # By a heart.
    monsters: tuple[int, ...]  # Oldest first.
    lives: int
    pursuits: tuple[Pursuit, ...]  # How each monster moves.
    homes: tuple[int, ...]  # Where each entered the game.
    hearts: TileSet  # Those that have not burnt.
    spent: TileSet  # The heart on which no move may end in this round.
    bogs: TileSet
    trips: frozenset[int]  # The faces that give a monster no steps.
    charms: Charms  # Those at work, once the player has begun to move.
    decoy: int | None  # The monsters' target, if that is not the player.

    @property
    def occupied(self) -> TileSet:
        tiles = 0
        for monster in self.monsters:
            tiles |= 1 << monster
        return tiles

    @property
    def caught(self) -> bool:
        """For the last time."""
        return self.player in self.monsters

    def with_only(self, kept: Sequence[bool]) -> "Position":
        """Without the other monsters."""
        return self._replace(
            monsters=tuple(compress(self.monsters, kept)),
            pursuits=tuple(compress(self.pursuits, kept)),
            homes=tuple(compress(self.homes, kept)),
        )


def deals(board: Board, dice: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Each die that the player may have, with those that it leaves the monsters."""
    return list(dict.fromkeys(deal(dice, taken) for taken in range(len(dice) if board.shared_dice else 1)))


def deal(dice: tuple[int, ...], taken: int) -> tuple[int, tuple[int, ...]]:
    return dice[taken], dice[:taken] + dice[taken + 1 :]


# Where the player can go.


def walked(
    board: Board, starts: TileSet, pips: int, occupied: TileSet, charms: Charms = NO_CHARMS
) -> TileSet:
    """Where so many steps from any of these tiles lead, if they may double back. A leap may not have landed."""
    bits = board.bits
    ground = bits.whole if LEAP in charms else bits.open & ~occupied
    shifts = bits.eight_ways if SLANT in charms else bits.straight
    return stepped(starts, shifts, ground, pips)


def walks(board: Board, position: Position, pips: int, end: int) -> Iterator[Route]:
    """Every walk to one tile. Those that tread on fresh tiles come first."""
    occupied, charms = position.occupied, board.move_charms[pips]
    on_course = [walked(board, 1 << end, left, occupied, charms) for left in reversed(range(pips))]

    def onward(route: Route, trodden: TileSet) -> Iterator[Route]:
        if len(route) > pips:
            yield route
            return
        steps = walked(board, 1 << route[-1], 1, occupied, charms) & on_course[len(route) - 1]
        for tiles in (steps & ~trodden, steps & trodden if board.backtracking else 0):
            for near in members(tiles):
                yield from onward((*route, near), trodden | 1 << near)

    return onward((position.player,), 1 << position.player)


def walk_ends(board: Board, position: Position, pips: int, rough: bool = False) -> TileSet:
    """Empty if the player is stuck. A rough answer is quick, but lets a walk double back on any board."""
    here, occupied = 1 << position.player, position.occupied
    ends = walked(board, here, pips, occupied, board.move_charms[pips])
    ends &= board.bits.open & ~occupied & ~position.spent
    if board.backtracking or rough:
        return ends
    return sum(1 << end for end in members(ends & ~here) if any(walks(board, position, pips, end)))


def begin_move(board: Board, position: Position, pips: int) -> Position:
    """The die's charms set to work. They do not for a player who is stuck."""
    if not (charms := board.move_charms[pips]):
        return position
    snared = (SNARE in charms) << position.player & ~board.bits.firm & ~position.hearts
    decoy = position.player if DECOY in charms else None
    return position._replace(charms=charms, decoy=decoy, bogs=position.bogs | snared)


def dash_ends(board: Board, position: Position, arrows: TileSet) -> TileSet:
    """From any of these tiles: two clear tiles in a straight line."""
    free, ends = board.bits.open & ~position.occupied, 0
    for shift in board.bits.eight_ways:
        ends |= (arrows << shift & free) << shift | (arrows >> shift & free) >> shift
    return ends & free & ~position.spent


def dash_starts(board: Board, position: Position, ends: TileSet, used: TileSet, by_walk: bool) -> TileSet:
    """Those of the ends of a walk, or of a dash, that offer a dash."""
    if by_walk and DASH in position.charms:
        return ends & ~open_exits(board, position)
    return ends & board.bits.arrows & ~used


def dash_chains(
    board: Board, position: Position, ends: TileSet, used: TileSet = 0, by_walk: bool = True
) -> Iterator[TileSet]:
    """Where a walk or a dash ends, then the tiles that one dash more leads to, then two, and so on."""
    fresh = ends
    while fresh:
        yield fresh
        starts = dash_starts(board, position, fresh, used, by_walk)
        fresh, by_walk = starts and dash_ends(board, position, starts) & ~ends, False
        ends |= fresh


def with_dashes(board: Board, position: Position, ends: TileSet) -> TileSet:
    """Where a turn can end, given where its walk can."""
    may_dash = ends & board.bits.arrows or DASH in position.charms
    return sum(dash_chains(board, position, ends)) if may_dash else ends


def endings(
    board: Board, position: Position, ends: TileSet, used: TileSet = 0, by_walk: bool = True
) -> dict[Position, TileSet]:
    """All of `dash_chains`, by the position before the last landing: charms can light lanterns on the way."""
    if not (position.lanterns and (DASH in position.charms or SPARK in position.charms)):
        return {position: sum(dash_chains(board, position, ends, used, by_walk))}
    found, queue = {position: ends}, [(position, ends, used, by_walk)]
    for before, tiles, passed, walking in queue:
        for start in members(dash_starts(board, before, tiles, passed, walking)):
            after = before._replace(lanterns=arrive(board, before, start).lanterns)
            if fresh := dash_ends(board, after, 1 << start) & ~found.get(after, 0):
                found[after] = found.get(after, 0) | fresh
                queue.append((after, fresh, passed | 1 << start, False))
    return found


def turn_endings(board: Board, position: Position, pips: int) -> dict[Position, TileSet]:
    """`endings` for a whole turn by this die. A player who is stuck has no tiles."""
    ends = walk_ends(board, position, pips)
    return endings(board, begin_move(board, position, pips), ends) if ends else {position: 0}


# What a tile does.


def lit_from(board: Board, tiles: TileSet, charms: Charms) -> TileSet:
    """Where a player who stops on these tiles lights lanterns."""
    return tiles | stepped(tiles, board.bits.eight_ways, board.bits.whole) if SPARK in charms else tiles


def open_exits(board: Board, position: Position) -> TileSet:
    """To end a move or a dash on one wins at once."""
    exits = board.bits.exits
    if SPARK not in position.charms:
        return 0 if position.lanterns else exits
    for lantern in members(position.lanterns):
        exits &= lit_from(board, 1 << lantern, position.charms)
    return exits


def arrive(board: Board, position: Position, tile: int) -> Position:
    """At the end of a move or a dash. A player who is stuck does not arrive, so their tile gives nothing."""
    here = 1 << tile
    lanterns = position.lanterns & ~lit_from(board, here, position.charms)
    return Position._make((tile, lanterns, bool(position.hearts & here), *position[3:]))


# The chase.


def steps_for(position: Position, monster: int, pips: int) -> int:
    steps = 0 if pips in position.trips else position.pursuits[monster].kind.steps[pips - 1]
    return steps - 1 if steps and HUSH in position.charms else steps


def chase(position: Position, monster: int, pips: int) -> Route:
    """One monster's whole move. It ends on the player's tile if that is a capture."""
    pursuit, player, decoy = position.pursuits[monster], position.player, position.decoy
    way = pursuit.way(position.monsters[monster], player if decoy is None else decoy)
    route = way[: steps_for(position, monster, pips) + 1]
    if player not in route:
        return route
    held_off = (position.protected or WARD in position.charms) and not pursuit.kind.ignores_hearts
    return route[: route.index(player) + (not held_off)]


def sinks(position: Position, monster: int, route: Route) -> bool:
    return (
        bool(position.bogs >> route[-1] & 1)
        and len(route) > 1
        and route[-1] != position.player
        and not position.pursuits[monster].kind.floats
    )


def threats(
    position: Position, dealt: Sequence[int], stuck: bool = False, first: int = 0
) -> tuple[TileSet, TileSet]:
    """`move_monsters` for all tiles at once: those on which a turn would end in a capture, and the close calls."""
    shelter = 0 if stuck else EVERYWHERE if WARD in position.charms else position.hearts
    deadly, close, decoy = 0, 0, position.decoy
    for monster, pips in enumerate(dealt, first):
        pursuit, tile = position.pursuits[monster], position.monsters[monster]
        steps, within = steps_for(position, monster, pips), pursuit.within(tile)
        if decoy is None:
            reached = within[steps]
        else:
            reached = sum(1 << passed for passed in pursuit.way(tile, decoy)[: steps + 1])
        deadly |= reached if pursuit.kind.ignores_hearts else reached & ~shelter
        close |= within[steps + BEYOND_REACH]
    return deadly, close


def safe_ends(position: Position, ends: TileSet, dealt: Sequence[int]) -> TileSet:
    """Those of a turn's ends on which nothing catches the player. With no ends, they are stuck where they stand."""
    return (ends or 1 << position.player) & ~threats(position, dealt, not ends)[0]


class Chase(NamedTuple):
    after: Position
    routes: list[Route]  # Of each monster that moved.
    sunk: list[int]  # By their places before it.


def move_monsters(position: Position, dealt: Sequence[int], first: int = 0) -> Chase:
    """One for each die, from the `first` on, until one captures."""
    monsters, lives, routes, sunk = list(position.monsters), position.lives, [], []
    for monster, pips in enumerate(dealt, first):
        routes.append(route := chase(position, monster, pips))
        monsters[monster] = route[-1]
        if route[-1] == position.player:
            lives -= 1
            if lives:
                home = position.homes[monster]
                monsters[monster] = route[0] if home == position.player else home
            break
        if position.bogs and sinks(position, monster, route):
            sunk.append(monster)
            position = position._replace(bogs=position.bogs ^ 1 << route[-1])
    position = Position._make((*position[:3], tuple(monsters), lives, *position[5:]))
    if sunk:
        position = position.with_only([at not in sunk for at in range(len(monsters))])
    return Chase(position, routes, sunk)


# The end of the round.


def all_sunk(board: Board, position: Position) -> bool:
    """And no more can come."""
    return not (position.monsters or board.circles)


def is_won(board: Board, position: Position, played: int) -> bool | None:
    """Once so many rounds are survived. None if the game goes on."""
    if all_sunk(board, position):
        return True
    return not board.exits if played and played == board.last_round else None


def end_round(board: Board, position: Position) -> Position:
    """The heart that protected burns, or is spent, and the charms stop working."""
    if not (position.protected or position.spent or position.charms):
        return position
    heart = position.protected << position.player
    burnt, spent = (heart, 0) if board.hearts_burn else (0, heart)
    return position._replace(
        hearts=position.hearts & ~burnt, spent=spent, protected=False, charms=NO_CHARMS, decoy=None
    )


def spawn(board: Board, position: Position, circle: int) -> Position:
    return position._replace(
        monsters=(*position.monsters, circle),
        pursuits=(*position.pursuits, board.bits.pursuit(board.newcomer)),
        homes=(*position.homes, circle),
    )


def finish_round(board: Board, position: Position, dealt: Sequence[int]) -> Position:
    """All that follows the player's turn, for those who look ahead. The player may be `caught` in it."""
    return end_round(board, move_monsters(position, dealt).after)
