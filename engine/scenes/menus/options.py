"""The options, one short page at a time, and the way to the controls."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.scenes.game_scenes import scenes_of
from engine.storage.settings import Setting
from engine.ui import preferences as p
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Tabs, Widget, backing

SIDE_MARGIN = 232


def setting_choice(app: App, rect: FRect, setting: Setting) -> Choice:
    choose = partial(app.settings.__setitem__, setting)
    value = app.settings[setting]
    return Choice(
        rect,
        setting.label,
        setting.choices,
        value,
        choose,
        help=setting.help,
        id=setting.key,
        wraps=setting not in p.VOLUMES,
    )


class OptionsScene(Scene):
    title = "Options"
    brightness = 0.4

    def __init__(self, app: App) -> None:
        super().__init__(app)
        games_own = [setting for game in app.games for setting in scenes_of(game).settings]
        self._pages = {
            "Sound": [p.MUSIC, p.EFFECTS, p.VOICE],
            "Speech": [p.SPEECH, p.SPEECH_RATE, p.DETAIL],
            "Display": [p.FULLSCREEN, p.TEXT_SIZE, p.HIGH_CONTRAST, p.REDUCED_MOTION],
            "Play": [p.SPEED, p.REAL_DICE, *games_own, p.RUMBLE],
        }
        self._page = "Sound"
        self.focus = "page"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        space.rest = inset(space.rest, SIDE_MARGIN, theme.PADDING)
        yield Tabs(
            space.top(theme.BIG_CONTROL), "Page", list(self._pages), self._page, self._turn_to, id="page"
        )
        rows = len(self._pages[self._page])
        box = space.top(rows * (theme.TALL_CONTROL + theme.PADDING) + 2 * theme.WIDE - theme.PADDING)
        yield backing(box)
        column = Space(inset(box, theme.WIDE), gap=theme.PADDING)
        for setting in self._pages[self._page]:
            yield setting_choice(self.app, column.top(theme.TALL_CONTROL), setting)
        text = "See what each one does, and change any of them."
        yield Button(space.top(theme.BIG_CONTROL), "Keys and buttons", self._rebind, id="keys", help=text)

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _rebind(self) -> None:
        from engine.scenes.menus.rebinding import RebindingScene  # It loads the editor, for its keys.

        self.app.push(RebindingScene(self.app))
