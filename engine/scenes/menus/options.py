"""Sound, display and play, and the way to the controls."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.rebinding import RebindingScene
from engine.storage.settings import Setting
from engine.ui import preferences as p
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Label, Widget, backing

PANEL_HEIGHT = 470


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
        self.focus = p.MUSIC.key

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        games_own = [setting for game in self.app.games for setting in scenes_of(game).settings]
        groups = {
            "Sound": [p.MUSIC, p.EFFECTS, p.VOICE, p.SPEECH, p.DETAIL],
            "Display": [p.FULLSCREEN, p.TEXT_SIZE, p.HIGH_CONTRAST, p.REDUCED_MOTION, p.SPEED],
            "Play": [p.REAL_DICE, *games_own, p.RUMBLE],
        }
        space, frame = self.page(canvas)
        yield from frame
        for (heading, settings), box in zip(
            groups.items(), columns(space.top(PANEL_HEIGHT), 3, theme.MARGIN), strict=True
        ):
            yield backing(box)
            column = Space(inset(box, theme.MARGIN), gap=theme.PADDING)
            yield Label(column.top(theme.BUTTON), heading, theme.HEADING)
            for setting in settings:
                yield setting_choice(self.app, column.top(theme.TALL_CONTROL), setting)
        rebind = partial(self.app.push, RebindingScene(self.app))
        yield Button(
            column.top(theme.TALL_CONTROL),
            "Keys and buttons",
            rebind,
            id="keys",
            help="See every control, and change any of them.",
        )
