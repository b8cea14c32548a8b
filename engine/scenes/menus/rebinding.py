"""Changing keys and buttons."""

from collections.abc import Iterator
from functools import partial

from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.editor import toolbox
from engine.scenes.game_scenes import scenes_of
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.controls import key_title
from engine.ui.input.intents import Intent, Press
from engine.ui.layout import columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Listing, ListRow, Widget

SIDE_MARGIN = 170


class RebindingScene(Scene):
    title = "Keys and buttons"
    brightness = 0.4

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._groups = [scenes_of(game).intents for game in app.games]
        self._groups.append(toolbox.REBINDABLE)
        self._intents = [*intents.EVERYWHERE, *(intent for group in self._groups for intent in group)]
        self._selected = 0
        self.focus = "controls"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        space.rest = inset(space.rest, SIDE_MARGIN, 0)
        yield from frame
        change, reset = columns(space.bottom(theme.BUTTON), 2)
        items = [
            ListRow(
                f"Editor: {intent.label}" if intent in toolbox.REBINDABLE else intent.label,
                self._bound(intent),
            )
            for intent in self._intents
        ]
        text = "Pick one, then press the key or button that you want for it."
        yield Listing(
            space.rest,
            "Controls",
            items,
            self._selected,
            self._select,
            self._listen,
            help=text,
            id="controls",
            row_height=theme.LIST_ROW,
        )
        yield Button(change, "Change", self._listen, id="change", primary=True, help=text)
        yield Button(
            reset, "Reset all", self._reset, id="reset", help="Go back to the usual keys and buttons."
        )

    def _bound(self, intent: Intent) -> str:
        controls = self.app.controls
        keys = " or ".join(key_title(key) for key in controls.bound(intent, pad=False)) or "No key"
        button = controls.name(intent, pad=True)
        return f"{keys}, or {button} on a pad" if button else keys

    def _select(self, index: int) -> None:
        self._selected = index

    def _listen(self) -> None:
        intent = self._intents[self._selected]
        # Two games may share a key, since they are never played at once.
        groups = [group for group in self._groups if intent in group] or self._groups
        self.app.push(
            PressKeyDialog(
                self.app, intent, [*intents.EVERYWHERE, *(each for group in groups for each in group)]
            )
        )

    def _reset(self) -> None:
        answers = [Answer("Keep mine"), Answer("Reset all", partial(self.app.controls.reset, self._intents))]
        self.app.push(
            Dialog(self.app, "Reset all controls?", "Every key and button goes back to how it was.", answers)
        )


class PressKeyDialog(Dialog):
    takes_any_key = True

    def __init__(self, app: App, intent: Intent, rivals: list[Intent]) -> None:
        super().__init__(app, intent.label, "Press the new key or gamepad button.", [Answer("Cancel")])
        self._intent, self._rivals = intent, rivals

    def key_hints(self) -> Keys:
        return [(self.app.controls.name(intents.BACK), "Cancel")]

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        self.app.pop()
        if press.intent != intents.BACK:
            try:
                self.app.controls.bind(self._intent, press.pad is not None, press.control, self._rivals)
            except ValueError as error:
                self.app.notices.show(str(error))
