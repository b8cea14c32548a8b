"""The counts on the map, the unfelt tiles that they speak of, and the player's marks on those."""

from collections.abc import Callable, Collection

from pygame import FRect, Vector2

from cavegame.rules.tiles import Kind
from cavegame.seat.chart import Chart
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import centred
from engine.ui.render.canvas import MIDDLE, Canvas

MARK = "cavegame/mark"
_INKS = ((150, 214, 255), (150, 244, 160), (255, 214, 110), (236, 184, 255))  # For 1, 2, 3, and more.


def draw_count(canvas: Canvas, box: FRect, count: int, is_dim: bool = False) -> None:
    ink = _INKS[min(count, len(_INKS)) - 1]
    if is_dim:
        ink = theme.mix(ink, theme.LINE, 0.3)
    canvas.panel(box, theme.NIGHT, None, box.width * 0.3, opacity=0.6 if is_dim else 0.88)
    canvas.text(str(count), box.scale_by(1.6), theme.Style(round(box.width * 0.96), "bold"), ink, MIDDLE)


def count_box(camera: Camera, tile: Tile, is_taken: bool) -> FRect:
    """In the middle, or in a corner if anything else is on the tile."""
    if is_taken:
        return centred(camera.centre(tile) - Vector2(camera.size * 0.29), camera.size * 0.42)
    return centred(camera.centre(tile), camera.size * 0.58)


def draw_counts(
    canvas: Canvas,
    camera: Camera,
    view: View,
    chart: Chart,
    marks: Collection[Tile],
    taken: Collection[Tile | None],
) -> None:
    """Over the pieces, so that nothing hides one."""
    for tile, count in chart.counts.items():
        box = count_box(camera, tile, tile in taken or view.known[tile].kind is not Kind.PATH)
        if box.colliderect(camera.viewport):
            draw_count(canvas, box, count, chart.is_settled(tile, marks))


def draw_unfelt(canvas: Canvas, camera: Camera, chart: Chart, unsure: Collection[Tile]) -> None:
    """A slab for a way that is open, green where no trap can be, and a dotted outline for what may be rock."""
    for tile in chart.passages:
        canvas.sprite("cavegame/unfelt-clear" if tile in chart.clear else "cavegame/unfelt", camera.box(tile))
    for tile in unsure:
        canvas.sprite("cavegame/unfelt-unsure", camera.box(tile))


def draw_seen(canvas: Canvas, camera: Camera, chart: Chart, sprite_of: Callable[[Kind], str]) -> None:
    """What this round's look shows."""
    for tile, place in chart.seen.items():
        if place.kind is not Kind.PATH:
            canvas.sprite(sprite_of(place.kind), camera.box(tile).scale_by(0.8))


def draw_marks(canvas: Canvas, camera: Camera, marks: Collection[Tile], in_sight: Collection[Tile]) -> None:
    """Small, on a tile that can be seen."""
    for tile in marks:
        box = camera.box(tile)
        corner = box.scale_by(0.5).move_to(topright=box.topright)
        canvas.sprite(MARK, corner if tile in in_sight else box.scale_by(0.74))


def draw_gem_marks(canvas: Canvas, camera: Camera, marks: Collection[Tile]) -> None:
    """Fainter and smaller than a gem that was found."""
    for tile in marks:
        canvas.sprite("cavegame/gem-mark", camera.box(tile).scale_by(0.7))


def draw_reach_of_count(canvas: Canvas, camera: Camera, tile: Tile) -> None:
    canvas.panel(camera.box(tile).scale_by(3), None, _INKS[0], camera.size * 0.16, 2.5)
