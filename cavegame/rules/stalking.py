"""Whom a stalking monster is after. The team is told, so the computer DM and the shading both go by this.

It pounces on its prey if its die can end there. Otherwise it comes as near as it can: on the exit's side of loud
prey, to cut them off, and behind quiet prey. With no prey it goes to a gem that its die can reach, even one that
was picked up in this round, or else it backs away. It ends on nobody else if it can help it, and on nobody at
all in the first round of a lamp.
"""

from cavegame.options import Temper
from cavegame.rules.party import Player
from engine.core.words import Message

CLINK = 3  # Gems.
RULES = {
    Temper.STALKING: Message("The monster hunts whoever is loud. If all are quiet, it goes to a gem."),
    Temper.CLINKING: Message("Gems clink. The monster hunts whoever carries 3 or more, and whoever is loud."),
    Temper.GREEDY: Message(
        "The monster smells gems. It hunts whoever carries one, as well as whoever is loud."
    ),
    Temper.SHY: Message("This monster fears noise. It hunts whoever is quiet."),
    Temper.DEAF: Message("The monster cannot hear you. It only goes from gem to gem."),
}


def is_prey(temper: Temper, player: Player, is_loud: bool) -> bool:
    """`is_loud` is about this round."""
    match temper:
        case Temper.CLINKING:
            return is_loud or player.gems >= CLINK
        case Temper.GREEDY:
            return is_loud or player.gems > 0
        case Temper.SHY:
            return not is_loud
        case Temper.DEAF:
            return False
    return is_loud
