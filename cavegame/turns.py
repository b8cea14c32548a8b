"""The turns of a round: rolling for order, a free player's, a held player's and the monster's."""

from collections.abc import Iterator

from cavegame import events
from cavegame.cave import Kind
from cavegame.events import Cause
from cavegame.party import Status
from cavegame.state import Phase, State, Turn
from cavegame.table import Table
from engine.core.grid import Tile
from engine.core.paths import shortest_path


def highest_tie(state: State) -> tuple[str, ...]:
    return next((place for place in state.places if len(place) > 1), ())


def roll_for_order(table: Table, pips: int) -> None:
    tied, rolls = highest_tie(table.state), (*table.state.order_rolls, pips)
    table.tell(events.RolledForOrder(tied[len(rolls) - 1], pips))
    if len(rolls) < len(tied):
        table.change(order_rolls=rolls)
        return
    ranked = [
        tuple(color for color, rolled in zip(tied, rolls, strict=True) if rolled == face)
        for face in sorted(set(rolls), reverse=True)
    ]
    places = table.state.places
    at = places.index(tied)
    table.change(places=(*places[:at], *ranked, *places[at + 1 :]), order_rolls=())
    if still_tied := highest_tie(table.state):
        table.tell(events.Tied(still_tied))
    else:
        turn_board(table)


def turn_board(table: Table) -> None:
    table.tell(events.BoardTurned(table.state.order))
    table.begin_round()


def roll(table: Table, pips: int) -> None:
    turn = table.turn
    table.tell(events.Rolled(turn.color, pips, extra=turn.rolled))
    if turn.rolled:
        table.change_player(turn.color, extra_roll=False)
    table.change_turn(rolled=True, feels=turn.feels + pips)
    if not table.mover.extra_roll:
        table.change(phase=Phase.FEEL)


def in_reach(state: State, turn: Turn) -> list[Tile]:
    """The tiles that can be felt next."""
    if not turn.feels:
        return []
    piece = state.player(turn.color).at
    footholds = [piece, *(tile for tile in turn.felt if tile != state.monster)]
    return sorted({near for tile in footholds for near in state.cave.open_sides(tile)} - {piece, *turn.felt})


def feel(table: Table, tile: Tile) -> None:
    state, turn = table.state, table.turn
    table.change_turn(feels=turn.feels - 1, felt=(*turn.felt, tile))
    if tile == state.monster:
        table.tell(events.FeltMonster(turn.color, tile))
        return
    teammates = tuple(player.color for player in state.in_cave if player.at == tile)
    table.tell(events.Felt(turn.color, state.place(tile), tile in state.disarmed, teammates))
    if state.is_armed(tile):
        _fire_trap(table, tile)


def _fire_trap(table: Table, tile: Tile) -> None:
    cave, color = table.state.cave, table.turn.color
    match cave.kind(tile):
        case Kind.SPIKES:
            if table.hurt(color, Cause.SPIKES):
                return
        case Kind.HOLE:
            table.put(color, cave.other_hole[tile], Cause.HOLE)
            table.displace()
            return
        case Kind.RESTART:
            table.put(color, cave.start, Cause.RESTART)
        case Kind.PIT if stuck := table.stuck_in(tile):
            table.put(color, tile, Cause.RESCUE)
            for teammate in stuck:
                table.free(teammate, Cause.RESCUE)
        case _:
            table.put(color, tile, Cause.PIT, Status.PIT)
    table.end_turn()


def walk(table: Table, tile: Tile) -> None:
    state, turn, player = table.state, table.turn, table.mover

    def felt_beside(here: Tile) -> Iterator[Tile]:
        if here == player.at or here != state.monster:
            yield from (near for near in state.cave.open_sides(here) if near in turn.felt)

    path = shortest_path(player.at, tile.__eq__, felt_beside)
    assert path, "every felt tile was reached over felt tiles"
    table.change_player(player.color, at=tile)
    table.tell(events.Walked(player.color, path))
    if tile == state.monster:
        table.capture(player.color, ran_into_it=True)
    elif tile in state.cave.exits:
        table.change_player(player.color, status=Status.ESCAPED)
        table.tell(events.Escaped(player.color))
    table.end_turn()


def stay(table: Table) -> None:
    table.tell(events.Stayed(table.turn.color))
    table.end_turn()


def wait(table: Table) -> None:
    player = table.mover
    table.change_player(player.color, waits=player.waits + 1, extra_roll=False)
    table.tell(events.Waited(player.color, player.status, player.waits + 1))
    if player.status is Status.JAIL:
        table.free(player.color, Cause.SERVED)
    table.end_turn()


def climb(table: Table) -> None:
    color = table.turn.color
    if table.hurt(color, Cause.CLIMB):
        table.free(color, Cause.CLIMB)
        table.change(phase=Phase.ROLL)
    else:
        table.end_turn()


def roll_for_monster(table: Table, pips: int) -> None:
    table.change(phase=Phase.MONSTER_MOVE, monster_roll=pips)
    table.tell(events.MonsterRolled(pips))
    table.warn_of_threat()


def prowl(table: Table, tile: Tile) -> None:
    state = table.state
    table.tell(events.MonsterMoved(state.monster_steps))
    table.tell(events.MonsterWalked(state.cave.monster_walks(state.monster, state.monster_steps)[tile]))
    table.change(monster=tile, flash_bang=False)
    for player in map(state.player, state.order):
        if player.in_cave and player.at == tile:
            table.capture(player.color)
    table.end_monster_turn()
