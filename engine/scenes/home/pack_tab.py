"""A pack on a game's home: its road, the selected level's card, and what can be done with either."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import LazyRows, Picker
from engine.scenes.game_scenes import scenes_of
from engine.scenes.home import level_actions
from engine.scenes.home.level_card import level_card
from engine.scenes.home.progress import Progress
from engine.scenes.home.trail import PAGE, Trail, Walk
from engine.scenes.making import own_files
from engine.scenes.making.preview import Preview
from engine.scenes.menus import sentences
from engine.scenes.open_pack import about_pack, keep_pack
from engine.ui import theme
from engine.ui.layout import Space
from engine.ui.render.photos import photo_sprite
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Label, Widget, sentence
from engine.ui.widgets.listing import ListRow

TRAIL = "trail"  # Its id.
BUTTON_WIDTH = 120


class PackTab:
    def __init__(self, home: Scene, game: Game, pack: Progress, walk: Walk, seed: int | None) -> None:
        self._home, self._app, self._game = home, home.app, game
        self.pack, self._walk, self._seed = pack, walk, seed
        shipped = home.app.library.shipped_contents(game)
        self.is_own = all(each.levels[0] not in pack.paths for each in shipped)
        self._preview = Preview()

    @property
    def file(self) -> LevelFile:
        return self.pack.file(self._walk.goal)

    @property
    def is_current(self) -> bool:
        return self.pack.is_current(self._walk.goal)

    def nearest_level(self) -> Path | None:
        """Of those whose files are still there."""
        paths, at = self.pack.paths, self._walk.goal
        return next(filter(os.path.lexists, (*paths[at:], *paths[:at][::-1])), None)

    def walk_on(self) -> None:
        """From a level that is done, if the next one is not."""
        pack, at = self.pack, self._walk.goal
        if at + 1 < len(pack) and pack.standing(at).done and not pack.standing(at + 1).done:
            self._walk.go(at + 1)

    def build(self, caption: FRect, road: FRect, card: FRect) -> Iterator[Widget]:
        file, standing = self.file, self.pack.standing(self._walk.goal)
        scenes = scenes_of(file.game or self._game)
        play = partial(level_actions.play, self._app, file.path, self._game, self._seed)
        state = sentences.DONE() * standing.done if file.level else sentences.NEEDS_MENDING()
        names = scenes.game.picture_names[:1]  # The first is the player's.
        photo = file.level.picture(*names) if file.level else None
        yield from self._caption(Space(caption))
        yield Trail(
            road,
            f"{sentence(file.name)} {state}".strip(),
            len(self.pack),
            self.pack.standing,
            self._walk,
            play,
            scenes.game.id,
            photo_sprite(photo, scenes.hero),
            id=TRAIL,
            help=sentences.TRAIL_HELP(),
        )
        yield from level_card(card, file, scenes, standing, self._preview, play)

    def _caption(self, row: Space) -> Iterator[Widget]:
        pack, parts = self.pack, []
        if self.is_own:
            place = row.right(BUTTON_WIDTH)
            if pack.is_kept:
                yield Button(place, sentences.SHARE(), self._share, id="share", help=sentences.SHARE_HELP())
            else:
                yield Button(place, sentences.KEEP_IT(), self._keep, id="keep", help=sentences.KEEP_HELP())
            if pack.cover.author:
                parts.append(tr("By {author}", author=shortened(pack.cover.author, 30)))
        if pack.done:
            parts.append(tr("{done} of {levels} done", done=pack.done, levels=len(pack)))
        elif pack.done is None:
            parts.append(tr("level {number} of {levels}", number=self._walk.goal + 1, levels=len(pack)))
        yield Label(row.rest, ": ".join(parts), theme.LEAD)

    def _keep(self) -> None:
        keep_pack(self._app, self.pack.whole(), self._seed)

    def _share(self) -> None:
        own_files.share(self._app, self.pack.whole())

    def more(self) -> Iterator[Answer]:
        app, cover = self._app, self.pack.cover
        yield from level_actions.more(app, self.file, scenes_of(self.file.game or self._game))
        if len(self.pack) > 2 * PAGE:
            yield Answer(sentences.FIND(), self._find_level, sentences.FIND_HELP(), icon="find")
        if self.is_own and (cover.description or cover.problems):
            about = Dialog(app, shortened(cover.name, 40), about_pack(self.pack.whole()))
            yield Answer(sentences.ABOUT_THE_PACK(), partial(app.push, about), icon="about")

    def _find_level(self) -> None:
        app, pack = self._app, self.pack

        def row(at: int) -> ListRow:
            standing = pack.standing(at)
            return ListRow(shortened(pack.file(at).name, 40), standing.best, standing.sprite)

        def go(index: int) -> None:
            self._walk.go(index)
            self._home.refresh()
            self._home.move_focus(next(each for each in self._home.controls if each.id == TRAIL))

        app.push(Picker(app, sentences.FIND(), LazyRows(len(pack), row), self._walk.goal, go))
