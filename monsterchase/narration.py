"""Monster Chase in words. One sentence serves as caption and as speech."""

from engine.core.grid import WALL, Tile
from engine.core.words import count, listing
from monsterchase.rules import events
from monsterchase.rules.board import Board
from monsterchase.rules.events import Event
from monsterchase.rules.state import Phase, State

BREEDS = ("Stag", "Wolf", "Spider", "Owl", "Serpent")


def monster_name(monster: int) -> str:
    generation, breed = divmod(monster, len(BREEDS))
    return f"{BREEDS[breed]} {generation + 1}" if generation else f"the {BREEDS[breed]}"


def _subject(monster: int) -> str:
    name = monster_name(monster)
    return name[0].upper() + name[1:]


def tell(event: Event) -> str:
    match event:
        case events.Started(player, monster):
            return f"You start at {player}. {_subject(0)} waits at {monster}."
        case events.PlayerRolled(pips):
            return f"You roll a {pips}."
        case events.Walked(path):
            return f"You run to {path[-1]}."
        case events.Dashed(path):
            return f"You dash to {path[-1]}."
        case events.Stayed(stuck):
            return "There is nowhere to run!" if stuck else "You stay on the arrow."
        case events.Protected():
            return "The heart protects you this round."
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
    return ""


def offset(start: Tile, end: Tile) -> str:
    down, right = end.row - start.row, end.column - start.column
    ways = [(down, "south" if down > 0 else "north"), (right, "east" if right > 0 else "west")]
    return listing(f"{abs(steps)} {way}" for steps, way in ways if steps) or "where you stand"


def explain(board: Board, tile: Tile, spent_heart: Tile | None) -> str:
    if tile not in board.grid:
        return ""
    if board.grid[tile] == WALL:
        return "Blocked: neither you nor a monster can pass."
    if tile == spent_heart:
        return "A spent heart: you may cross it, but not stop on it this round."
    if tile in board.hearts:
        return "A heart: stop here and nothing can catch you this round."
    if tile in board.arrows:
        return "An arrow: stop here and you may dash two more tiles."
    return "A circle: new monsters arrive here." if tile in board.circles else "Open ground."


def rounds_to_spawn(board: Board, round_in_play: int) -> int:
    """Counting the round in play."""
    return board.spawn_every - (round_in_play - 1) % board.spawn_every


def status(state: State) -> str:
    board = state.board
    if state.phase is Phase.START:
        return f"The forest is {board.grid.width} tiles wide and {board.grid.height} deep."
    away = board.distances_to(state.player)
    nearest = sorted(enumerate(state.monsters), key=lambda monster: away[monster[1]])[:5]
    hearts = sorted(
        board.hearts - {state.player, state.spent_heart}, key=lambda at: (state.player.steps_to(at), at)
    )[:3]
    sentences = [f"Round {state.round}, score {state.score}. You are at {state.player}."]
    for number, tile in nearest:
        sentences.append(
            f"{_subject(number)} is {offset(state.player, tile)}, {count(away[tile], 'step')} away."
        )
    if hearts:
        sentences.append(f"The nearest hearts: {'; '.join(offset(state.player, heart) for heart in hearts)}.")
    if state.phase is not Phase.SPAWN:
        sentences.append(f"A new monster comes in {count(rounds_to_spawn(board, state.round), 'round')}.")
    return " ".join(sentences)
