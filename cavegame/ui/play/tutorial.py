"""A small cave for one, with the monster shut safely away."""

from cavegame.session import CaveSession
from cavegame.ui import sentences
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Grid
from engine.core.match import Match
from engine.core.rules import Setup
from engine.game import Game
from engine.scenes.play.tutorial import Tip, Tutorial
from engine.ui.app import App

MAP = (
    "S..X.^.X",
    "XX...X.E",
    "M.XX...X",
    "XXXXJXXX",
)
TIPS = (
    Tip(
        sentences.TIP_ROLL,
        "roll",
    ),
    Tip(sentences.TIP_FEEL, "feel"),
    Tip(
        sentences.TIP_MOVE,
        "move",
    ),
    Tip(
        sentences.TIP_LOOK,
        "use",
    ),
    Tip(
        sentences.TIP_TRAPS,
        "resign",
    ),
)
DICE = (3, 2, 4, 3, 5)


def tutorial(app: App, game: Game) -> CavePlayScene:
    level = game.level("Tutorial", Grid(MAP), extra_hp=3)
    alone = ({"color": "red", "ability": "clairvoyant"},)
    scene = CavePlayScene(app, game, CaveSession(Match(game.rules, Setup(level, alone))))
    scene.teach(Tutorial(TIPS, DICE, sentences.FAREWELL))
    return scene
