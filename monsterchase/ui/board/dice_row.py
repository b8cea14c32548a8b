"""The dice that the player can see, under the board: a card for each of this round's, and a puzzle's later ones.

A card reads from left to right: how the player would fare by this die, the die, and who gets it as things stand.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.chance import FACES
from engine.core.words import Message, tr
from engine.session.timeline import smooth
from engine.ui import theme
from engine.ui.board.die import Die, draw_face
from engine.ui.board.snapshot import Snapshot
from engine.ui.layout import Point, Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from engine.ui.widgets import draw_panel, draw_ring
from monsterchase.rules.charms import Charm
from monsterchase.ui.board import looks
from monsterchase.ui.board.cast import Figure, draw_place

HEIGHT = 88
WIDE_CARD, NARROW_CARD, SMALL_SLOT, ROUND_GAP = 304, 224, 44, 16  # Across.
FACE, SMALL_FACE = 58, 38
MOST_LATER_ROUNDS = 7
_SHOULDER, _TAG_WIDTH, PORTRAIT, _PLACE = 26, 32, 56, 24
_NAME_STYLE, _TAG_STYLE = theme.Style(18, "bold"), theme.Style(16, "bold")
_TUMBLING_BOX = FACE / 0.56  # A die's face is that share of the box that it tumbles in.
_PAW = "M50 46C70 46 84 72 78 84C72 94 60 86 50 86S28 94 22 84C16 72 30 46 50 46Z" + "".join(
    f"M{x} {y}a10 13 0 1 0 .1 0Z" for x, y in ((12, 30), (36, 10), (64, 10), (88, 30))
)

Worn = Mapping[int, Sequence[Charm]]  # By face.


def draw_die(canvas: Canvas, rect: FRect, pips: int, color: Color, worn: Worn) -> None:
    """With its charms on its corners, clear of the pips."""
    draw_face(canvas, rect, pips, color)
    corners = (
        rect.topright + Vector2(0.04, 0.1) * rect.width,
        rect.bottomright + Vector2(0.04, -0.04) * rect.width,
    )
    for charm, corner in zip(worn.get(pips, ()), corners, strict=False):
        canvas.sprite(looks.charm_sprite(charm), centred(corner, max(17, rect.width * 0.47)))


def draw_faces(canvas: Canvas, rect: FRect, worn: Worn, lines: int = 1) -> None:
    """The die that the player has built."""
    places = (place for row in rows(rect, lines, 0) for place in columns(row, len(FACES) // lines, 0))
    for pips, place in enumerate(places, 1):
        side = min(0.68 * place.width, 0.8 * place.height)
        draw_die(canvas, centred(place.center, side), pips, theme.TEXT, worn)


class Holder(NamedTuple):
    """Who gets a die, as a card shows them."""

    sprite: str
    color: Color  # Of its die.
    words: str  # What it does with that.
    steps: int
    place: int
    idle: Message | None

    @classmethod
    def of(cls, figure: Figure) -> "Holder":
        steps = 0 if figure.idle else figure.steps
        return cls(figure.sprite, figure.color, figure.card_words(), steps, figure.place, figure.idle)


class Tag(NamedTuple):
    """What a die offers the player. Only the card of the die that they hold says it in words."""

    words: Message
    color: Color
    sign: str  # A path, as `Canvas.outline` takes it, or else a sprite.


class _Card(NamedTuple):
    holder: Holder | None = None
    is_mine: bool = False
    tag: Tag | None = None


class DiceRow:
    def __init__(self, worn: Worn, face_of_player: str) -> None:
        self._worn, self._face_of_player = worn, face_of_player
        self._slot = SMALL_SLOT + 10 * bool(worn)  # For a later die, and its charms.
        self.holders: Sequence[Figure] = ()  # Of each die, once one is taken.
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
        self._cards, self.holders = {}, ()

    def add(self, pips: int) -> Die:
        die = Die()
        die.number = pips
        self.dice.append(die)
        return die

    def place(self, viewport: FRect) -> None:
        room = viewport.width - 2 * _SHOULDER
        later = sum(len(dice) * self._slot + ROUND_GAP for dice in self.later[:MOST_LATER_ROUNDS])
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
        return centred((box.x + (_TAG_WIDTH + 14) * self._scale + side / 2, box.centery - 3), side)

    def die_at(self, point: Point) -> int | None:
        return next((index for index in range(len(self.dice)) if self.box(index).collidepoint(point)), None)

    def later_die_at(self, point: Point) -> int:
        """Its pips, or 0."""
        return next(
            (pips for _, dice in self._later_places() for box, pips in dice if box.collidepoint(point)), 0
        )

    def covers(self, point: Point) -> bool:
        return bool(self.dice) and self._area.collidepoint(point)

    def draw(self, canvas: Canvas, hand: Vector2, dealt: float) -> None:
        """The dice are thrown from `hand`. The cards show their holders in turn as `dealt` nears 1."""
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
                holder = Holder.of(self.holders[index]) if self.holders else None
                self._cards[index] = _Card(holder, index == self.taken, tag)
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
        if tag:
            self._draw_tag(canvas, FRect(card.topleft, (_TAG_WIDTH * self._scale, card.height)), tag)
        if mine:
            draw_ring(canvas, card, theme.AMBER, 3, cut=10)
        if pips:
            draw_die(canvas, face, pips, holder.color if holder else theme.TEXT, self._worn)
        left = face.right + theme.MARGIN * self._scale
        rest = inset(
            FRect(left, card.y, card.right - left - theme.GAP * self._scale, card.height), 0, theme.GAP
        )
        if holder:
            self._draw_holder(canvas, Space(rest, gap=0), holder, tag if mine else None)
        elif tag and self._scale > 0.6:
            lines = [(charm.label(), looks.charm_color(charm)) for charm in self._worn.get(pips, ())]
            lines = lines or [(tr("Run {steps}", steps=pips), theme.MUTED)]
            for (words, color), line in zip(lines, rows(rest, len(lines), 0), strict=True):
                canvas.text(words, inset(line, theme.TIGHT, 0), _NAME_STYLE, color)

    def _draw_tag(self, canvas: Canvas, strip: FRect, tag: Tag) -> None:
        """Under the player's own face, so that it never seems to speak of a monster."""
        strip = inset(strip, 0, theme.GAP).move(theme.GAP * self._scale, 0)
        canvas.panel(strip, theme.mix(theme.NIGHT, tag.color, 0.28), None, radius=8)
        space, side = Space(inset(strip, 0, theme.THIN), gap=0), strip.width * 0.86
        canvas.sprite(self._face_of_player, centred(space.top(space.rest.height / 2).center, side))
        if "/" in tag.sign:
            canvas.sprite(tag.sign, centred(space.rest.center, side))
        else:
            canvas.outline(centred(space.rest.center, side * 0.75), tag.sign, tag.color, 16)

    def _draw_holder(self, canvas: Canvas, space: Space, holder: Holder, tag: Tag | None) -> None:
        scale = self._scale
        portrait = centred(space.left(PORTRAIT * scale).center, PORTRAIT * scale)
        canvas.sprite(holder.sprite, portrait)
        if holder.place and scale > 0.6:
            draw_place(
                canvas, centred(portrait.scale_by(0.7, 0.9).bottomright, _PLACE), holder.place, holder.color
            )
        if self._card == WIDE_CARD:
            space.left(theme.TIGHT)
            if tag:
                canvas.text(tag.words(), space.bottom(space.rest.height / 2), _TAG_STYLE, tag.color)
            elif holder.idle:
                canvas.text(holder.idle(), space.bottom(space.rest.height / 2), _TAG_STYLE, theme.MUTED)
            line = space.rest
            if (
                canvas.text_width(holder.words, _NAME_STYLE) < 1.3 * line.width
            ):  # Smaller is better than broken.
                line = centred(line.center, line.width, theme.TEXT_ROW)
            canvas.text(holder.words, line, _NAME_STYLE, holder.color)
        elif scale > 0.6:
            canvas.outline(centred(space.bottom(24).center, 18), _PAW, holder.color)
            canvas.text(str(holder.steps), space.rest, theme.NUMBER, holder.color, MIDDLE)

    def _later_places(self) -> Iterator[tuple[FRect, list[tuple[FRect, int]]]]:
        """For each later round, where its heading goes and where its dice do."""
        space, slot = Space(self._area, gap=ROUND_GAP * self._scale), self._slot * self._scale
        space.left(self.slots * self._card * self._scale)
        for dice in self.later[:MOST_LATER_ROUNDS]:
            group = Space(inset(space.left(len(dice) * slot), 0, theme.GAP), gap=0)
            yield group.top(24), [(group.left(slot), pips) for pips in dice]

    def _draw_later(self, canvas: Canvas) -> None:
        for number, (heading, dice) in enumerate(self._later_places(), self.next_round):
            canvas.text(tr("Round {round}", round=number), heading, theme.TAG, theme.MUTED, MIDDLE)
            for slot, pips in dice:
                draw_die(
                    canvas, centred(slot.center, SMALL_FACE * self._scale), pips, theme.MUTED, self._worn
                )
