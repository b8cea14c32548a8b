"""All the options on one page, and the way to the controls."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.scenes.dialogs.fields import Meter, Switch
from engine.scenes.game_scenes import scenes_of
from engine.storage.settings import OFF, ON, Setting
from engine.ui import preferences as p
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Widget, framed, heading

KEYS_WIDTH = 220


class OptionsScene(Scene):
    title = "Options"
    brightness = 0.4
    has_fireflies = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        games_own = [setting for game in app.games for setting in scenes_of(game).settings]
        self._columns = (
            {"Sound": p.VOLUMES, "Display": (p.FULLSCREEN, p.TEXT_SIZE, p.HIGH_CONTRAST, p.REDUCED_MOTION)},
            {
                "Speech": (p.SPEECH, p.SPEECH_RATE, p.DETAIL),
                "Play": (p.SPEED, p.REAL_DICE, *games_own, p.RUMBLE),
            },
        )

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, (title, back) = self.page(canvas)
        head = Space(inset(title.rect, 0, theme.TIGHT))
        keys = head.right(KEYS_WIDTH)
        yield replace(title, rect=head.rest)
        yield framed(space)
        areas = columns(space.rest, len(self._columns), theme.CONTROL)
        for groups, area in zip(self._columns, areas, strict=True):
            yield from self._column(groups, area)
        text = "See what each one does, and change any of them."
        yield Button(keys, "Keys and buttons", self._rebind, id="keys", help=text)
        yield back

    def _column(self, groups: Mapping[str, Sequence[Setting]], area: FRect) -> Iterator[Widget]:
        places = iter(rows(area, sum(1 + len(settings) for settings in groups.values()), theme.GAP))
        for name, settings in groups.items():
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
            wraps=kind is not Meter,
        )

    def _rebind(self) -> None:
        from engine.scenes.menus.rebinding import RebindingScene  # It loads the editor, for its keys.

        self.app.push(RebindingScene(self.app))
