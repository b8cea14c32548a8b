"""Monster Chase in words. One sentence serves as caption and as speech, and all are recorded."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from engine.core.grid import EAST, NORTH, SOUTH, WEST, Tile
from monsterchase import sentences
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import MonsterKind, variants
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import kind_at

MOST_MONSTERS_TOLD, MOST_PLACES_TOLD = 5, 3


def names(kinds: Sequence[MonsterKind]) -> list[str]:
    """Oldest first, each fit to begin a sentence: "The red stag"."""
    return [kind.subjects[variant]() for kind, variant in zip(kinds, variants(kinds), strict=True)]


def names_in(state: State) -> list[str]:
    return names(state.kinds)


def tell(event: Event, monsters: Sequence[str]) -> str:
    """`monsters` are their names, once it has happened."""
    match event:
        case events.Started():
            return sentences.ARRIVES(name=monsters[0])
        case events.Spawned(monster):
            return sentences.ARRIVES(name=monsters[monster])
        case events.PlayerRolled(pips):
            return sentences.YOU_ROLL(pips=pips)
        case events.SharedDieRolled(_, pips):
            return sentences.A_DIE_SHOWS(pips=pips)
        case events.Stayed(stuck):
            return sentences.STUCK() if stuck else sentences.STAYED()
        case events.Protected():
            return sentences.PROTECTED()
        case events.HeartBurnt():
            return sentences.HEART_BURNT()
        case events.LanternLit(_, left):
            return sentences.LANTERN_LIT() if left else f"{sentences.LANTERN_LIT()} {sentences.EXIT_OPENS()}"
        case events.MonsterRolled(monster, pips):
            return sentences.GETS(name=monsters[monster], pips=pips)
        case events.MonsterMoved(held_off=held_off):
            return sentences.HELD_OFF() if held_off else ""
        case events.Caught(monster):
            return sentences.CAUGHT(name=monsters[monster])
        case events.Scored():
            return sentences.SURVIVED()
        case events.Won(by_exit=by_exit):
            return sentences.ESCAPED() if by_exit else sentences.LASTED()
        case events.OutOfTime():
            return sentences.OUT_OF_TIME()
        case events.RoundBegan() | events.DashOffered() | events.Took() | events.Walked() | events.Dashed():
            return ""
    assert_never(event)


def where(player: Tile, tile: Tile) -> str:
    rows, columns = abs(tile.row - player.row), abs(tile.column - player.column)
    down, across = SOUTH if tile.row > player.row else NORTH, EAST if tile.column > player.column else WEST
    if rows and columns and rows + columns <= sentences.NEAR:
        return sentences.SLANTED[down, across](rows=rows, columns=columns)
    legs = [
        (rows, down, sentences.STRAIGHT),
        (columns, across, sentences.ALSO if rows else sentences.STRAIGHT),
    ]
    said = (
        sentences.DISTANT[way]() if steps > sentences.FAR else near[way](steps=steps)
        for steps, way, near in legs
        if steps
    )
    return " ".join(said) or sentences.HERE()


def explain(state: State, tile: Tile) -> str:
    """The ground there, whoever stands on it."""
    board = state.board
    if tile not in board.grid:
        return ""
    if tile == state.spent_heart:
        return sentences.SPENT_HEART()
    if tile in board.hearts and board.hearts_burn:
        return sentences.BURNING_HEART() if tile in state.hearts else sentences.HEART_BURNT_OUT()
    if tile in board.hearts and any(kind.ignores_hearts for kind in board.monsters.values()):
        return sentences.HAUNTED_HEART()
    if tile in board.lanterns and tile not in state.lanterns:
        return sentences.LIT_LANTERN()
    if tile in board.exits and state.exit_open:
        return sentences.OPEN_EXIT()
    return kind_at(board.grid, tile).caption()


def goal(board: Board, unlit: int) -> str:
    if board.exits:
        return sentences.LIGHT_LANTERNS() if unlit else sentences.REACH_EXIT()
    return sentences.LAST_TILL_DAWN() if board.last_round else sentences.LAST_LONG()


def rounds_to_spawn(board: Board, round_in_play: int) -> int:
    """Counting the round in play. 0 if no monster will come."""
    left = board.spawn_every - (round_in_play - 1) % board.spawn_every
    last = round_in_play + left - 1
    return left if board.spawns_after(last) and not 0 < board.last_round <= last else 0


def status(state: State) -> str:
    """All that a player who cannot see the board needs for a plan."""
    return " ".join(_status(state))


def _status(state: State) -> Iterator[str]:
    board, player = state.board, state.player
    yield goal(board, len(state.lanterns))
    left = board.last_round - state.round + 1
    if 0 < left <= sentences.MOST_COUNTED:
        yield sentences.ROUNDS_LEFT(count=left)
    if state.phase is Phase.START:
        return
    monsters = sorted(zip(state.monsters, names_in(state), strict=True), key=lambda m: player.steps_to(m[0]))
    for tile, name in monsters[:MOST_MONSTERS_TOLD]:
        yield f"{sentences.HUNTS(name=name)} {where(player, tile)}"
    if state.round == 1:
        yield from dict.fromkeys(kind.habit() for kind in state.kinds)
    places: tuple[tuple[str, Iterable[Tile]], ...] = (
        (sentences.A_LANTERN(), state.lanterns),
        (sentences.THE_EXIT(), board.exits),
        (sentences.A_HEART(), state.hearts - {player, state.spent_heart}),
    )
    for sentence, tiles in places:
        for tile in sorted(tiles, key=lambda tile: (player.steps_to(tile), tile))[:MOST_PLACES_TOLD]:
            yield f"{sentence} {where(player, tile)}"
    if state.phase is not Phase.SPAWN and rounds_to_spawn(board, state.round) == 1:
        yield sentences.NEW_MONSTER_NEXT()
    for later, dice in enumerate(board.known_dice[state.round :]):
        yield sentences.LATER_DICE() if later else sentences.NEXT_DICE()
        yield from (sentences.A_DIE_SHOWS(pips=pips) for pips in dice)
