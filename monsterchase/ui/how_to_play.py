"""How to play Monster Chase."""

from engine.core.words import Message, Words
from engine.scenes.game_scenes import Guide, GuideEntry
from monsterchase.rules.charms import CHARMS
from monsterchase.rules.monsters import KINDS
from monsterchase.rules.tiles import LEGEND
from monsterchase.ui.board import looks


def _entry(sprite: str, heading: Words, text: Words) -> GuideEntry:
    return GuideEntry(sprite if sprite.startswith("ui/") else f"monsterchase/{sprite}", heading, text)


GUIDE: Guide = {
    Message("A round"): (
        _entry(
            "ui/icon",
            Message("Take a die"),
            Message("There is one for you and one for each monster. You choose first."),
        ),
        _entry(
            "runner",
            Message("Run"),
            Message(
                "Run exactly that many steps: up, down, left or right. You may double back, "
                "but never through a monster."
            ),
        ),
        _entry(
            "wolf",
            Message("The monsters give chase"),
            Message(
                "They get the dice that you leave, in the order of their numbers, and take the shortest way to you."
            ),
        ),
        _entry(
            "life",
            Message("Lives"),
            Message("A capture costs a life. If you have another, the monster goes back to its start."),
        ),
        _entry(
            "ui/star",
            Message("Look before you leap"),
            Message(
                "Green is safe, amber may corner you next, red is deadly. Point at a tile to see what follows."
            ),
        ),
        _entry(
            "exit-open",
            Message("Win"),
            Message(
                "Your goal is above the board: reach the exit, or stay alive. Sinking them all wins too."
            ),
        ),
        _entry(
            "boss-stag",
            Message("The Long Night"),
            Message("Each glade wins you a charm for your die. Its optional feat wins a keepsake or a life."),
        ),
        _entry(
            "lantern-lit",
            Message("Puzzles"),
            Message("You see every round's dice from the start, and there is one way to win. Undo is free."),
        ),
    ),
    Message("Monsters"): (
        *(_entry(looks.of_monster(kind).coat(0).sprite, kind.label, kind.habit) for kind in KINDS),
        _entry(
            "stag-2",
            Message("Reading a monster"),
            Message(
                "Half a roll rounds up. Of two steps as good, it takes the one closer to you, then up, then left."
            ),
        ),
    ),
    Message("The forest"): (
        *(
            _entry(looks.of_tile(symbol).sprite or "forest/wall-1", symbol.label, symbol.guide)
            for symbol in LEGEND
            if symbol.guide
        ),
        _entry(
            "sinking",
            Message("A sinking"),
            Message("Run to a tile with this sign, and a monster sinks. A number says how many do."),
        ),
        _entry(
            "heart-burning",
            Message("Burning heart"),
            Message(
                "On the journey, a heart burns once it has sheltered you, and is plain ground from then on."
            ),
        ),
        _entry(
            "runner-caught",
            Message("Cornered"),
            Message("With nowhere to run you stay put, and the tile you are on does not help you."),
        ),
    ),
    Message("Charms"): (
        _entry(
            "ui/icon",
            Message("Charms"),
            Message("A die may wear charms. Run by that die, and they work for you."),
        ),
        *(_entry(f"charm-{charm.name}", charm.label, charm.meaning) for charm in CHARMS),
    ),
    Message("By the book"): (
        _entry(
            "circle",
            Message("Pick a circle"),
            Message("You begin on one green circle, and the first monster on the other."),
        ),
        _entry(
            "ui/icon",
            Message("A die each"),
            Message("You roll and run. Only then does each monster roll its own die."),
        ),
        _entry(
            "heart-spent",
            Message("Spent heart"),
            Message(
                "The heart that saved you is spent for the next round. You may cross it, but not stop on it."
            ),
        ),
        _entry(
            "ui/star",
            Message("Score"),
            Message("Live through the round, and you earn a point for every monster on the board."),
        ),
        _entry(
            "stag-3",
            Message("More of them"),
            Message(
                "After every fifth round another monster arrives. You pick its circle, but not one that you stand on."
            ),
        ),
        _entry(
            "ui/medal-gold",
            Message("Getting better"),
            Message(
                "Check the odds freely. A hint, or an undo after new dice, costs the medal. "
                "The review shows where it went wrong."
            ),
        ),
    ),
}
