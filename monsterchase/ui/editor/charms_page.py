"""Putting charms on the faces of the dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.chance import FACES
from engine.core.words import tr
from engine.scenes.dialogs.fields import choice
from engine.scenes.dialogs.form import Page
from engine.scenes.dialogs.overlay import Overlay
from engine.scenes.making.editor.level_document import LevelDocument
from engine.ui import theme
from engine.ui.layout import Space, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Drawing, Label, Widget
from monsterchase.rules import charms
from monsterchase.rules.charms import MOST_ON_A_FACE, Charm
from monsterchase.rules.level_keys import CHARMS
from monsterchase.ui.board.dice_row import draw_die

CHOICE_WIDTH = 190


class CharmsPage(Page):
    def __init__(self, form: Overlay, document: LevelDocument) -> None:
        super().__init__(form)
        self._draft = document.draft
        # A slot stays where it is while the one before it is emptied.
        worn = CHARMS.of(self._draft.level)
        self._slots = {
            face: [*(charm.name for charm in worn.get(face, ())), *[""] * MOST_ON_A_FACE][:MOST_ON_A_FACE]
            for face in FACES
        }

    def build(self, area: FRect) -> Iterator[Widget]:
        for face, place in zip(FACES, rows(area, len(FACES), theme.GAP), strict=True):
            row, worn = Space(place, theme.GAP), self._worn(face)
            yield Drawing(row.left(place.height), "", partial(_paint_face, face, worn))
            for slot, name in enumerate(self._slots[face]):
                free = (charm for charm in charms.CHARMS if charm not in worn or charm.name == name)
                names = {"": tr("None")} | {charm.name: charm.label() for charm in free}
                label, choose = tr("Charm on the {pips}", pips=face), partial(self._set, face, slot)
                text = (
                    charms.BY_NAME[name].meaning() if name else tr("A charm works when you move by this die.")
                )
                box = inset(row.left(CHOICE_WIDTH), 0, theme.TIGHT)
                yield replace(
                    choice(box, f"charm {face} {slot}", label, name, names, choose, text), bare=True
                )
            yield Label(row.rest, "\n".join(charm.meaning() for charm in worn), theme.SMALL)

    def _worn(self, face: int) -> tuple[Charm, ...]:
        return tuple(charms.BY_NAME[name] for name in self._slots[face] if name)

    def _set(self, face: int, slot: int, name: str) -> None:
        self._slots[face][slot] = name
        self._draft.change(
            CHARMS.put(self._draft.level, {face: worn for face in FACES if (worn := self._worn(face))})
        )


def _paint_face(face: int, worn: tuple[Charm, ...], canvas: Canvas, rect: FRect) -> None:
    draw_die(canvas, rect.scale_by(0.75), face, theme.TEXT, {face: worn})
