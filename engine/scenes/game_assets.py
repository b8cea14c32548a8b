"""A game's backdrop, card and music. What it lacks, it gets from the engine.

A game may bring `card.svg` and `backdrop.svg` in `assets/art/ID/`, and `assets/sounds/ID/music.ogg`. Its map of
progress is drawn from `trail.svg`, `trail-tall-1..3.svg` and `trail-low-1..3.svg`.
"""

from functools import cache

from engine.storage.folders import shipped


@cache
def game_asset(game_id: str, name: str) -> str:
    has_own = any(shipped("assets").glob(f"*/{game_id}/{name}.*"))
    return f"{game_id if has_own else 'ui'}/{name}"
