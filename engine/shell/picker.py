"""Every level, broken ones too, and all that can be done with one."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from pygame import FRect

from engine.core.game import Game
from engine.core.words import count
from engine.files.home import unused_path
from engine.files.levels import LevelFile
from engine.files.store import cannot_save
from engine.shell import desktop
from engine.shell.dialogs import Dialog
from engine.shell.preview import Preview, describe
from engine.ui import theme
from engine.ui.app import App
from engine.ui.canvas import TOP, Canvas
from engine.ui.layout import Space, columns
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Listing, Row, Widget


class Picker(Scene):
    title = "Levels"

    def __init__(self, app: App, game: Game, path: Path | None = None) -> None:
        """`path` is the level to begin on, which may lie anywhere."""
        super().__init__(app)
        self.game, self._path, self._visitor = game, path, path
        self._revealed: set[Path] = set()
        self._preview = Preview()
        self._files = self._read()
        self.focus = "Levels"

    def _read(self) -> list[LevelFile]:
        files = self.app.shelf.files(self.game)
        if self._visitor and all(file.path != self._visitor for file in files):
            visitor = self.app.shelf.file(self._visitor)
            files += [visitor] * (visitor.game in (self.game, None))
        return files

    def enter(self) -> None:
        self.poll()
        super().enter()

    def poll(self) -> None:
        files = self._read()
        if list(map(id, files)) != list(map(id, self._files)):
            self._files = files
            self.refresh()

    @property
    def _index(self) -> int:
        return next((index for index, file in enumerate(self._files) if file.path == self._path), 0)

    @property
    def file(self) -> LevelFile:
        return self._files[self._index]

    def show(self, path: Path) -> None:
        self._path, self.focus = path, "Levels"
        self.poll()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.backdrop = f"{self.game.id}/backdrop"
        space, frame = self.page(canvas)
        yield from frame
        left = Space(space.left(440))
        titles = [game.title for game in self.app.games]
        yield Choice(left.top(48), "Game", titles, self.game.title, self._switch, bare=True)
        folder = left.bottom(46)
        items = [self._row(file) for file in self._files]
        yield Listing(
            left.rest,
            "Levels",
            items,
            self._index,
            self._select,
            self._play,
            help=self._summary(),
            row_height=41,
        )
        yield Button(
            folder,
            "Open my folder",
            self._open_folder,
            help="Any level file that you put there appears here.",
        )
        if self._files:
            yield from self._details(canvas, space)

    def _row(self, file: LevelFile) -> Row:
        name = file.name if len(file.name) < 40 else file.name[:38] + "\u2026"
        if file.level is None:
            return Row(name, "Needs mending", "ui/warning")
        best, icon = self.game.screens().best(self.app, file.level)
        return Row(name, best or ("Yours" if self.app.shelf.is_own(file.path) else ""), icon)

    @property
    def _hidden(self) -> bool:
        secret = self.game.screens().PRESENTATION.secret_maps
        return secret and self.file.level is not None and self.file.path not in self._revealed

    def _summary(self) -> str:
        if not self._files:
            return ""
        errors = [problem for problem in self.file.problems if not problem.warning]
        return describe(errors[0]) if errors else ""

    def _details(self, canvas: Canvas, space: Space) -> Iterator[Widget]:
        file, hidden = self.file, self._hidden
        actions = self._actions()
        buttons = columns(space.bottom(46), len(actions))
        problems = () if hidden else file.problems
        words = space.bottom(170 if problems else 76)

        def paint(canvas: Canvas, rect: FRect) -> None:
            self._preview.draw(canvas, rect, file, hidden)

        yield Drawing(space.rest, "", paint)
        if problems:
            lines = [describe(problem) for problem in problems[:3]]
            if problems[0].source.strip():
                lines.insert(1, f"      {problems[0].source.strip()[:70]}")
            if len(problems) > 3:
                lines.append(f"And {count(len(problems) - 3, 'more problem')}.")
            color = theme.AMBER if file.level else theme.DANGER
            yield Label(words, "\n".join(lines), theme.Style(17), color, down=TOP)
        elif file.level:
            credit = f" By {file.level.author}." if file.level.author else ""
            yield Label(words, file.level.description[:260] + credit, down=TOP)
        for (label, action, text), place in zip(actions, buttons, strict=True):
            yield Button(
                place,
                label,
                action,
                primary=action == self._play,
                help=text,
                name="map" * (action == self._turn_over),
            )

    def _actions(self) -> list[tuple[str, Callable[[], object], str]]:
        actions: list[tuple[str, Callable[[], object], str]] = [
            ("Play" if self.file.level else "Problems", self._play, ""),
            (
                "Edit as text",
                self._edit_as_text,
                "Opens the file in your text editor. Save it, and the change shows here.",
            ),
        ]
        if self.game.screens().PRESENTATION.secret_maps and self.file.level:
            actions.append(
                (
                    "Show map" if self._hidden else "Hide map",
                    self._turn_over,
                    "Seeing the map spoils the level.",
                )
            )
        return actions

    def _switch(self, title: str) -> None:
        self.game = next(game for game in self.app.games if game.title == title)
        self.poll()

    def _select(self, index: int) -> None:
        self._path = self._files[index].path

    def _turn_over(self) -> None:
        self._revealed ^= {self.file.path}

    def _play(self) -> None:
        if self.file.level:
            self.app.go_home(self.game.screens().set_up(self.app, self.game, self.file))
        else:
            text = "\n".join(describe(problem) for problem in self.file.problems[:8])
            self.app.push(Dialog(self.app, "This level needs mending", text))

    def _edit_as_text(self) -> None:
        file, shelf = self.file, self.app.shelf
        path = file.path
        if not shelf.is_own(path):
            path = unused_path(shelf.own_folder, file.name, ".yaml")
            try:
                shelf.own_folder.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.path, path)
            except OSError as error:
                self.app.push(
                    Dialog(self.app, "No copy was made", cannot_save("a copy to edit", path, error))
                )
                return
        self._revealed.add(path)
        self.show(path)
        desktop.show(self.app, path, as_text=True)

    def _open_folder(self) -> None:
        folder = self.app.shelf.own_folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self.app.push(Dialog(self.app, "There is no folder", cannot_save("levels", folder, error)))
            return
        desktop.show(self.app, folder)
