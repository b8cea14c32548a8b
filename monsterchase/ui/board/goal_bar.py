"""Above the board: what to do to win, and how the game stands."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from engine.core.words import tr
from engine.ui import theme
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.theme import Color
from engine.ui.widgets import Drawing
from monsterchase import narration
from monsterchase.levels import medals
from monsterchase.ui.board import looks
from monsterchase.ui.board.stage import Stage

ICON, MOST_LANTERNS, LIVES_WIDTH = 38, 6, 124
LONGEST_LESSON = 72  # Letters that fit under the goal.
_SMALL_LINE = 19


class Tally(NamedTuple):
    heading: str
    figure: str
    color: Color = theme.TEXT
    icon: str = ""


def goal_bar(rect: FRect, stage: Stage, lesson: str, marks: Callable[[], Sequence[int]]) -> Drawing:
    def shown() -> list[Tally]:
        return list(tallies(stage, marks()))

    def paint(canvas: Canvas, area: FRect) -> None:
        space, board, unlit = Space(area, gap=theme.WIDE), stage.board, len(stage.shown.lanterns)
        for tally in reversed(shown()):
            _draw_tally(canvas, space, tally)
        if board.lives > 1 or stage.is_in_run:
            _draw_lives(canvas, space, stage)
        lit = len(board.lanterns) - unlit
        icons = ["lantern-lit"] * min(lit, max(0, MOST_LANTERNS - unlit))
        icons += ["lantern"] * min(unlit, MOST_LANTERNS)
        if board.exits:
            icons.append("exit" if unlit else "exit-open")
        space = Space(space.rest, gap=0)
        space.left(ICON * 0.2 if icons else 0)  # A lantern is wider than its slot.
        for icon in icons:
            slot = space.left(ICON * (1.35 if icon.startswith("exit") else 0.6))
            canvas.sprite(stage.things[icon], centred(slot.center, ICON))
        if lesson:
            canvas.text(lesson, space.bottom(_SMALL_LINE + theme.THIN), theme.SMALL, theme.MUTED)
        canvas.text(narration.ways_to_win(board, unlit), space.rest, theme.BODY)

    return Drawing(rect, "", paint, shows=lambda: (*shown(), stage.shown.lanterns, stage.shown.lives))


def tallies(stage: Stage, needed: Sequence[int]) -> Iterator[Tally]:
    board, shown, level = stage.board, stage.shown, stage.level
    if stage.trophies:
        yield Tally(tr("Sunk"), str(len(stage.trophies)), looks.SLIME, stage.trophies[-1])
    if left := narration.rounds_to_spawn(board, shown.round):
        color = theme.DANGER if left == 1 else theme.TEXT
        yield Tally(tr("Coming"), tr("in {rounds}", rounds=left), color, stage.newcomer_sprite)
    now, last = shown.round, board.last_round
    figure = tr("{round} of {rounds}", round=now, rounds=last) if last else str(now)
    yield Tally(tr("Round"), figure, theme.AMBER if now == last else theme.TEXT)
    marks = list(zip(medals.MEDALS, needed, strict=False))
    if level.ranks_by_rounds:  # The best that is not yet lost.
        ahead = [(name, tr("by round {round}", round=mark)) for name, mark in reversed(marks) if now <= mark]
    else:
        ahead = [(name, medals.best_words(level, mark)) for name, mark in marks if shown.score < mark]
        ahead += [(name, tr("Yours")) for name, _ in marks[-1:]]
        if marks or not board.has_goal:
            yield Tally(tr("Score"), str(shown.score))
    for name, takes in ahead[:1]:
        yield Tally(medals.NAMES[name](), takes, icon=f"ui/medal-{name}")


def _draw_lives(canvas: Canvas, bar: Space, stage: Stage) -> None:
    """Those that were lost here stay as shadows."""
    lives = stage.board.lives
    step = min(ICON, LIVES_WIDTH / lives)
    row = Space(bar.right(step * lives), gap=0)
    for life in range(lives):
        canvas.sprite(
            stage.life, centred(row.left(step).center, ICON), 1 if life < stage.shown.lives else 0.2
        )


def _draw_tally(canvas: Canvas, bar: Space, tally: Tally) -> None:
    width = max(canvas.text_width(tally.heading, theme.TINY), canvas.text_width(tally.figure, theme.STRONG))
    space = Space(bar.right(min(width, 2.8 * ICON) + ICON * bool(tally.icon)), gap=0)
    if tally.icon:
        canvas.sprite(tally.icon, centred(space.left(ICON).center, ICON))
    canvas.text(tally.heading, space.top(_SMALL_LINE), theme.TINY, theme.MUTED, MIDDLE)
    canvas.text(tally.figure, space.rest, theme.STRONG, tally.color, MIDDLE)
