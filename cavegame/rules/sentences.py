"""What the recorded narrator says from the rules."""

from cavegame.rules import party, tiles
from engine.core.words import Message

# Why an ability cannot be used.
TOO_EARLY = Message("Abilities must wait until the order is settled.")
DICE_FIRST = Message("Abilities must wait until the dice are rolled.")
MIRROR_MUST_NAME = Message("The Mirror must name a teammate's ability.")
EXTRA_ROLL_UNUSED = Message("Someone still has an extra roll to use.")
NOBODY_TO_SWAP = Message("No teammate is on another tile to swap with.")
NOT_IN_CAVE = Message("{name} is no longer in the cave.", name=party.NAMES)
NO_USES = Message("{name} has no uses left.", name=party.NAMES)
FLASH_BANG_WAITS = Message("A Flash Bang is already waiting for the monster.")
BEAR_TRAP_WAITS = Message("A Bear Trap is already waiting for the monster.")

# The rows' own sentences, listed here so that they are recorded.
OF_ABILITIES = tuple((words.meaning, words.used) for words in party.ABILITIES.values())
OF_TILES = tuple(
    sentence
    for row in (kind.row for kind in tiles.Kind)
    for sentence in (row.found, row.finds, row.remembered, row.effect, row.trap and row.trap.put)
    if sentence
)
