"""The large cards that a run's offers lie on, and the strip of what is carried."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from engine.core.run import Card, Offer
from engine.scenes.run_look import draw_sprites
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import LEFT, MIDDLE, TOP, Canvas
from engine.ui.widgets import Button, WidgetState, draw_panel, draw_ring, sentence

LIFT = 5  # Of the card that would be chosen.
PICTURE_HEIGHT, WIDEST_BELONGING = 140, 300
GLOW, BRIGHT_GLOW = (40, 30, 22), (104, 72, 26)
OFFER = "offer "


def offer_id(offer: Offer) -> str:
    return OFFER + offer.id


@dataclass(eq=False, repr=False)
class OfferCard(Button):
    text: str  # For the ear.
    inside: Callable[[Canvas, FRect, bool], object]  # Told whether it is lit.

    @property
    def spoken(self) -> str:
        return f"{super().spoken} {self.text}".strip()

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        is_lit = state.focused
        rect = self.rect.move(0, -LIFT * is_lit)
        draw_panel(
            canvas, rect, theme.AMBER if is_lit else theme.BRASS, theme.RAISED if is_lit else theme.PANEL
        )
        if is_lit:
            draw_ring(canvas, rect.inflate(6, 6), theme.WHITE, 2.5, cut=12)
        self.inside(canvas, inset(rect, theme.PADDING), is_lit)


def draw_words(canvas: Canvas, rect: FRect, card: Card, is_lit: bool) -> FRect:
    """Gives the place above them, for the picture."""
    space = Space(rect, gap=theme.TIGHT)
    picture = space.top(PICTURE_HEIGHT)
    if not canvas.high_contrast:
        canvas.haze(picture.inflate(0, theme.WIDE), BRIGHT_GLOW if is_lit else GLOW)
    canvas.text(str(card.title), space.top(theme.CONTROL), theme.HEADING, theme.AMBER, MIDDLE)
    canvas.text(str(card.text), space.rest, theme.BODY, theme.TEXT, MIDDLE, TOP)
    return picture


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
