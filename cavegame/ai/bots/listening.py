"""Where the monster may be, going by what the team has heard and felt, and which tiles that endangers."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from math import inf
from typing import NamedTuple

from cavegame.ai.bots.routes import felt_beside
from cavegame.rules.events import Heard
from cavegame.rules.sounds import EARSHOT, ONE_ROLL, STEPS, Sound
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.core.paths import distances

# The fewest and the most steps that each sound allows.
_STEPS = {
    Sound.FUR: (1, ONE_ROLL - 1),
    **{sound: (steps[0], steps[-1]) for sound, steps in STEPS.items()},
    Sound.SILENCE: (EARSHOT + 1, inf),
}


def may_be_on(view: View, tile: Tile) -> bool:
    """Whether the monster was felt there, or was heard and nothing rules the tile out. It errs towards yes."""
    if view.monster_felt is not None:
        return tile == view.monster_felt
    if view.touched.get(tile) == view.round or all(heard.sound is Sound.SILENCE for heard in view.heard):
        return False

    def allows(heard: Heard) -> bool:
        # The true way is no shorter than a straight one, and no longer than one that has been felt.
        least, most = _STEPS[heard.sound]
        straight = heard.at.step(heard.side).steps_to(tile) + 1 if heard.side else heard.at.steps_to(tile)
        return straight <= most and _steps_from(view, heard.at).get(tile, inf) >= least

    return all(map(allows, view.heard))


def _steps_from(view: View, source: Tile) -> dict[Tile, int]:
    """Along the passages that are known, as far as earshot."""

    def sides(tile: Tile) -> Sequence[Tile]:
        if tile.steps_to(source) >= EARSHOT:
            return ()
        return view.known[tile].open_sides if tile in view.known else felt_beside(view, tile)

    return distances([source], sides)


class Guess(NamedTuple):
    """On a tile, or so many steps beyond an unfelt one."""

    tile: Tile
    beyond: int = 0


class Whereabouts:
    """One player's guesses. Steps over felt tiles are never too few, so a teammate's silence rules some out."""

    def __init__(self, view: View, color: str) -> None:
        self._view = view
        self._own = next((heard for heard in view.heard if heard.color == color), None)
        self._from = cache(partial(_steps_from, view))

    @cached_property
    def guesses(self) -> list[Guess]:
        view, own = self._view, self._own
        if view.monster_felt is not None:
            return [Guess(view.monster_felt)]
        if own is None or own.sound is Sound.SILENCE:
            return []
        allowed = [guess for guess in self._allowed_by(own) if self._fits_the_rest(guess)]
        agreement = {guess: self._agreement(guess) for guess in allowed}
        most = max(agreement.values(), default=0)
        return [guess for guess in allowed if agreement[guess] == most]

    def chance_at(self, tile: Tile, steps: int) -> float:
        """That it is exactly so many steps from this tile."""
        return sum(self._steps(guess, tile) == steps for guess in self.guesses) / max(1, len(self.guesses))

    def danger(self, tile: Tile, beyond: int = 0) -> float:
        """The chance that it is within one roll of this tile, or of a place so many steps beyond it."""
        near = sum(self._steps(guess, tile, beyond) <= ONE_ROLL for guess in self.guesses)
        return near / max(1, len(self.guesses))

    def _allowed_by(self, heard: Heard) -> Iterator[Guess]:
        least, most = _STEPS[heard.sound]
        for tile, steps in self._from(heard.at).items():
            for beyond in range(1 if tile in self._view.known else EARSHOT):
                if least <= steps + beyond <= most and self._is_on_the_side(heard, tile):
                    yield Guess(tile, beyond)

    def _is_on_the_side(self, heard: Heard, tile: Tile) -> bool:
        if heard.side is None:
            return True
        return self._from(heard.at.step(heard.side)).get(tile, inf) < self._from(heard.at).get(tile, inf)

    def _fits_the_rest(self, guess: Guess) -> bool:
        view = self._view
        felt_since = view.touched.get(guess.tile) == view.round
        return not felt_since and all(
            self._steps(guess, each.at) >= _STEPS[each.sound][0] for each in view.heard
        )

    def _agreement(self, guess: Guess) -> int:
        """How many players' sounds it explains without any passage that nobody has felt."""
        return sum(
            self._steps(guess, heard.at) <= _STEPS[heard.sound][1] and self._is_on_the_side(heard, guess.tile)
            for heard in self._view.heard
        )

    def _steps(self, guess: Guess, tile: Tile, beyond: int = 0) -> float:
        if guess.tile == tile:
            return abs(guess.beyond - beyond)
        return self._from(tile).get(guess.tile, inf) + guess.beyond + beyond
