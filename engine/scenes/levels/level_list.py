"""Every level, broken ones too, and all that can be done with one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.core.level import Level
from engine.core.words import count
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.editor.editor_scene import EditorScene
from engine.scenes.editor.level_document import LevelDocument
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools import own_files
from engine.scenes.level_tools.generate import GenerateLevelDialog
from engine.scenes.level_tools.playtest import PlaytestScene
from engine.scenes.level_tools.preview import Preview, describe, fault_color
from engine.scenes.levels.problem_list import ProblemsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Listing, ListRow, Widget, backing

LEVELS = "levels"
LIST_WIDTH, FOLDER_BUTTON_WIDTH = 440, 200
SUMMARY_HEIGHT = 92


class LevelListScene(Scene):
    title = "Levels"

    def __init__(self, app: App, game: Game, path: Path | None = None) -> None:
        """`path` is the level to begin on, which may lie anywhere."""
        super().__init__(app)
        self.game, self._path, self._outside_path = game, path, path
        self._revealed: set[Path] = set()
        self._preview = Preview()
        self._files = self._read()
        self.focus = LEVELS

    def _read(self) -> list[LevelFile]:
        files = self.app.library.files(self.game)
        if self._outside_path and all(file.path != self._outside_path for file in files):
            outside = self.app.library.file(self._outside_path)
            if outside.game in (self.game, None):
                files.append(outside)
        return files

    def enter(self) -> None:
        self.poll()
        super().enter()

    def poll(self) -> None:
        if self._files and (now := self.app.library.file(self.file.path)) is not self.file:
            self.game, self._path = now.game or self.game, now.path  # Its author may have named another game.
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

    @property
    def is_face_down(self) -> bool:
        return self._is_secret and self.file.path not in self._revealed

    @property
    def _is_secret(self) -> bool:
        return scenes_of(self.game).secret_maps and self.file.draft is not None

    def show(self, path: Path, face_up: bool = False) -> None:
        self._path, self.focus = path, LEVELS
        if face_up:
            self._revealed.add(path)
        self.poll()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.backdrop = game_asset(self.game.id, "backdrop")
        space, frame = self.page(canvas)
        title, back = frame
        head = Space(title.rect)
        folder, text = (
            inset(head.right(FOLDER_BUTTON_WIDTH), 0, theme.TIGHT),
            "Any level file that you put there appears here.",
        )
        yield replace(title, rect=head.rest)
        yield Button(
            folder, "Open my folder", partial(own_files.open_folder, self.app), id="folder", help=text
        )
        yield back
        left = Space(space.left(LIST_WIDTH))
        titles = {game.id: game.title for game in self.app.games}
        yield Choice(
            left.top(theme.BUTTON),
            "Game",
            list(titles),
            self.game.id,
            self._switch,
            id="game",
            names=titles,
            bare=True,
        )
        new, generate = columns(left.bottom(theme.CONTROL), 2)
        rows = [self._row(file) for file in self._files]
        yield Listing(
            left.rest,
            "Levels",
            rows,
            self._index,
            self._select,
            self._open,
            id=LEVELS,
            row_height=theme.LIST_ROW,
        )
        if self._files:
            yield from self._details(space)
        yield Button(new, "New level", self._new, id="new", icon="ui/brush", help="Draw a level of your own.")
        yield Button(
            generate,
            "Surprise me",
            self._generate,
            id="generate",
            icon="ui/icon",
            help="The game draws a new level.",
        )

    def _row(self, file: LevelFile) -> ListRow:
        name = shortened(file.name, 36)
        if file.level is None:
            return ListRow(name, "Needs mending", "ui/warning")
        best, icon = scenes_of(self.game).best(self.app, file.level)
        return ListRow(name, best or ("Yours" if self.app.library.is_own(file.path) else ""), icon)

    def _details(self, space: Space) -> Iterator[Widget]:
        actions = self._actions()
        if self.file.level or self._is_secret:
            actions.append(
                Answer("More", self._more, "Print it, and see its map or its warnings.", id="more")
            )
        buttons = columns(space.bottom(theme.CONTROL), len(actions))
        box = space.bottom(SUMMARY_HEIGHT)
        yield Drawing(space.rest, "", partial(self._preview.draw, file=self.file, hidden=self.is_face_down))
        yield backing(box)
        text, color = self._summary()
        yield Label(inset(box, theme.MARGIN, theme.TIGHT), text, theme.BODY, color)
        for action, place in zip(actions, buttons, strict=True):
            yield Button(
                place,
                action.label,
                action.action,
                id=action.id,
                primary=action is actions[0],
                help=action.help,
            )

    def _summary(self) -> tuple[str, theme.Color]:
        level, problems = self.file.level, self.file.problems
        if problems and not self.is_face_down:
            more = f" And {count(len(problems) - 1, 'more problem')}." if len(problems) > 1 else ""
            return shortened(describe(problems[0]), 240) + more, fault_color(problems[0])
        if level is None:
            return f"This level has {count(len(problems), 'problem')}.", theme.DANGER
        size = (
            "It lies face down." if self.is_face_down else f"{level.grid.width} by {level.grid.height} tiles."
        )
        credit = f" By {shortened(level.author, 40)}." if level.author else ""
        return (shortened(level.description, 220) or size) + credit, theme.TEXT

    def announce_focus(self) -> None:
        super().announce_focus()
        if self.focus == LEVELS and self._files and self.file.level is None:
            self.app.speech.say(self._summary()[0])

    # What can be done with the selected level.

    def _actions(self) -> list[Answer]:
        app, game, level = self.app, self.game, self.file.level
        if level is None:
            return [self._problems("Problems"), *self._cures()]
        return [
            Answer("Play", lambda: app.go_home(scenes_of(game).new_game(app, self.file)), id="play"),
            *self._cures(),
            Answer(
                "Playtest",
                lambda: app.push(PlaytestScene(app, game, level)),
                "The computer finds out how hard it is.",
                id="playtest",
            ),
        ]

    def _cures(self) -> list[Answer]:
        file = self.app.library.file(self.file.path)
        copy = "" if self.app.library.is_own(file.path) else "a copy of "
        as_text = f"Opens {copy}the file in your text editor. Save it, and it shows here."
        cures = [self._spoiling("edit as text", "Edit as text", self._edit_as_text, as_text)]
        if file.draft and file.game:
            edit = partial(self._edit, file.game, file)
            cures.insert(0, self._spoiling("edit", "Edit", edit, f"Change {copy}this level in the editor."))
        return cures

    def _problems(self, label: str) -> Answer:
        def show() -> None:
            self._path = self.file.path
            self._revealed.add(self._path)
            self.app.push(ProblemsScene(self.app, self._path, self._cures))

        return self._spoiling("problems", label, show, "What is wrong, where, and how to mend it.")

    def _more(self) -> None:
        answers = []
        if self._is_secret:
            label = "Show map" if self.is_face_down else "Hide map"
            answers.append(Answer(label, self._turn_over, "Seeing the map spoils the level."))
        if level := self.file.level:
            page = partial(own_files.print_level, self.app, self.game, level)
            answers.append(self._spoiling("print", "Print", page, "Makes a page to play on a table."))
            if self.file.problems:
                answers.append(self._problems("Warnings"))
        self.app.push(Dialog(self.app, shortened(self.file.name, 24), answers=[*answers, Answer("Close")]))

    def _spoiling(self, id: str, label: str, action: Callable[[], object], help: str) -> Answer:
        """Something that shows the map, and so asks first if that lies face down."""
        if not self.is_face_down:
            return Answer(label, action, help, id=id)
        text = "Once you have seen it, you will know the way, and this level cannot surprise you."
        answers = [Answer("Keep it secret"), Answer("Show me", action)]
        return Answer(
            label, lambda: self.app.push(Dialog(self.app, "This shows the map", text, answers)), help, id=id
        )

    def _switch(self, game_id: str) -> None:
        self.game = next(game for game in self.app.games if game.id == game_id)
        self.poll()

    def _select(self, index: int) -> None:
        self._path = self._files[index].path

    def _open(self) -> None:
        self._actions()[0].action()

    def _turn_over(self) -> None:
        self._revealed ^= {self.file.path}

    def _new(self) -> None:
        self._edit(self.game, None)

    def _edit(self, game: Game, file: LevelFile | None) -> None:
        document = LevelDocument(self.app, game, file, on_save=partial(self.show, face_up=True))
        self.app.push(EditorScene(self.app, document))

    def _edit_as_text(self) -> None:
        if path := own_files.editable_copy(self.app, self.file):
            self.show(path, face_up=True)
            desktop.show(self.app, path, as_text=True)

    def _generate(self) -> None:
        def keep(level: Level) -> None:
            if path := own_files.keep_level(self.app, self.game, level):
                self.show(path)
                self.announce_focus()

        self.app.push(GenerateLevelDialog(self.app, self.game, keep))
