"""How to play the Cave Game, with the guide to its traps and abilities."""

from cavegame.rules.party import ABILITIES, Ability
from cavegame.rules.tiles import PLACES, TILES, TRAPS, Kind
from cavegame.team.looks import looks_of
from engine.scenes.game_scenes import Guide, GuideEntry

_MORE = {Ability.CLAIRVOYANT: " Every team has one.", Ability.MIRROR: " It needs four players."}
_GUIDED = (*TRAPS, *PLACES, Kind.START)

GUIDE: Guide = {
    "A turn": (
        GuideEntry(
            "cavegame/exit",
            "Get out together",
            "Find the exit in the dark. All who are still alive must escape, and that must be two or more, "
            "unless you play alone.",
        ),
        GuideEntry(
            "cavegame/finger",
            "Roll, then feel",
            "Feel as many tiles as you rolled, working outward from your piece. Rock "
            "costs nothing. Use the arrows, or drag along the passage.",
        ),
        GuideEntry(
            "cavegame/explorer-red",
            "Then move",
            "Go to any tile that you felt this turn. You can leave feels unused, but you have to move.",
        ),
        GuideEntry(
            "cavegame/monster",
            "The monster",
            "It moves last, unseen, exactly as far as it rolls. If it ends on your tile, or you move onto it, you "
            "are captured.",
        ),
        GuideEntry(
            "cavegame/token",
            "HP tokens",
            "The team shares one token fewer than it has players. Getting hurt costs one. Get hurt with none "
            "left, and you are out.",
        ),
        GuideEntry(
            "ui/warning",
            "The clock",
            "When it runs out you go into overtime, where a capture hurts too. Anyone left after that is out.",
        ),
    ),
    "Hearing": (
        GuideEntry(
            "cavegame/heard-rumble", "A far rumble", "The monster is within twelve steps, along the passages."
        ),
        GuideEntry(
            "cavegame/heard-footsteps",
            "Footsteps",
            "It is within six steps, so one roll could reach you. You hear from which side.",
        ),
        GuideEntry(
            "cavegame/heard-breath", "Its breath", "It is within two steps. You hear from which side."
        ),
        GuideEntry("cavegame/heard-fur", "Fur brushing past", "It went through your tile, and did not stop."),
        GuideEntry(
            "cavegame/noise",
            "It hears you too",
            "Two feels in a turn are quiet. Any more make a noise, and a trap is heard everywhere.",
        ),
        GuideEntry(
            "cavegame/ability-clairvoyant",
            "Work out where it is",
            "What each of you heard stays on the map for a round. By the book, nothing is heard.",
        ),
    ),
    "Traps and places": tuple(
        GuideEntry(looks_of(kind).sprite, *words) for kind in _GUIDED if (words := TILES[kind].guide)
    ),
    "Abilities": (
        GuideEntry(
            "ui/star",
            "Three uses each",
            "Press your seat's number or click your card, even on someone else's turn.",
        ),
        *(
            GuideEntry(
                f"cavegame/ability-{each}", each.label, ABILITIES[each].meaning() + _MORE.get(each, "")
            )
            for each in Ability
        ),
    ),
}
