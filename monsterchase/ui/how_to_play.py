"""How to play Monster Chase."""

from engine.scenes.game_scenes import Guide, GuideEntry
from monsterchase.rules.monsters import GHOST, SPIDER, STAG, WOLF
from monsterchase.rules.tiles import LEGEND, ChaseSymbol


def _entry(sprite: str, heading: str, text: str) -> GuideEntry:
    return GuideEntry(sprite if sprite.startswith("ui/") else f"monsterchase/{sprite}", heading, text)


def _tile(symbol: ChaseSymbol) -> GuideEntry:
    return _entry(
        "forest/wall-1" if symbol.blocks else symbol.name, symbol.name.capitalize(), str(symbol.guide)
    )


GUIDE: Guide = {
    "A round": (
        _entry("ui/icon", "Take a die", "There is one for you and one for each monster. You choose first."),
        _entry(
            "runner",
            "Run",
            "Run exactly that many steps: up, down, left or right. You may double back, but never through a monster.",
        ),
        _entry(
            "wolf",
            "The monsters give chase",
            "They get the dice that you leave, and take the shortest way to you. If one reaches you, you lose.",
        ),
        _entry(
            "ui/star",
            "Look before you leap",
            "Green tiles are safe and crossed ones are deadly. Point at a tile to see where each monster would end.",
        ),
        _entry(
            "exit-open", "Win", "Your goal is shown above the board: reach the exit, or stay alive till dawn."
        ),
        _entry(
            "lantern-lit",
            "Puzzles",
            "You see every round's dice from the start, and there is one way to win. Undo is free.",
        ),
    ),
    "Monsters": (
        *(
            _entry(sprite, kind.name.capitalize(), kind.habit())
            for sprite, kind in (("stag-1", STAG), ("wolf", WOLF), ("spider", SPIDER), ("ghost", GHOST))
        ),
        _entry(
            "stag-2",
            "Reading a monster",
            "When two ways are as short, it steps closest to you. If that is a tie, it goes up, and then left.",
        ),
        _entry("ui/icon", "Half a roll", "Halves round up, so a 5 gives three steps."),
    ),
    "The forest": (
        *(_tile(symbol) for symbol in LEGEND if symbol.guide),
        _entry(
            "heart-burning",
            "Burning heart",
            "On the journey, a heart burns once it has sheltered you, and is plain ground from then on.",
        ),
        _entry(
            "runner-caught",
            "Cornered",
            "With nowhere to run you stay put, and the tile you are on does not help you.",
        ),
    ),
    "By the book": (
        _entry(
            "circle", "Pick a circle", "You begin on one green circle, and the first monster on the other."
        ),
        _entry("ui/icon", "A die each", "You roll and run. Only then does each monster roll its own die."),
        _entry(
            "heart-spent",
            "Spent heart",
            "The heart that saved you is spent for the next round. You may cross it, but not stop on it.",
        ),
        _entry(
            "ui/star", "Score", "Live through the round, and you earn a point for every monster on the board."
        ),
        _entry(
            "stag-3",
            "More of them",
            "After every fifth round another monster arrives. You pick its circle, but not one that you stand on.",
        ),
        _entry(
            "ui/medal-gold",
            "Getting better",
            "Check the odds freely. A run with a hint or an undo wins no medal. The review shows where it went wrong.",
        ),
    ),
}
