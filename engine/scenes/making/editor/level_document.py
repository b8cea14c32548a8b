"""A draft and its file: saving it, following the file, and never losing either."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from zlib import crc32

from engine.core.level import Fault, Level
from engine.core.words import Message, tr
from engine.formats.levels.reading import LevelFile, level_from_text
from engine.formats.levels.writing import level_text
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor.draft import Draft, blank_level
from engine.scenes.making.editor.drafts import DraftFile, KeptDraft, new_draft_path
from engine.scenes.making.own_files import as_copy, in_its_look, is_read_only, why_not_written, write_level
from engine.storage.folders import unused_path
from engine.ui.app import App
from engine.ui.render.text_layout import shortened

Then = Callable[[], object]


class LevelDocument:
    def __init__(self, app: App, game: Game, file: LevelFile | None, new_path: Path | None = None) -> None:
        """With no file it is a new level. That, or a copy of a shipped one, has no file until it is saved."""
        self._app, self.game, self._new_path = app, game, new_path
        level = blank_level(game, new_path.stem if new_path else tr("My level"))
        if file and file.game is game and file.draft:
            level = file.draft if app.library.is_own(file.path) else as_copy(in_its_look(file.draft, file))
        self._original = file.text if file else None  # For its comments and unknown keys.
        self._file = file if file and app.library.is_own(file.path) else None  # As last read or written.
        self._checksum = _checksum(self._file)  # Of the text that the draft grew from.
        self.draft = Draft(level, scenes_of(game).making, self._keep_draft)
        self._settled: Level | None = level  # What may be left behind without asking.
        self._noticed = self._file
        self._spare = DraftFile(new_draft_path(app.folder), app.writer)
        self.file_errors = self._find_file_errors()
        self.pack_file = app.library.pack_file(self.folder)
        self._question: Dialog | None = None

    @property
    def _path(self) -> Path | None:
        return self._file.path if self._file else self._new_path

    @property
    def folder(self) -> Path:
        return self._path.parent if self._path else self._app.library.own_folder

    @property
    def shown(self) -> Level:
        return self.pack_file.dressed(self.game, self.draft.level)

    @property
    def is_on_disk(self) -> bool:
        return self._file is not None and not self.is_unsaved and not self.file_errors

    @property
    def is_unsaved(self) -> bool:
        return self.draft.level != self._settled

    def _find_file_errors(self) -> list[Fault]:
        """Errors in how the file is written, such as a short row. The draft has its best guess for each."""
        file = self._file
        if not file or file.level or not file.draft:
            return []
        problems = level_from_text(file.text, file.path, self._app.games, check=False).problems
        mends = Message("Saving mends line {line}: {problem}")
        errors = (each for each in problems if not each.warning)
        return [
            Fault(mends(line=each.line, problem=each.message), each.tile, warning=True) for each in errors
        ]

    # The file may change under us.

    def _changed_file(self) -> LevelFile | None:
        if self._file is None or not self._file.path.exists():
            return None
        now = self._app.library.file(self._file.path)
        return None if now.text and _checksum(now) == self._checksum else now

    def _can_load(self, file: LevelFile) -> bool:
        return file.draft is not None and file.game is self.game

    def follow_pack(self) -> None:
        self.pack_file = self._app.library.pack_file(self.folder)

    def follow_file(self) -> None:
        self.follow_pack()
        if self._spare.error:
            reason = why_not_written(self._spare.path, self._spare.error)
            self._app.notices.report(
                tr("The game cannot keep a spare copy of your work: {reason}", reason=reason)
            )
        now = self._changed_file()
        if now is None or now is self._noticed:
            return
        self._noticed = now
        if self._can_load(now) and not self.is_unsaved:
            self._load(now)
        else:
            self._app.notices.show(
                tr("Another program has changed this level's file. Save will ask which to keep.")
            )

    def _load(self, file: LevelFile) -> None:
        self.draft.end_step()
        self.draft.change(file.draft or self.draft.level)
        self.draft.end_step()
        self._settle(file)
        self._app.notices.show(
            tr("The file has changed, and this is how it is now. Undo brings back what you had.")
        )

    def _settle(self, file: LevelFile) -> None:
        self._file, self._original, self._settled = file, file.text, self.draft.level
        self._checksum, self.file_errors = _checksum(file), self._find_file_errors()
        self._spare.delete()
        self.follow_pack()

    # The spare copy.

    def _keep_draft(self) -> None:
        if not self.is_unsaved:
            self._spare.delete()
            return
        path, folder, checksum, original = self._path, self.folder, self._checksum, self._original
        level = replace(self.draft.level, file=path or folder / "level.yaml")
        self._spare.keep(lambda: KeptDraft(path, folder, checksum, level_text(level, self.game, original)))

    def restore(self, level: Level, kept: KeptDraft, spare: DraftFile) -> None:
        """If the file has changed since the draft was kept, Save will ask which to keep."""
        self._spare, self._checksum, self._original = spare, kept.checksum, kept.text
        if self._file is None or self._changed_file():
            self._settled = None
        self.draft.change(level)
        self._keep_draft()

    def close(self) -> None:
        """Unsaved work is left only if nobody could be asked. It is offered at the next start."""
        if self.is_unsaved:
            self._spare.close()
        else:
            self._spare.delete()

    # Saving.

    def save(self, then: Then = lambda: None) -> None:
        """`then` is done only once the level is safely on the disk."""
        theirs = self._changed_file()
        if theirs is None:
            self._write(self._path or self._free_path(self.folder), self._original, then)
            return
        both = partial(self._write_beside, self.folder, self._original, then)
        mine = partial(self._write, theirs.path, theirs.text or self._original, then)
        answers = [
            Answer(tr("Keep both"), both, tr("Yours gets a new file."), icon="copy"),
            Answer(tr("Keep mine"), mine, icon="save"),
        ]
        if self._can_load(theirs):
            load = partial(self._load, theirs)
            answers.append(Answer(tr("Load the file"), load, tr("Undo brings yours back."), icon="folder"))
        answers.append(Answer(tr("Cancel"), icon="no"))
        text = tr(
            "Another program has changed {file} since you opened it.", file=shortened(theirs.path.name, 60)
        )
        self._app.push(Dialog(self._app, tr("The file has changed"), text, answers))

    def _free_path(self, folder: Path) -> Path:
        return unused_path(folder, self.draft.level.name, ".yaml")

    def _write_beside(self, folder: Path, original: str | None, then: Then) -> None:
        self._write(self._free_path(folder), original, then)

    def _write(self, path: Path, original: str | None, then: Then) -> None:
        app, own_folder = self._app, self._app.library.own_folder
        try:
            written = write_level(path, self.draft.level, self.game, original)
        except OSError as error:
            answers = [Answer(tr("Keep editing"), icon="edit")]
            is_protected = is_read_only(path)
            if is_protected or path.parent != own_folder:
                label = tr("Save a copy") if is_protected else tr("Save in my folder")
                copy = partial(
                    self._write_beside, path.parent if is_protected else own_folder, original, then
                )
                answers.insert(0, Answer(label, copy, icon="save"))
            text = f"{why_not_written(path, error)} {tr('Your work is still here.')}"
            app.push(Dialog(app, tr("The level was not saved"), text, answers))
            return
        self.draft.change(written)  # Its pictures may have been copied.
        self._settle(file := app.library.file(path))
        saved = tr("Saved as {file}.", file=path.name)
        app.notices.show(
            saved if file.level else f"{saved} {tr('It needs mending before it can be played.')}"
        )
        then()

    def ask_before(self, leaving: Then) -> None:
        if self._question in self._app.scenes:
            return

        def discard() -> None:
            self._settled = self.draft.level
            self._spare.delete()
            leaving()

        save = Answer(tr("Save"), partial(self.save, leaving), icon="save")
        answers = [
            save,
            Answer(tr("Throw them away"), discard, icon="delete"),
            Answer(tr("Keep editing"), icon="edit"),
        ]
        text = tr("\u201c{name}\u201d has unsaved changes.", name=shortened(self.draft.level.name, 60))
        self._question = Dialog(self._app, tr("Save your changes?"), text, answers)
        self._app.push(self._question)


def _checksum(file: LevelFile | None) -> int:
    return crc32(file.text.encode(errors="replace")) if file else 0
