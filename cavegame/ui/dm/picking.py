"""A cave in which a human Dungeon Master picks where the monster's roll ends."""

from cavegame.rules.hearing import heard_by_monster
from cavegame.rules.moves import Prowl
from cavegame.rules.phases import Phase
from cavegame.rules.state import State
from cavegame.ui.colors import MONSTER_ORANGE
from cavegame.ui.play.play_scene import CavePlayScene
from engine.core.grid import Tile
from engine.core.words import listing, tr
from engine.ui.board import cursor
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys


class PickingScene(CavePlayScene):
    """It neither shows nor speaks the pick. A subclass draws it where only the DM can see."""

    picked: Tile | None = None  # While the monster's move is due.

    @property
    def state(self) -> State:
        return self.session.match.state

    def follow(self, step: int) -> None:
        if not self.session.is_bookkeeping(step):
            self.picked = None
        super().follow(step)

    def ready(self) -> None:
        if self.session.phase is Phase.MONSTER_MOVE:
            self.picked = self.picked or min(self.state.monster_walks)
        super().ready()

    def pause(self) -> None:
        super().pause()
        self.app.cut()  # No map may fade out before opened eyes.

    def press_board(self, press: Press) -> bool:
        if not self.picked or self.cursor.tile or not (press.direction or press.intent == intents.CONFIRM):
            return super().press_board(press)
        if press.direction:
            self.picked = cursor.jump(self.picked, press.direction, self.state.monster_walks) or self.picked
        else:
            self.play(Prowl(self.picked))
        return True

    def pick_at(self, pointer: Pointer, camera: Camera) -> bool:
        """Says whether the roll can end there. A click also makes the move."""
        tile = camera.tile_at(pointer.at)
        if tile not in self.state.monster_walks:
            return False
        self.picked = tile
        if pointer.gesture is Gesture.CLICK:
            self.play(Prowl(tile))
        return True

    def key_hints(self) -> Keys:
        picks = [(self.app.controls.arrows, tr("Pick"))] if self.picked and not self.cursor.tile else []
        return [*picks, *super().key_hints()]

    def describe_pick(self) -> str:
        state = self.state
        caught = [player.label for player in state.in_cave if player.at == self.picked]
        noisy = dict.fromkeys(noise.color for noise in heard_by_monster(state))
        names = listing(state.player(color).label for color in noisy)
        heard = tr("It heard {names}.", names=names) if noisy else tr("It heard nobody.")
        catches = (
            tr("Ending here catches {names}.", names=listing(caught))
            if caught
            else tr("Ending here catches nobody.")
        )
        return f"{heard} {catches}" if state.hearing else catches

    def draw_pick(self, canvas: Canvas, camera: Camera) -> None:
        if not self.picked:
            return
        walks = self.state.monster_walks
        for noise in heard_by_monster(self.state):
            canvas.disc(camera.centre(noise.tile), camera.size * 0.62, MONSTER_ORANGE, thickness=3)
        for tile in walks:
            mark_choice(canvas, camera.box(tile), MONSTER_ORANGE)
        mark_route(canvas, camera, walks[self.picked], MONSTER_ORANGE)
        mark_cursor(canvas, camera.box(self.picked))
