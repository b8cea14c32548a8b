"""The tour of the menus and the editor."""

from monsterchase.game import MONSTER_CHASE
from tests.tour.steps import visit


def stops(game):
    yield "main menu"
    folder = game.app.library.own_folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "z.yaml").write_text("game: monsterchase\nmap: |\n  O.?H\n  .A.\n  H..O\n")
    game.choose("Make levels")
    yield "levels"
    game.scene.show(folder / "z.yaml")
    game.scene.refresh()
    yield "levels, broken"
    yield from visit(game, "Problems")
    game.scene.show(game.app.library.files(MONSTER_CHASE)[0].path)
    game.scene.refresh()
    yield from visit(game, "More")
    yield from visit(game, "Surprise me", think=True)
    yield from visit(game, "Playtest")
    yield from visit(game, "Edit", "editor, forest")
    game.choose("Game")
    yield from visit(game, "New level", "editor, cave")
    game.app.go_home()
    game.choose("Options")
    yield "options"
    game.choose("Keys and buttons")
    yield "keys and buttons"
    yield from visit(game, "Change", "press a key")
