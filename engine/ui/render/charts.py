"""Small charts."""

from collections.abc import Sequence

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import Point, Space, centred
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas

PIN_SIZE = 22


def draw_pin(canvas: Canvas, centre: Point, number: int, color: theme.Color) -> None:
    """A number that ties a place on a chart or a map to a line of text."""
    canvas.disc(centre, PIN_SIZE / 2 + 1.5, theme.NIGHT)
    canvas.disc(centre, PIN_SIZE / 2, color)
    canvas.text(str(number), centred(centre, PIN_SIZE), theme.TAG, theme.NIGHT, MIDDLE)


def draw_area(canvas: Canvas, rect: FRect, points: Sequence[tuple[float, float]], color: theme.Color) -> None:
    """A line with its colour fading away under it. Both parts of a point are from 0 to 1."""
    box, thickness = canvas.pixels(rect), 2 * canvas.scale
    # A long game has more moves than the chart has pixels, so keep each stretch's peak.
    peaks: dict[int, float] = {}
    for across, height in points:
        x = round(across * box.width / 4) * 4
        peaks[x] = max(height, peaks.get(x, 0))
    if len(peaks) < 2:
        return
    line = " ".join(f"{x},{box.height - (box.height - thickness) * top:.0f}" for x, top in peaks.items())
    ink = f"rgb{canvas.ink(color)}"
    body = (
        f'<linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{box.height}">'
        f'<stop offset="0" stop-color="{ink}" stop-opacity=".5"/>'
        f'<stop offset="1" stop-color="{ink}" stop-opacity=".08"/></linearGradient>'
        f'<polygon points="{min(peaks)},{box.height} {line} {max(peaks)},{box.height}" fill="url(#fade)"/>'
        f'<polyline points="{line}" fill="none" stroke="{ink}" stroke-width="{thickness}" stroke-linejoin="round"/>'
    )
    canvas.shape(body, box)


def draw_share(canvas: Canvas, rect: FRect, name: str, share: float, figure: str, color: theme.Color) -> None:
    """A named bar that is filled from the left, with its figure."""
    space = Space(rect, gap=0)
    bar = space.bottom(theme.GAP)
    canvas.text(name, space.rest, theme.SMALL)
    canvas.text(figure, space.rest, theme.STRONG, color, RIGHT)
    canvas.panel(bar, theme.RAISED, None)
    if share > 0:
        canvas.panel(Space(bar).left(max(bar.height, bar.width * share)), color, None)
