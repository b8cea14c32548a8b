"""The dice that the player can see, under the board: a card for each of this round's, and a puzzle's later ones."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.words import Message, tr
from engine.session.timeline import smooth
from engine.ui import theme
from engine.ui.board.die import Die, draw_face
from engine.ui.board.snapshot import Snapshot
from engine.ui.layout import Point, Space, centred, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from engine.ui.widgets import draw_panel, draw_ring

HEIGHT = 88
WIDE_CARD, NARROW_CARD, SMALL_SLOT, ROUND_GAP = 284, 164, 44, 16  # Across.
FACE = 62
MOST_LATER_ROUNDS = 7
_SHOULDER = 26
_NAME_STYLE, _TAG_STYLE = theme.Style(18, "bold"), theme.Style(16, "bold")
_TUMBLING_BOX = FACE / 0.56  # A die's face is that share of the box that it tumbles in.


class Holder(NamedTuple):
    sprite: str
    color: Color  # Of its die.
    words: str  # What it does with that.


class Tag(NamedTuple):
    """What a die offers."""

    when_held: Message
    if_taken: Message
    color: Color


class _Card(NamedTuple):
    holder: Holder | None = None
    is_mine: bool = False
    tag: Tag | None = None


class DiceRow:
    def __init__(self) -> None:
        self.dice: list[Die] = []
        self.slots = 0  # How many there will be, once all are thrown.
        self.later: Sequence[Sequence[int]] = ()
        self.next_round = 0
        self.taken: int | None = None  # From 0.
        self.tags: Sequence[Tag] = ()  # For each die, while one is to be taken.
        self._area = FRect()
        self._card, self._scale = WIDE_CARD, 1.0
        self._cards: dict[int, _Card] = {}
        self._kept: dict[int, Snapshot] = defaultdict(Snapshot)

    def clear(self, slots: int) -> None:
        self.dice, self.slots, self.taken, self.tags = [], slots, None, ()
        self._cards = {}

    def add(self, pips: int) -> Die:
        die = Die()
        die.number = pips
        self.dice.append(die)
        return die

    def place(self, viewport: FRect) -> None:
        room = viewport.width - 2 * _SHOULDER
        later = sum(len(dice) * SMALL_SLOT + ROUND_GAP for dice in self.later[:MOST_LATER_ROUNDS])
        self._card = WIDE_CARD if self.slots * WIDE_CARD + later <= room else NARROW_CARD
        width = self.slots * self._card + later
        self._scale = min(1, room / max(1, width))
        self._area = FRect(0, 0, width * self._scale, HEIGHT).move_to(midbottom=viewport.midbottom)

    def box(self, index: int) -> FRect:
        card = self._card * self._scale
        return FRect(self._area.x + index * card, self._area.y + theme.GAP, card, HEIGHT - theme.GAP)

    def face(self, index: int) -> FRect:
        """Where a die lies on its card."""
        box, side = self.box(index), FACE * self._scale
        return centred((box.x + 14 * self._scale + side / 2, box.centery - 3), side)

    def die_at(self, point: Point) -> int | None:
        return next((index for index in range(len(self.dice)) if self.box(index).collidepoint(point)), None)

    def covers(self, point: Point) -> bool:
        return bool(self.dice) and self._area.collidepoint(point)

    def draw(self, canvas: Canvas, holders: Sequence[Holder], hand: Vector2, dealt: float) -> None:
        """The dice are thrown from `hand`. Once one is taken, the cards show `holders` in turn as `dealt` nears 1."""
        if not self.dice:
            return
        area = self._area
        for x, slope in (
            (area.left + 1 - _SHOULDER, "M0 100L80 0H100V100Z"),
            (area.right - 1, "M0 0H20L100 100H0Z"),
        ):
            canvas.outline(FRect(x, area.y, _SHOULDER, HEIGHT), slope, theme.NIGHT)
        landed = len(self.dice) == self.slots and all(die.progress == 1 for die in self.dice)
        for index in range(self.slots):
            if dealt >= index / self.slots:
                tag = self.tags[index] if self.tags else None
                self._cards[index] = _Card(holders[index] if holders else None, index == self.taken, tag)
            card, pips = self._cards.get(index, _Card()), self.dice[index].number if landed else 0
            box, draw = self.box(index), partial(self._draw_card, canvas, index, card, pips)
            self._keep(canvas, index, box.union(box.move(0, -theme.GAP)), (card, pips), draw)
        if self.later:
            rest = FRect(self.box(self.slots).x, area.y, area.right - self.box(self.slots).x, HEIGHT)
            shown = (self.next_round, *map(tuple, self.later))
            self._keep(canvas, -1, rest, shown, partial(self._draw_later, canvas))
        for index, die in enumerate(() if landed else self.dice):
            at = hand.lerp(self.face(index).center, smooth(die.progress))
            die.draw(canvas, centred(at, _TUMBLING_BOX * self._scale))

    def _keep(
        self, canvas: Canvas, part: int, rect: FRect, shown: Hashable, draw: Callable[[], None]
    ) -> None:
        box = canvas.pixels(rect)
        box.width += 1  # Or rounding could leave a gap before the next.
        self._kept[part].draw(canvas, box, shown, draw)

    def _draw_card(self, canvas: Canvas, index: int, shown: _Card, pips: int) -> None:
        holder, mine, tag = shown
        card, face = inset(self.box(index), theme.TIGHT * self._scale, 0), self.face(index)
        draw_panel(canvas, card, fill=theme.HOVERED if mine else theme.PANEL)
        if mine:
            draw_ring(canvas, card, theme.AMBER, 3, cut=10)
        if pips:
            draw_face(canvas, face, pips, holder.color if holder else theme.TEXT)
        if not holder:
            return
        rest = FRect(face.right + theme.TIGHT, card.y, card.right - face.right - theme.MARGIN, card.height)
        space = Space(inset(rest, 0, theme.TIGHT), gap=0)
        if self._card == NARROW_CARD:
            if self._scale > 0.7:
                line = space.bottom(22)
                if tag:
                    canvas.text(tag.when_held(), line, _TAG_STYLE, tag.color, MIDDLE)
            canvas.sprite(holder.sprite, centred(space.rest.center, max(1, min(space.rest.size))))
            return
        canvas.sprite(holder.sprite, centred(space.left(56).center, 56))
        lines = Space(space.rest.move(theme.TIGHT, 0), gap=0)
        if tag:
            words = tag.when_held() if mine else tag.if_taken()
            canvas.text(words, lines.bottom(lines.rest.height / 2), _TAG_STYLE, tag.color)
        canvas.text(holder.words, lines.rest, _NAME_STYLE, holder.color)

    def _draw_later(self, canvas: Canvas) -> None:
        space, slot = Space(self._area, gap=ROUND_GAP * self._scale), SMALL_SLOT * self._scale
        space.left(self.slots * self._card * self._scale)
        for number, dice in enumerate(self.later[:MOST_LATER_ROUNDS], self.next_round):
            group = Space(inset(space.left(len(dice) * slot), 0, theme.GAP), gap=0)
            canvas.text(tr("Round {round}", round=number), group.top(24), theme.TAG, theme.MUTED, MIDDLE)
            for pips in dice:
                draw_face(canvas, centred(group.left(slot).center, slot * 0.88), pips, theme.MUTED)
