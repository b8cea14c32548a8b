"""The screen with eyes closed: no map, only the words, and the one tile under the finger."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from cavegame.rules.events import Heard
from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Place
from cavegame.seat import narration
from cavegame.seat.presenter import Presenter
from cavegame.team.view import View
from cavegame.ui import sentences
from cavegame.ui.board import ground
from cavegame.ui.board.counts import draw_count
from cavegame.ui.board.signs import draw_arrow, heard_sprite
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.board.themes import CaveTheme
from cavegame.ui.colors import MONSTER_ORANGE
from engine.core.grid import COMPASS
from engine.core.words import tr
from engine.ui import theme
from engine.ui.board.tile_map import paint_tile
from engine.ui.layout import Space, centred, inset, rows
from engine.ui.render.canvas import BOTTOM, MIDDLE, Canvas

TILE = 96  # Also how far a drag goes to cross one.

_INSET = 110, 14
_EARLIER_HEIGHT = 150
_BELOW = 10
_GLOOM = 0.3
_LATEST_STYLE = theme.Style(30, "bold")


def tile_centre(rect: FRect) -> Vector2:
    return Vector2(rect.centerx, rect.bottom - _BELOW - TILE * 1.3)


def draw(
    canvas: Canvas, rect: FRect, board: TeamBoardView, feeling: Presenter | None, headline: str, said: str
) -> None:
    """`said` answers the last key. The headline stands in until this turn has a caption of its own."""
    view = board.view
    now = board.words(feeling.finger.words()) if feeling else headline if board.caption_is_old else ""
    *earlier, latest = [line for line in (*board.captions, now, said) if line][-4:] or [sentences.LISTEN()]
    draw_captions(
        canvas, rect, earlier[-1:] if board.news else earlier, latest
    )  # News lies where the earliest would.
    if feeling and feeling.place:
        draw_tile(canvas, tile_centre(rect), board.scenery, view, feeling.place, Vector2(feeling.tip))
    heard = narration.worth_telling(view.heard, [view.turn.color] if view.turn else [])
    draw_heard(canvas, rect, [(each.sound, _hears(each, view)) for each in heard])


def _hears(heard: Heard, view: View) -> str:
    words = str(narration.hears(heard, view))
    return tr("Earlier: {sentence}", sentence=words) if view.heard_is_old else words


def draw_captions(canvas: Canvas, rect: FRect, earlier: Sequence[str], latest: str) -> None:
    with canvas.clipped(rect):
        canvas.backdrop("cavegame/backdrop", brightness=_GLOOM)
    space = Space(inset(rect, *_INSET), gap=0)
    space.bottom(_BELOW + TILE * 2.3)
    canvas.text("\n".join(earlier), space.top(_EARLIER_HEIGHT), theme.LEAD, theme.MUTED, MIDDLE, BOTTOM)
    canvas.text(latest, space.rest, _LATEST_STYLE, align=MIDDLE)


def draw_tile(
    canvas: Canvas, centre: Vector2, scenery: CaveTheme, view: View, place: Place, tip: Vector2
) -> None:
    """No more than the finger feels: the tile, and rock or an opening on each side."""
    if not canvas.high_contrast:
        canvas.glow(centre, TILE * 1.3, theme.mix(theme.BLACK, scenery.lantern, 0.6))
    box = canvas.pixels(centred(centre, TILE))
    paint_tile(canvas, canvas.surface, ground.by_touch(scenery, view, place), box.topleft, box.width)
    for way in COMPASS:
        out = Vector2(way) * TILE
        if place.tile.step(way) in place.open_sides:
            draw_arrow(canvas, centre + out * 0.85, TILE * 0.55, way, theme.AMBER)
        else:
            side = [centre + (out + out.rotate(turn)) / 2 for turn in (-90, 90)]
            canvas.line(side, theme.NIGHT, 14)
            canvas.line(side, theme.MUTED, 8)
    if place.count:
        draw_count(canvas, centred(centre - Vector2(TILE * 0.3), TILE * 0.4), place.count)
    canvas.sprite("cavegame/finger", centred(centre + (tip + Vector2(0.06, 0.2)) * TILE, TILE * 0.62))


def draw_heard(canvas: Canvas, rect: FRect, heard: Sequence[tuple[Sound, str]]) -> None:
    """Beside the tile for as long as it would be on the map, since captions soon scroll away."""
    beside = FRect(
        tile_centre(rect) + Vector2(TILE * 1.6, -TILE * 1.1), (rect.width / 2 - TILE * 1.8, TILE * 2.2)
    )
    for (sound, words), row in zip(heard, rows(beside, len(heard), theme.TIGHT, theme.BUTTON), strict=True):
        space = Space(row)
        canvas.sprite(heard_sprite(sound), space.left(theme.CONTROL))
        canvas.text(words, space.rest, theme.STRONG, MONSTER_ORANGE if sound.is_near else theme.MUTED)
