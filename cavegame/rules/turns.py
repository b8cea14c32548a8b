"""The turns of a round: rolling for order, a free player's, a held player's and the monster's."""

from collections.abc import Iterator
from dataclasses import replace

from cavegame.rules import events, hearing
from cavegame.rules.events import Cause
from cavegame.rules.party import Status
from cavegame.rules.phases import Phase, Turn
from cavegame.rules.sounds import QUIET_FEELS
from cavegame.rules.state import State
from cavegame.rules.tiles import Sends
from cavegame.rules.transition import Transition
from engine.core.grid import Tile
from engine.core.paths import shortest_path


def highest_tie(state: State) -> tuple[str, ...]:
    return next((place for place in state.places if len(place) > 1), ())


def roll_for_order(transition: Transition, pips: int) -> None:
    tied, rolls = highest_tie(transition.state), (*transition.state.order_rolls, pips)
    transition.tell(events.RolledForOrder(tied[len(rolls) - 1], pips))
    if len(rolls) < len(tied):
        transition.state = transition.state._replace(order_rolls=rolls)
        return
    ranked = [
        tuple(color for color, rolled in zip(tied, rolls, strict=True) if rolled == face)
        for face in sorted(set(rolls), reverse=True)
    ]
    places = transition.state.places
    at = places.index(tied)
    transition.state = transition.state._replace(
        places=(*places[:at], *ranked, *places[at + 1 :]), order_rolls=()
    )
    if still_tied := highest_tie(transition.state):
        transition.tell(events.Tied(still_tied))
    else:
        turn_board(transition)


def turn_board(transition: Transition) -> None:
    transition.tell(events.BoardTurned(transition.state.order))
    transition.begin_round()


def deal(transition: Transition, pips: int) -> None:
    state = transition.state
    if len(state.dice) < len(state.in_cave):
        transition.state = state._replace(dice=(*state.dice, pips))
        return
    transition.state = state._replace(monster_die=pips)
    transition.tell(events.Dealt(state.dice, pips))
    transition.begin_turns()


def take(transition: Transition, index: int) -> None:
    dice = transition.state.dice
    transition.state = transition.state._replace(dice=dice[:index] + dice[index + 1 :])
    transition.tell(events.Took(transition.turn.color, dice[index], index))
    _add_feels(transition, dice[index])


def roll(transition: Transition, pips: int) -> None:
    turn = transition.turn
    transition.tell(events.Rolled(turn.color, pips, extra=turn.rolled))
    if turn.rolled:
        transition.set_player(replace(transition.mover, extra_roll=False))
    _add_feels(transition, pips)


def _add_feels(transition: Transition, pips: int) -> None:
    transition.set_turn(replace(transition.turn, rolled=True, feels=transition.turn.feels + pips))
    transition.set_phase(Phase.ROLL if transition.mover.extra_roll else Phase.FEEL)


def in_reach(state: State, turn: Turn) -> list[Tile]:
    """The tiles that can be felt next."""
    if not turn.feels:
        return []
    piece = state.player(turn.color).at
    footholds = [piece, *(tile for tile in turn.felt if tile != state.monster)]
    return sorted({near for tile in footholds for near in state.cave.open_sides(tile)} - {piece, *turn.felt})


def feel(transition: Transition, tile: Tile) -> None:
    state, turn = transition.state, transition.turn
    transition.set_turn(replace(turn, feels=turn.feels - 1, felt=(*turn.felt, tile), spent=turn.spent + 1))
    if tile == state.monster:
        transition.tell(events.FeltMonster(turn.color, tile))
    else:
        teammates = tuple(player.color for player in state.in_cave if player.at == tile)
        transition.tell(events.Felt(turn.color, state.place(tile), tile in state.disarmed, teammates))
    armed = tile != state.monster and state.is_armed(tile)
    fires = armed and not transition.stuck_in(tile)  # Helping a friend out of a pit is quiet.
    if fires or turn.spent >= QUIET_FEELS:
        transition.make_noise(tile, is_trap=fires)
    if fires:
        _fire_trap(transition, tile)
    elif armed:
        _rescue(transition, tile)


def _fire_trap(transition: Transition, tile: Tile) -> None:
    cave, color = transition.state.cave, transition.turn.color
    kind = cave.kind(tile)
    trap = kind.row.trap
    assert trap, "only a trap is armed"
    if trap.hurts and not transition.hurt(color, kind):
        transition.end_turn()
        return
    if trap.holds:
        transition.put(color, tile, kind, Status.PIT)
    elif trap.sends:
        transition.put(color, cave.start if trap.sends is Sends.START else cave.other_hole[tile], kind)
    if trap.holds or trap.ends_turn:
        transition.end_turn()
    elif trap.sends:
        transition.displace()


def _rescue(transition: Transition, tile: Tile) -> None:
    transition.put(transition.turn.color, tile, Cause.RESCUE)
    for teammate in transition.stuck_in(tile):
        transition.free(teammate, Cause.RESCUE)
    transition.end_turn()


def walk(transition: Transition, tile: Tile) -> None:
    state, turn, player = transition.state, transition.turn, transition.mover

    def felt_beside(here: Tile) -> Iterator[Tile]:
        if here == player.at or here != state.monster:
            yield from (near for near in state.cave.open_sides(here) if near in turn.felt)

    path = shortest_path(player.at, tile.__eq__, felt_beside)
    assert path, "every felt tile was reached over felt tiles"
    transition.set_player(replace(transition.mover, at=tile))
    transition.tell(events.Walked(player.color, path))
    if tile == state.monster:
        transition.capture(player.color, ran_into_it=True)
    elif tile in state.cave.exits:
        transition.set_player(replace(transition.mover, status=Status.ESCAPED))
        transition.tell(events.Escaped(player.color))
    elif tile in state.gems:
        transition.state = transition.state._replace(gems=state.gems - {tile})
        transition.set_player(replace(transition.mover, gems=player.gems + 1))
        transition.tell(events.TookGem(player.color, tile))
    transition.end_turn()


def stay(transition: Transition) -> None:
    state, turn = transition.state, transition.turn
    holds_breath = state.may_stay and not turn.spent
    if holds_breath:
        transition.state = state._replace(holding_breath=(*state.holding_breath, turn.color))
    transition.tell(events.Stayed(turn.color, holds_breath))
    transition.end_turn()


def wait(transition: Transition) -> None:
    player = transition.mover
    transition.set_player(replace(transition.mover, waits=player.waits + 1, extra_roll=False))
    transition.tell(events.Waited(player.color, player.status, player.waits + 1))
    if player.status is Status.JAIL:
        transition.free(player.color, Cause.SERVED)
    transition.end_turn()


def climb(transition: Transition) -> None:
    color = transition.turn.color
    if transition.hurt(color, Cause.CLIMB):
        transition.free(color, Cause.CLIMB)
        transition.await_die()
    else:
        transition.end_turn()


def roll_for_monster(transition: Transition, pips: int) -> None:
    transition.state = transition.state._replace(phase=Phase.MONSTER_MOVE, monster_roll=pips)
    transition.tell(events.MonsterRolled(pips))
    transition.warn_of_threat()


def prowl(transition: Transition, tile: Tile) -> None:
    state = transition.state
    transition.tell(events.MonsterMoved(state.monster_steps))
    path = state.monster_walks[tile]
    transition.tell(events.MonsterWalked(path))
    transition.state = transition.state._replace(monster=tile, flash_bang=False)
    for player in map(state.player, state.order):
        if player.in_cave and player.at == tile:
            transition.capture(player.color)
    if state.hearing and transition.won is None:
        transition.events += hearing.heard_by_players(transition.state, path)
    transition.end_monster_turn()
