"""The column beside the board."""

from pygame import FRect

from engine.core.words import count
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.widgets import Drawing
from monsterchase import narration
from monsterchase.rules.state import Phase, State
from monsterchase.ui.board_view import ChaseBoardView, monster_color, monster_sprite

MOST_ROLLS_SHOWN = 5
FIGURES_HEIGHT, FIGURE_NAME_HEIGHT, ROLLER_HEIGHT = 76, 24, 40
MONSTER_WIDTH, MONSTER_HEIGHT, DIE_SIZE, DIE_RADIUS = 44, 38, 24, 5
SLIM_GAP = theme.TIGHT / 2


def newcomer(state: State) -> str:
    """Whoever is about to be put on a circle."""
    return "monsterchase/runner" if state.phase is Phase.START else monster_sprite(len(state.monsters))


def tallies(rect: FRect, board_view: ChaseBoardView, assisted: bool, best: str) -> Drawing:
    def paint(canvas: Canvas, area: FRect) -> None:
        canvas.panel(area)
        space = Space(inset(area, theme.PADDING, theme.GAP), gap=SLIM_GAP)
        note = "assisted" if assisted else best.lower()
        figures = {"Round": board_view.round, f"Score ({note})" if note else "Score": board_view.score}
        for (name, figure), box in zip(figures.items(), columns(space.top(FIGURES_HEIGHT), 2), strict=True):
            column = Space(box, gap=0)
            canvas.text(name, column.top(FIGURE_NAME_HEIGHT), theme.SMALL, theme.MUTED, MIDDLE)
            canvas.text(str(figure), column.rest, theme.FIGURE, align=MIDDLE)
        left = narration.rounds_to_spawn(board_view.board, board_view.round)
        canvas.sprite(monster_sprite(max(1, len(board_view.monsters))), space.left(MONSTER_WIDTH))
        words = "New monster after this round" if left == 1 else f"New monster in {count(left, 'round')}"
        canvas.text(
            words, inset(space.rest, theme.TIGHT, 0), theme.SMALL, theme.DANGER if left == 1 else theme.TEXT
        )

    return Drawing(
        rect, "", paint, shows=lambda: (board_view.round, board_view.score, len(board_view.monsters))
    )


def draw_rolls(board_view: ChaseBoardView, canvas: Canvas, rect: FRect) -> None:
    """Whose die is on the table, and what each monster rolled this round."""
    space = Space(rect, gap=theme.TIGHT)
    if board_view.roller is None:
        canvas.text("Your die", space.top(ROLLER_HEIGHT), theme.STRONG, align=MIDDLE)
    else:
        name = narration.bare_name(board_view.roller)
        canvas.text(
            f"{name}'s die", space.top(ROLLER_HEIGHT), theme.STRONG, monster_color(board_view.roller), MIDDLE
        )
    first = max(0, (board_view.roller or 0) + 1 - MOST_ROLLS_SHOWN)
    shown = range(first, min(len(board_view.monsters), first + MOST_ROLLS_SHOWN))
    row = centred(space.rest.center, min(rect.width, MONSTER_WIDTH * len(shown)), space.rest.height)
    for monster, box in zip(shown, columns(row, len(shown), SLIM_GAP), strict=True):
        column = Space(box, gap=SLIM_GAP)
        canvas.sprite(monster_sprite(monster), column.top(MONSTER_HEIGHT))
        face = centred(column.rest.center, DIE_SIZE)
        if monster in board_view.rolls:
            draw_face(canvas, face, board_view.rolls[monster], monster_color(monster))
        else:
            canvas.panel(face, theme.NIGHT, radius=DIE_RADIUS, thickness=1)
