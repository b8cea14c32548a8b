"""What panels and buttons are made of: a plate with cut corners and a brass rim. High contrast keeps it flat."""

import pygame
from pygame import FRect, Rect, Surface

from engine.ui import theme
from engine.ui.layout import centred, inset
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color

BUTTON_CUT, PANEL_CUT = 7, 10  # How much of each corner is cut off.
MIDDLE_PIXELS = 128  # Only so much of a plate's width is rendered. The rest repeats it.
LIP = 3  # A button's thickness, which shows along its lower edge.
CORNER_SIZE = 24
DIAMOND = "M50 0L100 50L50 100L0 50Z"
# A sprig in the top left corner of a 100 by 100 square: two leaves along the edges, and one between them.
SPRIG = (
    ((22, 6), (55, -4), (100, 5), (55, 22)),
    ((6, 22), (-4, 55), (5, 100), (22, 55)),
    ((14, 14), (52, 22), (58, 58), (22, 52)),
)


def draw_button(canvas: Canvas, rect: FRect, fill: Color = theme.RAISED) -> None:
    top = _lit(fill, 1.15)
    rim = theme.mix(top, theme.LAMPLIGHT if sum(fill) > sum(theme.BRASS) else theme.BRASS, 0.7)
    _draw_plate(canvas, rect, BUTTON_CUT, fill, (top, _lit(fill, 0.72)), rim, LIP)


def draw_panel(canvas: Canvas, rect: FRect, rim: Color = theme.TARNISH, fill: Color = theme.PANEL) -> None:
    _draw_plate(canvas, rect, PANEL_CUT, fill, (_lit(fill, 1.2), _lit(fill, 0.7)), rim, 0)


def draw_well(canvas: Canvas, rect: FRect) -> None:
    """A hollow in a panel, for a map, a photo or a text box."""
    draw_panel(canvas, rect, fill=theme.NIGHT)


def draw_ring(
    canvas: Canvas, rect: FRect, color: Color, thickness: float = 2, cut: float = BUTTON_CUT
) -> None:
    """A plate's outline alone."""
    box, line = canvas.pixels(rect), canvas.length(thickness)
    cap, ink, surface = min(int(cut * canvas.scale) + line, *box.size), canvas.ink(color), canvas.surface
    size, paint = (3 * cap, 3 * cap), f'fill="none" stroke="rgb{ink}" stroke-width="{line}"'
    corners = canvas.sprites.shape(_octagon(size, line / 2, cut * canvas.scale, paint), size)
    for x, from_x in ((box.left, 0), (box.right - cap, 2 * cap)):
        for y, from_y in ((box.top, 0), (box.bottom - cap, 2 * cap)):
            surface.blit(corners, (x, y), (from_x, from_y, cap, cap))
    for side in (
        *((x, box.top + cap, line, box.height - 2 * cap) for x in (box.left, box.right - line)),
        *((box.left + cap, y, box.width - 2 * cap, line) for y in (box.top, box.bottom - line)),
    ):
        surface.fill(ink, surface.get_rect().clip(side))


def draw_dialog(canvas: Canvas, rect: FRect) -> None:
    """A panel that lies above the rest, framed like a page of a storybook."""
    draw_panel(canvas, rect, theme.BRASS)
    if canvas.high_contrast:
        return
    inner = inset(rect, theme.GAP - theme.THIN)
    draw_ring(canvas, inner, theme.TARNISH, 1)
    corners = inset(inner, theme.TIGHT + theme.THIN + CORNER_SIZE / 2)
    for right, x in enumerate((corners.left, corners.right)):
        for low, y in enumerate((corners.top, corners.bottom)):
            canvas.outline(centred((x, y), CORNER_SIZE), _sprig(bool(right), bool(low)), theme.BRASS)


def draw_rule(canvas: Canvas, rect: FRect) -> None:
    """Under a title: a diamond as tall as `rect`, between two lines that taper away."""
    canvas.outline(rect, "M0 50L47 40V60ZM100 50L53 40V60Z", theme.BRASS)
    canvas.outline(centred(rect.center, rect.height), DIAMOND, theme.AMBER)


def _lit(color: Color, by: float) -> Color:
    red, green, blue = (min(255, round(part * by)) for part in color)
    return red, green, blue


def _sprig(right: bool, low: bool) -> str:
    leaves = ([f"{100 - x if right else x} {100 - y if low else y}" for x, y in leaf] for leaf in SPRIG)
    return "".join(f"M{stem}Q{side} {tip}Q{other} {stem}Z" for stem, side, tip, other in leaves)


def _draw_plate(
    canvas: Canvas, rect: FRect, cut: float, fill: Color, shades: tuple[Color, Color], rim: Color, lip: float
) -> None:
    if canvas.high_contrast:
        shades, rim, lip = (canvas.ink(fill), canvas.ink(fill)), canvas.ink(theme.LINE), 0
    box, line = canvas.pixels(rect), canvas.length(1.2)
    corner = cut * canvas.scale
    cap = int(corner) + 2 * line
    whole = (2 * cap + 1, box.height)
    face = (whole[0], box.height - round(lip * canvas.scale))
    body = (
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{box.height}">'
        f'<stop offset="0" stop-color="rgb{shades[0]}"/><stop offset="1" stop-color="rgb{shades[1]}"/>'
        "</linearGradient>"
        + _octagon(whole, 0, corner, f'fill="rgb{_lit(shades[1], 0.45)}"')
        + _octagon(
            face, 1.5 * line, corner - line, f'fill="url(#lit)" stroke="rgb{rim}" stroke-width="{line}"'
        )
    )
    _stretch(canvas, box, body, cap)


def _octagon(size: tuple[int, int], margin: float, cut: float, paint: str) -> str:
    cut = round(min(cut, size[1] / 3), 1)
    width, height = (side - 2 * (margin + cut) for side in size)
    return (
        f'<path d="M{margin + cut} {margin}h{width}l{cut} {cut}v{height}l{-cut} {cut}'
        f'h{-width}l{-cut} {-cut}v{-height}z" {paint}/>'
    )


def _stretch(canvas: Canvas, box: Rect, body: str, cap: int) -> None:
    """Draws a narrow picture's two ends, and its middle as often as it takes. So every width shares one picture."""
    picture, surface = canvas.sprites.shape(body, (2 * cap + 1, box.height)), canvas.surface

    def opaque_middle() -> Surface:  # Which is copied far faster than the ends are blended.
        column = picture.subsurface(cap, 0, 1, box.height).convert(surface)
        return pygame.transform.scale(column, (MIDDLE_PIXELS, box.height))

    middle, end = canvas.sprites.cached((body, "middle"), opaque_middle), min(cap, box.width // 2)
    right = box.right - end
    for x in range(box.left + end, right, MIDDLE_PIXELS):
        surface.blit(middle, (x, box.top), (0, 0, right - x, box.height))
    surface.blit(picture, box.topleft, (0, 0, end, box.height))
    surface.blit(picture, (right, box.top), (picture.width - end, 0, end, box.height))
