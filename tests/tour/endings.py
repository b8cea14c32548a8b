"""The tour of how games end: results, the review and the replay."""

from dataclasses import replace

from engine.core.match import Match
from engine.core.rules import Setup
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from tests.monsterchase import playing as chase
from tests.tour.cave import HUNTED, MAZE, play_cave
from tests.tour.steps import LONGEST_ENDING, NAMES, show, visit

FOREST = "XO..H..A.. ..X....X.H H..A..H... ..X..X..A. .H...H...O"
CAUGHT = "start b1, roll 3, move e1, roll 3, roll 1, move f1"
ESCAPE = "P.E... ...X.. ....XS"
SLOWLY = "roll 1, move b1, roll 1, roll 1, move c1"
TRAPPED = (
    "roll 5, feel c2, feel d2, feel e2, feel f2, feel g2, roll 3, feel b3, feel b4, feel j4, move j4, "
    "roll 3, feel c2, feel d2, feel d3, move d3, roll 4, feel c2, feel d2, time 2710"
)
LEFT_BEHIND = "roll 1, feel b1, move b1, roll 1, feel b1, move b1, time 3600"


def stops(game):
    yield from _forest(game)
    yield from _cave(game)


def end_chase(game, moves, rows=FOREST, rules=None, dice=(), **about):
    """Plays to the results, and until they listen. `about` replaces fields of the level."""
    level = replace(chase.level(rows, dice, **(rules or {})), **{"name": "The Old Wood", **about})
    match = Match(MONSTER_CHASE.rules, Setup(level))
    chase.play(match, moves)
    show(game, MONSTER_CHASE, match)
    game.settle()
    game.wait(1.1)


def _forest(game):
    end_chase(game, SLOWLY, ESCAPE, medals=(5, 3, 1), theme="marsh")
    yield "chase: won"
    end_chase(game, "roll 1, move b1, roll 1", "P.... ...X. ....G", {"rounds": 1}, ending=LONGEST_ENDING)
    yield "chase: dawn"
    end_chase(game, "roll 1, move b1, roll 1", ESCAPE, {"rounds": 1}, medals=(5, 3, 1), theme="snow")
    yield "chase: too late"
    end_chase(game, "roll 1, roll 6, take 1, move b1", "P.E.. ...W.", {"shared_dice": True}, dice=((1, 6),))
    yield "chase: a puzzle lost"
    game.set(preferences.PLAYER_NAME, NAMES[1][:20])
    end_chase(game, CAUGHT, name=NAMES[2], medals=(1, 5, 9))
    yield "chase: caught"
    yield from visit(game, "Dare a friend")
    yield from visit(game, "Review", "chase: review", think=True)


def _cave(game):
    play_cave(game, HUNTED + ", resign", MAZE, "clairvoyant beartrap shoes", theme="bones", hearing=True)
    game.wait(1)
    yield "cave: near misses"
    play_cave(game, TRAPPED + ", resign")
    game.wait(1)
    yield "cave: lost"
    game.choose("Lights on")
    game.choose("Next close call")
    yield "cave: lights on"
    play_cave(game, LEFT_BEHIND, rows="SE... JX.XM", party="clairvoyant toolkit shoes")
    game.wait(1)
    yield "cave: the team wins"
    play_cave(game, "roll 2, feel b1, feel c1", rows="S.E.. JX.XM", party="clairvoyant")
    game.press("enter")
    game.wait(1)
    yield "cave: won"
