"""The tour of Monster Chase."""

from dataclasses import replace

from engine.core.match import Match
from engine.core.rules import Setup
from engine.storage.settings import OFF, ON
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from tests.monsterchase import playing as chase
from tests.tour.steps import NAMES, guide, show, visit

FOREST = "XO..H..A.. ..X....X.H H..A..H... ..X..X..A. .H...H...O"


def play_chase(game, moves, rows=FOREST, name="The Old Wood", **house_rules):
    match = Match(
        MONSTER_CHASE.rules, Setup(replace(chase.level(rows, **house_rules), name=name, medals=(1, 5, 9)))
    )
    chase.play(match, moves)
    show(game, MONSTER_CHASE, match)
    game.settle()
    return match


def stops(game):
    game.choose("Monster Chase")
    for page in range(3):
        game.wait(0.7)
        yield f"story {page + 1}"
        game.press("enter")
    yield "chase set-up"
    yield from guide(game, "chase")
    yield from visit(game, "A friend's code")
    game.choose("Tutorial")
    game.press("enter", "enter")
    yield "chase tutorial"
    play_chase(game, "", name=NAMES[0])
    yield "chase: pick a circle"
    two_rounds = "start b1, roll 3, move e1, roll 1, spawn j5, roll 4"
    play_chase(game, two_rounds, name=NAMES[1], spawn_every=1)
    game.press("o", "down", "h")
    game.finish_thinking()
    yield "chase: odds and a hint"
    game.press("o", "esc")
    yield "chase: paused"
    game.press("esc")
    game.set(preferences.REAL_DICE, ON)
    game.press("enter")
    yield "real dice"
    game.app.go_home()
    game.set(preferences.REAL_DICE, OFF)
    game.set(preferences.PLAYER_NAME, NAMES[1][:20])
    play_chase(game, "start b1, roll 3, move e1, roll 3, roll 1, move f1", name=NAMES[2])
    game.wait(1)
    yield "chase: caught"
    yield from visit(game, "Dare a friend")
    yield from visit(game, "Put my name to it")
    game.choose("Review")
    game.finish_thinking()
    game.choose("Turning point")
    yield "chase: review"
    game.app.go_home()
    game.choose("Monster Chase")
    yield from visit(game, "All scores")
