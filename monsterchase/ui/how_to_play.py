"""How to play Monster Chase."""

from collections.abc import Iterator

from engine.scenes.game_scenes import Guide, GuideEntry
from monsterchase.rules.tiles import LEGEND, Kind


def _tile_entries() -> Iterator[GuideEntry]:
    for symbol in LEGEND:
        if symbol.guide:
            yield GuideEntry(f"monsterchase/{symbol.sprites[0]}", symbol.name.capitalize(), symbol.guide)
        if symbol is Kind.HEART.value:
            yield GuideEntry(
                "monsterchase/heart-spent",
                "Spent heart",
                "The heart that saved you is spent for the next round. You may cross it, but not stop on it.",
            )


GUIDE: Guide = {
    "A round": (
        GuideEntry(
            "monsterchase/circle",
            "Pick a circle",
            "You begin on one green circle, and the first monster on the other.",
        ),
        GuideEntry(
            "monsterchase/runner",
            "Roll and run",
            "Run exactly as many steps as you roll: up, down, left or right. You may double back, but never "
            "through a monster.",
        ),
        GuideEntry(
            "monsterchase/monster-1",
            "The monsters give chase",
            "Each rolls its own die and takes the shortest way to you, diagonals included. If one reaches you, "
            "the game is over.",
        ),
        GuideEntry(
            "ui/star", "Score", "Live through the round, and you earn a point for every monster on the board."
        ),
        GuideEntry(
            "monsterchase/monster-2",
            "More of them",
            "After every fifth round another monster arrives. You pick its circle, but not one that you stand on.",
        ),
        GuideEntry(
            "ui/medal-gold",
            "Think ahead",
            "A safe tile now may leave you no heart next round. Medals go to those who plan.",
        ),
    ),
    "The forest": (
        *_tile_entries(),
        GuideEntry(
            "monsterchase/monster-3",
            "Reading a monster",
            "Of equally short ways it takes the step nearest to you, then the topmost, then the leftmost.",
        ),
        GuideEntry(
            "monsterchase/runner-caught",
            "Cornered",
            "If no walk is possible you stay, and the tile under you gives nothing.",
        ),
    ),
    "Getting better": (
        GuideEntry(
            "ui/icon",
            "Odds",
            "Turn them on to see each tile's exact chance of capture. The small dice show where each roll would "
            "take each monster.",
        ),
        GuideEntry(
            "ui/star",
            "Hints and undo",
            "The coach shows the best move and says why. A run with help is ranked apart.",
        ),
        GuideEntry(
            "ui/medal-silver",
            "Review",
            "After a game, see where it turned and how much was luck. Play on from any position as practice.",
        ),
        GuideEntry(
            "ui/medal-bronze",
            "Daily challenge and codes",
            "Everyone gets the same board and dice each day. After any run, its code gives a friend the same.",
        ),
    ),
}
