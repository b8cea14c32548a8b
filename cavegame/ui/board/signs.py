"""What is marked on the map: where the monster may be, the noises that they made, draughts, a report."""

from collections.abc import Collection

from pygame import FRect, Vector2

from cavegame.rules.sounds import Sound
from cavegame.seat import narration
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.text import Text, joined, say
from cavegame.team.view import View
from cavegame.ui.colors import MONSTER_ORANGE, TEAM_COLORS
from engine.core.grid import Direction, Tile
from engine.ui import theme
from engine.ui.board.camera import Camera
from engine.ui.layout import Point, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

DANGER, DANGER_IF_LOUD = "cavegame/danger", "cavegame/danger-if-loud"
LONG_SHOT = 0.62  # How faint the paw is, unless a catch there is likely.
_DRAUGHT = "M8 34H58C82 34 80 6 62 12M8 56H76C98 56 96 84 76 78M20 78H48"


def heard_sprite(sound: Sound) -> str:
    return f"cavegame/heard-{sound}"


def draw_arrow(canvas: Canvas, centre: Point, size: float, way: Direction, color: Color) -> None:
    turn = Vector2(1, 0).angle_to(Vector2(way))
    corners = (Vector2(corner).rotate(turn) + Vector2(50) for corner in ((-16, -30), (18, 0), (-16, 30)))
    path = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in corners)
    canvas.outline(centred(centre, size), path, theme.NIGHT, 30)
    canvas.outline(centred(centre, size), path, color, 16)


def explain(view: View, tile: Tile) -> Text:
    """What the signs on a tile mean, if it has any."""
    heard = (each for each in narration.worth_telling(view.heard, ()) if each.at == tile)
    said = joined(narration.hears(each, view) for each in heard)
    if noise := next((noise for noise in view.noises if noise.tile == tile), None):
        said += say(seat_sentences.MAKES_NOISE, name=view.player(noise.color))
    return said


def corner(box: FRect, right: int, down: int, share: float) -> FRect:
    """A count keeps to the top left, a noise to the top right, a paw below it, and a taken gem to the last."""
    reach = box.width * (0.46 - share / 2)
    return centred(Vector2(box.center) + Vector2(right, down) * reach, box.width * share)


def draw_shadows(
    canvas: Canvas,
    camera: Camera,
    monster: str,
    tiles: Collection[Tile],
    small: Collection[Tile],
    is_sure: bool,
) -> None:
    """The monster's own picture, faint, wherever it may be. One that is out of view waits at the edge."""
    for tile in tiles:
        box = camera.box(tile).clamp(camera.viewport)
        if tile in small:
            box = corner(box.scale_by(1.2), 1, -1, 0.56)
        canvas.sprite(monster, box, 0.85 if is_sure else 0.6)


def draw_felt(canvas: Canvas, camera: Camera, view: View) -> None:
    """This turn's tiles, which are those to move to."""
    if turn := view.turn:
        for tile in turn.felt:
            canvas.panel(
                camera.box(tile).scale_by(0.96), None, TEAM_COLORS[turn.color], camera.size * 0.1, 2.5
            )


def draw_on_floor(canvas: Canvas, camera: Camera, view: View) -> None:
    """Under the pieces."""
    draw_felt(canvas, camera, view)
    for tile in (tile for tile, place in view.known.items() if place.draught and place.count is None):
        canvas.outline(corner(camera.box(tile), -1, -1, 0.26), _DRAUGHT, theme.WHITE, 11)
    for tile in view.emptied:  # A clue to the traps, where the cave has a law.
        canvas.sprite("cavegame/gem", corner(camera.box(tile), -1, 1, 0.3), 0.55)
    last_noises = {noise.color: noise for noise in view.noises if view.noise_matters}  # It heeds only those.
    for noise in last_noises.values():
        canvas.sprite("cavegame/noise", corner(camera.box(noise.tile), 1, -1, 0.26))


def draw_signs(canvas: Canvas, camera: Camera, view: View) -> None:
    if (report := view.report) and view.round <= report.round + 1:
        # The way as far as the Clairvoyant remembers it, and where the exit lies as the crow flies.
        color = TEAM_COLORS[report.color]
        for tile in report.trail:
            canvas.disc(camera.centre(tile), camera.size * 0.06, color)
        origin, way = camera.centre(report.origin), Vector2(report.bearing).normalize() * camera.size
        canvas.sprite("cavegame/ability-clairvoyant", centred(origin + way, camera.size * 0.36))
        draw_arrow(canvas, origin + way * 1.3, camera.size * 0.3, report.bearing, color)
    if view.open_dice:  # The paws tell more than an arrow would.
        return
    for heard in narration.worth_telling(view.heard, ()):
        if heard.side and not view.heard_is_old and view.player(heard.color).at == heard.at:
            edge = camera.centre(heard.at) + Vector2(heard.side) * camera.size * 0.54
            draw_arrow(canvas, edge, camera.size * 0.3, heard.side, MONSTER_ORANGE)
