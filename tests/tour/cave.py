"""The tour of the Cave Game."""

from dataclasses import replace

from cavegame.game import CAVE_GAME
from cavegame.options import PlayMode
from tests.cavegame import playing as cave
from tests.tour.steps import guide, show, visit

CAVE = "XXXXXXXXXXX XS..^.P..EX X.X.X.X.X.X X1..R...1.X XJXXXXX.XMX XXXXXXXXXXX"
FULL_PARTY = "clairvoyant toolkit flashbang mirror"


def play_cave(game, moves, rows=CAVE, party=FULL_PARTY, way=PlayMode.LANTERN, **options):
    match = cave.cave(rows, moves, party=party, **options)
    match.setup = replace(match.setup, options={**match.setup.options, "way": way})
    show(game, CAVE_GAME, match)
    game.settle()
    return match


def stops(game):
    game.choose("The Cave Game")
    yield "cave set-up"
    yield from guide(game, "cave")
    yield from visit(game, "Practice room")
    game.choose("Tutorial")
    game.press("enter", "right")
    yield "cave tutorial"
    play_cave(game, "roll 3, roll 5", ordered=False)
    yield "cave: the order"
    opening = (
        "roll 5, feel c2, feel d2, feel e2, feel f2, feel g2, roll 3, feel b3, feel b4, feel j4, move j4, "
        "roll 3, feel c2, feel d2, feel d3, move d3, roll 4, feel c2, feel d2"
    )
    play_cave(game, opening, forgiving=True)
    yield "cave: lantern"
    game.press("4")
    yield "cave: the mirror"
    game.choose("Tool Kit")
    yield "cave: the tool kit"
    game.press("esc", "1", "1")
    yield "cave: close your eyes"
    game.press("enter")
    game.wait(4)
    yield "cave: the look"
    play_cave(game, opening, way=PlayMode.EYES_CLOSED)
    game.press("down")
    yield "cave: eyes closed"
    play_cave(game, opening + ", move d2, roll 5", way=PlayMode.DM)
    yield "cave: the curtain"
    game.press("enter")
    yield "cave: dungeon master"
    play_cave(game, opening + ", time 2710")
    game.press("esc")
    game.choose("Give up")
    yield "cave: give up"
    game.choose("Give up")
    game.wait(1)
    yield "cave: lost"
    game.choose("Replay", "Next close call")
    yield "cave: lights on"
    play_cave(game, "roll 2, feel b1, feel c1", rows="S.E.. JX.XM", party="clairvoyant")
    game.press("enter")
    game.wait(1)
    yield "cave: won"
