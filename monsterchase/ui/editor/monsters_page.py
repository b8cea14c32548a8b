"""Giving a monster its name, its photo and its way of moving."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.chance import FACES
from engine.core.grid import FLOOR
from engine.core.words import Message, tr
from engine.scenes.dialogs.fields import choice, number, switch
from engine.scenes.dialogs.form import Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.making.editor.level_document import LevelDocument
from engine.scenes.making.editor.map_page import level_looks
from engine.scenes.making.map_picture import draw_badge, portraits
from engine.scenes.making.photos.looks import Looks, without
from engine.ui import theme
from engine.ui.board.die import draw_face
from engine.ui.layout import Space, centred, columns, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, Drawing, Label, Widget, picture
from monsterchase.rules.monsters import BY_LETTER, KINDS, MonsterKind, Way
from monsterchase.rules.own_monsters import MOST_STEPS, OWN_MONSTERS, RULES, Row, kind_of
from monsterchase.rules.tiles import MONSTERS
from monsterchase.ui.board import looks
from monsterchase.ui.board.rule_plate import WAYS

LONGEST_NAME = 30
PORTRAIT = 150
SWITCHES = {
    "climbs": Message("Climbs over anything"),
    "floats": Message("Cannot sink"),
    "ignores_hearts": Message("Ignores hearts"),
}


class MonstersPage(Page):
    """It shows one of the level's own monsters at a time."""

    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form)
        self._document, self._draft = document, document.draft
        self._letter = next(iter(OWN_MONSTERS.of(self._draft.level)), "")

    @property
    def _kind(self) -> MonsterKind:
        return kind_of(self._letter, OWN_MONSTERS.of(self._draft.level)[self._letter])

    @property
    def _free_letters(self) -> list[str]:
        taken = {*BY_LETTER, *OWN_MONSTERS.of(self._draft.level)}
        return [letter for letter in MONSTERS if letter not in taken]

    @property
    def _looks(self) -> Looks:
        whole = level_looks(self.app, self._document)
        return whole._replace(roles={self._letter: whole.roles[self._letter]}, can_reach_pack=False)

    def take_drop(self, paths: list[Path]) -> bool:
        return bool(self._letter) and self._looks.take_photo(paths)

    def build(self, area: FRect) -> Iterator[Widget]:
        if not self._letter:
            yield from self._invitation(area)
            return
        who, how = (Space(half, theme.GAP) for half in columns(area, 2, theme.PANEL_MARGIN))
        yield from self._who(who)
        yield from self._how(how)

    def _invitation(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 4 * PORTRAIT, 2 * PORTRAIT), theme.MARGIN)
        for kind, place in zip(KINDS, columns(space.top(PORTRAIT / 2), len(KINDS)), strict=True):
            yield picture(place, f"monsterchase/{looks.of_monster(kind).coat(0).sprite}")
        text = tr(
            "Give a monster a name, a photo and its own way of moving. It then joins the tiles that you paint with."
        )
        yield Label(space.top(2 * theme.CONTROL), text, align=MIDDLE)
        yield self._add_button(centred(space.top(theme.BUTTON).center, 2 * PORTRAIT, theme.BUTTON))

    def _add_button(self, place: FRect) -> Button:
        ask = partial(self._ask_name, "", self._add)
        return Button(place, tr("New monster"), ask, id="new monster", icon="ui/icons/add")

    def _who(self, space: Space) -> Iterator[Widget]:
        level, kind = self._draft.level, self._kind
        own = OWN_MONSTERS.of(level)
        names = {letter: f"{letter}: {shortened(kind_of(letter, own[letter]).label(), 16)}" for letter in own}
        yield choice(
            space.top(theme.BUTTON),
            "monster",
            tr("Monster"),
            self._letter,
            names,
            partial(setattr, self, "_letter"),
        )
        head = Space(space.top(PORTRAIT), theme.MARGIN)
        yield Drawing(head.left(PORTRAIT), "", self._paint_portrait)
        buttons = Space(centred(head.rest.center, head.rest.width, 2 * theme.CONTROL + theme.GAP), theme.GAP)
        rename = partial(self._ask_name, kind.own_name, partial(self._set, "name"))
        yield Button(buttons.top(theme.CONTROL), tr("Rename"), rename, id="name", icon="ui/icons/edit")
        if self._letter in level.pictures:
            remove = partial(self._looks.remove_picture, self._letter)
            yield Button(buttons.rest, tr("Take the photo out"), remove, id="photo", icon="ui/icons/no")
        else:
            yield Button(
                buttons.rest, tr("Add a photo"), self._looks.pick_photo, id="photo", icon="ui/icons/person"
            )
        add, delete = columns(space.bottom(theme.CONTROL), 2, theme.GAP)
        yield Label(space.rest, kind.habit(), color=theme.AMBER, down=TOP)
        if self._free_letters:
            yield self._add_button(add)
        yield Button(
            delete,
            tr("Delete"),
            self._delete,
            id="delete",
            icon="ui/icons/delete",
            help=tr("Undo brings it back."),
        )

    def _how(self, space: Space) -> Iterator[Widget]:
        kind, kinds = self._kind, {each.name: each.label for each in KINDS}
        text = tr("It takes this monster's looks and way of moving, which you can then change.")
        yield choice(space.top(theme.BUTTON), "like", tr("Based on"), kind.name, kinds, self._be_like, text)
        ways = {way.value: name for way, name in WAYS.items()}
        yield choice(
            space.top(theme.BUTTON),
            "way",
            tr("Steps"),
            kind.way,
            ways,
            lambda way: self._set("way", Way(way)),
        )
        for face, place in zip(
            FACES, columns(space.top(2 * theme.CONTROL), len(FACES), theme.TIGHT), strict=True
        ):
            column, label = Space(place, 0), tr("Steps for a {pips}", pips=face)
            box, choose = column.bottom(theme.CONTROL), partial(self._set_steps, face)
            yield Drawing(column.rest, "", partial(_paint_face, face))
            steps, text = kind.steps[face - 1], tr("How far it runs when its die shows this.")
            yield replace(
                number(self.app, box, f"steps {face}", label, steps, range(MOST_STEPS + 1), choose, text),
                bare=True,
            )
        for (key, name), place in zip(
            SWITCHES.items(), rows(space.rest, len(SWITCHES), theme.GAP), strict=True
        ):
            yield switch(place, key, name(), getattr(kind, key), partial(self._set, key), "")

    def _paint_portrait(self, canvas: Canvas, rect: FRect) -> None:
        canvas.sprite(portraits(self._document.game, self._document.shown)[self._letter], rect)
        draw_badge(canvas, rect, self._letter)

    # Changes.

    def _ask_name(self, name: str, take: Callable[[str], object]) -> None:
        self.app.push(
            TextEntry(self.app, tr("What is the monster called?"), name, take, LONGEST_NAME, suggested=True)
        )

    def _add(self, name: str) -> None:
        """It gets the first letter of its name that is free."""
        free = self._free_letters
        self._letter = next((letter for letter in name.upper() if letter in free), free[0])
        self._put({"name": name} if name else {"like": KINDS[0].name})
        self.form.focus = "like"

    def _put(self, row: Row) -> None:
        level = self._draft.level
        self._draft.reshape(OWN_MONSTERS.put(level, {**OWN_MONSTERS.of(level), self._letter: row}))

    def _set(self, key: str, value: object) -> None:
        row = {**OWN_MONSTERS.of(self._draft.level)[self._letter], key: value}
        self._put({key: value for key, value in row.items() if value != ""})

    def _set_steps(self, face: int, steps: int) -> None:
        self._set(
            "steps",
            tuple(steps if each == face else now for each, now in zip(FACES, self._kind.steps, strict=True)),
        )

    def _be_like(self, name: str) -> None:
        row = OWN_MONSTERS.of(self._draft.level)[self._letter]
        self._put({key: value for key, value in row.items() if key not in RULES} | {"like": name})

    def _delete(self) -> None:
        """It leaves the map too, unless its letter is that of a usual kind."""
        self._draft.end_step()
        level, letter = self._draft.level, self._letter
        others = {each: row for each, row in OWN_MONSTERS.of(level).items() if each != letter}
        grid = level.grid.painted(
            dict.fromkeys(() if letter in BY_LETTER else level.grid.find(letter), FLOOR)
        )
        self._draft.reshape(
            replace(OWN_MONSTERS.put(level, others), grid=grid, pictures=without(level.pictures, letter))
        )
        self._letter = next(iter(others), "")


def _paint_face(face: int, canvas: Canvas, rect: FRect) -> None:
    draw_face(canvas, centred(rect.center, theme.ICON), face)
