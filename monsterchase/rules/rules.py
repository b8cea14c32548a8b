"""The rules of Monster Chase: a position and a move give the next position and what happened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from engine.core import moves
from engine.core.dice import ROLLS, Roll
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.core.words import alternatives, count
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.monsters import STAG
from monsterchase.rules.moves import KINDS, Dash, Spawn, Start, Stay, Take, Walk
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.rules.tiles import Kind, kind_at

Outcome = tuple[State, list[Event]]


def opening(setup: Setup) -> Outcome:
    board = Board(setup.level)
    state = State(
        board,
        board.start or board.circles[0],
        monsters=tuple(board.monsters),
        first_kinds=tuple(board.monsters.values()),
        lanterns=board.lanterns,
    )
    return _begin_round(state, []) if board.start else (state, [])


def parse_move(text: str) -> Move:
    return moves.parse_move(text, KINDS)


def is_over(state: State) -> bool:
    return state.phase is Phase.OVER


def die_due(state: State) -> str | None:
    # Named by round and roller, so that one seed gives the same dice whatever the player chooses.
    if state.phase is Phase.ROLL and state.dice:
        return f"round {state.round} monster {len(state.dice) - 1}"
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
            return [Roll(_listed_die(state))] if board.known_dice else ROLLS
        case Phase.TAKE:
            return [Take(number) for number in range(1, len(state.dice) + 1)]
        case Phase.MOVE:
            ends = board.walk_ends(state.player, state.roll, state.monsters)
            return [Walk(end) for end in sorted(ends) if end != state.spent_heart] or [Stay()]
        case Phase.DASH:
            return [*map(Dash, _dash_ends(state)), Stay()]
        case Phase.SPAWN:
            return [Spawn(circle) for circle in board.circles if circle != state.player]
        case Phase.OVER:
            return []


def _listed_die(state: State) -> int:
    rolled = len(state.dice) if state.phase is Phase.ROLL else 1 + state.monsters_moved
    return state.board.known_dice[state.round - 1][rolled]


def apply(state: State, move: Move) -> Outcome:
    if move not in legal_moves(state):
        raise IllegalMove(why_not(state, move))
    board = state.board
    match move:
        case Start(circle):
            monster = next(other for other in board.circles if other != circle)
            state = replace(
                state,
                player=circle,
                monsters=(monster, *state.monsters),
                first_kinds=(STAG, *state.first_kinds),
            )
            return _begin_round(state, [events.Started(circle, monster)])
        case Roll(pips) if board.shared_dice:
            phase = Phase.TAKE if len(state.dice) == len(state.monsters) else Phase.ROLL
            rolled = events.SharedDieRolled(len(state.dice), pips)
            return replace(state, phase=phase, dice=(*state.dice, pips)), [rolled]
        case Take(number):
            state = replace(state, phase=Phase.MOVE, taken=number, roll=state.dice[number - 1])
            return state, [events.Took(number - 1, state.roll, state.dealt or ())]
        case Roll(pips) if state.phase is Phase.ROLL:
            return replace(state, phase=Phase.MOVE, roll=pips), [events.PlayerRolled(pips)]
        case Roll(pips):
            return _move_monster(state, pips, [events.MonsterRolled(state.monsters_moved, pips)])
        case Walk(end):
            return _land(state, end, events.Walked(board.walk(state.player, end, state.roll, state.monsters)))
        case Dash(end):
            return _land(state, end, events.Dashed(board.dashes(state.player, state.monsters)[end]))
        case Spawn(circle):
            spawned = events.Spawned(len(state.monsters), circle)
            return _begin_round(replace(state, monsters=(*state.monsters, circle)), [spawned])
        case Stay():
            return _end_turn(state, [events.Stayed(stuck=state.phase is Phase.MOVE)])
    raise AssertionError(f"{move} is legal, but has no rule")


def _dash_ends(state: State) -> list[Tile]:
    return [end for end in state.board.dashes(state.player, state.monsters) if end != state.spent_heart]


def _land(state: State, tile: Tile, arrival: Event) -> Outcome:
    state = replace(state, player=tile)
    match kind := kind_at(state.board.grid, tile):
        case Kind.HEART:
            if tile in state.hearts:
                return _end_turn(replace(state, protected=True), [arrival, events.Protected(tile)])
        case Kind.LANTERN:
            if tile in state.lanterns:
                unlit = tuple(lantern for lantern in state.lanterns if lantern != tile)
                return _end_turn(
                    replace(state, lanterns=unlit), [arrival, events.LanternLit(tile, len(unlit))]
                )
        case Kind.EXIT:
            if state.exit_open:
                won = events.Won(state.round, state.score, by_exit=True)
                return _end_game(state, Ending.WON, [arrival, won])
        case Kind.ARROW:
            if tile not in state.used_arrows and _dash_ends(state):
                offering = replace(state, phase=Phase.DASH, used_arrows=(*state.used_arrows, tile))
                return offering, [arrival, events.DashOffered(tile)]
        case (
            Kind.FLOOR
            | Kind.BLOCKED
            | Kind.CIRCLE
            | Kind.START
            | Kind.STAG
            | Kind.WOLF
            | Kind.SPIDER
            | Kind.GHOST
        ):
            pass
        case _:
            assert_never(kind)
    return _end_turn(state, [arrival])


def _end_turn(state: State, happened: list[Event]) -> Outcome:
    """Monsters that were dealt shared dice move at once. Others have yet to roll."""
    state = replace(state, phase=Phase.MONSTER_ROLL)
    if state.board.shared_dice:
        for pips in state.dealt or ():
            if state.phase is Phase.MONSTER_ROLL:
                state, happened = _move_monster(state, pips, happened)
    return state, happened


def _move_monster(state: State, pips: int, happened: list[Event]) -> Outcome:
    monster = state.monsters_moved
    kind = state.kind_of(monster)
    pursuit = state.board.pursuit(kind)
    path = pursuit.path(state.monsters[monster], state.player, pips, state.protected)
    stopped_short = len(path) <= kind.steps[pips - 1] and state.player in pursuit.neighbours(path[-1])
    happened = [*happened, events.MonsterMoved(monster, path, held_off=stopped_short, pips=pips)]
    monsters = (*state.monsters[:monster], path[-1], *state.monsters[monster + 1 :])
    state = replace(state, monsters=monsters, monsters_moved=monster + 1)
    if path[-1] == state.player:
        return _end_game(state, Ending.LOST, [*happened, events.Caught(monster, state.round, state.score)])
    if state.monsters_moved < len(monsters):
        return state, happened
    return _end_round(state, happened)


def _end_round(state: State, happened: list[Event]) -> Outcome:
    board, played = state.board, state.round
    state = replace(state, score=state.score + len(state.monsters))
    happened = [*happened, events.Scored(played, len(state.monsters), state.score)]
    if played == board.last_round and board.exits:
        return _end_game(state, Ending.LOST, [*happened, events.OutOfTime(played)])
    if played == board.last_round:
        return _end_game(state, Ending.WON, [*happened, events.Won(played, state.score, by_exit=False)])
    burns = state.protected and board.hearts_burn
    if burns:
        happened.append(events.HeartBurnt(state.player))
    state = State(
        board,
        state.player,
        Phase.SPAWN,
        played + 1,
        state.score,
        state.monsters,
        spent_heart=state.player if state.protected and not burns else None,
        first_kinds=state.first_kinds,
        lanterns=state.lanterns,
        burnt=state.burnt | {state.player} if burns else state.burnt,
    )
    return (state, happened) if board.spawns_after(played) else _begin_round(state, happened)


def _end_game(state: State, result: Ending, happened: list[Event]) -> Outcome:
    return replace(state, phase=Phase.OVER, result=result), happened


def _begin_round(state: State, happened: list[Event]) -> Outcome:
    return replace(state, phase=Phase.ROLL), [*happened, events.RoundBegan(state.round, state.spent_heart)]


_WAITING_FOR = {
    Phase.START: "Pick a circle to start on first.",
    Phase.ROLL: "Roll your die first.",
    Phase.TAKE: "Take one of the dice first.",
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
        case (Phase.ROLL | Phase.MONSTER_ROLL, Roll()):
            return f"The level lists its dice, and this one is a {_listed_die(state)}."
        case (Phase.TAKE, Take()):
            return f"There are {len(state.dice)} dice, so take one from 1 to {len(state.dice)}."
        case (Phase.START, Start(tile)) | (Phase.SPAWN, Spawn(tile)):
            if tile in state.board.circles:
                return "No monster can arrive on the circle that you stand on."
            return f"Pick a green circle: {alternatives(state.board.circles)}."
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
        "result": state.result and state.result.value,
        "kinds": [kind.name for _, kind in state.monsters_with_kinds()],
        "lanterns": [str(lantern) for lantern in state.lanterns],
    }
