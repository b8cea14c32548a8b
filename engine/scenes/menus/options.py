"""All the options on one page, and the keys and buttons on another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.words import tr, tr_in
from engine.scenes.dialogs.fields import Meter, Switch
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import sentences
from engine.scenes.menus.rebinding import CONTROLS, KeysPage
from engine.storage.settings import OFF, ON, Setting
from engine.ui import preferences as p
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Choice, Tabs, Widget, framed, heading

TABS_WIDTH = 480
Groups = Sequence[tuple[str, Sequence[Setting]]]  # Each under its heading.


class OptionsScene(Scene):
    brightness = 0.4
    has_fireflies = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title, self.focus = tr("Options"), p.VOLUMES[0].key
        self._page, self._keys = "general", KeysPage(app, self._listen)

    def _groups(self) -> list[Groups]:
        """For each column."""
        games_own = [setting for game in self.app.games for setting in scenes_of(game).settings]
        return [
            [
                (tr("Sound"), (*p.VOLUMES, p.MONO)),
                (tr("Display"), (p.FULLSCREEN, p.TEXT_SIZE, p.HIGH_CONTRAST, p.REDUCED_MOTION)),
            ],
            [
                (tr("Speech"), (p.SPEECH, p.SPEECH_RATE, p.DETAIL)),
                (tr_in("heading", "Play"), (p.GENTLE, p.SPEED, p.REAL_DICE, *games_own, p.RUMBLE)),
            ],
        ]

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT))
        names, turn = (
            {"general": tr("General"), "keys": tr("Keys and buttons")},
            partial(setattr, self, "_page"),
        )
        tabs = Tabs(head.right(TABS_WIDTH), tr("Page"), list(names), self._page, turn, id="page", names=names)
        yield from (replace(title, rect=head.rest), tabs, framed(space))
        if self._page == "keys":
            yield from self._keys.build(space.rest, self.takes_any_key)
        else:
            for groups, area in zip(self._groups(), columns(space.rest, 2, theme.CONTROL), strict=True):
                yield from self._column(groups, area)
        yield back

    def _column(self, groups: Groups, area: FRect) -> Iterator[Widget]:
        places = iter(rows(area, sum(1 + len(settings) for _, settings in groups), theme.GAP))
        for name, settings in groups:
            yield heading(next(places), name)
            yield from (self._choice(next(places), setting) for setting in settings)

    def _choice(self, rect: FRect, setting: Setting) -> Choice:
        settings = self.app.settings
        kind = Meter if setting in p.VOLUMES else Switch if setting.choices == (OFF, ON) else Choice
        return kind(
            rect,
            str(setting.label),
            setting.choices,
            settings[setting],
            partial(settings.__setitem__, setting),
            help=str(setting.help),
            id=setting.key,
            names=setting.shown,
            wraps=kind is not Meter,
        )

    # Waiting for a new key.

    def _listen(self) -> None:
        self.takes_any_key, self.focus = True, CONTROLS
        self.app.speech.say(sentences.PRESS_IT())

    def key_hints(self) -> Keys:
        if self.takes_any_key:
            return [(self.app.controls.name(intents.BACK), tr("Cancel"))]
        return super().key_hints()

    def press(self, press: Press) -> None:
        if not self.takes_any_key:
            super().press(press)
        elif not press.repeat:
            self.takes_any_key = False
            if press.intent != intents.BACK:
                self._keys.bind(press)
            self.refresh()
            self.announce_focus()

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.CLICK:
            self.takes_any_key = False
        super().point(pointer)
