"""A walk through every screen. Tests check each stop, and `tools.contact_sheets` photographs it."""

from dataclasses import replace

from cavegame.game import CAVE_GAME
from cavegame.ui.modes import PlayMode
from cavegame.ui.play.close_eyes import begin
from engine.core.match import Match
from engine.core.rules import Setup
from engine.scenes.play.sitting import Sitting
from engine.storage.settings import OFF, ON
from engine.ui import preferences
from monsterchase.game import MONSTER_CHASE
from monsterchase.ui.play_scene import ChasePlayScene
from tests.cavegame import playing as cave
from tests.monsterchase import playing as chase

FOREST = "XO..H..A.. ..X....X.H H..A..H... ..X..X..A. .H...H...O"
CAVE = "XXXXXXXXXXX XS..^.P..EX X.X.X.X.X.X X1..R...1.X XJXXXXX.XMX XXXXXXXXXXX"
FULL_PARTY = "clairvoyant toolkit flashbang mirror"
NAMES = ("Λαβύρινθος του Μινώταυρου", "Дремучий лес за рекою", "A very long name " * 6)


def play_chase(game, moves, rows=FOREST, name="The Old Wood", **house_rules):
    match = Match(
        MONSTER_CHASE.rules, Setup(replace(chase.level(rows, **house_rules), name=name, medals=(1, 5, 9)))
    )
    chase.play(match, moves)
    game.app.go_home(ChasePlayScene(game.app, Sitting.of(game.app, MONSTER_CHASE, match, None)))
    game.settle()
    return match


def play_cave(game, moves, rows=CAVE, party=FULL_PARTY, way=PlayMode.LANTERN, **options):
    match = cave.cave(rows, moves, party=party, **options)
    match.setup = replace(match.setup, options={**match.setup.options, "way": way})
    game.app.go_home(begin(game.app, Sitting.of(game.app, CAVE_GAME, match, None)))
    game.settle()
    return match


def tour(game):
    """Yields a name at each stop."""
    game.hurry()
    for part in (_menus, _monster_chase, _cave_game):
        yield from part(game)
        game.app.go_home()
    yield "main menu with a save"
    game.choose("Continue")
    yield "continue"


def _visit(game, label, name=None, think=False):
    before = game.scene
    game.choose(label)
    if think:
        game.finish_thinking()
    yield name or label.lower()
    game.app.swap(game.app.scenes[game.app.scenes.index(before) + 1])


def _menus(game):
    yield "main menu"
    folder = game.app.library.own_folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "z.yaml").write_text("game: monsterchase\nmap: |\n  O.?H\n  .A.\n  H..O\n")
    game.choose("Levels")
    yield "levels"
    game.scene.show(folder / "z.yaml")
    game.scene.refresh()
    yield "levels, broken"
    yield from _visit(game, "Problems")
    game.scene.show(game.app.library.files(MONSTER_CHASE)[0].path)
    game.scene.refresh()
    yield from _visit(game, "More")
    yield from _visit(game, "Surprise me", think=True)
    yield from _visit(game, "Playtest")
    yield from _visit(game, "Edit", "editor, forest")
    game.choose("Game")
    yield from _visit(game, "New level", "editor, cave")
    game.app.go_home()
    game.choose("Options")
    yield "options"
    game.choose("Keys and buttons")
    yield "keys and buttons"
    yield from _visit(game, "Change", "press a key")


def _guide(game, name):
    game.choose("How to play")
    for page in game.app.scenes[-2].game.screens().PRESENTATION.guide:
        game.choose(page)
        yield f"{name} guide: {page}"
    game.press("esc")


def _monster_chase(game):
    game.choose("Monster Chase")
    for page in range(3):
        game.wait(0.7)
        yield f"story {page + 1}"
        game.press("enter")
    yield "chase set-up"
    yield from _guide(game, "chase")
    yield from _visit(game, "A friend's code")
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
    yield from _visit(game, "Dare a friend")
    yield from _visit(game, "Put my name to it")
    game.choose("Review")
    game.finish_thinking()
    game.choose("Turning point")
    yield "chase: review"
    game.app.go_home()
    game.choose("Monster Chase")
    yield from _visit(game, "All scores")


def _cave_game(game):
    game.choose("The Cave Game")
    yield "cave set-up"
    yield from _guide(game, "cave")
    yield from _visit(game, "Practice room")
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
