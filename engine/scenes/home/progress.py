"""A pack as the map of progress sees it. A level is read only when it is asked for."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from engine.formats.levels.reading import LevelFile
from engine.formats.packs import Pack
from engine.game import Game
from engine.scenes import last_played
from engine.scenes.game_scenes import Standing, scenes_of
from engine.storage import places
from engine.ui.app import App

MOST_COUNTED = 120  # To count those that are done, every level must be read.


class Progress:
    def __init__(self, app: App, level: Path) -> None:
        """Of the pack that this level is in."""
        self._app, self._seen = app, dict[int, tuple[LevelFile, Standing]]()
        self._contents = contents = app.library.contents_of(level)
        self._is_stray = _is_stray(app, level) or level not in contents.levels
        self.paths = (level,) if self._is_stray else contents.levels
        # The pack, without its levels.
        self.cover = Pack(level, app.library.file(level).name) if self._is_stray else contents.pack(())

    def __len__(self) -> int:
        return len(self.paths)

    def file(self, index: int) -> LevelFile:
        return self._look_at(index)[0]

    def standing(self, index: int) -> Standing:
        return self._look_at(index)[1]

    def _look_at(self, index: int) -> tuple[LevelFile, Standing]:
        if index not in self._seen:
            file = self._app.library.file(self.paths[index])
            standing = Standing(sprite="ui/warning")
            if file.game and file.level:
                standing = scenes_of(file.game).standing(self._app, file.level)
            if standing.done and not standing.sprite:
                standing = replace(standing, sprite="ui/tick")
            self._seen[index] = file, standing
        return self._seen[index]

    def is_current(self, index: int) -> bool:
        """Whether this level and the list of levels are still as they were read."""
        library, path = self._app.library, self.paths[index]
        return library.file(path) == self.file(index) and library.contents_of(path) == self._contents

    @cached_property
    def done(self) -> int | None:
        return None if len(self) > MOST_COUNTED else sum(self.standing(at).done for at in range(len(self)))

    def next_up(self, game: Game) -> int:
        """The first level that is not done. The player's loose levels are no story, so there it is this game's."""
        is_loose = self.cover.path == self._app.library.own_folder

        def suits(index: int) -> bool:
            return not is_loose or self.file(index).game in (game, None)

        waiting = (index for index in range(len(self)) if suits(index) and not self.standing(index).done)
        return next(waiting, next(filter(suits, range(len(self))), 0))

    def whole(self) -> Pack:
        library = self._app.library
        return library.open_dropped(self.paths) if self._is_stray else library.pack_of(self.paths[0])

    @cached_property
    def is_kept(self) -> bool:
        if self._is_stray:
            return self._app.library.is_kept(Pack(self.paths[0].parent, "", levels=(self.file(0),)))
        inside = self.cover.path.is_relative_to(self._app.library.own_folder)
        return inside or self._app.library.is_kept(self.whole())


def own_packs(app: App, game: Game) -> list[Progress]:
    """Those that hold a level of this game, or that are too long to tell at once."""
    packs = (Progress(app, contents.levels[0]) for contents in app.library.own_contents(with_zips=True))
    return [
        pack
        for pack in packs
        if len(pack) > MOST_COUNTED or any(pack.file(at).game in (game, None) for at in range(len(pack)))
    ]


def _is_stray(app: App, path: Path) -> bool:
    """A level among the downloads, say, whose neighbours have nothing to do with it."""
    opened = app.settings[last_played.OPENED_FOLDER]
    roots = [*places.roots(app.folder), *([Path(opened)] if opened else [])]
    return not any(map(path.is_relative_to, roots)) and not app.library.pack_file(path.parent).text
