"""The rules of Monster Chase: a position and a move give the next position and what happened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from engine.core import moves
from engine.core.dice import ROLLS, Roll
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.core.words import count, listing
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import STAG
from monsterchase.rules.moves import KINDS, Dash, Spawn, Start, Stay, Walk
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import Kind, kind_at

Outcome = tuple[State, list[Event]]


def opening(setup: Setup) -> Outcome:
    board = Board(setup.level)
    return State(board, board.circles[0]), []


def parse_move(text: str) -> Move:
    return moves.parse_move(text, KINDS)


def is_over(state: State) -> bool:
    return state.phase is Phase.OVER


def die_due(state: State) -> str | None:
    # Named by round and roller, so that one seed gives the same dice whatever the player chooses.
    if state.phase is Phase.ROLL:
        return f"round {state.round} player"
    if state.phase is Phase.MONSTER_ROLL:
        return f"round {state.round} monster {state.monsters_moved}"
    return None


def legal_moves(state: State) -> Sequence[Move]:
    board = state.board
    match state.phase:
        case Phase.START:
            return [Start(circle) for circle in board.circles]
        case Phase.ROLL | Phase.MONSTER_ROLL:
            return ROLLS
        case Phase.MOVE:
            ends = board.walk_ends(state.player, state.roll, state.monsters)
            return [Walk(end) for end in sorted(ends) if end != state.spent_heart] or [Stay()]
        case Phase.DASH:
            return [*map(Dash, _dash_ends(state)), Stay()]
        case Phase.SPAWN:
            return [Spawn(circle) for circle in board.circles if circle != state.player]
        case Phase.OVER:
            return []


def apply(state: State, move: Move) -> Outcome:
    if move not in legal_moves(state):
        raise IllegalMove(why_not(state, move))
    board = state.board
    match move:
        case Start(circle):
            monster = next(other for other in board.circles if other != circle)
            state = replace(state, player=circle, monsters=(monster,), first_kinds=(STAG,))
            return _begin_round(state, [events.Started(circle, monster)])
        case Roll(pips) if state.phase is Phase.ROLL:
            return replace(state, phase=Phase.MOVE, roll=pips), [events.PlayerRolled(pips)]
        case Roll(pips):
            return _move_monster(state, pips)
        case Walk(end):
            return _land(state, end, events.Walked(board.walk(state.player, end, state.roll, state.monsters)))
        case Dash(end):
            return _land(state, end, events.Dashed(board.dashes(state.player, state.monsters)[end]))
        case Spawn(circle):
            spawned = events.Spawned(len(state.monsters), circle)
            return _begin_round(replace(state, monsters=(*state.monsters, circle)), [spawned])
        case Stay():
            return replace(state, phase=Phase.MONSTER_ROLL), [events.Stayed(stuck=state.phase is Phase.MOVE)]
    raise AssertionError(f"{move} is legal, but has no rule")


def _dash_ends(state: State) -> list[Tile]:
    return [end for end in state.board.dashes(state.player, state.monsters) if end != state.spent_heart]


def _land(state: State, tile: Tile, arrival: Event) -> Outcome:
    state = replace(state, player=tile, phase=Phase.MONSTER_ROLL)
    kind = kind_at(state.board.grid, tile)
    match kind:
        case Kind.HEART:
            return replace(state, protected=True), [arrival, events.Protected(tile)]
        case Kind.ARROW if tile not in state.used_arrows and _dash_ends(state):
            offering = replace(state, phase=Phase.DASH, used_arrows=(*state.used_arrows, tile))
            return offering, [arrival, events.DashOffered(tile)]
        case Kind.ARROW | Kind.FLOOR | Kind.CIRCLE | Kind.BLOCKED:
            return state, [arrival]
    assert_never(kind)


def _move_monster(state: State, pips: int) -> Outcome:
    monster = state.monsters_moved
    kind = state.kind_of(monster)
    path = state.board.pursuit(kind).path(state.monsters[monster], state.player, pips, state.protected)
    happened: list[Event] = [
        events.MonsterRolled(monster, pips),
        events.MonsterMoved(monster, path, held_off=state.protected and len(path) <= kind.steps[pips - 1]),
    ]
    monsters = (*state.monsters[:monster], path[-1], *state.monsters[monster + 1 :])
    state = replace(state, monsters=monsters, monsters_moved=monster + 1)
    if path[-1] == state.player:
        return replace(state, phase=Phase.OVER), [*happened, events.Caught(monster, state.round, state.score)]
    if state.monsters_moved < len(monsters):
        return state, happened
    return _end_round(state, happened)


def _end_round(state: State, happened: list[Event]) -> Outcome:
    scored = events.Scored(state.round, len(state.monsters), state.score + len(state.monsters))
    state = State(
        state.board,
        state.player,
        Phase.SPAWN,
        state.round + 1,
        scored.score,
        state.monsters,
        spent_heart=state.player if state.protected else None,
        first_kinds=state.first_kinds,
    )
    if scored.round % state.board.spawn_every == 0:
        return state, [*happened, scored]
    return _begin_round(state, [*happened, scored])


def _begin_round(state: State, happened: list[Event]) -> Outcome:
    return replace(state, phase=Phase.ROLL), [*happened, events.RoundBegan(state.round, state.spent_heart)]


_WAITING_FOR = {
    Phase.START: "Pick a circle to start on first.",
    Phase.ROLL: "Roll your die first.",
    Phase.MOVE: "You have rolled, so you must walk.",
    Phase.DASH: "You are on an arrow: dash or stay.",
    Phase.MONSTER_ROLL: "A monster must roll first.",
    Phase.SPAWN: "Pick a circle for the new monster first.",
    Phase.OVER: "The game is over.",
}


def why_not(state: State, move: Move) -> str:
    """Why a move that is not legal is not."""
    if state.phase is Phase.MOVE and legal_moves(state) == [Stay()]:
        return "No walk is possible, so you must stay."
    match state.phase, move:
        case (Phase.START, Start(tile)) | (Phase.SPAWN, Spawn(tile)):
            if tile in state.board.circles:
                return "No monster can arrive on the circle that you stand on."
            return f"Pick a green circle: {listing(state.board.circles, 'or')}."
        case (Phase.MOVE, Walk(tile)) | (Phase.DASH, Dash(tile)):
            if kind_at(state.board.grid, tile).value.blocks:
                return "That tile is blocked."
            if tile in state.monsters:
                return "There is a monster on that tile."
            if tile == state.spent_heart:
                return "That heart is spent: it protected you last round."
            if state.phase is Phase.DASH:
                return "A dash is exactly two clear tiles in a straight line."
            once = "" if state.board.backtracking else " without visiting a tile twice"
            return f"No walk of exactly {count(state.roll, 'step')} ends there{once}."
    return _WAITING_FOR[state.phase]


def position(state: State) -> dict[str, object]:
    return {
        "phase": state.phase.value,
        "round": state.round,
        "score": state.score,
        "player": None if state.phase is Phase.START else str(state.player),
        "monsters": [str(monster) for monster in state.monsters],
    }
