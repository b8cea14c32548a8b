"""A game's backdrop, card and music. What it lacks, it gets from the engine."""

from functools import cache

from engine.storage.folders import shipped


@cache
def game_asset(game_id: str, name: str) -> str:
    has_own = any(shipped("assets").glob(f"*/{game_id}/{name}.*"))
    return f"{game_id if has_own else 'ui'}/{name}"
