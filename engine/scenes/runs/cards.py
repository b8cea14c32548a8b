"""The large cards that a run's offers lie on, and the strip of what is carried."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from engine.core.run import Card
from engine.scenes.run_look import draw_sprites
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import LEFT, MIDDLE, TOP, Canvas
from engine.ui.widgets import Button, WidgetState, draw_panel, draw_ring, sentence

Painter = Callable[[Canvas, FRect], object]

LIFT = 5  # Of the card that would be chosen.
MAP_SHARE, PICTURE_HEIGHT, PRIZE_HEIGHT = 0.46, 140, 34
WIDEST_BELONGING = 300
GLOW, BRIGHT_GLOW, RIBBON = (40, 30, 22), (104, 72, 26), (140, 20, 34)


@dataclass(eq=False, repr=False)
class OfferCard(Button):
    """Its picture over its words; or, with a map, that on the left and the rest beside it."""

    text: str
    picture: Painter
    _: KW_ONLY
    map: Painter | None = None
    footnote: Painter | None = None  # For the scene's footer.
    warning: str = ""
    prizes: Sequence[Card] = ()  # A line for each, at the foot.

    @property
    def spoken(self) -> str:
        return " ".join(
            filter(None, (super().spoken, sentence(self.warning), self.text, *map(explained, self.prizes)))
        )

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        is_lit = state.focused
        rect = self.rect.move(0, -LIFT * is_lit)
        draw_panel(
            canvas, rect, theme.AMBER if is_lit else theme.BRASS, theme.RAISED if is_lit else theme.PANEL
        )
        if state.focused:
            draw_ring(canvas, rect.inflate(6, 6), theme.WHITE, 2.5, cut=12)
        space = Space(inset(rect, theme.PADDING), gap=theme.TIGHT)
        if self.prizes:
            _draw_prizes(canvas, space.bottom(PRIZE_HEIGHT * len(self.prizes)), self.prizes)
        if self.map:
            place = space.left(space.rest.width * MAP_SHARE)
            self.map(canvas, place)
            if self.warning:
                ribbon = FRect(
                    place.topleft, (canvas.text_width(self.warning, theme.TAG) + theme.WIDE, theme.TEXT_ROW)
                )
                ribbon.move_ip(0, -theme.MARGIN)
                canvas.panel(ribbon, RIBBON, theme.DANGER, radius=6)
                canvas.text(self.warning, ribbon, theme.TAG, theme.WHITE, MIDDLE)
            space.left(theme.TIGHT)
            title, picture = space.top(theme.HEADING_ROW), space.top(theme.BUTTON if self.prizes else 96)
        else:
            picture, title = space.top(PICTURE_HEIGHT), space.top(theme.CONTROL)
            if not canvas.high_contrast:
                halo = centred(picture.center, picture.width, picture.height + theme.WIDE)
                canvas.haze(halo, BRIGHT_GLOW if is_lit else GLOW)
        self.picture(canvas, picture)
        canvas.text(self.label, title, theme.HEADING, theme.AMBER, MIDDLE)
        canvas.text(self.text, space.rest, theme.BODY, theme.TEXT, MIDDLE, TOP)


def _draw_prizes(canvas: Canvas, rect: FRect, prizes: Sequence[Card]) -> None:
    space = Space(rect, gap=theme.TIGHT)
    draw_sprites(canvas, space.left(theme.ICON), ["ui/icons/gift"])
    for prize, row in zip(prizes, rows(space.rest, len(prizes), 0), strict=True):
        line = Space(row, gap=theme.TIGHT)
        draw_sprites(canvas, line.left(theme.ICON * len(prize.sprites)), prize.sprites)
        canvas.text(explained(prize), line.rest, theme.SMALL)


def explained(card: Card) -> str:
    return f"{in_words([card])} {card.text}".strip()


def in_words(belongings: Sequence[Card]) -> str:
    return " ".join(sentence(str(card.title)) for card in belongings)


def draw_belongings(canvas: Canvas, rect: FRect, belongings: Sequence[Card]) -> None:
    row = centred(rect.center, min(rect.width, WIDEST_BELONGING * len(belongings)), rect.height)
    for card, place in zip(belongings, columns(row, len(belongings), theme.PADDING), strict=True):
        space = Space(place, gap=theme.GAP)
        if card.sprites:
            draw_sprites(
                canvas, space.left(min(place.width * 0.45, place.height * len(card.sprites))), card.sprites
            )
        canvas.text(str(card.title), space.rest, theme.STRONG, align=LEFT)
