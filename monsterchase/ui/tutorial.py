"""Two rounds that show a heart, a spent heart and an arrow."""

from engine.core.grid import Grid, Tile
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.play.tutorial import Tip, Tutorial
from engine.ui.app import App
from monsterchase.session import ChaseSession
from monsterchase.ui.play_scene import ChasePlayScene

MAP = (
    "....X...X",
    ".O..H...O",
    ".....X...",
    "H.A......",
    "X.....H.X",
)
TIPS = (
    Tip(
        "You start on one circle, and a monster on the other. Take the western one.",
        "start",
        Tile.parse("b2"),
    ),
    Tip("You always go first. Roll your die.", "roll"),
    Tip(
        "Run exactly 3 steps. Nothing can catch you on a heart, so run to the one in the east.",
        "move",
        Tile.parse("e2"),
    ),
    Tip("Safe, and a point scored! But that heart is now spent, so you must leave it. Roll again.", "roll"),
    Tip("No heart is 4 steps away. Run to the arrow in the south-west instead.", "move", Tile.parse("c4")),
    Tip(
        "In the open, a monster that reaches you ends the game. An arrow lets you dash two tiles: dash west.",
        "dash",
        Tile.parse("a4"),
    ),
)
DICE = (3, 5, 4, 6)
FAREWELL = "Every five rounds another monster joins in. Keep a heart within reach, and see how long you last."


def tutorial(app: App, game: Game) -> ChasePlayScene:
    level = Level(game.id, "Tutorial", Grid(MAP), game.default_rules)
    chase = ChasePlayScene(app, game, ChaseSession(Match(game.rules, Setup(level))))
    chase.teach(Tutorial(TIPS, DICE, FAREWELL))
    return chase
