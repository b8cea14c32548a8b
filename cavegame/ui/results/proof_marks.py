"""With the lights on: what the counts that had been felt by then proved."""

from cavegame.team.deduction import Proofs, proofs
from cavegame.team.view import View
from cavegame.ui.board import counts
from engine.core.grid import Tile
from engine.core.words import tr
from engine.ui.board.camera import Camera
from engine.ui.board.marks import mark_choice
from engine.ui.render.canvas import Canvas


class ProofMarks:
    def __init__(self) -> None:
        self._known: object = None
        self._proofs = Proofs({}, {})

    def _of(self, view: View) -> Proofs:
        if view.known is not self._known:
            safe, traps = proofs(view.known.values())
            beside = {side for place in view.known.values() for side in place.open_sides}
            ways = {tile: safe[tile] for tile in safe.keys() & beside}  # The rest may be rock.
            self._known, self._proofs = view.known, Proofs(ways, traps)
        return self._proofs

    def explain(self, view: View, tile: Tile) -> str:
        safe, traps = self._of(view)
        if tile in traps:
            alone = len(traps[tile]) == 1
            return tr("One count proved this trap.") if alone else tr("Two counts together proved this trap.")
        if tile in safe:
            alone = len(safe[tile]) == 1
            return tr("One count proved this safe.") if alone else tr("Two counts together proved this safe.")
        return ""

    def draw(self, canvas: Canvas, camera: Camera, view: View, pointed_at: Tile | None) -> None:
        safe, traps = self._of(view)
        counts.draw_marks(canvas, camera, traps, traps)
        for tile in safe:
            canvas.sprite("ui/tick", camera.box(tile).scale_by(0.4))
        for tile in (safe | traps).get(pointed_at, ()) if pointed_at else ():
            mark_choice(canvas, camera.box(tile))
