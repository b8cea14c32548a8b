"""Going on with an unfinished game."""

from collections.abc import Iterator
from pathlib import Path

from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Listing, ListRow, Widget

SIDE_MARGIN = 140


def resume(app: App, path: Path) -> None:
    if loaded := app.saves.load(path):
        game, match = loaded
        app.go_home(scenes_of(game).resume(app, match, path))
    else:
        app.go_home()
        app.notices.show(sentences.NOT_OPENED)


class SavedGamesScene(Scene):
    title = sentences.OTHER_GAMES
    brightness = 0.4
    SHOWN = 10  # Each must be replayed to be described. Older ones move up as these are finished or put away.

    def __init__(self, app: App, paths: list[Path]) -> None:
        super().__init__(app)
        self._unread, self._selected = paths, 0
        self._rows: dict[Path, ListRow] = {}
        self._fill()
        self.focus = "games"

    def _fill(self) -> None:
        while self._unread and len(self._rows) < self.SHOWN:
            path = self._unread.pop(0)
            if loaded := self.app.saves.load(path):
                game, match = loaded
                name = f"{game.title}: {match.setup.level.name[:60]}"
                self._rows[path] = ListRow(
                    name, f"{scenes_of(game).progress(match)}, {match.notes.get('date', 'undated')[:10]}"
                )

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        space.rest = inset(space.rest, SIDE_MARGIN, 0)
        yield from frame
        play, put_away = columns(space.bottom(theme.BUTTON), 2)
        yield Listing(
            space.rest,
            self.title,
            list(self._rows.values()),
            self._selected,
            self._select,
            self._play,
            id="games",
        )
        if self._rows:
            yield Button(play, sentences.CONTINUE, self._play, id="continue", primary=True)
            yield Button(put_away, sentences.PUT_AWAY, self._ask, id="put away", help=sentences.PUT_AWAY_HELP)

    def _select(self, index: int) -> None:
        self._selected = index

    def _play(self) -> None:
        resume(self.app, list(self._rows)[self._selected])

    def _ask(self) -> None:
        text = sentences.PUT_AWAY_MEANS
        self.app.push(
            Dialog(
                self.app,
                sentences.PUT_AWAY_QUESTION,
                text,
                [Answer(sentences.KEEP_IT), Answer(sentences.PUT_AWAY, self._put_away)],
            )
        )

    def _put_away(self) -> None:
        path = list(self._rows)[self._selected]
        self.app.saves.put_away(path)
        del self._rows[path]
        self._selected = 0
        self._fill()
        if not self._rows:
            self.app.pop()
