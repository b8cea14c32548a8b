"""What every game's set-up scene has: a level to pick, and Start."""

from collections.abc import Callable, Iterator

from pygame import FRect

from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Dialog
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import fresh_seed, scenes_of
from engine.scenes.level_tools.preview import Preview, describe
from engine.scenes.levels.level_list import LevelListScene
from engine.scenes.menus import sentences
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.storage.settings import Setting
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget

START = "start"
START_WIDTH = 280


class NewGameScene(Scene):
    tutorial: Callable[[], Scene] | None = None  # A game that has one makes this a method.

    def __init__(self, app: App, game: Game, file: LevelFile | None, seed: int | None) -> None:
        super().__init__(app)
        self.game, self._seed = game, seed
        self.title, self.backdrop, self.music = (
            game.title,
            game_asset(game.id, "backdrop"),
            game_asset(game.id, "music"),
        )
        self._last_played = Setting(f"{game.id}_level", "")
        self._files = [each for each in app.library.files(game) if each.level]
        if file and all(each.path != file.path for each in self._files):
            self._files.append(file)
        last = app.settings[self._last_played]  # By name, since the program's folder can move.
        wanted = (each.path == file.path if file else each.path.name == last for each in self._files)
        self._index = next((index for index, found in enumerate(wanted) if found), 0)
        self._preview = Preview()
        self.focus = START

    def setup_for(self, level: Level, seed: int) -> Setup:
        return scenes_of(self.game).setup_for(self.app, level, seed)

    @property
    def file(self) -> LevelFile:
        return self._files[self._index]

    def poll(self) -> None:
        now = self.app.library.file(self.file.path)
        if now is not self.file:
            self._files[self._index] = now
            self.refresh()

    def level_choice(self, rect: FRect, label: str) -> Choice:
        names = {str(file.path): f"{number}. {file.name[:40]}" for number, file in enumerate(self._files, 1)}
        paths, text = list(names), "Left and right go through the levels."

        def choose(path: str) -> None:
            self._index = paths.index(path)

        return Choice(
            rect, label, paths, paths[self._index], choose, id="level", names=names, bare=True, help=text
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
        return Label(rect, " ".join([level.description[:200], *changed]).strip(), theme.BODY, down=TOP)

    def buttons(self, rect: FRect, *more: tuple[str, Callable[[], object], str]) -> Iterator[Widget]:
        """Each of `more` is a label, an action and its help."""
        app, game, tutorial = self.app, self.game, self.tutorial
        entries: dict[str, tuple[str, Callable[[], object], str]] = {}
        if tutorial:
            entries["tutorial"] = (
                "Tutorial",
                lambda: app.push(tutorial()),
                "Learn by playing, in about a minute.",
            )
        if scenes_of(game).guide:
            entries["guide"] = (
                "How to play",
                lambda: app.push(HowToPlayScene(app, game)),
                "The rules, with pictures.",
            )
        entries["levels"] = (
            "All levels",
            lambda: app.push(LevelListScene(app, game, self.file.path)),
            sentences.LEVELS_HELP,
        )
        entries |= {f"more {number}": entry for number, entry in enumerate(more)}
        space = Space(rect, gap=theme.PADDING)
        yield Button(space.left(START_WIDTH), "Start", self._start, id=START, primary=True)
        for (id, (label, action, text)), place in zip(
            entries.items(), columns(space.rest, len(entries)), strict=True
        ):
            yield Button(place, label, action, id=id, help=text)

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
