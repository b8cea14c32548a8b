"""What the players hear of the monster, and the monster of them. It changes no legal move."""

from collections.abc import Iterator

from cavegame.rules.cave import Cave
from cavegame.rules.events import Heard, MadeNoise
from cavegame.rules.sounds import EARSHOT, Sound, sound_at
from cavegame.rules.state import State
from cavegame.rules.tiles import Path
from engine.core.grid import STRAIGHT, Tile
from engine.core.paths import distances


def heard_by_players(state: State, walk: Path) -> Iterator[Heard]:
    """One for each player in the cave, silence too, so that not even the number of events tells anything."""
    away = _within_earshot(state.cave, state.monster)
    for player in state.in_cave:
        steps = away.get(player.at)
        sound = Sound.FUR if player.at in walk[1:-1] else sound_at(steps)
        nearer = (way for way in STRAIGHT if steps and away.get(player.at.step(way)) == steps - 1)
        yield Heard(player.color, player.at, sound, next(nearer, None) if sound.has_side else None)


def heard_by_monster(state: State) -> tuple[MadeNoise, ...]:
    """Those of this round's noises that reach it, oldest first."""
    away = _within_earshot(state.cave, state.monster) if state.noises else {}
    return tuple(noise for noise in state.noises if noise.is_trap or noise.tile in away)


def _within_earshot(cave: Cave, source: Tile) -> dict[Tile, int]:
    def steps(tile: Tile) -> tuple[Tile, ...]:
        return cave.open_sides(tile) if tile.steps_to(source) < EARSHOT else ()  # Spares a large cave.

    return {tile: away for tile, away in distances([source], steps).items() if away <= EARSHOT}
