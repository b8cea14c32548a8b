"""A draft and its file: saving it, following the file, and never losing either."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from engine.core.level import Fault, Level
from engine.formats.levels.faults import find_faults
from engine.formats.levels.reading import LONGEST_PROSE, LevelFile
from engine.formats.levels.writing import level_text
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.editor.draft import Draft, blank_level
from engine.scenes.level_tools.own_files import why_not_written
from engine.storage import atomic
from engine.storage.folders import unused_path
from engine.ui.app import App
from engine.ui.render.text_layout import shortened

Then = Callable[[], object]


class LevelDocument:
    def __init__(
        self, app: App, game: Game, file: LevelFile | None, on_save: Callable[[Path], object]
    ) -> None:
        """With no file it is a new level. A shipped one becomes a copy, which has no file until it is saved."""
        self._app, self.game, self._on_save = app, game, on_save
        level = file.draft if file and file.draft else blank_level(game, self._free_name("My level"))
        self._original = file.text if file else None  # For its comments and unknown keys.
        self._file = file if file and app.library.is_own(file.path) else None  # As last read or written.
        if file and not self._file:
            level = replace(level, name=self._free_name(_marked(level, "copy").name))
        self.draft = Draft(level)
        self._settled = level  # What may be left behind without asking.
        self._noticed = self._file
        self.file_errors = self._find_file_errors()
        self._question: Dialog | None = None

    @property
    def is_on_disk(self) -> bool:
        return self._file is not None and not self.is_unsaved and not self.file_errors

    @property
    def is_unsaved(self) -> bool:
        return self.draft.level != self._settled

    def _free_name(self, name: str) -> str:
        taken = {file.name for file in self._app.library.files(self.game)}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _find_file_errors(self) -> list[Fault]:
        """Errors in how the file is written, such as a short row. The draft has its best guess for each."""
        file = self._file
        if not file or file.level or not file.draft:
            return []
        in_map = {fault.message for fault in find_faults(file.draft, self.game)}
        errors = (each for each in file.problems if not each.warning and each.message not in in_map)
        return [Fault(f"Saving mends line {each.line}: {each.message}", each.tile, True) for each in errors]

    # The file may change under us.

    def _changed_file(self) -> LevelFile | None:
        if self._file is None or not self._file.path.exists():
            return None
        now = self._app.library.file(self._file.path)
        return None if now is self._file or (now.text and now.text == self._file.text) else now

    def _can_load(self, file: LevelFile) -> bool:
        return file.draft is not None and file.game is self.game

    def follow_file(self) -> None:
        now = self._changed_file()
        if now is None or now is self._noticed:
            return
        self._noticed = now
        if self._can_load(now) and not self.is_unsaved:
            self._load(now)
        else:
            self._app.notices.show(
                "Another program has changed this level's file. Save will ask which to keep."
            )

    def _load(self, file: LevelFile) -> None:
        self.draft.end_step()
        self.draft.change(file.draft or self.draft.level)
        self.draft.end_step()
        self._settle(file)
        self._app.notices.show(
            "The file has changed, and this is how it is now. Undo brings back what you had."
        )

    def _settle(self, file: LevelFile) -> None:
        self._file, self._original, self._settled = file, file.text, self.draft.level
        self.file_errors = self._find_file_errors()

    # Saving.

    def save(self, then: Then = lambda: None) -> None:
        """`then` is done only once the level is safely on the disk."""
        theirs = self._changed_file()
        if theirs is None:
            self._write(self._file.path if self._file else None, self._original, then)
            return
        answers = [
            Answer("Keep both", partial(self._write, None, self._original, then), "Yours gets a new file."),
            Answer("Keep mine", partial(self._write, theirs.path, theirs.text or self._original, then)),
        ]
        if self._can_load(theirs):
            answers.append(Answer("Load the file", partial(self._load, theirs), "Undo brings yours back."))
        answers.append(Answer("Cancel"))
        text = f"Another program has changed {shortened(theirs.path.name, 60)} since you opened it."
        self._app.push(Dialog(self._app, "The file has changed", text, answers))

    def _write(self, path: Path | None, original: str | None, then: Then) -> None:
        """With no path, to a new file in the player's folder."""
        app, level = self._app, self.draft.level
        path = path or unused_path(app.library.own_folder, level.name, ".yaml")
        try:
            atomic.write_text(path.resolve(), level_text(level, self.game, original))
        except OSError as error:
            answers = [Answer("Keep editing")]
            if path.parent != app.library.own_folder:
                answers.insert(0, Answer("Save in my folder", partial(self._write, None, original, then)))
            text = f"{why_not_written(path, error)} Your work is still here."
            app.push(Dialog(app, "The level was not saved", text, answers))
            return
        self._settle(file := app.library.file(path))
        self._on_save(path)
        warning = "" if file.level else " It needs mending before it can be played."
        app.notices.show(f"Saved as {path.name}.{warning}")
        then()

    def ask_before(self, leaving: Then) -> None:
        if self._question in self._app.scenes:
            return

        def discard() -> None:
            self._settled = self.draft.level
            leaving()

        answers = [
            Answer("Save", partial(self.save, leaving)),
            Answer("Throw them away", discard),
            Answer("Keep editing"),
        ]
        text = f"\u201c{shortened(self.draft.level.name, 60)}\u201d has changes that are not saved."
        self._question = Dialog(self._app, "Save your changes?", text, answers)
        self._app.push(self._question)

    def rescue(self) -> None:
        """For when the editor must go and nobody can be asked."""
        if not self.is_unsaved:
            return
        level = _marked(self.draft.level, "rescued")
        path = unused_path(self._app.library.own_folder, level.name, ".yaml")
        try:
            atomic.write_text(path, level_text(level, self.game, self._original))
        except OSError as error:
            self._app.notices.report(f"Your unsaved level could not be kept: {why_not_written(path, error)}")
        else:
            self._app.notices.show(
                f"Your unsaved level is kept under Levels, as {shortened(level.name, 60)}."
            )


def _marked(level: Level, mark: str) -> Level:
    return replace(level, name=f"{level.name[: LONGEST_PROSE['name'] - 20]} ({mark})")
