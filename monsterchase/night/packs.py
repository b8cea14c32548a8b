"""Who hunts in a glade: a pair that want different dice, and one or two who tag along."""

from typing import NamedTuple

from engine.core.generation import SeededRandom
from engine.core.words import Message
from monsterchase.night.cast import usual_kind


class Pair(NamedTuple):
    letters: str
    twist: Message
    names: tuple[Message, Message, Message, Message]  # Of its glades, in the order of `GOALS`.


# The keys are stored with a night, so never alter them.
PAIRS = {
    "rivals": Pair(
        "WT",
        Message("The wolf wants high dice, and the troll low ones."),
        (
            Message("The Quarrel"),
            Message("The Troll's Larder"),
            Message("The Toll Road"),
            Message("Tug of War"),
        ),
    ),
    "couple": Pair(
        "DN",
        Message("Odd runs only on odd dice, and Even only on even ones."),
        (
            Message("The Odd Wedding"),
            Message("The Dowry"),
            Message("Odds and Evens"),
            Message("The Odd Couple"),
        ),
    ),
    "shifts": Pair(
        "JZ",
        Message("Low dice start the hart, and high dice wake the sleeper."),
        (
            Message("Night Lights"),
            Message("The Giant's Bedroom"),
            Message("Deer Crossing"),
            Message("The Night Watch"),
        ),
    ),
    "stag": Pair(
        "MS",
        Message("Leave the high dice to the spider, and never to the stag."),
        (
            Message("Glow-worm Meadow"),
            Message("The Old Stag"),
            Message("The Stampede"),
            Message("Antlers and Cobwebs"),
        ),
    ),
    "widow": Pair(
        "CN",
        Message("No wall stops the widow, and odd dice stop Even."),
        (
            Message("The Widow's Maze"),
            Message("The Widow's Mite"),
            Message("The Silk Road"),
            Message("The Parlour"),
        ),
    ),
    "hound": Pair(
        "RF",
        Message("The hound runs on any die. Next to the frog can be the safest place."),
        (
            Message("The Frog Chorus"),
            Message("The Kennels"),
            Message("Hare and Hounds"),
            Message("Leapfrog"),
        ),
    ),
    "banshee": Pair(
        "IJ",
        Message("High dice speed the banshee, and low dice the hart."),
        (Message("Corpse Candles"), Message("The Silver Comb"), Message("The Gale"), Message("The Wake")),
    ),
    "bat": Pair(
        "YT",
        Message("The bat flies over walls on high dice. The troll charges on low ones."),
        (Message("Moth and Flame"), Message("The Belfry"), Message("The Curfew"), Message("The Roost")),
    ),
    "mourner": Pair(
        "UW",
        Message("The mourner never hurries, and drives you to the wolf."),
        (
            Message("The Churchyard"),
            Message("The Wolf's Den"),
            Message("The Procession"),
            Message("The Long Howl"),
        ),
    ),
    "toad": Pair(
        "QM",
        Message("The toad hops to wherever you would hide from the stag."),
        (
            Message("The Fairy Ring"),
            Message("The Toadstone"),
            Message("The Steeplechase"),
            Message("The Ambush"),
        ),
    ),
    "jester": Pair(
        "DF",
        Message("Even dice stop Odd, but every die moves the frog."),
        (
            Message("Fool's Fire"),
            Message("The Golden Ball"),
            Message("Hopscotch"),
            Message("The Masquerade"),
        ),
    ),
    "sleeper": Pair(
        "ZC",
        Message("A 5 or a 6 wakes the sleeper, and sends the widow over the wall."),
        (
            Message("Lights Out"),
            Message("The Spindle"),
            Message("The Sleepwalk"),
            Message("The Bad Dream"),
        ),
    ),
}
MILD, FIERCE, STAGS = "SQUZDNJ", "CRIWTY", "M"
BOLD = "CRWTY"  # The fierce ones that a heart stops, for a die that has no other shelter yet.


def pack_of(rng: SeededRandom, pair: Pair, followers: tuple[str, ...], all_sink: bool) -> str:
    """One more from each of `followers`. Only stags, which differ in colour, come twice. One at most cannot sink."""
    pack = pair.letters

    def fits(letter: str) -> bool:
        kind, others = usual_kind(letter), [usual_kind(each) for each in pack]
        if kind.floats and (all_sink or any(other.floats for other in others)):
            return False
        return pack.count(letter) < 2 if letter in STAGS else all(other.name != kind.name for other in others)

    for letters in followers:
        pack += next(filter(fits, (*rng.shuffled(letters), *rng.shuffled(FIERCE), *STAGS)))
    return pack
