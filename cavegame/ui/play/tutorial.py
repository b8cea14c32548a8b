"""A small cave for one, with the monster shut safely away."""

from cavegame.session import CaveSession
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Grid
from engine.core.level import Level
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
        "It is pitch dark, and you must find the exit by touch. Roll to see how many tiles you may feel.",
        "roll",
    ),
    Tip("One finger explores. The only open side is to the east, so feel that way.", "feel"),
    Tip(
        "Each new tile costs one feel, and rock costs nothing. Feel on, then move to any tile that you felt.",
        "move",
    ),
    Tip(
        "The monster moves after you, unseen. You are the Clairvoyant. Press the ability key to look.",
        "use",
    ),
    Tip(
        "Traps fire as soon as you feel them. Go round the spikes if you can, and move onto the exit.",
        "resign",
    ),
)
DICE = (3, 2, 4, 3, 5)
FAREWELL = (
    "In a real cave the monster is loose, and puts whoever it lands on in jail. "
    "Every trap has a texture of its own, like sandpaper for spikes. Stay close enough to help each other."
)


def tutorial(app: App, game: Game) -> CavePlayScene:
    level = Level(game.id, "Tutorial", Grid(MAP), game.default_rules | {"extra_hp": 3})
    alone = ({"color": "red", "ability": "clairvoyant"},)
    scene = CavePlayScene(app, game, CaveSession(Match(game.rules, Setup(level, alone))))
    scene.teach(Tutorial(TIPS, DICE, FAREWELL))
    return scene
