"""The rules of Monster Chase: a state and a move give the next state and what happened.

This is the order of play. What a walk, a tile or a monster does is in `rounds`.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from engine.core import moves
from engine.core.dice import ROLLS, Roll
from engine.core.grid import Tile
from engine.core.moves import IllegalMove, Move
from engine.core.rules import Setup
from engine.core.words import Message, alternatives, tr, tr_n
from monsterchase.rules import events, rounds
from monsterchase.rules.board import Board, Path
from monsterchase.rules.charms import WARD, in_order
from monsterchase.rules.events import Event
from monsterchase.rules.moves import KINDS, Dash, Spawn, Start, Stay, Take, Walk
from monsterchase.rules.state import Ending, Phase, State
from monsterchase.rules.tiles import kind_at

Outcome = tuple[State, list[Event]]

WALKS_COMPARED = 400  # As many as can lead to one tile by straight steps. With diagonals there are thousands.


def opening(setup: Setup) -> Outcome:
    board = Board(setup.level)
    state = State(
        board,
        board.start or board.circles[0],
        monsters=tuple(board.monsters),
        kinds=tuple(board.monsters.values()),
        lanterns=board.lanterns,
        homes=tuple(board.monsters),
        bogs=board.bogs,
        lives=board.lives,
    )
    return _begin_round(state, []) if board.start else (state, [])


def parse_move(text: str) -> Move:
    return moves.parse_move(text, KINDS)


def is_over(state: State) -> bool:
    return state.phase is Phase.OVER


def die_due(state: State) -> str | None:
    # Named by round and roller, so that one seed gives the same dice whatever the player chooses.
    if state.phase is Phase.ROLL and state.dice:
        return f"round {state.round} monster {len(state.dice) - 1}"  # In English: a stored name.
    if state.phase is Phase.ROLL:
        return f"round {state.round} player"  # In English: a stored name.
    if state.phase is Phase.MONSTER_ROLL:
        return f"round {state.round} monster {state.monster_dice_used}"  # In English: a stored name.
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
            ends = rounds.walk_ends(board, state.position, state.roll)
            return [Walk(end) for end in board.bits.tiles(ends)] or [Stay()]
        case Phase.DASH:
            return [*map(Dash, dashes(state, state.player)), Stay()]
        case Phase.SPAWN:
            return [Spawn(circle) for circle in board.circles if circle != state.player]
        case Phase.OVER:
            return []


def _listed_die(state: State) -> int:
    rolled = len(state.dice) if state.phase is Phase.ROLL else 1 + state.monster_dice_used
    return state.board.known_dice[state.round - 1][rolled]


def apply(state: State, move: Move) -> Outcome:
    if move not in legal_moves(state):
        raise IllegalMove(why_not(state, move))
    board = state.board
    match move:
        case Start(circle):
            monster = next(other for other in board.circles if other != circle)
            monsters, kinds = (monster, *state.monsters), (board.newcomer, *state.kinds)
            state = replace(state, player=circle, monsters=monsters, kinds=kinds, homes=monsters)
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
            roller = state.numbers[state.monsters_moved]
            return _move_monsters(state, [pips], [events.MonsterRolled(roller, pips)])
        case Walk(end):
            return _walk(state, end)
        case Dash(end):
            return _land(state, end, [events.Dashed(dashes(state, state.player)[end])], by_walk=False)
        case Spawn(circle):
            spawned = events.Spawned(len(state.roster), circle)
            position = rounds.spawn(board, state.position, board.bits.number(circle))
            return _begin_round(state.with_position(position), [spawned])
        case Stay():
            return _end_turn(state, [events.Stayed(stuck=state.phase is Phase.MOVE)])
    raise AssertionError(f"{move} is legal, but has no rule")


def dashes(state: State, arrow: Tile) -> dict[Tile, Path]:
    """The legal dashes of a player on this arrow, by where they end."""
    bits = state.board.bits
    ends = bits.tiles(rounds.dash_ends(state.board, state.position, 1 << bits.number(arrow)))
    return {end: (arrow, arrow.step(arrow.bearing_to(end)), end) for end in ends}


def _plainest_walk(state: State, end: Tile) -> Path:
    """The easiest to watch: fewest repeats, then fewest turns."""

    def fuss(walk: rounds.Route) -> tuple[int, int, rounds.Route]:
        turns = sum(abs(b - a) != abs(c - b) for a, b, c in zip(walk, walk[1:], walk[2:], strict=False))
        return -len(set(walk)), turns, walk

    bits = state.board.bits
    walks = rounds.walks(state.board, state.position, state.roll, bits.number(end))
    plainest = min(islice(walks, WALKS_COMPARED), key=fuss)
    return bits.path(plainest)


def _walk(before: State, end: Tile) -> Outcome:
    state = before.with_position(rounds.begin_move(before.board, before.position, before.roll))
    happened: list[Event] = [events.Charmed(in_order(state.charms), state.player)] if state.charms else []
    happened.append(events.Walked(_plainest_walk(before, end)))
    if state.bogs != before.bogs:
        happened.append(events.BogMade(before.player))
    return _land(state, end, happened, by_walk=True)


def _land(before: State, tile: Tile, happened: list[Event], by_walk: bool) -> Outcome:
    board, bits = before.board, before.board.bits
    state = before.with_position(rounds.arrive(board, before.position, bits.number(tile)))
    if state.protected:
        happened.append(events.Protected(tile))
    lit = bits.tiles(before.position.lanterns & ~state.position.lanterns)
    happened += [events.LanternLit(lantern, len(before.lanterns) - at) for at, lantern in enumerate(lit, 1)]
    if state.exit_open and tile in board.exits:
        return _end_game(state, Ending.WON, [*happened, events.Won(state.round, state.score, by_exit=True)])
    here, used = bits.tile_set([tile]), bits.tile_set(state.used_arrows)
    if rounds.dash_starts(board, state.position, here, used, by_walk) and dashes(state, tile):
        offering = replace(state, phase=Phase.DASH, used_arrows=(*state.used_arrows, tile))
        return offering, [*happened, events.DashOffered(tile)]
    return _end_turn(state, happened)


def _end_turn(state: State, happened: list[Event]) -> Outcome:
    """Monsters that were dealt shared dice move at once. Others have yet to roll."""
    state = replace(state, phase=Phase.MONSTER_ROLL)
    if state.board.shared_dice or not state.monsters:
        return _move_monsters(state, state.dealt or (), happened)
    return state, happened


def _move_monsters(before: State, dealt: Sequence[int], happened: list[Event]) -> Outcome:
    first, numbers = before.monsters_moved, before.numbers
    position, routes, sunk = rounds.move_monsters(before.position, dealt, first)
    for monster, (route, pips) in enumerate(zip(routes, dealt, strict=False), first):
        happened.append(moved := _monster_moved(before, monster, numbers[monster], route, pips))
        if monster in sunk:
            happened.append(events.Sank(moved.monster, moved.path[-1]))
    state = replace(
        before.with_position(position),
        sunk=before.sunk | {numbers[monster] for monster in sunk},
        monsters_moved=first + len(routes) - len(sunk),
        monster_dice_used=before.monster_dice_used + len(routes),
    )
    if state.lives == before.lives:
        return (
            (state, happened) if state.monsters_moved < len(state.monsters) else _end_round(state, happened)
        )
    captor = numbers[first + len(routes) - 1]
    if not state.lives:
        return _end_game(state, Ending.LOST, [*happened, events.Caught(captor, state.round, state.score)])
    home = state.monsters[state.monsters_moved - 1]
    return _end_round(state, [*happened, events.LifeLost(captor, state.lives, home)])


def _monster_moved(
    state: State, monster: int, number: int, route: rounds.Route, pips: int
) -> events.MonsterMoved:
    held_off = False
    if state.protected or WARD in state.charms:
        exposed = state.position._replace(protected=False, charms=state.charms - {WARD})
        held_off = route != rounds.chase(exposed, monster, pips)
    by_ward, tripped = held_off and not state.protected, pips in state.board.trips
    return events.MonsterMoved(number, state.board.bits.path(route), held_off, pips, by_ward, tripped)


def _end_round(state: State, happened: list[Event]) -> Outcome:
    board, played, points = state.board, state.round, len(state.roster)
    by_sinking = rounds.all_sunk(board, state.position)
    if by_sinking and board.last_round and not board.exits:
        points *= 1 + board.last_round - played
    score = state.score + points
    happened.append(events.Scored(played, points, score))
    if (won := rounds.is_won(board, state.position, played)) is not None:
        ending = events.Won(played, score, by_exit=False, by_sinking=by_sinking)
        happened.append(ending if won else events.OutOfTime(played))
        return _end_game(replace(state, score=score), Ending.WON if won else Ending.LOST, happened)
    position = rounds.end_round(board, state.position)
    happened += map(events.HeartBurnt, board.bits.tiles(state.position.hearts & ~position.hearts))
    state = replace(
        state.with_position(position),
        phase=Phase.SPAWN,
        round=played + 1,
        score=score,
        roll=0,
        dice=(),
        taken=0,
        used_arrows=(),
        monsters_moved=0,
        monster_dice_used=0,
    )
    return (state, happened) if board.spawns_after(played) else _begin_round(state, happened)


def _end_game(state: State, result: Ending, happened: list[Event]) -> Outcome:
    return replace(state, phase=Phase.OVER, result=result), happened


def _begin_round(state: State, happened: list[Event]) -> Outcome:
    return replace(state, phase=Phase.ROLL), [*happened, events.RoundBegan(state.round, state.spent_heart)]


_WAITING_FOR = {
    Phase.START: Message("Pick a circle to start on first."),
    Phase.ROLL: Message("Roll your die first."),
    Phase.TAKE: Message("Take one of the dice first."),
    Phase.MOVE: Message("You have rolled, so you must walk."),
    Phase.DASH: Message("You may dash or stay."),
    Phase.MONSTER_ROLL: Message("A monster must roll first."),
    Phase.SPAWN: Message("Pick a circle for the new monster first."),
    Phase.OVER: Message("The game is over."),
}


def why_not(state: State, move: Move) -> str:
    """Why a move that is not legal is not."""
    if state.phase is Phase.MOVE and legal_moves(state) == [Stay()]:
        return tr("No walk is possible, so you must stay.")
    match state.phase, move:
        case (Phase.ROLL | Phase.MONSTER_ROLL, Roll()):
            return tr("The level lists its dice, and this one is a {pips}.", pips=_listed_die(state))
        case (Phase.TAKE, Take()):
            return tr("There are {dice} dice, so take one from 1 to {dice}.", dice=len(state.dice))
        case (Phase.START, Start(tile)) | (Phase.SPAWN, Spawn(tile)):
            if tile in state.board.circles:
                return tr("No monster can arrive on the circle that you stand on.")
            return tr("Pick a green circle: {tiles}.", tiles=alternatives(state.board.circles))
        case (Phase.MOVE, Walk(tile)) | (Phase.DASH, Dash(tile)):
            return _why_not_there(state, tile)
    return _WAITING_FOR[state.phase]()


def _why_not_there(state: State, tile: Tile) -> str:
    if kind_at(state.board.grid, tile).blocks:
        return tr("That tile is blocked.")
    if tile in state.monsters:
        return tr("There is a monster on that tile.")
    if tile == state.spent_heart:
        return tr("That heart is spent: it protected you last round.")
    if state.phase is Phase.DASH:
        return tr("A dash is exactly two clear tiles in a straight line.")
    if state.board.backtracking:
        return tr_n(
            "No walk of exactly {count} step ends there.",
            "No walk of exactly {count} steps ends there.",
            state.roll,
        )
    return tr_n(
        "No walk of exactly {count} step ends there without visiting a tile twice.",
        "No walk of exactly {count} steps ends there without visiting a tile twice.",
        state.roll,
    )


def position(state: State) -> dict[str, object]:
    return {
        "phase": state.phase.value,
        "round": state.round,
        "score": state.score,
        "player": None if state.phase is Phase.START else str(state.player),
        "monsters": [str(monster) for monster in state.monsters],
        "result": state.result and state.result.value,
        "kinds": [kind.name for kind in state.kinds],
        "lanterns": [str(lantern) for lantern in state.lanterns],
        "lives": state.lives,
        "bogs": [str(bog) for bog in state.bogs],
        "sunk": len(state.sunk),
    }
