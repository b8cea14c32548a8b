"""The tour of how games end: results, the review and the replay."""

from engine.ui import preferences
from tests.tour.cave import HUNTED, MAZE, play_cave
from tests.tour.chase import play_chase
from tests.tour.steps import NAMES, reach, visit

TRAPPED = (
    "roll 5, feel c2, feel d2, feel e2, feel f2, feel g2, roll 3, feel b3, feel b4, feel j4, move j4, "
    "roll 3, feel c2, feel d2, feel d3, move d3, roll 4, feel c2, feel d2, time 2710"
)


def stops(game):
    yield from _forest(game)
    yield from _cave(game)


def _forest(game):
    play_chase(game, "roll 2, roll 1, take 1, move c1", "P.E.. ...W.", theme="marsh", shared_dice=True)
    game.wait(1)
    yield "chase: won"
    play_chase(game, "roll 1, roll 6, take 1, move b1", "P.E.. ...W.", dice=((1, 6),), shared_dice=True)
    game.wait(1)
    yield "chase: a puzzle lost"
    game.set(preferences.PLAYER_NAME, NAMES[1][:20])
    play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1", name=NAMES[2])
    game.wait(1)
    yield "chase: caught"
    yield from visit(game, "Dare a friend")
    yield from visit(game, "Put my name to it")
    reach(game, "Review")
    game.finish_thinking()
    game.choose("Turning point")
    yield "chase: review"


def _cave(game):
    play_cave(game, HUNTED + ", resign", MAZE, "clairvoyant beartrap shoes", theme="bones", hearing=True)
    game.wait(1)
    yield "cave: near misses"
    play_cave(game, TRAPPED + ", resign")
    game.wait(1)
    yield "cave: lost"
    reach(game, "Replay")
    game.choose("Next close call")
    yield "cave: lights on"
    play_cave(game, "roll 2, feel b1, feel c1", rows="S.E.. JX.XM", party="clairvoyant")
    game.press("enter")
    game.wait(1)
    yield "cave: won"
