"""A human Dungeon Master's pick among the monster's legal moves."""

from collections.abc import Mapping

from cavegame.rules.hearing import heard_by_monster
from cavegame.rules.moves import Prowl
from cavegame.rules.state import State
from cavegame.rules.tiles import Path
from cavegame.ui.colors import MONSTER_ORANGE
from engine.core.grid import Direction, Tile
from engine.core.words import listing, tr
from engine.ui.board import cursor
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_choice, mark_cursor, mark_route
from engine.ui.input.intents import Gesture, Pointer
from engine.ui.render.canvas import Canvas


class MonsterPicker:
    """The monster's legal ends for one roll, and the one that the DM is pointing at."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.walks: Mapping[Tile, Path] = state.cave.monster_walks(state.monster, state.monster_steps)
        self.picked = min(self.walks)

    @property
    def move(self) -> Prowl:
        return Prowl(self.picked)

    def jump(self, way: Direction) -> None:
        self.picked = cursor.jump(self.picked, way, self.walks) or self.picked

    def point(self, pointer: Pointer, camera: Camera) -> Prowl | None:
        tile = camera.tile_at(pointer.at)
        if tile in self.walks:
            self.picked = tile
        return Prowl(tile) if pointer.gesture is Gesture.CLICK else None

    def describe(self) -> str:
        """To be read, and never spoken: the players would hear."""
        state = self._state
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

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        for noise in heard_by_monster(self._state):
            canvas.disc(camera.centre(noise.tile), camera.size * 0.62, MONSTER_ORANGE, thickness=3)
        for tile in self.walks:
            mark_choice(canvas, camera.box(tile), MONSTER_ORANGE)
        mark_route(canvas, camera, self.walks[self.picked], MONSTER_ORANGE)
        mark_cursor(canvas, camera.box(self.picked))
