"""The palette, the type and the spacing."""

from typing import NamedTuple

Color = tuple[int, int, int]

NIGHT: Color = (11, 13, 23)
PANEL: Color = (24, 23, 34)
RAISED: Color = (48, 42, 54)
HOVERED: Color = (64, 53, 60)
LINE: Color = (92, 82, 86)
TEXT: Color = (242, 233, 216)
MUTED: Color = (192, 184, 184)
AMBER: Color = (255, 179, 71)
LAMPLIGHT: Color = (255, 214, 150)
BRASS: Color = (168, 122, 62)
TARNISH: Color = (88, 74, 62)
LEATHER: Color = (74, 36, 32)
PAPER: Color = (226, 208, 172)
INK: Color = (44, 30, 26)
RED_INK: Color = (122, 36, 24)
DANGER: Color = (255, 138, 128)
GOOD: Color = (110, 220, 154)
BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)

HIGH_CONTRAST: dict[Color, Color] = {
    PANEL: BLACK,
    RAISED: (12, 12, 20),
    LINE: (220, 220, 235),
    BRASS: (220, 220, 235),
    TARNISH: (220, 220, 235),
    LEATHER: BLACK,
    PAPER: BLACK,
    INK: WHITE,
    RED_INK: (255, 214, 0),
    TEXT: WHITE,
    MUTED: (235, 235, 245),
    AMBER: (255, 214, 0),
}


class Style(NamedTuple):
    size: float
    face: str = "regular"  # Or "bold", or "display".


TITLE = Style(40, "display")
DIALOG_TITLE = Style(30, "display")
HEADING = Style(26, "display")
SUBHEADING = Style(22, "display")
COUNTDOWN = Style(96, "bold")
FIGURE = Style(40, "bold")
NUMBER = Style(28, "bold")
LEAD = Style(22)
STRONG = Style(20, "bold")
BODY = Style(19)
SMALL = Style(16)
TAG = Style(15, "bold")
TINY = Style(13, "bold")

# Spaces, in layout units.
THIN = 2
TIGHT = 4
GAP = 8
PADDING = 12
MARGIN = 16
WIDE = 20
PANEL_MARGIN = 28

# Heights.
TEXT_ROW = 28
HEADING_ROW = 34
LIST_ROW = 36
SMALL_CONTROL = 42  # Lower than CONTROL, a button has small type.
CONTROL = 44
BUTTON = 50
BIG_CONTROL = 56
TALL_CONTROL = 60
PROMPT_BAR = 76

# Other sizes.
KEY_SIZE = 24
ICON = 30
SIDE_COLUMN = 320
CARD_ASPECT = 600 / 420  # Of a game's picture in the main menu.


def mix(one: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
