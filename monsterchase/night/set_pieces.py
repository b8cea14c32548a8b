"""The glades that a night can hold. Each has a name, a goal and a twist, and is drawn afresh every time."""

from dataclasses import replace
from typing import NamedTuple

from engine.core.words import Message
from monsterchase.night import shapes
from monsterchase.night.glades import EAST, MIDDLE, WEST, Recipe

# The five goals. Every exit has a clock, so that the safest die is seldom the one that gets there in time.
LANTERNS = Recipe(9, 7, exit_at=EAST, lanterns=2, rounds=9)
FLIGHT = Recipe(14, 6, exit_at=EAST, pack_at=0.7, rounds=6)
THEFT = Recipe(10, 7, exit_at=WEST, lanterns=1, lanterns_at=0.9, pack_at=0.7, rounds=8)
VIGIL = Recipe(9, 7, rounds=5, bogs=2, hearts=1, arrows=2)
HUNT = Recipe(8, 7, is_hunt=True, rounds=6, bogs=6, hearts=1, arrows=2)


class SetPiece(NamedTuple):
    name: Message
    twist: Message
    recipe: Recipe
    hard: str  # The letter of the monster that joins its pack on a hard path.
    theme: str = ""  # If its story needs water or trees, wherever on the road it lies.


# The keys are stored with a night, so never alter them.
DUSK = {
    "couple": SetPiece(
        Message("The Odd Couple"),
        Message("Odd runs only on odd dice, and Even only on even ones."),
        replace(LANTERNS, pack="DN", rounds=10, width=8, bogs=4, hearts=3),
        hard="Q",
    ),
    "nursery": SetPiece(
        Message("The Nursery"),
        Message("Spiders are slow, but no wall keeps them out."),
        replace(HUNT, pack="SSS", bogs=5, hearts=2),
        hard="Q",
    ),
    "toll": SetPiece(
        Message("The Toll Bridge"),
        Message("Trolls hold the crossing, and a low die makes them fast."),
        replace(FLIGHT, pack="TT", shape=shapes.river, rounds=7),
        hard="T",
        theme="river",
    ),
    "sleepers": SetPiece(
        Message("Let Them Sleep"),
        Message("Only a 5 or a 6 wakes a sleeper, and it wakes up running."),
        replace(THEFT, pack="ZZ", width=9, rounds=9),
        hard="Z",
    ),
    "toads": SetPiece(
        Message("The Fairy Ring"),
        Message("Toads sit all round you, and hop like knights in chess."),
        replace(LANTERNS, pack="QQQW", start_at=MIDDLE, head_start=5, rounds=10),
        hard="W",
    ),
    "tables": SetPiece(
        Message("Turn the Tables"),
        Message("The wolves think that they are the hunters."),
        replace(HUNT, pack="WWW", bogs=4),
        hard="T",
    ),
    "hounds": SetPiece(
        Message("Hare and Hounds"),
        Message("A hound runs four steps on any die, so take the one that you like."),
        replace(THEFT, pack="RR", arrows=5, hearts=3, rounds=9),
        hard="S",
    ),
    "millpond": SetPiece(
        Message("The Mill Pond"),
        Message("The wolf wants high dice and the troll low ones. Keep the pond between you."),
        replace(VIGIL, pack="WTS", shape=shapes.pond, bogs=3),
        hard="F",
        theme="river",
    ),
    "stag": SetPiece(
        Message("The Old Stag"),
        Message("He cuts every corner. Leave the high dice to the spider."),
        replace(LANTERNS, pack="MS", bogs=4, hearts=3, rounds=10),
        hard="S",
    ),
    "crossing": SetPiece(
        Message("Deer Crossing"),
        Message("Harts freeze on a 4, 5 or 6, which are the dice that you need."),
        replace(FLIGHT, pack="JJ", hearts=3, rounds=7),
        hard="Q",
    ),
}
MIDNIGHT = {
    "glowworms": SetPiece(
        Message("Glow-worm Meadow"),
        Message("There is much to light, and little feet are coming."),
        replace(LANTERNS, pack="SSSW", lanterns=4, rounds=10, bogs=2),
        hard="T",
    ),
    "procession": SetPiece(
        Message("The Procession"),
        Message("Mourners take two steps on any die. Slip between them."),
        replace(FLIGHT, pack="UUUWW", bogs=1, hearts=0, arrows=2, width=15),
        hard="T",
    ),
    "belfry": SetPiece(
        Message("The Belfry"),
        Message("No wall stops these bats, but they fly only straight."),
        replace(VIGIL, pack="YYYT", shape=shapes.hedges, bogs=2, arrows=1),
        hard="M",
        theme="orchard",
    ),
    "herd": SetPiece(
        Message("The Shy Herd"),
        Message("A hart bolts at you on a 1, 2 or 3, and freezes on the rest."),
        replace(HUNT, pack="JJJW"),
        hard="T",
    ),
    "maze": SetPiece(
        Message("The Widow's Maze"),
        Message("You go round the hedges. The widows go over them."),
        replace(THEFT, pack="CCC", shape=shapes.hedges, rounds=9, bogs=2),
        hard="Q",
        theme="orchard",
    ),
    "den": SetPiece(
        Message("The Wolves' Den"),
        Message("You have woken one wolf, and it has brothers."),
        replace(VIGIL, pack="MMT", brood="wolf", spawn_every=2, rounds=6, bogs=1, arrows=1),
        hard="C",
    ),
    "gale": SetPiece(
        Message("The Gale"),
        Message("Hounds run four steps on any die."),
        replace(FLIGHT, pack="RRRR", width=14, arrows=9, pack_at=MIDDLE, hearts=0, rounds=5),
        hard="M",
    ),
    "chorus": SetPiece(
        Message("The Frog Chorus"),
        Message("Next to a frog can be the safest place of all."),
        replace(LANTERNS, pack="FFF", bogs=2),
        hard="W",
    ),
}
SMALL_HOURS = {
    "wedding": SetPiece(
        Message("The Odd Wedding"),
        Message("Both families came. Mind who gets the odd dice, and who the even."),
        replace(LANTERNS, pack="DDNNC", lanterns=3, width=10, bogs=2, hearts=1, arrows=2, rounds=8),
        hard="M",
    ),
    "giants": SetPiece(
        Message("The Giants' Bedroom"),
        Message("Three sleepers wake on a 5 or a 6, and their nurse never sleeps."),
        replace(THEFT, pack="ZZZIM", width=11, bogs=2, hearts=1, arrows=2),
        hard="M",
    ),
    "ambush": SetPiece(
        Message("The Ambush"),
        Message("They were waiting for you, and there is no way out."),
        replace(VIGIL, pack="MTCR", start_at=MIDDLE, bogs=1, rounds=6, hearts=0, arrows=1),
        hard="M",
    ),
    "stampede": SetPiece(
        Message("The Stampede"),
        Message("The only way out is through the stags."),
        replace(FLIGHT, pack="MMMC", width=15, pack_at=0.85, bogs=2, hearts=1, arrows=1),
        hard="M",
    ),
    "drowning": SetPiece(
        Message("The Great Sinking"),
        Message("Monsters of all kinds have come, and there is a bog for each."),
        replace(HUNT, pack="WTFMM", bogs=7, hearts=0, arrows=1),
        hard="M",
    ),
    "churchyard": SetPiece(
        Message("The Churchyard"),
        Message("Nothing here can sink, and no heart stops a banshee."),
        replace(LANTERNS, pack="IIY", lanterns=3, shape=shapes.orchard, width=10, bogs=0, arrows=1, rounds=9),
        hard="M",
    ),
}
SET_PIECES = DUSK | MIDNIGHT | SMALL_HOURS
