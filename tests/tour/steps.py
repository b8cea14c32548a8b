"""What the parts of the tour share."""

from engine.scenes.game_scenes import scenes_of
from tests.driver import is_called

NAMES = ("Λαβύρινθος του Μινώταυρου", "Дремучий лес за рекою", "A very long name " * 6)
LONGEST_ENDING = (
    "The ferryman looks at your muddy boots, then at the trees behind you, and asks no questions. "
    "By noon you are eating soup in a kitchen with every lamp lit, just in case."
)
# All that the tour types or puts in a file, and the game's own name. No language changes these.
USERS_TEXTS = (
    LONGEST_ENDING,
    "A very long name",
    "A very lo",
    "Twenty woods and a cake",
    "Far, far away",
    "Sam",
    "Grandma Wilhelmina",
    "Grandma Wilhelmi",
    "English",
    "Deutsch",
    "The Old Wood",
    "Test",
    "monsterchase-1-poacher-2",  # Runs' codes.
    "cavegame-1-two-2",
    "Dice in the Dark",
)


def show(game, description, match):
    scenes = scenes_of(description)
    game.app.go_home(scenes.play(game.app, scenes.session(game.app, match)))


def reach(game, label):
    """Chooses a control, from under More if it is not in view."""
    if all(not is_called(each, label) for each in game.scene.controls):
        game.choose("More")
    game.choose(label)


def visit(game, label, name=None, think=False):
    before = game.scene
    reach(game, label)
    if think:
        game.finish_thinking()
    yield name or label.lower()
    game.app.swap(game.app.scenes[game.app.scenes.index(before) + 1])


def guide(game, name):
    reach(game, "How to play")
    for number, page in enumerate(scenes_of(game.app.scenes[-2].game).guide):
        game.turn_to(str(number))
        yield f"{name} guide: {page}"
    game.press("esc")
