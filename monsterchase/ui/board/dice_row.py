"""The dice that the player can see, in a row under the board: this round's, and a puzzle's later ones."""

from collections.abc import Sequence

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.board.die import Die, draw_face
from engine.ui.layout import Point, Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color

HEIGHT = 96
SLOT, SMALL_SLOT, ROUND_GAP = 132, 50, 18  # Across, for a large die and a small one.
TAG_WIDTH, TAG_HEIGHT = 80, 22
MOST_LATER_ROUNDS = 7

Holder = tuple[str, Color]  # A sprite, and the colour of its die.


class _RowDie(Die):
    """Several tumble at once, every round, so each pose is painted once and kept."""

    POSES = 18

    def draw(self, canvas: Canvas, rect: FRect, alpha: float = 1) -> None:
        self._sprites = canvas.sprites
        super().draw(canvas, rect, alpha)

    def _picture(self, width: int) -> Surface:
        exact, paint = self.progress, super()._picture
        if exact == 1:
            return paint(width)
        self.progress = int(exact * self.POSES) / self.POSES
        picture = self._sprites.cached(("pose", self.number, self.progress, width), lambda: paint(width))
        self.progress = exact
        return picture


class DiceRow:
    def __init__(self) -> None:
        self.dice: list[Die] = []
        self.slots = 0  # How many there will be, once all are thrown.
        self.later: Sequence[Sequence[int]] = ()
        self.next_round = 0
        self.taken: int | None = None  # From 0.
        self.tags: Sequence[tuple[str, Color]] = ()  # What each die offers, while one is to be taken.
        self._area = FRect()
        self._scale = 1.0

    def clear(self, slots: int) -> None:
        self.dice, self.slots, self.taken, self.tags = [], slots, None, ()

    def add(self, pips: int) -> Die:
        die = _RowDie()
        die.number = pips
        self.dice.append(die)
        return die

    def place(self, viewport: FRect) -> None:
        later = sum(len(dice) * SMALL_SLOT + ROUND_GAP for dice in self.later[:MOST_LATER_ROUNDS])
        width = self.slots * SLOT + later
        self._scale = min(1, (viewport.width - 4 * theme.WIDE) / max(1, width))
        self._area = FRect(0, 0, width * self._scale, HEIGHT - theme.PADDING)
        self._area.midbottom = (viewport.centerx, viewport.bottom - theme.TIGHT)

    def box(self, index: int) -> FRect:
        slot = SLOT * self._scale
        return FRect(self._area.x + index * slot, self._area.y, slot, self._area.height)

    def tag_box(self, index: int) -> FRect:
        box = self.box(index)
        return centred((box.centerx - box.width * 0.18, box.top), min(TAG_WIDTH, box.width), TAG_HEIGHT)

    def die_at(self, point: Point) -> int | None:
        return next((index for index in range(len(self.dice)) if self.box(index).collidepoint(point)), None)

    def covers(self, point: Point) -> bool:
        return bool(self.dice) and self._area.collidepoint(point)

    def draw(self, canvas: Canvas, player: Holder, monsters: Sequence[Holder]) -> None:
        if not self.dice:
            return
        canvas.panel(self._area.inflate(theme.PADDING, 0), theme.NIGHT, radius=18)
        inside = canvas.pixels(self._area.inflate(0, -theme.TIGHT)).clip(canvas.surface.get_rect())

        def paint() -> Surface:
            self._draw_dice(canvas, player, monsters)
            return canvas.surface.subsurface(inside).copy()

        if len(self.dice) < self.slots or any(die.progress < 1 for die in self.dice):
            self._draw_dice(canvas, player, monsters)
        else:
            faces = tuple(die.number for die in self.dice)
            key = (
                "dice row",
                faces,
                self.taken,
                tuple(self.later),
                self.next_round,
                player,
                *monsters,
                inside.size,
            )
            canvas.surface.blit(canvas.sprites.cached(key, paint), inside)

    def _draw_dice(self, canvas: Canvas, player: Holder, monsters: Sequence[Holder]) -> None:
        holders: list[Holder | None] = [None] * len(self.dice)
        if self.taken is not None:
            holders = [*monsters[: self.taken], player, *monsters[self.taken :]]
            lit = self.box(self.taken).inflate(-theme.THIN, -theme.GAP)
            canvas.panel(lit, theme.RAISED, theme.AMBER, radius=14, thickness=2.5)
        for index, (die, holder) in enumerate(zip(self.dice, holders, strict=False)):
            box = self.box(index)
            die.color = holder[1] if holder else theme.TEXT
            die.draw(canvas, centred((box.centerx - box.width * 0.18, box.centery - 2), box.width * 0.8))
            if holder:
                at = (box.right - box.width * 0.235, box.centery)
                canvas.sprite(holder[0], centred(at, box.width * 0.38))
        self._draw_later(canvas)

    def _draw_later(self, canvas: Canvas) -> None:
        space, slot = Space(self._area, gap=ROUND_GAP * self._scale), SMALL_SLOT * self._scale
        space.left(self.slots * SLOT * self._scale)
        for number, dice in enumerate(self.later[:MOST_LATER_ROUNDS], self.next_round):
            group = Space(space.left(len(dice) * slot).inflate(0, -theme.PADDING), gap=0)
            canvas.text(f"Round {number}", group.top(TAG_HEIGHT), theme.TAG, theme.MUTED, MIDDLE)
            for pips in dice:
                draw_face(
                    canvas,
                    centred(group.left(slot).center, min(slot * 0.9, group.rest.height)),
                    pips,
                    theme.TEXT,
                )
