"""Beside a glade: its feat, the die that the player has built, and their keepsakes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.core.run import Card
from engine.core.words import tr
from engine.scenes.run_look import draw_sprites
from engine.scenes.runs.cards import explained, in_words
from engine.ui import theme
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.widgets import Widget, WidgetState, draw_panel, draw_ring
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Status
from monsterchase.night.words import belongings, keepsake_card
from monsterchase.ui.board.dice_row import draw_faces
from monsterchase.ui.board.looks import LAMPLIGHT, STAR
from monsterchase.ui.choosing.feat_watch import FeatWatch

WIDTH = 236
FEAT_HEIGHT, DIE_HEIGHT, KEEPSAKE_HEIGHT, ROOM_TO_EXPLAIN = 262, 116, 96, 80
_NOTE = theme.Style(15)


@dataclass(eq=False, repr=False)
class Plaque(Widget):
    """It does nothing, but takes the focus, so that its help can be read and heard."""

    paint: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint(canvas, self.rect)
        if state.focused:
            draw_ring(canvas, self.rect, theme.WHITE, 2.5)


def side_panel(rect: FRect, watch: FeatWatch | None, carried: Carried) -> Iterator[Widget]:
    space = Space(inset(rect, theme.GAP, theme.TIGHT), gap=theme.TIGHT)
    if watch:
        yield Plaque(
            space.top(FEAT_HEIGHT),
            watch.in_words(),
            partial(_draw_feat, watch),
            id="feat",
            help=explained(watch.prize()),
            shows=lambda: watch.shown,
        )

    def draw_die(canvas: Canvas, area: FRect) -> None:
        draw_panel(canvas, area)
        draw_faces(canvas, inset(area, theme.PADDING, theme.GAP), carried.die, lines=2)

    charms = in_words(list(belongings(carried._replace(keepsakes=())))[1:])
    yield Plaque(space.top(DIE_HEIGHT), tr("Your die"), draw_die, id="die", help=charms)
    keepsakes = [keepsake_card(key) for key in carried.keepsakes]
    height = min(KEEPSAKE_HEIGHT, space.rest.height / max(1, len(keepsakes)))
    for key, card, row in zip(
        carried.keepsakes, keepsakes, rows(space.rest, len(keepsakes), 0, height), strict=True
    ):
        paint = partial(_draw_keepsake, card)
        yield Plaque(inset(row, 0, 1), str(card.title), paint, id=f"keepsake {key}", help=str(card.text))


def _draw_keepsake(card: Card, canvas: Canvas, rect: FRect) -> None:
    draw_panel(canvas, rect)
    _draw_thing(canvas, inset(rect, theme.GAP, theme.THIN), card)


def _draw_thing(canvas: Canvas, rect: FRect, card: Card, color: theme.Color = theme.TEXT) -> None:
    """Its picture and name, and what it does if there is room."""
    space = Space(rect, gap=0)
    line = Space(
        space.top(min(theme.ICON, rect.height)) if rect.height > ROOM_TO_EXPLAIN else rect, gap=theme.GAP
    )
    draw_sprites(canvas, line.left(theme.ICON * len(card.sprites)), card.sprites)
    canvas.text(str(card.title), line.rest, theme.TAG, color)
    if rect.height > ROOM_TO_EXPLAIN:
        canvas.text(str(card.text), space.rest, _NOTE, theme.MUTED, down=TOP)


def _draw_feat(watch: FeatWatch, canvas: Canvas, rect: FRect) -> None:
    status, so_far, needs, note = watch.shown
    color = {Status.UNDER_WAY: LAMPLIGHT, Status.DONE: theme.GOOD, Status.FAILED: theme.DANGER}[status]
    prize = watch.prize()._replace(title=tr("Wins: {prize}", prize=watch.prize().title))
    is_lost = status is Status.FAILED
    draw_panel(canvas, rect, color, theme.mix(theme.PANEL, color, 0.14 * (status is Status.DONE)))
    space = Space(inset(rect, theme.GAP), gap=0)
    canvas.text(watch.feat.kind.name(), space.top(theme.TEXT_ROW), theme.Style(19, "display"), color, MIDDLE)
    _draw_thing(canvas, space.bottom(ROOM_TO_EXPLAIN + 8), prize, theme.MUTED if is_lost else LAMPLIGHT)
    canvas.fill(centred(space.bottom(theme.GAP).center, space.rest.width, 1), theme.TARNISH)
    under = note if needs and status is Status.UNDER_WAY else watch.standing()
    if under:
        canvas.text(under, space.bottom(22), theme.TAG, color, MIDDLE)
    _draw_stars(canvas, space.bottom(36), [star < so_far for star in range(needs)] or [not is_lost])
    canvas.text(
        watch.asks(), space.rest, theme.Style(18, "bold"), theme.MUTED if is_lost else theme.TEXT, MIDDLE
    )


def _draw_stars(canvas: Canvas, rect: FRect, earned: Sequence[bool]) -> None:
    row = centred(rect.center, min(rect.width, rect.height * len(earned)), rect.height)
    for is_earned, place in zip(earned, columns(row, len(earned), 0), strict=True):
        canvas.sprite(STAR, inset(place, theme.THIN), 1 if is_earned else 0.2)
