"""One pack in the making: its levels in order, and all that can be done with them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from engine.core.level import Level
from engine.formats.levels.reading import LONGEST_PROSE, LevelFile
from engine.formats.pack_file import PROSE
from engine.game import Game
from engine.scenes import desktop
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.editor import toolbox
from engine.scenes.editor.opening import edit_level
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools import own_files
from engine.scenes.level_tools.look_form import LookForm, take_photo
from engine.scenes.level_tools.preview import Preview, describe, fault_color
from engine.scenes.level_tools.words_form import WordsForm
from engine.scenes.levels.add_level import AddLevelForm
from engine.scenes.levels.pack_edits import PackEdits, PackLook
from engine.scenes.levels.problem_list import ProblemsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, backing
from engine.ui.widgets.listing import Listing, ListRow

LEVELS = "levels"
LIST_WIDTH, HEAD_BUTTON_WIDTH, SUMMARY_HEIGHT = 440, 180, 76
INVITATION_SIZE, INVITATION_BUTTON_WIDTH = (680, 300), 300


def invitation(area: FRect, heading: str, text: str) -> tuple[FRect, list[Widget]]:
    """For a screen with nothing on it yet. The rect is for its one button."""
    box = centred(area.center, *INVITATION_SIZE)
    space = Space(inset(box, theme.PANEL_MARGIN), gap=theme.PADDING)
    button = centred(space.bottom(theme.TALL_CONTROL).center, INVITATION_BUTTON_WIDTH, theme.TALL_CONTROL)
    title = Label(space.top(theme.CONTROL), heading, theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
    return button, [backing(box), title, Label(space.rest, text, theme.LEAD, align=MIDDLE)]


class WorkshopScene(Scene):
    def __init__(self, app: App, folder: Path) -> None:
        super().__init__(app)
        self.edits = PackEdits(app, folder)
        self.pack = self.edits.pack
        self._index = 0
        self._seen: set[Path] = set()  # A secret map stays face down until it has been in the editor.
        self._preview = Preview()
        self.focus = LEVELS if self.pack.levels else "add"

    @property
    def file(self) -> LevelFile:
        return self.pack.levels[self._index]

    def enter(self) -> None:
        self.poll()
        super().enter()

    def poll(self) -> None:
        if self.pack.levels:
            self.app.library.file(self.file.path)  # It may have been saved from a text editor.
        if self.edits.pack is not self.pack:
            self.show(self.file.path if self.pack.levels else None)

    def show(self, path: Path | None) -> None:
        """Reads the pack afresh, and selects a level, or else whatever is now in its place."""
        self.pack = self.edits.pack
        paths = [file.path for file in self.pack.levels]
        self._index = paths.index(path) if path in paths else max(0, min(self._index, len(paths) - 1))
        self.refresh()

    def take_drop(self, paths: list[Path]) -> bool:
        return take_photo(self.app, PackLook(self.app, self.edits), paths)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        levels = self.pack.levels
        self.title = shortened(self.pack.name, 32)
        self.backdrop = (
            game_asset(self.file.game.id, "backdrop") if levels and self.file.game else "ui/backdrop"
        )
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT), gap=theme.PADDING)
        send = head.right(HEAD_BUTTON_WIDTH) if levels else None
        settings = head.right(HEAD_BUTTON_WIDTH)
        yield replace(title, rect=head.rest)
        if levels:
            yield from self._list(Space(space.left(LIST_WIDTH)))
            yield from self._details(space)
        else:
            text = (
                "A pack is a few levels that are played in order. Each can have a story, and your own photos."
            )
            add, widgets = invitation(space.rest, "Now for its first level", text)
            yield from widgets
            yield Button(add, "Add a level", self.add_level, id="add", primary=True)
            if self.edits.history.steps:
                yield self._undo_button(
                    centred(Space(space.rest).bottom(theme.CONTROL).center, *settings.size)
                )
        text = "Its name, and the look and photos of all its levels."
        yield Button(settings, "The whole pack", self._about_pack, id="pack", help=text)
        if send:
            text = "Makes one zip of the whole pack, and shows it in its folder."
            yield Button(send, "Send to a friend", self._share, id="share", help=text)
        yield back

    def _list(self, space: Space) -> Iterator[Widget]:
        add = space.bottom(theme.BUTTON)
        up, down, undo = columns(space.bottom(theme.SMALL_CONTROL), 3)
        rows = [_row(number, file) for number, file in enumerate(self.pack.levels, 1)]
        select = partial(setattr, self, "_index")
        yield Listing(space.rest, "Levels", rows, self._index, select, self._edit, id=LEVELS)
        if len(rows) > 1:
            yield Button(up, "Move up", partial(self._move, -1), id="up", help="It is played sooner.")
            yield Button(down, "Move down", partial(self._move, 1), id="down", help="It is played later.")
        if self.edits.history.steps:
            yield self._undo_button(undo)
        yield Button(add, "Add a level", self.add_level, id="add")

    def _undo_button(self, place: FRect) -> Button:
        text = f"Takes back {shortened(self.edits.history.steps[-1].words, 70)}."
        return Button(place, "Undo", self._undo, id="undo", shortcut=toolbox.UNDO, help=text)

    def _details(self, space: Space) -> Iterator[Widget]:
        file = self.file
        edit, play, more = columns(space.bottom(theme.BUTTON), 3)
        box = space.bottom(SUMMARY_HEIGHT)
        hidden = bool(file.game and scenes_of(file.game).secret_maps and file.path not in self._seen)
        yield Drawing(space.rest, "", partial(self._preview.draw, file=file, hidden=hidden))
        yield backing(box)
        text, color = self._summary(hidden)
        yield Label(inset(box, theme.MARGIN, theme.TIGHT), text, theme.BODY, color)
        label, text = "Edit" if file.draft else "Open as text", "This shows its map." if hidden else ""
        yield Button(edit, label, self._edit, id="edit", primary=True, help=text)
        if file.level:
            yield Button(
                play, "Play from here", self._play, id="play", help="As your friend will, story and all."
            )
        else:
            yield Button(
                play, "Problems", self._problems, id="problems", help="What is wrong, and how to mend it."
            )
        yield Button(
            more, "More", self._more, id="more", help="Rename, copy, delete, print, or open as text."
        )

    def _summary(self, hidden: bool) -> tuple[str, theme.Color]:
        level, problems = self.file.level, self.file.problems
        if hidden and level is None:
            return "This level needs mending.", theme.DANGER
        if problems and not hidden:
            return shortened(describe(problems[0]), 150), fault_color(problems[0])
        if self.pack.problems:
            problem = self.pack.problems[0]
            return shortened(f"{problem.path.name}: {describe(problem)}", 150), fault_color(problem)
        if words := level and (level.story or level.description):
            return shortened(" ".join(words.split()), 150), theme.TEXT
        return "It has no story yet. Edit it, and pick Name and story.", theme.MUTED

    # The pack.

    def _about_pack(self) -> None:
        app, edits = self.app, self.edits
        answers = [
            Answer("Name and description", self._describe),
            Answer(
                "Look and photos", lambda: app.push(LookForm(app, PackLook(app, edits))), "For every level."
            ),
            Answer("Open its folder", partial(own_files.open_folder, app, edits.folder)),
        ]
        if edits.file.path.is_file():
            answers.append(Answer("Open as text", partial(desktop.show, app, edits.file.path, as_text=True)))
        app.push(Dialog(app, "The whole pack", answers=[*answers, Answer("Close")]))

    def _describe(self) -> None:
        words, changes = {key: getattr(self.pack, key) for key in PROSE}, dict[str, str]()

        def done() -> None:
            self.edits.set("changing the pack's words", **changes)
            self.poll()

        self.app.push(WordsForm(self.app, "The pack", words, changes.__setitem__, done))

    def _share(self) -> None:
        own_files.share(self.app, self.pack)

    def _undo(self) -> None:
        before = {file.path for file in self.pack.levels}
        self.edits.history.undo()
        self.show(next((file.path for file in self.edits.pack.levels if file.path not in before), None))

    def add_level(self) -> None:
        taken = {file.name for file in self.pack.levels}
        name = next(
            name for number in count(len(self.pack.levels) + 1) if (name := f"Level {number}") not in taken
        )
        game = (self.pack.levels and self.file.game) or self.app.games[0]
        self.app.push(AddLevelForm(self.app, game, self.edits.file, name, self._add))

    def _add(self, game: Game, level: Level, edit: bool) -> None:
        if path := self.edits.add(game, level):
            self.focus = LEVELS
            self.show(path)
            if edit:
                self._edit()

    # The selected level.

    def _edit(self) -> None:
        self._seen.add(self.file.path)
        edit_level(self.app, self.app.library.file(self.file.path))

    def _play(self) -> None:
        if (file := self.file).game:
            self.app.push(scenes_of(file.game).start_level(self.app, file))

    def _problems(self) -> None:
        as_text = Answer("Open as text", partial(own_files.open_as_text, self.app, self.file), id="as text")
        self.app.push(ProblemsScene(self.app, self.file.path, lambda: [as_text]))

    def _move(self, by: int) -> None:
        if 0 <= self._index + by < len(self.pack.levels):
            self.edits.move(file := self.file, by)
            self.show(file.path)
            self.app.speech.say(f"{file.name} is number {self._index + 1}.")
        else:
            self.app.audio.play("ui/refuse")

    def _more(self) -> None:
        app, file, answers = self.app, self.file, []
        if file.game and file.level:
            page = partial(own_files.print_level, app, file.game, file.level)
            answers += [
                Answer("Rename", self._rename),
                Answer("Make a copy", self._copy),
                Answer("Print", page, "Makes a page to play on a table. It shows the map."),
            ]
            if file.problems:
                answers.append(Answer("Warnings", self._problems))
        text = "Opens its file in your text editor. Save it, and it shows here."
        answers += [
            Answer("Open as text", partial(own_files.open_as_text, app, file), text),
            Answer("Delete", self._delete, "Undo brings it back."),
        ]
        app.push(Dialog(app, shortened(file.name, 24), answers=[*answers, Answer("Close")]))

    def _rename(self) -> None:
        def accept(name: str) -> None:
            if not name:
                raise ValueError("Type a name, or cancel.")
            self.app.pop()
            self.edits.rename(self.file, name)
            self.poll()

        self.app.push(
            TextEntry(self.app, "Name", self.file.name, accept, LONGEST_PROSE["name"], suggested=True)
        )

    def _copy(self) -> None:
        if (file := self.file).game and file.draft:
            self.show(self.edits.add(file.game, own_files.as_copy(file.draft), file.text, after=file.path))

    def _delete(self) -> None:
        if self.edits.delete(file := self.file):
            self.app.notices.show(f"{shortened(file.name, 60)} is deleted. Undo brings it back.")
            self.show(None)


def _row(number: int, file: LevelFile) -> ListRow:
    name = f"{number}. {shortened(file.name, 28)}"
    if file.level is None or file.game is None:
        return ListRow(name, "Needs mending", "ui/warning")
    return ListRow(name, file.game.title)
