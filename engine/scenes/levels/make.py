"""Make levels: the player's own packs, and the way to start one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import count
from engine.formats.levels.reading import LONGEST_PROSE, LevelFile
from engine.formats.pack_file import PackFile
from engine.formats.packs import Contents, Pack
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.editor import toolbox
from engine.scenes.game_scenes import scenes_of
from engine.scenes.level_tools import own_files
from engine.scenes.level_tools.preview import Preview
from engine.scenes.levels.pack_edits import History, set_aside
from engine.scenes.levels.workshop import (
    HEAD_BUTTON_WIDTH,
    LIST_WIDTH,
    SUMMARY_HEIGHT,
    WorkshopScene,
    invitation,
)
from engine.storage.folders import unused_path
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, backing
from engine.ui.widgets.listing import Listing, ListRow

PACKS = "packs"
MOST_PREVIEWS = 4


class MakeLevelsScene(Scene):
    title = "Make levels"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.library.refresh()
        self._packs = self._read()
        self._path: Path | None = None
        self._history = History(app, app.library.own_folder)
        self._previews = [Preview() for _ in range(MOST_PREVIEWS)]

    def _read(self) -> dict[Pack, tuple[Path, ...]]:
        """Each pack apart from its levels, and where those are: there may be a thousand, so none is read."""
        library = self.app.library
        folders = {each.pack_file.path.parent: each for each in library.own_contents()}
        for path in sorted(library.own_folder.glob("[!.]*/pack.yaml")):
            folders.setdefault(path.parent, Contents(library.pack_file(path.parent)))
        return {each.pack(()): each.levels for each in folders.values()}

    @property
    def _pack(self) -> Pack:
        return list(self._packs)[self._index]

    @property
    def _index(self) -> int:
        return next((index for index, pack in enumerate(self._packs) if pack.path == self._path), 0)

    def enter(self) -> None:
        self.poll()
        super().enter()

    def poll(self) -> None:
        packs = self._read()
        if packs != self._packs:
            self._packs, self.focus = packs, self.focus if self._packs else PACKS
            self.refresh()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT), gap=theme.PADDING)
        folder, undo = head.right(HEAD_BUTTON_WIDTH), head.right(HEAD_BUTTON_WIDTH)
        yield replace(title, rect=head.rest)
        if self._packs:
            left = Space(space.left(LIST_WIDTH))
            start = left.bottom(theme.BUTTON)
            items = [
                ListRow(shortened(pack.name, 30), count(len(self._packs[pack]), "level"))
                for pack in self._packs
            ]
            yield Listing(left.rest, "Your packs", items, self._index, self._select, self._open, id=PACKS)
            yield from self._details(space, self._pack)
        else:
            text = (
                "Draw a few levels, tell a story, put someone's photo in it, and send it to them as one file."
            )
            start, widgets = invitation(space.rest, "An adventure of your own", text)
            yield from widgets
        yield Button(start, "Start a pack", self._ask_name, id="start", primary=not self._packs)
        if self._history.steps:
            text = f"Takes back {shortened(self._history.steps[-1].words, 70)}."
            yield Button(undo, "Undo", self._undo, id="undo", shortcut=toolbox.UNDO, help=text)
        text = "Any level, or folder of levels, that you put there appears here."
        yield Button(
            folder, "Open my folder", partial(own_files.open_folder, self.app), id="folder", help=text
        )
        yield back

    def _details(self, space: Space, pack: Pack) -> Iterator[Widget]:
        work, send, delete = columns(space.bottom(theme.BUTTON), 3)
        box = space.bottom(SUMMARY_HEIGHT)
        files = [self.app.library.file(path) for path in self._packs[pack][:MOST_PREVIEWS]]
        yield Drawing(space.rest, "", partial(self._paint_levels, files))
        yield backing(box)
        words = pack.description or ", ".join(file.name for file in files) or "It has no levels yet."
        credit = f" By {shortened(pack.author, 40)}." if pack.author else ""
        yield Label(inset(box, theme.MARGIN, theme.TIGHT), shortened(" ".join(words.split()), 130) + credit)
        yield Button(work, "Open", self._open, id="open", primary=True)
        if files:
            text = "Makes one zip of the whole pack, and shows it in its folder."
            yield Button(send, "Send to a friend", self._share, id="share", help=text)
        # A folder that holds other packs is more than the one that is shown.
        holds_more = any(pack.path in other.path.parents for other in self._packs)
        if self.app.library.own_folder in pack.path.parents and not holds_more:
            yield Button(
                delete, "Delete", partial(self._delete, pack), id="delete", help="Undo brings it back."
            )

    def _paint_levels(self, files: list[LevelFile], canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.NIGHT)
        halves = rows(inset(rect, theme.GAP), 2, theme.GAP)
        places = [place for half in halves for place in columns(half, 2, theme.GAP)]
        places = [rect] if len(files) == 1 else places
        for preview, file, place in zip(self._previews, files, places, strict=False):
            preview.draw(canvas, place, file, hidden=bool(file.game and scenes_of(file.game).secret_maps))

    def _select(self, index: int) -> None:
        self._path = list(self._packs)[index].path

    def _open(self) -> None:
        self._select(self._index)
        self.app.push(WorkshopScene(self.app, self._pack.path))

    def _share(self) -> None:
        own_files.share(self.app, self.app.library.pack(self._pack.path))

    def _ask_name(self) -> None:
        longest = LONGEST_PROSE["name"]
        self.app.push(
            TextEntry(self.app, "What is it called?", "My adventure", self._start, longest, suggested=True)
        )

    def _start(self, name: str) -> None:
        if not name:
            raise ValueError("Type a name, or cancel.")
        app = self.app
        folder = unused_path(app.library.own_folder, name, "")
        file = PackFile(folder / "pack.yaml", name)
        app.pop()
        if own_files.attempt(
            app, "The pack was not started", folder, partial(own_files.write_pack_file, app, file)
        ):
            self._path = folder
            app.push(WorkshopScene(app, folder))

    def _delete(self, pack: Pack) -> None:
        if self._history.do(f"deleting {pack.name}", partial(set_aside, self.app, pack.path)):
            self.app.notices.show(f"{shortened(pack.name, 60)} is deleted. Undo brings it back.")
            self._path, self.focus = pack.path, "undo"
            self.poll()

    def _undo(self) -> None:
        self._history.undo()
        self.poll()
