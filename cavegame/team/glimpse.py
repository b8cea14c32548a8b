"""What is kept of the Clairvoyant's three seconds. With perfect recall a bot would never lose."""

from dataclasses import dataclass

from engine.core.grid import Direction, Tile


@dataclass(frozen=True)
class Glimpse:
    color: str
    origin: Tile
    bearing: Direction  # Of the exit, to the nearest of eight. How far off it lies is not kept.
    trail: tuple[Tile, ...]  # The first few steps of the way there.
    round: int
