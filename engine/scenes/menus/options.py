"""All the options on one page, and the way to the controls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.core.words import tr, tr_in
from engine.scenes.dialogs.fields import Meter, Switch
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus.rebinding import RebindingScene
from engine.storage.settings import OFF, ON, Setting
from engine.ui import preferences as p
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Widget, framed, heading

KEYS_WIDTH = 220
Groups = Sequence[tuple[str, Sequence[Setting]]]  # Each under its heading.


class OptionsScene(Scene):
    brightness = 0.4
    has_fireflies = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Options")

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
        keys = head.right(KEYS_WIDTH)
        yield replace(title, rect=head.rest)
        yield framed(space)
        for groups, area in zip(self._groups(), columns(space.rest, 2, theme.CONTROL), strict=True):
            yield from self._column(groups, area)
        text = tr("See what each one does, and change any of them.")
        yield Button(keys, tr("Keys and buttons"), self._rebind, id="keys", help=text)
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

    def _rebind(self) -> None:
        self.app.push(RebindingScene(self.app))
