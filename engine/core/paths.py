"""Breadth-first search. The caller says what a step is, so it serves every piece of every game."""

from collections.abc import Callable, Iterable

from engine.core.grid import Tile

Steps = Callable[[Tile], Iterable[Tile]]


def distances(sources: Iterable[Tile], steps: Steps) -> dict[Tile, int]:
    """The fewest steps from any source to each tile that can be reached, nearest first."""
    found = dict.fromkeys(sources, 0)
    queue = list(found)
    for tile in queue:
        further = found[tile] + 1
        for near in steps(tile):
            if near not in found:
                found[near] = further
                queue.append(near)
    return found


def shortest_path(start: Tile, is_goal: Callable[[Tile], bool], steps: Steps) -> tuple[Tile, ...] | None:
    """The tiles from `start` to the nearest goal, both included."""
    came_from = {start: start}
    queue = [start]
    for tile in queue:
        if is_goal(tile):
            path = [tile]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return tuple(reversed(path))
        for near in steps(tile):
            if near not in came_from:
                came_from[near] = tile
                queue.append(near)
    return None
