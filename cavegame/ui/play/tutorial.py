"""A small cave for one, in which the monster is heard, avoided and met. The last turn is played with eyes closed."""

from cavegame.options import HEARING
from cavegame.rules.moves import Feel, Prowl
from cavegame.session import CaveSession
from cavegame.ui import sentences
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Grid, Tile
from engine.core.match import Match
from engine.core.moves import Move
from engine.core.rules import Setup
from engine.core.words import tr
from engine.game import Game
from engine.scenes.play.tutorial import Tip, Tutorial
from engine.ui.app import App
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas

MAP = (
    "S........M",
    "XX.XXXXXXX",
    "XX....XXXX",
    "XXXXX.XXXX",
    "XJ.XX^XXXX",
    "XXE...XXXX",
)
# The tiles to feel in each of the first three turns, and where the monster goes after it.
WAYS = tuple(tuple(map(Tile.parse, way.split())) for way in ("b1 c1", "c2 c3", "d3 e3 f3"))
PROWLS = tuple(map(Tile.parse, ("g1", "b1", "f3")))
DICE = (2, 3, 2, 5, 3, 6, 1, 3)


def _tips() -> tuple[Tip, ...]:
    return (
        Tip(sentences.TIP_ROLL(), "roll"),
        Tip(sentences.TIP_FEEL(), "move", WAYS[0][-1]),
        Tip(sentences.TIP_HIDE(), "move", WAYS[1][-1]),
        Tip(sentences.TIP_LOUD(), "move", WAYS[2][-1]),
        Tip(sentences.TIP_CAUGHT(), "wait"),
        Tip(sentences.TIP_EYES_CLOSED(), "resign"),
    )


class _Script(Tutorial):
    def allows(self, move: Move) -> bool:
        goal = self.shown and self.shown.goal
        on_the_way = isinstance(move, Feel) and any(move.tile in way and goal in way for way in WAYS)
        return on_the_way or super().allows(move)


class _ScriptedSession(CaveSession):
    def bot_move(self) -> Move:
        made = sum(isinstance(move, Prowl) for move in self.match.moves)
        return Prowl(PROWLS[made]) if made < len(PROWLS) else super().bot_move()


class CaveTutorialScene(CavePlayScene):
    def __init__(self, app: App, game: Game) -> None:
        level = game.level(tr("Tutorial"), Grid(MAP), extra_hp=3)
        alone = ({"color": "red", "ability": "clairvoyant"},)
        super().__init__(
            app, game, _ScriptedSession(Match(game.rules, Setup(level, alone, {HEARING: "yes"})))
        )
        self._tips = _tips()
        self.teach(_Script(self._tips, DICE, sentences.FAREWELL()))

    def ready(self) -> None:
        if self.tutorial and self.tutorial.shown is self._tips[-1] and not self.board_view.eyes_closed:
            was_silent = not self.app.speech.is_on
            self.board_view.eyes_closed = self.app.speech.narrating = True
            if was_silent:
                self.app.speech.say(sentences.TIP_EYES_CLOSED())
        super().ready()

    def draw_over(self, canvas: Canvas) -> None:
        camera = self.board_view.camera
        if (
            self.tutorial
            and self.tutorial.shown
            and (goal := self.tutorial.shown.goal)
            and self.finger.is_feeling
        ):
            canvas.sprite("ui/star", centred(camera.centre(goal), camera.size * 0.45))
        super().draw_over(canvas)
