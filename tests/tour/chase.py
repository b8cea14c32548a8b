"""The tour of Monster Chase."""

from dataclasses import replace

from engine.core.match import Match
from engine.core.rules import Setup
from engine.storage.settings import OFF, ON
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from monsterchase.rules.charms import BY_NAME
from monsterchase.rules.level_keys import CHARMS
from tests.monsterchase import playing as chase
from tests.tour.steps import NAMES, guide, show

FOREST = "XO..H..A.. ..X....X.H H..A..H... ..X..X..A. .H...H...O"
ERRAND = "P..X...L..W .A.X.H..... ...XX...X.. L.H.....A.. .....X..H.S .X.A.XX...L ..H...X.E.G"
GLADE = "..X..L...V .P...W..B. ..H..B.... .X..A...X. ...B...T.. L..E.X..HF"
WORN = {1: "snare decoy", 2: "ward", 3: "slant trip", 5: "leap spark"}
PUZZLE = "P.L..X. .H..... ..X...W .A.E..."
PUZZLE_DICE = ((2, 1), (4, 1), (6, 1))


def play_chase(game, moves, rows=FOREST, name="The Old Wood", theme="", dice=(), worn=None, **house_rules):
    """`worn` has the names of each face's charms: {1: "decoy snare"}."""
    level = replace(chase.level(rows, dice, **house_rules), name=name, medals=(1, 5, 9), theme=theme)
    charms = {face: tuple(map(BY_NAME.get, names.split())) for face, names in (worn or {}).items()}
    level = CHARMS.put(level, charms)
    match = Match(MONSTER_CHASE.rules, Setup(level))
    chase.play(match, moves)
    show(game, MONSTER_CHASE, match)
    game.settle()
    return match


def _visit_more(game, label):
    before = game.scene
    game.choose("More", label)
    yield label.lower()
    game.app.swap(game.app.scenes[game.app.scenes.index(before) + 1])


def stops(game):
    game.choose("Monster Chase", "Journey")
    yield "chase home"
    yield from guide(game, "chase")
    yield from _visit_more(game, "A friend's code")
    game.choose("The story")
    for page in range(3):
        game.wait(0.7)
        yield f"story {page + 1}"
        game.press("enter")
    yield from _with_goals(game)
    yield from _by_the_book(game)


def _with_goals(game):
    play_chase(game, "roll 4, roll 2, roll 5, roll 3", ERRAND, theme="river", shared_dice=True, rounds=12)
    game.press("e", "down")
    yield "chase: shared dice"
    play_chase(game, "roll 2, roll 1", "......W ..PL... E....L.", shared_dice=True)
    game.press("up")
    yield "chase: rolls to the goals"
    play_chase(game, "", PUZZLE, theme="snow", dice=PUZZLE_DICE, shared_dice=True)
    game.press("right")
    yield "chase: a puzzle"
    dice = "roll 1, roll 3, roll 4, roll 5, roll 2"
    play_chase(game, dice, GLADE, theme="marsh", worn=WORN, shared_dice=True, lives=3)
    yield "chase: charms and lives"
    game.press("left")
    yield "chase: a sinking ahead"
    play_chase(game, "roll 1, roll 2", "P..B.W E.....", shared_dice=True)
    game.press("right", "enter")
    game.wait(2)  # For the hero and the medals to come in.
    yield "chase: all sunk"
    game.app.go_home()


def _by_the_book(game):
    play_chase(game, "", name=NAMES[0], theme="orchard")
    yield "chase: pick a circle"
    two_rounds = "start b1, roll 3, move e1, roll 1, spawn j5, roll 4"
    play_chase(game, two_rounds, name=NAMES[1], spawn_every=1)
    game.press("o", "down", "h", "h")
    game.finish_thinking()
    yield "chase: odds and a hint"
    game.press("o", "esc")
    yield "chase: paused"
    game.choose("Start over")
    yield "chase: start over"
    game.set(preferences.REAL_DICE, ON)
    game.press("esc", "enter")
    yield "real dice"
    game.app.go_home()
    game.set(preferences.REAL_DICE, OFF)
