"""The player's own packs: which to open first, picking another, and starting one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.words import tr, tr_n
from engine.formats.levels.presentation import LONGEST_PROSE
from engine.formats.packs import Contents
from engine.scenes.dialogs.dialog import Answer
from engine.scenes.dialogs.picker import Picker
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.making import own_files
from engine.scenes.making.pack_edits import PackEdits
from engine.storage.folders import stamp, unused_path
from engine.ui.app import App
from engine.ui.render.text_layout import shortened
from engine.ui.widgets.listing import ListRow

MOST_READ_UNASKED = 120  # Opening a pack reads all its levels.

Take = Callable[[Path], object]


def folders(app: App) -> dict[Path, Contents]:
    """There may be a thousand levels in them, so none is read."""
    library = app.library
    found = {each.folder: each for each in library.own_contents()}
    for path in sorted(library.own_folder.glob("[!.]*/pack.yaml")):
        found.setdefault(path.parent, Contents(library.pack_file(path.parent)))
    return found


def latest(app: App) -> Path:
    """The one that was worked on last. With none, the player's empty folder."""

    short = (folder for folder, each in folders(app).items() if len(each.levels) <= MOST_READ_UNASKED)
    return max(short, key=lambda folder: stamp(folder).modified, default=app.library.own_folder)


def my_folder(app: App) -> Answer:
    text = tr("Any level, or folder of levels, that you put there shows up here.")
    return Answer(tr("Open my folder"), partial(own_files.open_folder, app), text, id="folder")


def pick(app: App, shown: Path, take: Take, delete: Take) -> None:
    packs = folders(app)
    paths = list(packs)

    def others(row: int) -> list[Answer]:
        answers = [
            Answer(tr("Start a pack"), partial(start, app, take), id="start", icon="add"),
            my_folder(app),
        ]
        # A folder that holds other packs is more than the one that is listed.
        holds_more = any(paths[row] in other.parents for other in paths)
        if app.library.own_folder in paths[row].parents and not holds_more:
            remove, text = partial(delete, paths[row]), tr("Undo brings it back.")
            answers.append(Answer(tr("Delete"), remove, text, id="delete", icon="delete"))
        return answers

    rows = [
        ListRow(shortened(each.pack(()).name, 40), tr_n("{count} level", "{count} levels", len(each.levels)))
        for each in packs.values()
    ]
    now = paths.index(shown) if shown in packs else 0
    if rows:
        app.push(Picker(app, tr("My packs"), rows, now, lambda row: take(paths[row]), others=others))


def start(app: App, take: Take) -> None:
    def create(name: str) -> None:
        folder = unused_path(app.library.own_folder, name, "")
        if PackEdits(app, folder).set(name=name):
            take(folder)

    ask_name(app, tr("What is your adventure called?"), tr("My adventure"), create)


def ask_name(app: App, title: str, suggestion: str, take: Callable[[str], object]) -> None:
    def accept(name: str) -> None:
        if not name:
            raise ValueError(tr("It needs a name."))
        app.pop()
        take(name)

    app.push(TextEntry(app, title, suggestion, accept, LONGEST_PROSE["name"], suggested=True))
