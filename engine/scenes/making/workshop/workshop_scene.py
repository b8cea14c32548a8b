"""Make levels. One pack at a time: its levels in order, and all that can be done with them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from engine.core.level import Level
from engine.core.words import Message, tr
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making import own_files
from engine.scenes.making.editor import toolbox
from engine.scenes.making.editor.opening import edit_level
from engine.scenes.making.pack_edits import PackEdits, Undo, set_aside
from engine.scenes.making.preview import Preview, describe, fault_color
from engine.scenes.making.workshop import own_packs
from engine.scenes.making.workshop.add_level import AddLevelForm
from engine.scenes.making.workshop.pack_page import pack_form, pack_looks
from engine.scenes.making.workshop.problem_list import ProblemsScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Card, Drawing, Label, Widget, draw_rule, framed, heading
from engine.ui.widgets.listing import Listing, ListRow

LEVELS = "levels"
DELETED = Message("{name} is deleted. Undo brings it back.")
LIST_WIDTH, HEAD_BUTTON_WIDTH, SUMMARY_HEIGHT = 420, 184, 100
UNDO_WIDTH = 170
PRINT_WIDTH = 120
CARD_WIDTH, CARD_HEIGHT, INVITATION_HEIGHT = 500, 340, 116


class WorkshopScene(Scene):
    has_fireflies = False

    def __init__(self, app: App, folder: Path | None = None) -> None:
        """With no folder, it opens the pack that was worked on last."""
        super().__init__(app)
        self._seen: set[Path] = set()  # A secret map stays face down until it has been in the editor.
        self._preview = Preview()
        app.library.refresh()
        self._load(folder or own_packs.latest(app))

    def _load(self, folder: Path) -> None:
        self.edits = PackEdits(self.app, folder)
        self.pack, self._index = self.edits.pack, 0
        self._has_packs = bool(own_packs.folders(self.app))
        self.focus = LEVELS

    def _open(self, folder: Path) -> None:
        self._load(folder)
        self.refresh()
        super().enter()

    @property
    def _is_pack(self) -> bool:
        """The player's folder counts as one only while loose levels lie in it."""
        return bool(self.pack.levels) or self.edits.folder != self.app.library.own_folder

    @property
    def file(self) -> LevelFile:
        return self.pack.levels[self._index]

    def enter(self) -> None:
        self.poll()
        super().enter()

    def poll(self) -> None:
        if not self._is_pack and self._has_packs != bool(own_packs.folders(self.app)):
            self._open(own_packs.latest(self.app))  # One was put in the player's folder.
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
        return self._is_pack and pack_looks(self.app, self.edits).take_photo(paths)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        game = self.file.game if self.pack.levels else None
        self.title = shortened(self.pack.name, 32) if self._is_pack else tr("Make levels")
        self.backdrop = game_asset(game.id, "backdrop") if game else "ui/backdrop"
        self.brightness = 1 if game else 0.4
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT), gap=theme.GAP)
        buttons = [
            each.button(head.right(PRINT_WIDTH if each.id == "print pack" else HEAD_BUTTON_WIDTH))
            for each in self._for_the_pack()
        ]
        yield replace(title, rect=head.rest)
        yield framed(space)
        if self.pack.levels:
            yield from self._list(Space(space.left(LIST_WIDTH), theme.GAP))
            yield from self._details(Space(space.rest, theme.GAP))
        else:
            yield from self._invitation(space)
        yield from (*reversed(buttons), back)

    def _for_the_pack(self) -> Iterator[Answer]:
        """From the right."""
        if self._has_packs:
            pick = partial(own_packs.pick, self.app, self.edits.folder, self._open, self._delete_pack)
            yield Answer(tr("My packs"), pick, tr("Open another pack, or start a new one."), id="packs")
        else:
            yield own_packs.my_folder(self.app)
        if self.pack.levels:
            share = partial(own_files.share, self.app, self.pack)
            yield Answer(tr("Send to a friend"), share, tr("Put the whole pack in one file."), id="share")
            text = tr("Boards, pieces and cards for the whole pack. It shows every map.")
            yield Answer(
                tr("Print"), partial(own_files.print_pack, self.app, self.pack), text, id="print pack"
            )
        if self._is_pack:
            text = tr("The pack's name, and a place and photos for all its levels.")
            yield Answer(
                tr("Name and look"), lambda: self.app.push(pack_form(self.app, self.edits)), text, id="pack"
            )

    def _invitation(self, space: Space) -> Iterator[Widget]:
        words, games = Space(inset(space.top(INVITATION_HEIGHT), 0, theme.GAP), theme.GAP), self.app.games
        text = tr("Pick a game for your first level")
        yield Label(words.top(theme.CONTROL), text, theme.DIALOG_TITLE, align=MIDDLE)
        yield Drawing(centred(words.top(theme.GAP).center, CARD_WIDTH, theme.GAP), "", draw_rule)
        text = tr("Draw a few levels, tell a story, put in someone's photo, and send it to them as one file.")
        yield Label(words.rest, text, theme.LEAD, align=MIDDLE)
        width = min(space.rest.width, CARD_WIDTH * len(games))
        row = centred(space.top(CARD_HEIGHT).center, width, CARD_HEIGHT)
        for game, place in zip(games, columns(row, len(games), theme.PANEL_MARGIN), strict=True):
            art = game_asset(game.id, "card")
            yield Card(place, str(game.title), partial(self._begin, game), art, str(game.tagline), id=game.id)
        if self.edits.steps:
            yield self._undo_button(centred(space.rest.center, HEAD_BUTTON_WIDTH, theme.LIST_ROW))

    def _list(self, space: Space) -> Iterator[Widget]:
        add = space.bottom(theme.BUTTON)
        has_tools = len(self.pack.levels) > 1 or self.edits.steps
        tools = space.bottom(theme.SMALL_CONTROL) if has_tools else FRect()
        row = Space(tools.copy(), theme.GAP)
        undo = row.right(UNDO_WIDTH)
        up, down = columns(row.rest, 2, theme.GAP)
        rows = [_row(number, file) for number, file in enumerate(self.pack.levels, 1)]
        select = partial(setattr, self, "_index")
        yield Listing(space.rest, tr("Levels"), rows, self._index, select, self._edit, id=LEVELS)
        if len(rows) > 1:
            yield Button(up, tr("Move up"), partial(self._move, -1), id="up", help=tr("Play it sooner."))
            yield Button(down, tr("Move down"), partial(self._move, 1), id="down", help=tr("Play it later."))
        if self.edits.steps:
            yield self._undo_button(undo if len(rows) > 1 else tools)
        game = self.file.game or self.app.games[0]
        yield Button(add, tr("Add a level"), partial(self._add_level, game), id="add")

    def _undo_button(self, place: FRect) -> Button:
        label, _ = self.edits.steps[-1]
        text = tr("Take back: {change}.", change=shortened(label, 70))
        return Button(place, tr("Undo"), self._undo, id="undo", shortcut=toolbox.UNDO, help=text)

    def _details(self, space: Space) -> Iterator[Widget]:
        file = self.file
        edit, play, more = columns(space.bottom(theme.BUTTON), 3)
        box = Space(space.bottom(SUMMARY_HEIGHT), 0)
        hidden = bool(file.game and scenes_of(file.game).secret_maps and file.path not in self._seen)
        yield Drawing(space.rest, "", partial(self._preview.draw, file=file, hidden=hidden))
        yield heading(box.top(theme.HEADING_ROW), shortened(file.name, 40))
        text, color = self._summary(hidden)
        yield Label(inset(box.rest, theme.TIGHT, 0), text, theme.BODY, color, down=TOP)
        label = tr("Edit") if file.draft else tr("Open as text")
        text = tr("This shows its map.") if hidden else ""
        yield Button(edit, label, self._edit, id="edit", primary=True, help=text)
        if file.level:
            text = tr("See it as your friend will, story and all.")
            yield Button(play, tr("Play from here"), self._play, id="play", help=text)
        else:
            text = tr("What is wrong, and how to mend it.")
            yield Button(play, tr("Problems"), self._problems, id="problems", help=text)
        text = tr("Rename, copy, delete, print, or open as text.")
        yield Button(more, tr("Manage"), self._manage, id="manage", help=text)

    def _summary(self, hidden: bool) -> tuple[str, theme.Color]:
        level, problems = self.file.level, self.file.problems
        if hidden and level is None:
            return tr("This level needs mending."), theme.DANGER
        if problems and not hidden:
            return shortened(describe(problems[0]), 150), fault_color(problems[0])
        if self.pack.problems:
            problem = self.pack.problems[0]
            return shortened(f"{problem.path.name}: {describe(problem)}", 150), fault_color(problem)
        if words := level and (level.story or level.blurb):
            return shortened(" ".join(words.split()), 150), theme.TEXT
        return tr("It has no story yet. You can write one in the editor."), theme.MUTED

    # The pack.

    def _delete_pack(self, folder: Path) -> None:
        app, edits = self.app, PackEdits(self.app, folder)
        name = app.library.pack_file(folder).name or folder.name

        def delete() -> Undo:
            bring_back = set_aside(app, folder)

            def undo() -> None:
                bring_back()
                self._load(folder)

            return undo

        if edits.do(tr("Deleting {name}", name=name), delete):
            if folder == self.edits.folder:
                self._load(own_packs.latest(app))
            self._has_packs = bool(own_packs.folders(app))
            self.edits.steps += edits.steps
            app.notices.show(DELETED(name=shortened(name, 60)))
            self.refresh()

    def _undo(self) -> None:
        before = {file.path for file in self.pack.levels}
        self.edits.undo()
        self.show(next((file.path for file in self.edits.pack.levels if file.path not in before), None))

    def _begin(self, game: Game) -> None:
        def in_new_pack(folder: Path) -> None:
            self._load(folder)
            self._add_level(game)

        if self._is_pack:
            self._add_level(game)
        else:
            own_packs.start(self.app, in_new_pack)

    def _add_level(self, game: Game) -> None:
        taken = {file.name for file in self.pack.levels}
        names = (tr("Level {number}", number=number) for number in count(len(self.pack.levels) + 1))
        name = next(name for name in names if name not in taken)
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
        as_text = Answer(
            tr("Open as text"),
            partial(own_files.open_as_text, self.app, self.file),
            id="as text",
            icon="text",
        )
        self.app.push(ProblemsScene(self.app, self.file.path, lambda: [as_text]))

    def _move(self, by: int) -> None:
        if 0 <= self._index + by < len(self.pack.levels):
            self.edits.move(file := self.file, by)
            self.show(file.path)
            self.app.speech.say(tr("{name} is number {number}.", name=file.name, number=self._index + 1))
        else:
            self.app.audio.play("ui/refuse")

    def _manage(self) -> None:
        app, file, answers = self.app, self.file, []
        if file.game and file.level:
            page = partial(own_files.print_level, app, file.game, file.level)
            answers += [
                Answer(tr("Rename"), self._rename, icon="edit"),
                Answer(tr("Make a copy"), self._copy, icon="copy"),
                Answer(
                    tr("Print"), page, tr("Make a page to play on a table. It shows the map."), icon="print"
                ),
            ]
            if file.problems:
                answers.append(Answer(tr("Warnings"), self._problems, icon="warning"))
        text = tr("Open its file in your text editor. What you save there shows up here.")
        answers += [
            Answer(tr("Open as text"), partial(own_files.open_as_text, app, file), text, icon="text"),
            Answer(tr("Delete"), self._delete, tr("Undo brings it back."), icon="delete"),
        ]
        app.push(Dialog(app, shortened(file.name, 24), answers=answers, is_menu=True))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self.edits.rename(self.file, name)
            self.poll()

        own_packs.ask_name(self.app, tr("Name"), (self.file.draft or self.file).name, rename)

    def _copy(self) -> None:
        if (file := self.file).game and file.draft:
            self.show(self.edits.add(file.game, own_files.as_copy(file.draft), file.text, after=file.path))

    def _delete(self) -> None:
        if self.edits.delete(file := self.file):
            self.app.notices.show(DELETED(name=shortened(file.name, 60)))
            self.show(None)


def _row(number: int, file: LevelFile) -> ListRow:
    name = tr("{number}. {name}", number=number, name=shortened(file.name, 22))
    if file.level is None or file.game is None:
        return ListRow(name, tr("Needs mending"), "ui/warning")
    return ListRow(name, str(file.game.title), "ui/warning" if file.problems else "")
