"""The ways into the editor: on a level, on a path, or on work that was never saved."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.core.words import tr
from engine.formats.levels.reading import LevelFile, level_from_text
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.making.editor.drafts import DraftFile, KeptDraft, read_draft, waiting_drafts
from engine.scenes.making.editor.editor_scene import EditorScene
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.own_files import open_as_text
from engine.scenes.making.preview import describe
from engine.ui.app import App
from engine.ui.render.text_layout import shortened


def edit_level(app: App, file: LevelFile) -> None:
    """One that is not the player's own becomes a copy. One with no map to show is opened as text."""
    if not (file.game and file.draft):
        open_as_text(app, file)
    elif not offer_draft(app, file):
        _open(app, file.game, file)


def open_editor(app: App, path: Path) -> None:
    """Where there is no file yet, it starts one."""
    path = path.absolute()
    file = app.library.file(path)
    if file.draft:
        edit_level(app, file)
    elif os.path.lexists(path):
        text = f"{shortened(path.name, 60)}\n{shortened(describe(file.problems[0]), 300)}"
        answers = [
            Answer(tr("Open as text"), partial(open_as_text, app, file), icon="text"),
            Answer(tr("Cancel"), icon="no"),
        ]
        app.push(Dialog(app, tr("The editor cannot show it"), text, answers))
    else:
        answers = [Answer(str(game.title), partial(_open, app, game, None, path)) for game in app.games]
        text = tr("There is no {file} yet. Which game is it for?", file=shortened(path.name, 60))
        app.push(Dialog(app, tr("A new level"), text, [*answers, Answer(tr("Cancel"), icon="no")]))


def _open(app: App, game: Game, file: LevelFile | None, new_path: Path | None = None) -> None:
    app.push(EditorScene(app, LevelDocument(app, game, file, new_path)))


def offer_draft(app: App, of: LevelFile | None = None) -> bool:
    """The latest unsaved work that no editor has open, or the latest on one level. Whether there was any."""
    for path in waiting_drafts(app.folder):
        with suppress(OSError, ValueError):  # It is left alone, and tried again at the next start.
            spare, kept = DraftFile(path, app.writer), read_draft(path)
            if (of is None or kept.path == of.path) and not spare.is_in_use:
                _offer(app, spare, kept, of)
                return True
    return False


def _offer(app: App, spare: DraftFile, kept: KeptDraft, wanted: LevelFile | None) -> None:
    """Raises ValueError if the draft cannot be read."""
    read = level_from_text(kept.text, kept.path or kept.folder / "level.yaml", app.games)
    game, level = read.game, read.draft
    if game is None or level is None:
        raise ValueError(spare.path)

    def go_on() -> None:
        file = app.library.file(kept.path) if kept.path and os.path.lexists(kept.path) else None
        document = LevelDocument(app, game, file, None if file else kept.path)
        document.restore(level, kept, spare)
        app.push(EditorScene(app, document))

    def throw_away() -> None:
        spare.delete()
        if wanted:
            _open(app, wanted.game or game, wanted)

    def unless_taken(action: Callable[[], None]) -> None:
        if spare.claim():
            action()
        else:
            app.notices.show(tr("That work is open in another window now."))

    text = tr(
        "The game stopped before your changes to \u201c{name}\u201d were saved.",
        name=shortened(level.name, 60),
    )
    answers = [
        Answer(tr("Go on with them"), partial(unless_taken, go_on), icon="edit"),
        Answer(tr("Throw them away"), partial(unless_taken, throw_away), icon="delete"),
        Answer(tr("Later"), icon="wait"),
    ]
    app.push(Dialog(app, tr("Your work was kept"), text, answers))
