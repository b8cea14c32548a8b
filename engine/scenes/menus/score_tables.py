"""A level's high scores with their replays, and a game's statistics."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.level import Level
from engine.core.words import Message, tr, tr_n
from engine.game import Game
from engine.scenes.dialogs.fields import choice
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.preview import Preview, draw_face_down
from engine.scenes.menus import everyones_scores
from engine.scenes.menus.days import day_in_words
from engine.scenes.open_file import open_record
from engine.session import ranking
from engine.storage.scores import ScoreTable
from engine.ui import theme
from engine.ui.app import App
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, RIGHT, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, framed, heading
from engine.ui.widgets.listing import Listing, ListRow

TABLE_WIDTH, CHART_HEIGHT, DIE_SIZE = 640, 170, 36
FEW_SCORES = 3  # So few leave room for a picture of the level.
LEAGUES = {
    ranking.ASSISTED: Message("Assisted"),
    ranking.REAL_DICE: Message("Real dice"),
    ranking.FROM_CODE: Message("From a code"),
}


class ScoresScene(Scene):
    has_fireflies = False

    def __init__(self, app: App, game: Game, level: Level) -> None:
        super().__init__(app)
        self.title = tr("Scores")
        self._game, self.backdrop = game, game_asset(game.id, "backdrop")
        self._words = game.parts.session.score_words
        tables = everyones_scores.tables(app, level)
        tables = tables or [ScoreTable(level.name, level.fingerprint, "", (), {})]
        earlier = list(dict.fromkeys(table.content for table in tables if table.content != level.fingerprint))
        self._tables = {f"{table.content} {table.league}": table for table in tables}
        self._names: dict[str, str] = {}
        for key, table in self._tables.items():
            parts = [
                shortened(scenes_of(game).name_of(level), 30),
                *map(self._league_name, ranking.league_parts(table.league)),
            ]
            if table.content in earlier:
                parts.append(tr("Earlier version {number}", number=earlier.index(table.content) + 1))
            self._names[key] = ", ".join(parts)
        self._shown, self._selected = next(iter(self._tables)), 0
        self.focus = "scores"
        self._level, self._preview = level, Preview()

    def _league_name(self, part: str) -> str:
        kind, _, day = part.partition(" ")
        if kind == ranking.DAILY:
            return tr("Daily {date}", date=day)
        return str({**LEAGUES, **self._words.leagues}.get(part, part))

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, (title, back) = self.page(canvas)
        yield from (title, framed(space))
        space = Space(space.rest, theme.CONTROL)
        yield from self._table(Space(space.left(TABLE_WIDTH), theme.GAP))
        yield from self._statistics(Space(space.rest, theme.GAP))
        yield back

    def _table(self, space: Space) -> Iterator[Widget]:
        head, scores = space.top(theme.CONTROL), self._tables[self._shown].scores
        if len(self._tables) > 1:
            text = tr("Other ways of playing, and earlier versions of the level, have tables of their own.")
            yield replace(
                choice(head, "table", tr("Table"), self._shown, self._names, self._show, text), bare=True
            )
        else:
            yield heading(head, self._names[self._shown])
        if not scores:
            text = tr("No scores yet. Yours could be the first.")
            yield Label(space.bottom(2 * theme.CONTROL), text, theme.LEAD, align=MIDDLE)
            yield Drawing(space.rest, "", self._paint_level)
            return
        watch = space.bottom(theme.BUTTON)
        if len(scores) <= FEW_SCORES:
            rest = space.rest.height - len(scores) * theme.CONTROL - 4 * theme.GAP
            yield Drawing(space.bottom(rest), "", self._paint_level)
        items = [
            ListRow(
                f"{place}. {each.name}",
                ", ".join(filter(None, (each.detail, day_in_words(each.date)))),
                each.sprite,
            )
            for place, each in enumerate(scores, 1)
        ]
        select = partial(setattr, self, "_selected")
        yield Listing(space.rest, tr("Scores"), items, self._selected, select, self._watch, id="scores")
        yield Button(watch, tr("Watch the replay"), self._watch, id="watch", primary=True)

    def _statistics(self, space: Space) -> Iterator[Widget]:
        tally = dict(self.app.scores.tally(self._game.id)) or {ranking.GAMES_PLAYED: 0}
        dice = [tally.pop(ranking.rolled(face), 0) for face in FACES]
        labels = {ranking.GAMES_PLAYED: Message("Games played"), **self._words.statistics}
        yield heading(space.top(theme.CONTROL), tr("On every level"))
        chart = space.bottom(CHART_HEIGHT)
        caption = space.bottom(theme.CONTROL)
        height = min(theme.LIST_ROW, space.rest.height / max(1, len(tally)))
        for (key, number), place in zip(tally.items(), rows(space.rest, len(tally), 0, height), strict=True):
            # An older release's count may have no label.
            name = str(labels.get(key, key.replace("_", " ").capitalize()))
            spoken = tr("{statistic}: {number}", statistic=name, number=number)
            yield Drawing(place, spoken, partial(_paint_count, name, number))
        yield heading(caption, tr("Dice rolled: {number}", number=f"{sum(dice):,}"))
        spoken = " ".join(
            tr_n("{face} came up once.", "{face} came up {count} times.", times, face=face)
            for face, times in zip(FACES, dice, strict=True)
        )
        yield Drawing(chart, spoken, partial(_paint_rolls, dice))

    def _paint_level(self, canvas: Canvas, rect: FRect) -> None:
        if scenes_of(self._game).secret_maps:
            draw_face_down(canvas, rect, self._game)
        else:
            self._preview.draw_level(canvas, rect, self._game, self._level)

    def _show(self, key: str) -> None:
        self._shown, self._selected = key, 0

    def _watch(self) -> None:
        score = self._tables[self._shown].scores[self._selected]
        open_record(self.app, everyones_scores.replay_of(self.app, score))


def _paint_rolls(dice: Sequence[int], canvas: Canvas, rect: FRect) -> None:
    """A bar over each face."""
    for face, times, column in zip(FACES, dice, columns(rect, len(FACES), theme.PADDING), strict=True):
        space = Space(column, gap=theme.TIGHT)
        draw_face(canvas, centred(space.bottom(DIE_SIZE).center, DIE_SIZE), face)
        bar = space.bottom(max(2, (space.rest.height - theme.TEXT_ROW) * times / max(1, *dice)))
        canvas.panel(centred(bar.center, DIE_SIZE, bar.height), theme.AMBER, None, radius=4)
        canvas.text(f"{times:,}", space.bottom(theme.KEY_SIZE), theme.TAG, align=MIDDLE)


def _paint_count(name: str, number: int, canvas: Canvas, rect: FRect) -> None:
    space, figure = Space(inset(rect, theme.TIGHT, 0)), f"{number:,}"
    canvas.text(figure, space.right(canvas.text_width(figure, theme.STRONG)), theme.STRONG, align=RIGHT)
    canvas.text(name, space.rest, color=theme.MUTED)
