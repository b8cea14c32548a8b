"""A picture of all the ground in view. It slides with the camera, so only what comes into view is painted."""

from collections.abc import Callable, Hashable

from pygame import Rect, Surface

Paint = Callable[[Surface, tuple[int, int]], None]  # Fills the surface's clip, with the map's corner there.


class ScrollBuffer:
    """Its rows are a ring: those that leave at the top come in at the bottom, so no pixel moves for that."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._of: Hashable = None
        self._corner = (0, 0)

    def follow(self, size: tuple[int, int], corner: tuple[int, int], of: Hashable) -> list[Rect]:
        """Puts the map's corner there, and gives the parts to paint. With another `of`, that is all of it."""
        right, down = corner[0] - self._corner[0], corner[1] - self._corner[1]
        is_new, self._of, self._corner = self._of != (size, of), (size, of), corner
        if self._picture.size != size:
            self._picture = Surface(size)
        whole = self._picture.get_rect()
        if is_new:
            return [whole]
        if right:
            self._picture.scroll(right)
        strips = (
            whole.clip(0 if right > 0 else whole.width + right, 0, abs(right), whole.height),
            whole.clip(0, 0 if down > 0 else whole.height + down, whole.width, abs(down)),
        )
        return [strip for strip in strips if strip]

    def paint(self, area: Rect, paint: Paint) -> None:
        picture, (x, y) = self._picture, self._corner
        for top in self._tops():
            if part := area.clip(picture.get_rect()).move(0, -top).clip(picture.get_rect()):
                picture.set_clip(part)
                paint(picture, (x, y - top))
        picture.set_clip(None)

    def show(self, surface: Surface, box: Rect) -> None:
        for top in self._tops():
            part = box.clip(box.move(0, top))
            surface.blit(self._picture, part, part.move(-box.x, -box.y - top))

    def _tops(self) -> tuple[int, int]:
        """Where the picture's first row lies in the view, for the part below the seam and the part above."""
        height = self._picture.height or 1
        seam = self._corner[1] % height
        return seam, seam - height
