"""The tile engine. It knows no game: each one describes itself with an `engine.core.game.Game`."""

__version__ = "0.4.0"
