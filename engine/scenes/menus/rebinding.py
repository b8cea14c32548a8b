"""The page of the options on which keys and buttons are changed."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from engine.core.words import alternatives, tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.game_scenes import scenes_of
from engine.scenes.making.editor import toolbox
from engine.scenes.menus import sentences
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Intent, Press
from engine.ui.input.titles import key_title
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import RIGHT, Canvas
from engine.ui.widgets import Button, Drawing, Widget, draw_key, key_width
from engine.ui.widgets.listing import Listing, ListRow

CONTROLS = "controls"
SIDE_MARGIN, KEYS_WIDTH, PAD_WIDTH = 90, 290, 170


class KeysPage:
    def __init__(self, app: App, listen: Callable[[], object]) -> None:
        """After `listen`, the scene hands the next press to `bind`."""
        self.app, self._listen = app, listen
        self._groups = [scenes_of(game).intents for game in app.games]
        self._groups += [(intents.GO_OVER,), toolbox.REBINDABLE]
        self._intents = [*intents.EVERYWHERE, *(intent for group in self._groups for intent in group)]
        self._selected = 0

    def build(self, area: FRect, is_listening: bool) -> Iterator[Widget]:
        space = Space(inset(area, SIDE_MARGIN, 0), theme.GAP)
        change, reset = columns(space.bottom(theme.BUTTON), 2)
        yield Drawing(inset(space.top(theme.TEXT_ROW), theme.CONTROL, 0), "", _paint_headings)
        text = tr("Pick one, then press the key or button that you want for it.")
        yield Listing(
            space.rest,
            tr("Controls"),
            [self._row(intent) for intent in self._intents],
            self._selected,
            partial(setattr, self, "_selected"),
            self._listen,
            paint_note=partial(self._paint_keys, is_listening),
            help="" if is_listening else text,
            id=CONTROLS,
            row_height=theme.LIST_ROW,
        )
        yield Button(change, tr("Change"), self._listen, id="change", primary=True, help=text)
        text = tr("Go back to the usual keys and buttons.")
        yield Button(reset, tr("Reset all"), self._reset, id="reset", help=text)

    def _keys(self, intent: Intent) -> list[str]:
        return [key_title(key) for key in self.app.controls.bound(intent, pad=False)]

    def _row(self, intent: Intent) -> ListRow:
        name = str(intent.label)
        if intent in toolbox.REBINDABLE:
            name = tr("Editor: {control}", control=name)
        keys = alternatives(self._keys(intent)) or tr("No key")
        if button := self.app.controls.name(intent, pad=True):
            keys = tr("{keys}, or {button} on a pad", keys=keys, button=button)
        return ListRow(name, keys)

    def _paint_keys(self, is_listening: bool, canvas: Canvas, space: Space, index: int) -> None:
        if is_listening and index == self._selected:
            canvas.text(
                sentences.PRESS_IT(), space.right(KEYS_WIDTH + PAD_WIDTH), theme.STRONG, theme.AMBER, RIGHT
            )
            return
        intent = self._intents[index]
        buttons = [self.app.controls.name(intent, pad=True)]
        for names, width in ((buttons, PAD_WIDTH), (self._keys(intent), KEYS_WIDTH)):
            column = Space(space.right(width), theme.GAP)
            for name in filter(None, names):
                draw_key(canvas, name, column.left(key_width(canvas, name)))

    def bind(self, press: Press) -> None:
        intent = self._intents[self._selected]
        # Two games may share a key, since they are never played at once.
        groups = [group for group in self._groups if intent in group] or self._groups
        rivals = [*intents.EVERYWHERE, *(each for group in groups for each in group)]
        try:
            self.app.controls.bind(intent, press.pad is not None, press.control, rivals)
        except ValueError as error:
            self.app.notices.show(str(error))

    def _reset(self) -> None:
        reset = Answer(tr("Reset all"), partial(self.app.controls.reset, self._intents), icon="again")
        text = tr("Every key and button goes back to how it was.")
        self.app.push(Dialog(self.app, tr("Reset all controls?"), text, [Answer(tr("Keep mine")), reset]))


def _paint_headings(canvas: Canvas, rect: FRect) -> None:
    space = Space(rect, theme.GAP)
    for name, width in ((tr("Gamepad"), PAD_WIDTH), (tr("Keyboard"), KEYS_WIDTH)):
        canvas.text(name, space.right(width), theme.TAG, theme.AMBER)
