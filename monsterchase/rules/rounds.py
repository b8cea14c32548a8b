"""What happens in a round: where the player can go, what a tile does, the chase, and how the round ends.

Each rule is written here once, on bitboards, so that a round takes microseconds. `rules` adds the order of
play and the events. The odds, the preview, the coach and the solver call these same functions.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monsterchase.rules.bitboard import TileSet, members, stepped
from monsterchase.rules.board import Board
from monsterchase.rules.monsters import STAG
from monsterchase.rules.pursuit import Pursuit

Route = tuple[int, ...]  # A path, by the tiles' numbers.


class Position(NamedTuple):
    """Where everything is."""

    player: int
    monsters: tuple[int, ...]  # Oldest first.
    pursuits: tuple[Pursuit, ...]  # How each of them moves.
    hearts: TileSet  # Those that have not burnt.
    lanterns: TileSet  # The unlit ones.
    spent: TileSet  # The heart on which no move may end in this round.
    protected: bool

    @property
    def occupied(self) -> TileSet:
        tiles = 0
        for monster in self.monsters:
            tiles |= 1 << monster
        return tiles

    @property
    def caught(self) -> bool:
        return self.player in self.monsters


def deals(board: Board, dice: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Each die that the player may have, with those that it leaves the monsters."""
    return list(dict.fromkeys(deal(dice, taken) for taken in range(len(dice) if board.shared_dice else 1)))


def deal(dice: tuple[int, ...], taken: int) -> tuple[int, tuple[int, ...]]:
    return dice[taken], dice[:taken] + dice[taken + 1 :]


# Where the player can go.


def walked(board: Board, starts: TileSet, pips: int, occupied: TileSet) -> TileSet:
    """Where walks from any of these tiles end, if they may double back."""
    free, shifts = board.bits.open & ~occupied, board.bits.straight
    for _ in range(pips):
        starts = stepped(starts, shifts) & free
    return starts


def walks(board: Board, position: Position, pips: int, end: int | None = None) -> list[Route]:
    """Every legal walk, or only those to one tile."""
    occupied = position.occupied
    routes: list[Route] = [(position.player,)]
    for left in reversed(range(pips)):
        on_course = -1 if end is None else walked(board, 1 << end, left, occupied)
        steps = {
            tile: list(members(walked(board, 1 << tile, 1, occupied) & on_course))
            for tile in {route[-1] for route in routes}
        }
        routes = [
            (*route, near)
            for route in routes
            for near in steps[route[-1]]
            if board.backtracking or near not in route
        ]
    return routes


def walk_ends(board: Board, position: Position, pips: int, rough: bool = False) -> TileSet:
    """Empty if the player is stuck. A rough answer is quick, but lets a walk double back on any board."""
    if board.backtracking or rough:
        ends = walked(board, 1 << position.player, pips, position.occupied)
    else:
        ends = sum({1 << route[-1] for route in walks(board, position, pips)})
    return ends & ~position.spent


def dash_ends(board: Board, position: Position, arrows: TileSet) -> TileSet:
    """From any of these tiles: two clear tiles in a straight line."""
    free, ends = board.bits.open & ~position.occupied, 0
    for shift in board.bits.eight_ways:
        ends |= (arrows << shift & free) << shift | (arrows >> shift & free) >> shift
    return ends & free & ~position.spent


def dash_chains(board: Board, position: Position, ends: TileSet, used: TileSet = 0) -> Iterator[TileSet]:
    """Where a walk ends, then the tiles that one dash more leads to, then two, and so on."""
    fresh = ends
    while fresh:
        yield fresh
        arrows = fresh & board.bits.arrows & ~used
        fresh = arrows and dash_ends(board, position, arrows) & ~ends
        ends |= fresh


def with_dashes(board: Board, position: Position, ends: TileSet) -> TileSet:
    """Where a turn can end, given where its walk can."""
    return sum(dash_chains(board, position, ends)) if ends & board.bits.arrows else ends


def turn_ends(board: Board, position: Position, pips: int, rough: bool = False) -> TileSet:
    return with_dashes(board, position, walk_ends(board, position, pips, rough))


# What a tile does.


def open_exits(board: Board, position: Position) -> TileSet:
    """To end a move or a dash on one wins at once."""
    return 0 if position.lanterns else board.bits.exits


def arrive(position: Position, tile: int) -> Position:
    """At the end of a move or a dash. A player who is stuck does not arrive, so their tile gives nothing."""
    here = 1 << tile
    return position._replace(
        player=tile, lanterns=position.lanterns & ~here, protected=bool(position.hearts & here)
    )


# The chase.


def chase(position: Position, monster: int, pips: int) -> Route:
    """One monster's whole move. It ends on the player's tile if that is a capture."""
    pursuit = position.pursuits[monster]
    route = pursuit.way(position.monsters[monster], position.player)[: pursuit.kind.steps[pips - 1] + 1]
    held_off = route[-1] == position.player and position.protected and not pursuit.kind.ignores_hearts
    return route[:-1] if held_off else route


def deadly_tiles(position: Position, monster: int, pips: int, stuck: bool = False) -> TileSet:
    """`chase` for all tiles at once: those on which this monster would catch a player whose turn ended there."""
    pursuit = position.pursuits[monster]
    reached = pursuit.within(position.monsters[monster])[pursuit.kind.steps[pips - 1]]
    return reached if stuck or pursuit.kind.ignores_hearts else reached & ~position.hearts


def safe_ends(position: Position, ends: TileSet, dealt: Sequence[int]) -> TileSet:
    """Those of a turn's ends on which nothing catches the player. With no ends, they are stuck where they stand."""
    safe = ends or 1 << position.player
    for monster, pips in enumerate(dealt):
        safe &= ~deadly_tiles(position, monster, pips, not ends)
        if not safe:
            break
    return safe


def move_monsters(position: Position, dealt: Sequence[int], first: int = 0) -> tuple[Position, list[Route]]:
    """One for each die, from the `first` on, until one captures."""
    monsters, routes = list(position.monsters), []
    for monster, pips in enumerate(dealt, first):
        routes.append(chase(position, monster, pips))
        monsters[monster] = routes[-1][-1]
        if monsters[monster] == position.player:
            break
    return position._replace(monsters=tuple(monsters)), routes


# The end of the round.


def is_won(board: Board, played: int) -> bool | None:
    """Once so many rounds are survived. None if the game goes on."""
    return not board.exits if played and played == board.last_round else None


def end_round(board: Board, position: Position) -> Position:
    """The heart that protected burns, or is spent."""
    if not (position.protected or position.spent):
        return position
    heart = position.protected << position.player
    if board.hearts_burn:
        return position._replace(hearts=position.hearts & ~heart, spent=0, protected=False)
    return position._replace(spent=heart, protected=False)


def spawn(board: Board, position: Position, circle: int) -> Position:
    return position._replace(
        monsters=(*position.monsters, circle), pursuits=(*position.pursuits, board.bits.pursuit(STAG))
    )


def finish_round(board: Board, position: Position, dealt: Sequence[int]) -> Position:
    """All that follows the player's turn, for those who look ahead. The player may be `caught` in it."""
    return end_round(board, move_monsters(position, dealt)[0])
