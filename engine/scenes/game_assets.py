"""A game's backdrop, card and music. One with no folder of art gets the engine's."""

from functools import cache

from engine.storage.folders import shipped


@cache
def game_asset(game_id: str, name: str) -> str:
    has_own = (shipped("assets") / "art" / game_id).is_dir()
    return f"{game_id if has_own else 'ui'}/{name}"
