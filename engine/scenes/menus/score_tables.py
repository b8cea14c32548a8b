"""A level's high scores with their replays, and a game's statistics."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from engine.core.chance import FACES
from engine.core.level import Level
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.open_file import open_record
from engine.storage.scores import Score, ScoreTable
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset, rows
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas
from engine.ui.render.charts import draw_bars
from engine.ui.scene import Scene
from engine.ui.widgets import Choice, Drawing, Label, Listing, ListRow, Widget, backing

TABLE_WIDTH = 720
CHART_HEIGHT = 170


def top_scores(rect: FRect, scores: Sequence[Score], mine: str = "", length: int = 5) -> Drawing:
    """The head of a table. The score whose record is `mine` is marked, and shown even if it is lower down."""
    ranked = list(enumerate(scores, 1))
    shown = ranked[:length]
    shown[length - 1 :] = [row for row in ranked[length:] if row[1].record == mine] or shown[length - 1 :]

    def paint(canvas: Canvas, area: FRect) -> None:
        if not scores:
            canvas.text("No score without help yet. Set the first!", area, color=theme.MUTED, align=MIDDLE)
        for (place, score), box in zip(shown, rows(area, length, 0), strict=False):
            if score.record == mine:
                canvas.panel(box, theme.RAISED, theme.AMBER, 8)
            space = Space(inset(box, theme.GAP, 0), gap=theme.GAP)
            canvas.text(f"{place}.", space.left(theme.ICON), theme.SMALL, theme.MUTED)
            canvas.text(
                score.detail,
                space.right(canvas.text_width(score.detail, theme.SMALL)),
                theme.SMALL,
                align=RIGHT,
            )
            canvas.text(score.name, space.rest, theme.TAG)

    return Drawing(
        rect, f"The best score is {scores[0].detail}, by {scores[0].name}" if scores else "", paint
    )


class ScoresScene(Scene):
    title = "Scores"

    def __init__(self, app: App, game: Game, level: Level) -> None:
        super().__init__(app)
        self._game, self.backdrop = game, game_asset(game.id, "backdrop")
        tables = app.scores.tables(level) or [ScoreTable(game.id, level.name, level.fingerprint, "", ())]
        earlier = list(dict.fromkeys(table.content for table in tables if table.content != level.fingerprint))
        self._tables: dict[str, ScoreTable] = {}
        self._names: dict[str, str] = {}
        for table in tables:
            version = (
                f"earlier version {earlier.index(table.content) + 1}" if table.content in earlier else ""
            )
            key = f"{table.content} {table.league}"
            self._tables[key] = table
            self._names[key] = ", ".join(filter(None, (level.name[:30], table.league, version)))
        self._shown, self._selected = next(iter(self._tables)), 0
        self.focus = "scores"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        left = Space(space.left(TABLE_WIDTH))
        text = "Other ways of playing, and earlier versions of the level, have tables of their own."
        yield Choice(
            left.top(theme.BUTTON),
            "Table",
            list(self._tables),
            self._shown,
            self._show,
            id="table",
            names=self._names,
            bare=True,
            help=text,
        )
        scores = self._tables[self._shown].scores
        items = [
            ListRow(f"{place}. {each.name}", f"{each.detail}, {each.date}")
            for place, each in enumerate(scores, 1)
        ]
        text = "Confirm, or double-click, to watch the replay." if scores else "No scores yet."
        yield Listing(
            left.rest, "Scores", items, self._selected, self._select, self._watch, id="scores", help=text
        )
        yield from self._statistics(space.rest)

    def _statistics(self, box: FRect) -> Iterator[Widget]:
        tally = dict(self.app.scores.tally(self._game.id))
        dice = [tally.pop(f"rolled {face}", 0) for face in FACES]
        space = Space(inset(box, theme.WIDE, theme.PADDING), gap=theme.TIGHT)
        yield backing(box)
        yield Label(space.top(theme.CONTROL), "On every level", theme.HEADING)
        for name, number in tally.items():
            yield Label(space.top(theme.TEXT_ROW), f"{name.capitalize()}: {number:,}")
        chart = space.bottom(CHART_HEIGHT)
        yield Label(space.bottom(theme.HEADING_ROW), f"Dice rolled: {sum(dice):,}", theme.STRONG)
        bars = [
            (str(face), times / max(1, *dice), f"{times:,}") for face, times in zip(FACES, dice, strict=True)
        ]
        spoken = " ".join(f"{face} came up {times} times." for face, times in zip(FACES, dice, strict=True))
        yield Drawing(chart, spoken, lambda canvas, area: draw_bars(canvas, area, bars))

    def _show(self, key: str) -> None:
        self._shown, self._selected = key, 0

    def _select(self, index: int) -> None:
        self._selected = index

    def _watch(self) -> None:
        self.app.saves.wait()
        record = self._tables[self._shown].scores[self._selected].record
        open_record(self.app, self.app.saves.finished_path(record))
