"""What is chalked on the map for a round: what each player heard, the noises that they made, a report."""

from pygame import FRect, Vector2

from cavegame.rules.events import Heard
from cavegame.rules.sounds import Sound
from cavegame.team import narration
from cavegame.team.view import View
from cavegame.ui.modes import MONSTER_ORANGE, TEAM_COLORS
from engine.core.grid import Direction
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color


def heard_sprite(sound: Sound) -> str:
    return f"cavegame/heard-{sound}"


def draw_arrow(canvas: Canvas, centre: Point, size: float, way: Direction, color: Color) -> None:
    turn = Vector2(1, 0).angle_to(Vector2(way))
    corners = (Vector2(corner).rotate(turn) + Vector2(50) for corner in ((-16, -30), (18, 0), (-16, 30)))
    path = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
    canvas.outline(centred(centre, size), path, theme.NIGHT, 30)
    canvas.outline(centred(centre, size), path, color, 16)


def _draw_heard(canvas: Canvas, camera: Camera, heard: Heard, is_old: bool) -> None:
    """On the side that it came from, and pointing on that way. A sound from no side sits in a corner."""
    size, centre = camera.size, camera.centre(heard.at)
    if heard.side:
        centre += (
            Vector2(heard.side) * 0.56 + Vector2(0.3 * abs(heard.side.down), 0)
        ) * size  # Clear of faces.
        color = theme.MUTED if is_old else MONSTER_ORANGE
        draw_arrow(canvas, centre + Vector2(heard.side) * size * 0.32, size * 0.32, heard.side, color)
    else:
        centre += Vector2(0.42, -0.42) * size
    if heard.sound.is_near and not is_old:
        canvas.glow(centre, size * 0.6, (120, 36, 8))
    box = centred(centre, size * (0.46 if heard.sound.is_near else 0.34))
    canvas.sprite(heard_sprite(heard.sound), box, 0.45 if is_old else 1)


def draw_signs(canvas: Canvas, camera: Camera, view: View) -> None:
    for noise in view.noises:
        corner = camera.box(noise.tile).topleft
        canvas.sprite("cavegame/noise", FRect(corner, Vector2(camera.size * 0.26)).move(4, 4))
    if (report := view.report) and view.round <= report.round + 1:
        # The way as far as the Clairvoyant remembers it, and where the exit lies as the crow flies.
        color = TEAM_COLORS[report.color]
        for tile in report.trail:
            canvas.disc(camera.centre(tile), camera.size * 0.06, color)
        pointer = camera.centre(report.origin) + Vector2(report.bearing).normalize() * camera.size
        canvas.sprite("cavegame/ability-clairvoyant", centred(pointer, camera.size * 0.36))
        draw_arrow(
            canvas,
            pointer + Vector2(report.bearing).normalize() * camera.size * 0.3,
            camera.size * 0.3,
            report.bearing,
            color,
        )
    for heard in narration.worth_telling(view.heard, ()):
        _draw_heard(canvas, camera, heard, view.heard_is_old)
