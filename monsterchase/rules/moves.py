"""The player's choices. Dice are `engine.core.dice.Roll`."""

from engine.core.dice import Roll
from engine.core.moves import Move, TileMove


class Start(TileMove):
    verb = "start"


class Walk(TileMove):
    verb = "move"


class Dash(TileMove):
    verb = "dash"


class Stay(Move):
    verb = "stay"


class Spawn(TileMove):
    verb = "spawn"


KINDS = (Start, Roll, Walk, Dash, Stay, Spawn)
