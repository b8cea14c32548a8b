"""What every game's set-up screen has: a level to pick, and Start."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from pygame import FRect

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.levels.level_list import LevelListScene
from engine.scenes.levels.preview import Preview, describe
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import columns
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget


class NewGameScene(Scene, ABC):
    def __init__(self, app: App, game: Game, file: LevelFile | None, seed: int | None) -> None:
        super().__init__(app)
        self.game, self._seed = game, seed
        self.title, self.backdrop, self.music = game.title, f"{game.id}/backdrop", f"{game.id}/music"
        self._last_played = Setting(f"{game.id}_level", "")
        self._files = [each for each in app.library.files(game) if each.level]
        if file and all(each.path != file.path for each in self._files):
            self._files.append(file)
        last = app.settings[self._last_played]  # By name, since the program's folder can move.
        wanted = (each.path == file.path if file else each.path.name == last for each in self._files)
        self._index = next((index for index, found in enumerate(wanted) if found), 0)
        self._preview = Preview()
        self.focus = "Start"

    def setup_for(self, level: Level, seed: int) -> Setup:
        return scenes_of(self.game).setup_for(self.app, level, seed)

    @abstractmethod
    def tutorial(self) -> Scene: ...

    @property
    def file(self) -> LevelFile:
        return self._files[self._index]

    def poll(self) -> None:
        now = self.app.library.file(self.file.path)
        if now is not self.file:
            self._files[self._index] = now
            self.refresh()

    def level_choice(self, rect: FRect, label: str) -> Choice:
        names = [f"{number}. {file.name[:40]}" for number, file in enumerate(self._files, 1)]

        def choose(name: str) -> None:
            self._index = names.index(name)

        return Choice(
            rect,
            label,
            names,
            names[self._index],
            choose,
            bare=True,
            help="Left and right go through the levels.",
        )

    def preview(self, rect: FRect) -> Drawing:
        hidden = scenes_of(self.game).secret_maps

        def paint(canvas: Canvas, area: FRect) -> None:
            self._preview.draw(canvas, area, self.file, hidden)

        return Drawing(rect, "", paint)

    def description(self, rect: FRect) -> Label:
        level = self.file.level
        if level is None:
            return Label(rect, self._trouble(), theme.SMALL, theme.DANGER, down=TOP)
        changed = [
            f"{rule.meaning.capitalize()}: {('yes' if value else 'no') if rule.is_switch else value}."
            for rule in self.game.house_rules
            if (value := level.rules[rule.key]) != rule.default
        ]
        return Label(rect, " ".join([level.description[:200], *changed]).strip(), theme.Style(18), down=TOP)

    def buttons(self, rect: FRect, *more: tuple[str, Callable[[], object], str]) -> Iterator[Widget]:
        app = self.app
        entries = [
            ("Tutorial", lambda: app.push(self.tutorial()), "Learn by playing, in about a minute."),
            ("How to play", lambda: app.push(HowToPlayScene(app, self.game)), "The rules, with pictures."),
            (
                "All levels",
                lambda: app.push(LevelListScene(app, self.game, self.file.path)),
                "Pick a level, or make your own.",
            ),
            *more,
        ]
        start = FRect(rect.topleft, (280, rect.height))
        yield Button(start, "Start", self._start, primary=True)
        rest = FRect(start.right + 14, rect.y, rect.width - start.width - 14, rect.height)
        for (label, action, text), place in zip(entries, columns(rest, len(entries)), strict=True):
            yield Button(place, label, action, help=text)

    def _trouble(self) -> str:
        errors = (describe(problem) for problem in self.file.problems if not problem.warning)
        return next(errors, "This file is now a level of another game.")

    def _start(self) -> None:
        self.poll()
        level = self.file.level
        if level is None or self.file.game is not self.game:
            self.app.push(Dialog(self.app, "This level needs mending", self._trouble()))
            return
        self.app.settings[self._last_played] = self.file.path.name
        setup = self.setup_for(level, fresh_seed() if self._seed is None else self._seed)
        self.app.go_home(scenes_of(self.game).start(self.app, Match(self.game.rules, setup), self.file.path))
