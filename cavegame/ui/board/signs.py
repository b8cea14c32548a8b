"""What is marked on the map: what each player heard, the noises that they made, draughts, a report."""

from pygame import FRect, Vector2

from cavegame.rules.events import Heard
from cavegame.rules.sounds import Sound
from cavegame.seat import narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.text import Text, joined, say
from cavegame.team.view import View
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.core.grid import EAST, NORTH, SOUTH, WEST, Direction, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

BADGE_SIZES = (0.44, 0.62)  # In tiles: as a rule, and for a near sound that matters to the mover.
_DRAUGHT = "M8 34H58C82 34 80 6 62 12M8 56H76C98 56 96 84 76 78M20 78H48"


def heard_sprite(sound: Sound) -> str:
    return f"cavegame/heard-{sound}"


def draw_arrow(canvas: Canvas, centre: Point, size: float, way: Direction, color: Color) -> None:
    turn = Vector2(1, 0).angle_to(Vector2(way))
    corners = (Vector2(corner).rotate(turn) + Vector2(50) for corner in ((-16, -30), (18, 0), (-16, 30)))
    path = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
    canvas.outline(centred(centre, size), path, theme.NIGHT, 30)
    canvas.outline(centred(centre, size), path, color, 16)


def _shoulder(heard: Heard, view: View) -> Direction:
    """Across the way that the sound came along: on rock if there is any, and clear of the explorers."""
    ways = [way for way in (SOUTH, EAST, WEST, NORTH) if not Vector2(way).dot(heard.side or (0, 0))]
    taken = {player.at for player in view.in_cave}
    return min(ways, key=lambda way: (heard.at.step(way) in taken, heard.at.step(way) in view.known))


def badge_tile(heard: Heard, view: View) -> Tile:
    return heard.at.step(_shoulder(heard, view))


def explain(view: View, tile: Tile) -> Text:
    """What the signs on a tile mean, if it has any."""
    badges = (heard for heard in narration.worth_telling(view.heard, ()) if badge_tile(heard, view) == tile)
    said = joined(narration.hears(heard, view) for heard in badges)
    if noise := next((noise for noise in view.noises if noise.tile == tile), None):
        said += say(seat_sentences.MAKES_NOISE, name=view.player(noise.color))
    return said + narration.describe(view, tile) if said and tile in view.known else said


def _draw_heard(canvas: Canvas, camera: Camera, heard: Heard, view: View) -> None:
    """On the wall beside the way that it came from, where it covers nobody."""
    size, shoulder = camera.size, Vector2(_shoulder(heard, view))
    centre = camera.centre(heard.at) + (shoulder * 0.76 + Vector2(heard.side or (0, 0)) * 0.36) * size
    matters = heard.sound.is_near and not view.heard_is_old
    width = size * BADGE_SIZES[matters and (not view.turn or view.turn.color == heard.color)]
    if heard.side:
        color = MONSTER_ORANGE if matters else theme.MUTED
        draw_arrow(canvas, centre + Vector2(heard.side) * width * 0.68, width * 0.6, heard.side, color)
    canvas.sprite(heard_sprite(heard.sound), centred(centre, width), 0.45 if view.heard_is_old else 1)


def draw_on_floor(canvas: Canvas, camera: Camera, view: View) -> None:
    """Under the pieces. A red glow lies the way that the monster was heard."""
    size = camera.size
    for heard in narration.worth_telling(view.heard, ()):
        if heard.sound.is_near and not view.heard_is_old:
            way = Vector2(heard.side or (0, 0))
            canvas.glow(camera.centre(heard.at) + way * size * 0.6, size * 0.55, (130, 26, 0))
    for tile in (tile for tile, place in view.known.items() if place.draught):
        corner = FRect(camera.box(tile).topleft, Vector2(size * 0.26)).move(size * 0.1, size * 0.64)
        canvas.outline(corner, _DRAUGHT, theme.WHITE, 11)
    for noise in view.noises:
        corner = FRect(camera.box(noise.tile).topleft, Vector2(size * 0.26)).move(size * 0.1, size * 0.1)
        canvas.sprite("cavegame/noise", corner)


def draw_signs(canvas: Canvas, camera: Camera, view: View) -> None:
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
        _draw_heard(canvas, camera, heard, view)
