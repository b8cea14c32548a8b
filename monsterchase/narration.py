"""Monster Chase in words. One sentence serves as caption and as speech."""

from engine.core.grid import Tile
from engine.core.words import count, listing
from monsterchase import sentences
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State
from monsterchase.rules.tiles import kind_at

NAMES = ("Stag", "Wolf", "Spider", "Owl", "Serpent")


def bare_name(monster: int) -> str:
    """By age, like its picture and colour. It says nothing of the monster's kind."""
    repeat, name = divmod(monster, len(NAMES))
    return f"{NAMES[name]} {repeat + 1}" if repeat else NAMES[name]


def monster_name(monster: int) -> str:
    return f"the {bare_name(monster)}" if monster < len(NAMES) else bare_name(monster)


def _subject(monster: int) -> str:
    name = monster_name(monster)
    return name[0].upper() + name[1:]


def tell(event: Event) -> str:
    match event:
        case events.Started(player, monster):
            return f"You start at {player}. {_subject(0)} waits at {monster}."
        case events.PlayerRolled(pips):
            return sentences.YOU_ROLL(pips=pips)
        case events.Walked(path):
            return f"You run to {path[-1]}."
        case events.Dashed(path):
            return f"You dash to {path[-1]}."
        case events.Stayed(stuck):
            return sentences.STUCK if stuck else sentences.STAYED
        case events.Protected():
            return sentences.PROTECTED
        case events.MonsterRolled(monster, pips):
            return f"{_subject(monster)} rolls a {pips}."
        case events.MonsterMoved(_, path, held_off):
            return f"The heart holds it off at {path[-1]}." if held_off else f"It runs to {path[-1]}."
        case events.Caught(monster):
            return f"{_subject(monster)} has caught you!"
        case events.Scored(number, _, score):
            return f"You survive round {number}. Score: {score}."
        case events.Spawned(monster, circle):
            return f"{_subject(monster)} arrives at {circle}."
        case events.RoundBegan() | events.DashOffered():
            return ""
    return ""


def offset(start: Tile, end: Tile) -> str:
    down, right = end.row - start.row, end.column - start.column
    ways = [(down, "south" if down > 0 else "north"), (right, "east" if right > 0 else "west")]
    return listing(f"{abs(steps)} {way}" for steps, way in ways if steps) or "where you stand"


def explain(board: Board, tile: Tile, spent_heart: Tile | None) -> str:
    if tile not in board.grid:
        return ""
    return sentences.SPENT_HEART if tile == spent_heart else sentences.TILES[kind_at(board.grid, tile)]


def rounds_to_spawn(board: Board, round_in_play: int) -> int:
    """Counting the round in play."""
    return board.spawn_every - (round_in_play - 1) % board.spawn_every


def status(state: State) -> str:
    board = state.board
    if state.phase is Phase.START:
        return f"The forest is {board.grid.width} tiles wide and {board.grid.height} deep."
    monsters = state.monsters_with_kinds()
    distances = {
        kind: board.pursuit(kind).distances_to(state.player) for kind in {kind for _, kind in monsters}
    }
    away = [distances[kind][tile] for tile, kind in monsters]
    nearest = sorted(enumerate(state.monsters), key=lambda monster: away[monster[0]])[:5]
    hearts = sorted(
        board.hearts - {state.player, state.spent_heart}, key=lambda at: (state.player.steps_to(at), at)
    )[:3]
    parts = [f"Round {state.round}, score {state.score}. You are at {state.player}."]
    for number, tile in nearest:
        parts.append(
            f"{_subject(number)} is {offset(state.player, tile)}, {count(away[number], 'step')} away."
        )
    if hearts:
        parts.append(f"The nearest hearts: {'; '.join(offset(state.player, heart) for heart in hearts)}.")
    if state.phase is not Phase.SPAWN:
        parts.append(f"A new monster comes in {count(rounds_to_spawn(board, state.round), 'round')}.")
    return " ".join(parts)
