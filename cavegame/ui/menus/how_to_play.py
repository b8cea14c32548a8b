"""How to play the Cave Game, with the guide to its traps and abilities."""

from cavegame.rules.party import ABILITIES, Ability
from cavegame.rules.tiles import PLACES, TRAPS, Kind
from cavegame.team.looks import looks_of
from engine.core.words import Message
from engine.scenes.game_scenes import Guide, GuideEntry

TRAPS_PAGE = Message("Traps and places")
_HEADINGS = {
    Ability.CLAIRVOYANT: Message("Clairvoyant (in every team)"),
    Ability.MIRROR: Message("Mirror (with four players)"),
}
_GUIDED = (*TRAPS, *PLACES, Kind.START)

GUIDE: Guide = {
    Message("A turn"): (
        GuideEntry(
            "cavegame/exit",
            Message("Get out together"),
            Message(
                "Find the exit in the dark. All who are still alive must escape, and that must be two or more, "
                "unless you play alone."
            ),
        ),
        GuideEntry(
            "cavegame/finger",
            Message("Roll, then feel"),
            Message(
                "Feel as many tiles as you rolled, working outward from your piece. Rock "
                "costs nothing. Use the arrows, or drag along the passage."
            ),
        ),
        GuideEntry(
            "cavegame/explorer-red",
            Message("Then move"),
            Message(
                "Go to any tile that you felt this turn. You can leave feels unused, but as a rule you must move."
            ),
        ),
        GuideEntry(
            "cavegame/monster",
            Message("The monster"),
            Message(
                "It moves last, unseen, exactly as far as it rolls. If it ends on your tile, or you move onto it, you "
                "are captured."
            ),
        ),
        GuideEntry(
            "cavegame/token",
            Message("HP tokens"),
            Message(
                "The team shares one token fewer than it has players. Getting hurt costs one. Get hurt with none "
                "left, and you are out."
            ),
        ),
        GuideEntry(
            "ui/warning",
            Message("The clock"),
            Message(
                "When it runs out you go into overtime, where a capture hurts too. Anyone left after that is out."
            ),
        ),
    ),
    Message("With a lamp"): (
        GuideEntry(
            "cavegame/lamp",
            Message("The lamp"),
            Message("It lasts so many rounds. Everyone must be out before it dies."),
        ),
        GuideEntry(
            "cavegame/finger",
            Message("Take a die"),
            Message("The dice lie open, the monster's too. Each explorer takes one."),
        ),
        GuideEntry(
            "cavegame/unfelt",
            Message("Counts"),
            Message("A number tells how many traps lie in the eight tiles around it."),
        ),
        GuideEntry(
            "cavegame/mark", Message("Mark a trap"), Message("A marked tile takes a second press to feel.")
        ),
        GuideEntry(
            "cavegame/paw",
            Message("Keep off the paws"),
            Message(
                "Eyes show where the monster may be, and paws where its die may end. It must land exactly."
            ),
        ),
        GuideEntry(
            "cavegame/listen",
            Message("Hold your breath"),
            Message("Stay without feeling, and you hear exactly how far away it is."),
        ),
    ),
    Message("Hearing"): (
        GuideEntry(
            "cavegame/heard-rumble",
            Message("A far rumble"),
            Message("The monster is within twelve steps, along the passages."),
        ),
        GuideEntry(
            "cavegame/heard-footsteps",
            Message("Footsteps"),
            Message("It is within six steps, so one roll could reach you. You hear from which side."),
        ),
        GuideEntry(
            "cavegame/heard-breath",
            Message("Its breath"),
            Message("It is within two steps. You hear from which side."),
        ),
        GuideEntry(
            "cavegame/heard-fur",
            Message("Fur brushing past"),
            Message("It went through your tile, and did not stop."),
        ),
        GuideEntry(
            "cavegame/noise",
            Message("It hears you too"),
            Message("Two feels in a turn are quiet. Any more make a noise, and so does a trap."),
        ),
        GuideEntry(
            "cavegame/lurks",
            Message("It follows noise"),
            Message("It makes for the last noise of whoever is nearest. By the book, nothing is heard."),
        ),
    ),
    TRAPS_PAGE: tuple(
        GuideEntry(looks_of(kind).sprite, kind.row.label, kind.row.guide)
        for kind in _GUIDED
        if kind.row.guide
    ),
    Message("Abilities"): (
        GuideEntry(
            "ui/star",
            Message("Three uses each"),
            Message("Press your seat's number or click your card, even on someone else's turn."),
        ),
        *(
            GuideEntry(f"cavegame/ability-{each}", _HEADINGS.get(each, row.label), row.meaning)
            for each, row in ABILITIES.items()
        ),
    ),
}
