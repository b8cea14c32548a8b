"""What a choice would lead to, before it is made. It shows only what the player could work out."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from monsterchase.ai import odds
from monsterchase.rules import events, rounds, rules
from monsterchase.rules.board import Path
from monsterchase.rules.moves import Take
from monsterchase.rules.state import Phase, State


class DiePreview(NamedTuple):
    state: State  # With the die taken.
    risks: dict[Move, float]


@dataclass(frozen=True)
class MovePreview:
    """The monsters are shown as if the turn ended on the tile, even where a dash could follow."""

    tile: Tile
    route: Path
    wins: bool  # By the exit, so no monster moves.
    offers_dash: bool
    paths: tuple[Path, ...] | None  # Each monster's, if its die can be seen.
    caught_by: int | None  # The first monster whose path ends on the player.
    landings: tuple[tuple[Tile, ...], ...]  # Otherwise, each monster's tile after a roll of 1 to 6.
    # Here a monster is a place in `state.monsters`.
    sinks: tuple[int, ...]  # Those that sink at the end of their `paths`.
    sinking_rolls: tuple[tuple[int, ...], ...]  # With `landings`, the rolls on which each would sink.
    sinks_all: bool  # And so wins.
    lit: tuple[Tile, ...]  # Lanterns.
    new_bog: Tile | None
    decoy: Tile | None


def for_die(state: State, number: int) -> DiePreview:
    taken, _ = rules.apply(state, Take(number))
    return DiePreview(taken, odds.risks(taken))


def rolls_between(state: State, start: Tile, end: Tile, monsters: Collection[Tile]) -> tuple[int, ...]:
    board, number = state.board, state.board.bits.number
    position = state.position._replace(player=number(start), monsters=tuple(map(number, monsters)), spent=0)
    is_lantern = end in state.lanterns

    def gets_there(pips: int) -> bool:
        ends = rounds.walk_ends(board, position, pips)
        return bool(
            (rounds.lit_from(board, ends, board.move_charms[pips]) if is_lantern else ends) >> number(end) & 1
        )

    return tuple(filter(gets_there, FACES))


def rolls_to_goals(state: State, outcome: MovePreview) -> dict[Tile, tuple[int, ...]]:
    """For each goal that would be within one run in the next round, the rolls that end on it or light it."""
    if (
        outcome.wins
        or outcome.sinks_all
        or outcome.caught_by is not None
        or state.round == state.board.last_round
    ):
        return {}
    goals = [lantern for lantern in state.lanterns if lantern not in outcome.lit] or state.board.exits
    monsters = [path[-1] for at, path in enumerate(outcome.paths or ()) if at not in outcome.sinks]
    return {goal: rolls for goal in goals if (rolls := rolls_between(state, outcome.tile, goal, monsters))}


def for_move(state: State, move: Move) -> MovePreview:
    """For a walk, a dash or a stay."""
    after, happened = rules.apply(state, move)
    tile = move.tile if isinstance(move, TileMove) else state.player
    wins = any(isinstance(event, events.Won) and event.by_exit for event in happened)
    ending = odds.ending_with(state, move)
    bits, dealt = state.board.bits, () if wins else state.dealt
    chase = rounds.move_monsters(ending, dealt or ())
    paths: tuple[Path, ...] | None = None
    by_roll: list[list[rounds.Route]] = []
    if wins:
        paths = tuple((monster,) for monster in state.monsters)
    elif dealt is not None:
        paths = tuple(bits.path(rounds.chase(ending, at, pips)) for at, pips in enumerate(dealt))
    else:
        by_roll = [[rounds.chase(ending, at, pips) for pips in FACES] for at in range(len(state.monsters))]
    return MovePreview(
        tile,
        route=next(
            (event.path for event in happened if isinstance(event, events.Walked | events.Dashed)), ()
        ),
        wins=wins,
        offers_dash=after.phase is Phase.DASH,
        paths=paths,
        caught_by=next((monster for monster, path in enumerate(paths or ()) if path[-1] == tile), None),
        landings=tuple(bits.path(route[-1] for route in routes) for routes in by_roll),
        sinks=tuple(chase.sunk),
        sinking_rolls=tuple(
            tuple(pips for pips in FACES if rounds.sinks(ending, at, routes[pips - 1]))
            for at, routes in enumerate(by_roll)
        ),
        sinks_all=rounds.all_sunk(state.board, chase.after),
        lit=bits.tiles(state.position.lanterns & ~ending.lanterns),
        new_bog=next(iter(bits.tiles(ending.bogs & ~state.position.bogs)), None),
        decoy=None if ending.decoy is None else bits.tile(ending.decoy),
    )
