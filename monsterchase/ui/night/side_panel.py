"""Beside a glade: its feat, its monsters, the die that the player has built, and their keepsakes."""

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
from monsterchase import narration
from monsterchase.night.carried import Carried
from monsterchase.night.feats import Status
from monsterchase.night.words import belongings, keepsake_card
from monsterchase.ui.board import rule_plate
from monsterchase.ui.board.dice_row import draw_faces
from monsterchase.ui.board.looks import LAMPLIGHT, STAR
from monsterchase.ui.board.stage import Stage
from monsterchase.ui.choosing.feat_watch import FeatWatch

WIDTH = 252
FEAT_HEIGHT, PRIZE_HEIGHT, DIE_HEIGHT, LINE = 232, 84, 96, 19
_NOTE = theme.Style(15)


@dataclass(eq=False, repr=False)
class Plaque(Widget):
    """It does nothing, but takes the focus, so that its help can be read and heard."""

    paint: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.paint(canvas, self.rect)
        if state.focused:
            draw_ring(canvas, self.rect, theme.WHITE, 2.5)


def side_panel(rect: FRect, stage: Stage, watch: FeatWatch | None, carried: Carried) -> Iterator[Widget]:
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

    board, table = stage.board, rule_plate.pack(stage.level, stage.board)
    kinds = [kind for kind, *_ in table]

    def draw_pack(canvas: Canvas, area: FRect) -> None:
        draw_panel(canvas, area)
        rule_plate.draw_table(canvas, inset(area, theme.TIGHT), table)

    room = space.rest.height - DIE_HEIGHT - theme.CONTROL
    pack = space.top(min(room, rule_plate.HEAD + LINE * sum(map(rule_plate.lines_for, kinds)) + theme.GAP))
    habits = " ".join(narration.habit(kind, board) for kind in kinds)
    yield Plaque(
        pack, habits, draw_pack, id="pack", help=tr("How far each monster runs on each face of the die.")
    )

    def draw_die(canvas: Canvas, area: FRect) -> None:
        draw_panel(canvas, area)
        draw_faces(canvas, inset(area, theme.PADDING, theme.GAP), carried.die, lines=2)

    charms = in_words(list(belongings(carried._replace(keepsakes=())))[1:])
    yield Plaque(space.top(DIE_HEIGHT), tr("Your die"), draw_die, id="die", help=charms)
    many = len(carried.keepsakes)
    places = rows(space.rest, many, 0, min(theme.CONTROL, space.rest.height / max(1, many)))
    if many * theme.ICON > space.rest.height:
        places = columns(space.top(min(theme.CONTROL, space.rest.height)), many, 0)
    for key, place in zip(carried.keepsakes, places, strict=True):
        card = keepsake_card(key)
        yield Plaque(
            place, tr("Keepsake"), partial(_draw_thing, card=card), id=f"keepsake {key}", help=explained(card)
        )


def _draw_thing(canvas: Canvas, rect: FRect, card: Card, color: theme.Color = theme.TEXT) -> None:
    """Its picture, and its name if there is room."""
    line = Space(inset(rect, theme.THIN), gap=theme.GAP)
    draw_sprites(canvas, line.left(min(line.rest.size)), card.sprites)
    if rect.width > WIDTH / 2:
        canvas.text(str(card.title), line.rest, theme.TAG, color)


def _draw_feat(watch: FeatWatch, canvas: Canvas, rect: FRect) -> None:
    status, so_far, needs, note = watch.shown
    color = {Status.UNDER_WAY: LAMPLIGHT, Status.DONE: theme.GOOD, Status.FAILED: theme.DANGER}[status]
    prize = watch.prize()._replace(title=tr("Wins: {prize}", prize=watch.prize().title))
    is_lost = status is Status.FAILED
    draw_panel(canvas, rect, color, theme.mix(theme.PANEL, color, 0.14 * (status is Status.DONE)))
    space = Space(inset(rect, theme.GAP), gap=0)
    canvas.text(watch.feat.kind.name(), space.top(theme.TEXT_ROW), theme.Style(19, "display"), color, MIDDLE)
    canvas.text(str(prize.text), space.bottom(PRIZE_HEIGHT - theme.ICON), _NOTE, theme.MUTED, down=TOP)
    _draw_thing(canvas, space.bottom(theme.ICON), prize, theme.MUTED if is_lost else LAMPLIGHT)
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
