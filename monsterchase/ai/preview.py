"""What a choice would lead to, before it is made. It shows only what the player could work out."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.chance import FACES
from engine.core.grid import Tile
from engine.core.moves import Move, TileMove
from monsterchase.ai import odds
from monsterchase.rules import events, rounds, rules
from monsterchase.rules.board import Path
from monsterchase.rules.moves import Take
from monsterchase.rules.state import Phase, State


@dataclass(frozen=True)
class DiePreview:
    take: Take
    state: State  # With the die taken.
    pips: int
    dealt: tuple[int, ...]  # To the monsters, oldest first.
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


def for_die(state: State, number: int) -> DiePreview:
    taken, _ = rules.apply(state, Take(number))
    return DiePreview(Take(number), taken, taken.roll, taken.dealt or (), odds.risks(taken))


def rolls_between(state: State, start: Tile, end: Tile, monsters: Collection[Tile]) -> tuple[int, ...]:
    board, number = state.board, state.board.bits.number
    position = state.position._replace(player=number(start), monsters=tuple(map(number, monsters)), spent=0)
    return tuple(pips for pips in FACES if rounds.walk_ends(board, position, pips) >> number(end) & 1)


def rolls_to_goals(state: State, outcome: MovePreview) -> dict[Tile, tuple[int, ...]]:
    """For each goal that would be within one run in the next round, the rolls that end on it."""
    if outcome.wins or outcome.caught_by is not None or state.round == state.board.last_round:
        return {}
    goals = [lantern for lantern in state.lanterns if lantern != outcome.tile] or state.board.exits
    monsters = [path[-1] for path in outcome.paths or ()]
    return {goal: rolls for goal in goals if (rolls := rolls_between(state, outcome.tile, goal, monsters))}


def for_move(state: State, move: Move) -> MovePreview:
    """For a walk, a dash or a stay."""
    after, happened = rules.apply(state, move)
    tile = move.tile if isinstance(move, TileMove) else state.player
    wins = any(isinstance(event, events.Won) and event.by_exit for event in happened)
    ending = odds.ending_with(state, move)
    paths: tuple[Path, ...] | None = None
    if wins:
        paths = tuple((monster,) for monster in state.monsters)
    elif state.dealt:
        paths = tuple(
            state.board.bits.path(rounds.chase(ending, monster, pips))
            for monster, pips in enumerate(state.dealt)
        )
    return MovePreview(
        tile,
        route=happened[0].path if isinstance(happened[0], events.Walked | events.Dashed) else (),
        wins=wins,
        offers_dash=after.phase is Phase.DASH,
        paths=paths,
        caught_by=next((monster for monster, path in enumerate(paths or ()) if path[-1] == tile), None),
        landings=() if paths else odds.landings(state, move),
    )
