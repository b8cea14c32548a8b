"""Above the board: what to do to win, and how the game stands."""

from pygame import FRect

from engine.ui import theme
from engine.ui.layout import Space, centred
from engine.ui.render.canvas import Canvas
from engine.ui.theme import Color
from engine.ui.widgets import Drawing
from monsterchase import narration
from monsterchase.ui.board.stage import Stage

ICON, MOST_LANTERNS = 38, 6


def goal_bar(rect: FRect, stage: Stage) -> Drawing:
    def paint(canvas: Canvas, area: FRect) -> None:
        space, board, unlit = Space(area, gap=theme.WIDE), stage.board, len(stage.shown.lanterns)
        for words, color in reversed(_tallies(stage)):
            width = min(canvas.text_width(words, theme.STRONG), area.width / 4)
            canvas.text(words, space.right(width), theme.STRONG, color)
        lit = len(board.lanterns) - unlit
        icons = ["lantern-lit"] * min(lit, max(0, MOST_LANTERNS - unlit))
        icons += ["lantern"] * min(unlit, MOST_LANTERNS)
        if board.exits:
            icons.append("exit" if unlit else "exit-open")
        space = Space(space.rest, gap=0)
        for icon in icons:
            slot = space.left(ICON * (1.25 if icon.startswith("exit") else 0.7))
            canvas.sprite(stage.things[icon], centred(slot.center, ICON))
        canvas.text(narration.goal(board, unlit).rstrip("."), space.rest, theme.BODY)

    return Drawing(rect, "", paint, shows=lambda: (*_tallies(stage), stage.shown.lanterns))


def _tallies(stage: Stage) -> list[tuple[str, Color]]:
    board, shown = stage.board, stage.shown
    limit = f" of {board.last_round}" if board.last_round else ""
    tallies = [
        (f"Round {shown.round}{limit}", theme.AMBER if shown.round == board.last_round else theme.TEXT)
    ]
    if not board.has_goal:
        tallies.append((f"Score {shown.score}", theme.TEXT))
    if left := narration.rounds_to_spawn(board, shown.round):
        tallies.insert(0, (f"New stag in {left}", theme.DANGER if left == 1 else theme.MUTED))
    return tallies
