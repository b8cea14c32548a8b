"""The tour of the main menu, the options and a friend's pack."""

from engine.core.grid import Tile
from tests.storing import win
from tests.tour.steps import NAMES, visit

BOARD = "game: monsterchase\nmap: |\n  O..H\n  .A..\n  H..O\n"
GIFT = {
    "pack.yaml": f"name: {NAMES[0]}\nauthor: {NAMES[1]}\ndescription: Twenty woods and a cake.\n",
    "1.yaml": f"name: {NAMES[2]}\ndescription: {'Far, far away. ' * 30}\nmedals: [1, 20, 300]\n{BOARD}",
    "2.yaml": f"description: {'Far, far away. ' * 30}\ncolour: red\n{BOARD}",
    "3.yaml": BOARD.replace(".A..", ".?."),
    **{f"{number}.yaml": f"{BOARD}rules: {{spawn_every: {number}}}\n" for number in range(4, 22)},
}


def stops(game):
    yield "main menu"
    game.choose("Options")
    yield "options"
    game.turn_to("keys")
    yield "keys and buttons"
    game.choose("Change")
    yield "press a key"
    game.app.go_home()
    yield from visit(game, "Make levels")
    yield from _a_gift(game)
    game.app.go_home()
    game.wait(0.1)
    yield "main menu with packs"
    yield from _the_household(game)


def _the_household(game):
    first = game.app.person
    game.app.follow_language = lambda: None  # The tour keeps the language that it began in.
    game.choose("language")
    yield "languages"
    game.choose("add")
    yield "add a language"
    game.press("esc", "p")
    game.choose("add")
    game.type("Grandma Wilhelmina")
    game.press("enter")
    yield "a player's picture"
    game.press("enter", "p")
    game.choose("edit")
    yield "edit a player"
    game.choose("remove")
    yield "who is playing"
    game.choose("bring back")
    game.press("enter")
    game.app.household.switch_to(first)
    del game.app.follow_language


def _a_gift(game):
    folder = game.app.folder / "gift"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in GIFT.items():
        (folder / name).write_text(text, encoding="utf-8")
    dice = {f"rolled_{face}": 7 + face % 4 for face in range(1, 7)}
    win(game, folder / "1.yaml", 25, games_played=3, rounds_survived=31, **dice)
    game.drop(folder)
    yield "a dropped pack"
    game.choose("Keep it")
    kept = game.scene.file.path.parent
    game.scene.show(kept / "1.yaml")
    yield from visit(game, "Scores")
    for name, stop in (("1", "a friend's pack"), ("2", "a level's warning"), ("3", "a broken level")):
        game.scene.show(kept / f"{name}.yaml")
        game.wait(1.5)
        game.scene.refresh()
        yield stop
    yield from visit(game, "Problems")
    yield from visit(game, "More", "a pack's more")
    yield from visit(game, "Find a level")
    game.scene.show(kept / "1.yaml")
    game.choose("play")
    game.click_tile(Tile(0, 0))
    game.app.pop()
    game.scene.show(kept / "1.yaml")
    yield from visit(game, "play", "a level with an unfinished game")
