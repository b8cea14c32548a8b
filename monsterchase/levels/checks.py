"""What makes a board unplayable, and what deserves a warning."""

from collections.abc import Iterator

from engine.core.chance import FACES
from engine.core.grid import Grid, Tile
from engine.core.level import Fault, Level
from engine.core.words import Message, alternatives, tr, tr_n
from monsterchase.levels.solver import solutions
from monsterchase.rules import rounds
from monsterchase.rules.bitboard import TileSet
from monsterchase.rules.board import Board, terrain
from monsterchase.rules.charms import LEAP, Charms
from monsterchase.rules.level_keys import DICE
from monsterchase.rules.monsters import KINDS, STAG, MonsterKind
from monsterchase.rules.state import State
from monsterchase.rules.tiles import ARROW, CIRCLE, EXIT, HEART, LANTERN, MONSTERS, START

MOST_MONSTERS = 200  # On a map. With many more, one round would keep the player waiting for minutes.

_OUT_OF_REACH = {
    HEART: Message("Nobody can reach the heart at {tile}. Open a way to it."),
    ARROW: Message("Nobody can reach the arrow at {tile}. Open a way to it."),
    LANTERN: Message("Nobody can reach the lantern at {tile}. Open a way to it."),
    EXIT: Message("Nobody can reach the exit at {tile}. Open a way to it."),
}
_WALLED_OFF = {
    LANTERN: Message("There is no way from the start to the lantern at {tile}. Open one."),
    EXIT: Message("There is no way from the start to the exit at {tile}. Open one."),
}


def check_level(level: Level) -> Iterator[Fault]:
    """Each check counts on those before it, so the first to find an error is the last."""
    for check in (
        _check_start,
        _check_monsters,
        _check_ways,
        _check_dice,
        _warn_of_idle_tiles,
        _warn_of_sure_wins,
        _warn_if_unsolvable,
    ):
        faults = list(check(level))
        yield from faults
        if not all(fault.warning for fault in faults):
            return


def _check_start(level: Level) -> Iterator[Fault]:
    starts, circles = level.grid.find(START), level.grid.find(CIRCLE)
    many = len(circles)
    if len(starts) > 1:
        too_many = tr(
            "A board has one start (P) at most, and this one has {many}. Keep one.", many=len(starts)
        )
        yield Fault(too_many, starts[1])
    elif many != 2 and (many or not starts):
        if starts:
            cause = tr(
                "A board with a start (P) has two circles (O) or none, and this one has {many}.", many=many
            )
            cure = tr("Add another, or take it away.")
        else:
            cause = tr("A board needs exactly two circles (O), and this one has {many}.", many=many)
            cure = tr("Add an O.") if many else tr("Add two, or a start (P) and a monster.")
        if many > 2:
            yield Fault(f"{cause} {tr('Take the others away.')}", circles[2])
        else:
            yield Fault(f"{cause} {cure}", circles[0] if starts else None)


def _check_monsters(level: Level) -> Iterator[Fault]:
    starts, monsters = level.grid.find(START), level.grid.find(MONSTERS)
    if starts and not monsters:
        kinds = alternatives(f"{kind.label} ({kind.letter})" for kind in KINDS)
        yield Fault(tr("A board with a start (P) needs a monster. Add one: {kinds}.", kinds=kinds), starts[0])
    if len(monsters) > MOST_MONSTERS:
        yield Fault(
            tr(
                "This map has {many} monsters, and the game can play {most} at most. Take some away.",
                many=len(monsters),
                most=MOST_MONSTERS,
            ),
            monsters[MOST_MONSTERS],
        )


def _starts(grid: Grid) -> tuple[Tile, ...]:
    return grid.find(START) or grid.find(CIRCLE)


def _outside(grid: Grid, letters: str, ground: TileSet) -> tuple[Tile, ...]:
    bits = terrain(grid)
    return bits.tiles(bits.marked(letters) & ~ground)


def _ground(grid: Grid, kind: MonsterKind, starts: tuple[Tile, ...]) -> TileSet:
    """All that such a monster could get to from these tiles."""
    bits, ground = terrain(grid), 0
    for start in starts:
        ground |= sum(bits.pursuit(kind).rings(bits.number(start)))
    return ground


def _check_ways(level: Level) -> Iterator[Fault]:
    grid = level.grid
    circles, lanterns = grid.find(CIRCLE), grid.find(LANTERN)
    if _outside(grid, CIRCLE, _ground(grid, STAG, circles[:1])):
        yield Fault(
            tr(
                "No monster can walk from the circle at {first} to the circle at {second}. Open a way between them.",
                first=circles[0],
                second=circles[1],
            ),
            circles[1],
        )
    if lanterns and not grid.find(EXIT):
        yield Fault(tr("Lanterns open an exit, and this board has none. Add an exit (E)."), lanterns[0])
    for tile in _outside(grid, LANTERN + EXIT, _ground(grid, STAG, _starts(grid))):
        yield Fault(_WALLED_OFF[grid[tile]](tile=tile), tile)


def _check_dice(level: Level) -> Iterator[Fault]:
    if not DICE.of(level):
        return
    grid = level.grid
    if circles := grid.find(CIRCLE):
        yield Fault(
            tr("A level that lists its dice needs a start (P) and no circles (O). Take them away."),
            circles[0],
        )
        return
    if level.rules["rounds"]:
        yield Fault(
            tr("A level that lists its dice lasts as many rounds as the list. Take 'rounds' away."),
            key="rounds",
        )
    monsters = len(grid.find(MONSTERS))
    for number, dice in enumerate(DICE.of(level), 1):
        if len(dice) != 1 + monsters or not set(dice) <= set(FACES):
            cause = tr("Round {number} of 'dice' is {dice}.", number=number, dice=list(dice))
            cure = tr_n(
                "Give {wanted} dice from 1 to 6: one for you, and {count} for the monster.",
                "Give {wanted} dice from 1 to 6: one for you, and {count} for the monsters.",
                monsters,
                wanted=1 + monsters,
            )
            yield Fault(f"{cause} {cure}", key="dice", item=number - 1)
            return


def _warn_of_idle_tiles(level: Level) -> Iterator[Fault]:
    grid, starts, board = level.grid, _starts(level.grid), Board(level)
    ground = _players_ground(board, _all_charms(board))
    unlit = _outside(grid, LANTERN, rounds.lit_from(board, ground, _all_charms(board)))
    for tile in sorted((*unlit, *_outside(grid, HEART + ARROW + EXIT, ground))):
        yield Fault(_OUT_OF_REACH[grid[tile]](tile=tile), tile, warning=True)
    # A bat keeps to one colour of a chessboard, and the player's first step changes it.
    near = (*starts, *(tile for start in starts for tile in grid.open_neighbours(start)))
    for kind in dict.fromkeys(board.monsters.values()):
        for tile in _outside(grid, kind.letter, _ground(grid, kind, near)):
            no_way = tr("{name} at {tile} has no way to the player. Open one.", name=kind.subject, tile=tile)
            yield Fault(no_way, tile, warning=True)


def _all_charms(board: Board) -> Charms:
    return frozenset(charm for worn in board.charms.values() for charm in worn)


def _players_ground(board: Board, charms: Charms) -> TileSet:
    """All that the player could get to with no monster about, if only these of the level's charms worked."""
    starts = _starts(board.grid)
    alone = State(board, starts[0]).position
    ways = {(pips if worn & charms else 1, worn & charms) for pips, worn in board.move_charms.items()}
    ground = fresh = board.bits.tile_set(starts)
    while fresh:
        reached = 0
        for pips, worn in ways:
            ends = rounds.walked(board, fresh, pips, 0, worn) & board.bits.open
            reached |= rounds.with_dashes(board, alone._replace(charms=worn), ends)
        fresh = reached & ~ground
        ground |= fresh
    return ground


def _warn_of_sure_wins(level: Level) -> Iterator[Fault]:
    board = Board(level)
    if 0 < board.last_round < board.lives and not board.exits:
        words = tr("With more lives than rounds, nobody can lose. Give fewer lives, or more rounds.")
        yield Fault(words, warning=True, key="lives")
    if LEAP not in (charms := _all_charms(board)):
        return
    havens = _players_ground(board, charms) & ~_players_ground(board, charms - {LEAP})
    for tile, kind in (*board.monsters.items(), *((circle, board.newcomer) for circle in board.circles)):
        havens = havens and havens & ~_ground(board.grid, kind, (tile,))
    for tile in board.bits.tiles(havens)[:1]:
        words = tr("A leap reaches {tile}, and no monster can. Block it, or open a way to it.", tile=tile)
        yield Fault(words, tile, warning=True)


def _warn_if_unsolvable(level: Level) -> Iterator[Fault]:
    if not DICE.of(level) or (solved := solutions(level, limit=1)).found:
        return
    if solved.complete:
        words = tr("This puzzle has no solution. Change a die, or move a monster further off.")
    else:
        words = tr(
            "The game could not tell whether this puzzle has a solution. Solve it yourself, or use fewer rounds."
        )
    yield Fault(words, warning=True, key="dice")
