"""What the players hear of the monster, and the monster of them. It changes no legal move."""

from collections.abc import Iterator

from cavegame.rules.cave import within
from cavegame.rules.events import Heard, Listened, MadeNoise
from cavegame.rules.sounds import CARRIES, EARSHOT, Sound
from cavegame.rules.state import State
from cavegame.rules.tiles import Path
from engine.core.grid import STRAIGHT


def heard_by_players(state: State, walk: Path) -> Iterator[Heard]:
    """One for each player in the cave, silence too, so that not even the number of events tells anything."""
    away = within(EARSHOT, state.monster, state.cave.open_sides)
    for player in state.in_cave:
        steps = away.get(player.at, EARSHOT + 1)
        carried = next((sound for sound, most in CARRIES.items() if steps <= most), Sound.SILENCE)
        sound = Sound.FUR if player.at in walk[1:-1] else carried
        nearer = (way for way in STRAIGHT if away.get(player.at.step(way)) == steps - 1)
        yield Heard(player.color, player.at, sound, next(nearer, None) if sound.has_side else None)


def heard_by_the_still(state: State) -> Iterator[Listened]:
    """By those who held their breath in this round, with hearing or without."""
    for player in (each for each in state.in_cave if each.color in state.holding_breath):
        away = within(EARSHOT, player.at, state.cave.open_sides)
        yield Listened(player.color, player.at, away.get(state.monster))


def heard_by_monster(state: State) -> tuple[MadeNoise, ...]:
    """Those of this round's noises that reach it, oldest first."""
    away = within(EARSHOT, state.monster, state.cave.open_sides) if state.noises else {}
    return tuple(noise for noise in state.noises if noise.is_trap or noise.tile in away)
