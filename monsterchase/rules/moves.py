"""The player's choices. Dice are `engine.core.dice.Roll`."""

from engine.core.dice import Roll
from engine.core.moves import Move, NumberMove, TileMove


class Start(TileMove):
    verb = "start"


class Take(NumberMove):
    """One of the shared dice, counting from 1 in the order rolled."""

    verb = "take"


class Walk(TileMove):
    verb = "move"


class Dash(TileMove):
    verb = "dash"


class Stay(Move):
    verb = "stay"


class Spawn(TileMove):
    verb = "spawn"


KINDS = (Start, Roll, Take, Walk, Dash, Stay, Spawn)
