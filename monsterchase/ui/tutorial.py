"""Two rounds that show a heart, a spent heart and an arrow."""

from engine.core.grid import Grid, Tile
from engine.core.match import Match
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.play.tutorial import Tip, Tutorial
from engine.ui.app import App
from monsterchase.session import ChaseSession
from monsterchase.ui import sentences
from monsterchase.ui.play_scene import ChasePlayScene

MAP = (
    "....X...X",
    ".O..H...O",
    ".....X...",
    "H.A......",
    "X.....H.X",
)
TIPS = (
    Tip(sentences.TIP_START, "start", Tile.parse("b2")),
    Tip(sentences.TIP_ROLL, "roll"),
    Tip(sentences.TIP_HEART, "move", Tile.parse("e2")),
    Tip(sentences.TIP_SPENT_HEART, "roll"),
    Tip(sentences.TIP_ARROW, "move", Tile.parse("c4")),
    Tip(sentences.TIP_DASH, "dash", Tile.parse("a4")),
)
DICE = (3, 5, 4, 6)


def tutorial(app: App, game: Game) -> ChasePlayScene:
    level = game.level("Tutorial", Grid(MAP))
    scene = ChasePlayScene(app, game, ChaseSession(Match(game.rules, Setup(level))))
    scene.teach(Tutorial(TIPS, DICE, sentences.FAREWELL))
    return scene
