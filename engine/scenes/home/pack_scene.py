"""A game's home, and the screen of every pack: where the player has got to, and one plain next step."""

import os
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr, tr_n
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes import last_played
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import LazyRows, Picker
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import Extra, GameScenes, scenes_of
from engine.scenes.home import level_actions, run_tab, with_friends
from engine.scenes.home.level_card import level_card
from engine.scenes.home.progress import Progress, own_packs
from engine.scenes.home.run_tab import PLAY, ROAD, RunTab
from engine.scenes.home.trail import PAGE, Trail, Walk
from engine.scenes.making import own_files
from engine.scenes.making.preview import Preview
from engine.scenes.menus import saved_games, sentences
from engine.scenes.open_file import about_pack, keep_pack
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.photos import photo_sprite
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import (
    Button,
    Drawing,
    Label,
    Widget,
    WidgetState,
    draw_panel,
    draw_tab,
    draw_well,
    sentence,
)
from engine.ui.widgets.listing import ListRow

TRAIL, RUN, OWN = "trail", "run", "own"  # Widgets' ids.
CARD_HEIGHT, EXTRAS_WIDTH, PACK_BUTTON_WIDTH, TAB_WIDTH = 184, 216, 120, 166
WIDEST_TABS = 730
EXTRAS_IN_VIEW = 2


class Tab(Button):
    """The one that is open is `primary`, but must not outshine Play."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        if state.hovered:
            draw_panel(canvas, self.rect, fill=theme.RAISED)
        draw_tab(canvas, self.rect, self.label, self.primary)
        if state.focused:
            self.draw_focus(canvas)


class PackScene(Scene):
    notices_below = 124  # The title, the tabs and the caption.

    def __init__(self, app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> None:
        """With no file, it opens where the player left off; from the main menu, perhaps at the run."""
        super().__init__(app)
        self.game, self._seed = game, seed
        self.title, self.music = str(game.title), game_asset(game.id, "music")
        # Each pack's cover, and its first level.
        self._shipped = [(each.pack(()), each.levels[0]) for each in app.library.shipped_contents(game)]
        self._preview = Preview()
        self._is_playing = False
        self._left_at: dict[Path, Path] = {}  # The level that was selected in each pack.
        self._progress: Progress | None = None  # None while the game has no level at all.
        self._walk = Walk(0)
        self._day = date.today()
        self._rules = game.parts.run
        self._run: RunTab | None = None  # While that tab is open.
        self._has_own = False
        if file:
            self.show(file.path)
        elif played := last_played.recall(app, game):
            self._go_on_from(played)
        else:
            self._begin()
        if self._rules and not file and len(app.scenes) == 1:
            level = self._progress and self.file.level
            if run_tab.comes_first(app, scenes_of(game), level or None):
                self._show_run()

    def _show_run(self) -> None:
        assert self._rules
        self._run, self.focus = RunTab(self.app, scenes_of(self.game), self._rules, self._seed), PLAY

    # Which pack, and which level.

    @property
    def progress(self) -> Progress:
        assert self._progress, "nothing that needs a level is offered without one"
        return self._progress

    @property
    def file(self) -> LevelFile:
        return self.progress.file(self._walk.goal)

    @property
    def _scenes(self) -> GameScenes:
        """The selected level's, since a pack may hold levels of any game."""
        return scenes_of((not self._run and self._progress and self.file.game) or self.game)

    def show(self, level: Path) -> None:
        before, self._progress = self._progress, Progress(self.app, level)
        index = self.progress.paths.index(level)
        if before and before.cover.path == self.progress.cover.path:
            self._walk.go(index)
            return
        if before:
            self._left_at[before.cover.path] = before.paths[self._walk.goal]
        self._walk, self.focus = Walk(index), TRAIL

    def _show_pack(self, first_level: Path) -> None:
        pack = Progress(self.app, first_level)
        if not self._progress or self.progress.cover.path != pack.cover.path:
            left_at = self._left_at.get(pack.cover.path)
            self.show(left_at if left_at and left_at in pack.paths else pack.paths[pack.next_up(self.game)])

    def _begin(self) -> None:
        self._progress = None
        if self._shipped:
            self._show_pack(self._shipped[0][1])
        elif packs := own_packs(self.app, self.game):
            self._show_pack(packs[0].paths[0])

    def _go_on_from(self, played: Path) -> None:
        """If it is done and the next level is not, the hero walks on to that one."""
        self.show(played)
        progress, at = self.progress, self._walk.goal
        if at + 1 < len(progress) and progress.standing(at).done and not progress.standing(at + 1).done:
            self._walk.go(at + 1)

    def enter(self) -> None:
        if self._is_playing and (played := last_played.recall(self.app)):
            self._go_on_from(played)
        if self._run and self._run.is_out_of_date:
            self._show_run()
        self._is_playing = False
        self._has_own = bool(own_packs(self.app, self.game))
        self.poll()
        self.refresh()
        super().enter()

    def poll(self) -> None:
        """Follows files as they are edited, added and deleted, and the date for what is offered each day."""
        if self._day != date.today():
            self._day = date.today()
            self.refresh()
        if self._run:
            return
        paths, at = self._progress.paths if self._progress else (), self._walk.goal
        nearest = next(filter(os.path.lexists, (*paths[at:], *paths[:at][::-1])), None)
        if nearest is None:
            self._begin()
        elif nearest == self.file.path and self.progress.is_current(at):
            return
        else:
            self.show(nearest)
        self.refresh()

    # The screen.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.backdrop = game_asset(self._scenes.game.id, "trail")
        space, (title, back) = self.page(canvas)
        head, tabs = Space(title.rect), self._tabs()
        row = inset(head.right(min(TAB_WIDTH * len(tabs), WIDEST_TABS)), 0, theme.TIGHT)
        title.rect = head.rest
        caption = space.top(theme.SMALL_CONTROL).move(0, -theme.GAP)
        if self._progress and self._open_tab == OWN:
            # A player's pack goes by its own name, which may take two lines.
            place = FRect(head.rest.topleft, (head.rest.width, caption.bottom - head.rest.top))
            name = shortened(self.progress.cover.name, 50)
            title = Label(place.move(0, theme.TIGHT), name, theme.TITLE, theme.AMBER, down=TOP)
            caption = FRect(row.left, caption.top, caption.right - row.left, caption.height)
        yield title
        if tabs:
            yield Drawing(row, "", draw_well)
        for tab, place in zip(tabs, columns(row, len(tabs), 0), strict=True):
            tab.rect, tab.primary = place, tab.id == self._open_tab
            yield tab
        yield back
        space.rest.height += theme.GAP
        bottom = Space(space.bottom(CARD_HEIGHT), gap=theme.PADDING)
        road = FRect(0, space.rest.y, canvas.area.width, space.rest.height)
        if not (self._progress or self._run):
            yield Label(space.rest, sentences.NO_LEVELS_MEANS(), theme.LEAD, align=MIDDLE)
            place = centred(bottom.rest.center, EXTRAS_WIDTH, theme.BIG_CONTROL)
            yield Button(place, sentences.MAKE_LEVELS(), self._make, id="make", primary=True)
            return
        extras = bottom.right(EXTRAS_WIDTH)
        if self._run and self._rules:
            yield Label(caption, self._rules.tagline(), theme.LEAD)
            yield from self._run.build(road, bottom.rest, self._back_to_the_road)
        else:
            yield from self._caption(Space(caption))
            yield self._trail(road)
            label = sentences.PLAY() if self.file.level else sentences.PROBLEMS()
            play = Button(FRect(), label, self._play, id=PLAY, primary=True)
            standing = self.progress.standing(self._walk.goal)
            yield from level_card(bottom.rest, self.file, self._scenes, standing, self._preview, play)
        *places, last = rows(extras, EXTRAS_IN_VIEW + 1, theme.GAP)
        shown = self._extras()[:EXTRAS_IN_VIEW]
        for extra, place in zip(shown, places[len(places) - len(shown) :], strict=True):
            yield Button(place, extra.label, extra.action, id=extra.id, help=extra.help, icon=extra.sprite)
        yield Button(last, sentences.MORE(), self._more, id="more", help=sentences.MORE_HELP())

    @property
    def _open_tab(self) -> str:
        """Its id. The player's own packs share one."""
        shown = self._progress and self.progress.cover.path
        shipped = (f"tab {at}" for at, (pack, _) in enumerate(self._shipped) if pack.path == shown)
        return RUN if self._run else next(shipped, OWN)

    def _tabs(self) -> list[Tab]:
        """None of them is empty. A newcomer finds the journey first, and the run next to it."""
        tabs = [
            Tab(
                FRect(),
                pack.name,
                partial(self._open, first),
                id=f"tab {at}",
                help=pack.description,
            )
            for at, (pack, first) in enumerate(self._shipped)
        ]
        if rules := self._rules:
            run = Tab(FRect(), rules.title(), self._open_run, id=RUN, help=rules.tagline())
            tabs.insert(0, run)
        if self._has_own or (self._progress and self._open_tab == OWN):
            tabs.append(
                Tab(
                    FRect(),
                    sentences.YOUR_LEVELS(),
                    self._pick_own,
                    id=OWN,
                    help=sentences.YOUR_LEVELS_HELP(),
                )
            )
        return tabs

    def _caption(self, row: Space) -> Iterator[Widget]:
        progress, pack = self.progress, self.progress.cover
        parts = []
        if progress.done:
            parts = [tr("{done} of {levels} done", done=progress.done, levels=len(progress))]
        elif progress.done is None:
            parts = [tr("level {number} of {levels}", number=self._walk.goal + 1, levels=len(progress))]
        if self._open_tab == OWN:
            place = row.right(PACK_BUTTON_WIDTH)
            if progress.is_kept:
                yield Button(place, sentences.SHARE(), self._share, id="share", help=sentences.SHARE_HELP())
            else:
                yield Button(place, sentences.KEEP_IT(), self._keep, id="keep", help=sentences.KEEP_HELP())
            if pack.author:
                parts.insert(0, tr("By {author}", author=shortened(pack.author, 30)))
        yield Label(row.rest, ": ".join(parts), theme.LEAD)

    def _trail(self, rect: FRect) -> Trail:
        file, scenes, walk = self.file, self._scenes, self._walk
        state = (
            sentences.DONE() * self.progress.standing(walk.goal).done
            if file.level
            else sentences.NEEDS_MENDING()
        )
        names = scenes.game.picture_names  # The first is the player's.
        photo = file.level.pictures.get(names[0]) if file.level and names else None
        return Trail(
            rect,
            f"{sentence(file.name)} {state}".strip(),
            len(self.progress),
            self.progress.standing,
            walk,
            self._play,
            scenes.game.id,
            photo_sprite(photo, scenes.hero),
            id=TRAIL,
            help=sentences.TRAIL_HELP(),
        )

    def _extras(self) -> list[Extra]:
        """What is new today is always the second, and so stays in its place."""
        app, scenes = self.app, self._scenes
        others = [
            *scenes.extras(app, None if self._run else self.file),
            *with_friends.friends_code(app, scenes),
        ]
        return [*others[:1], *with_friends.today(app, scenes), *others[1:]]

    def draw_widgets(self, canvas: Canvas) -> None:
        """The road first, since its trees reach up behind the tabs and down behind the card."""
        for widget in sorted(self.widgets, key=lambda widget: widget.id not in (TRAIL, ROAD)):
            widget.draw(canvas, self.state_of(widget))

    def key_hints(self) -> Keys:
        if self.focus != TRAIL or not self.file.level:
            return super().key_hints()
        arrows, (confirm, _), back = super().key_hints()
        return [arrows, (confirm, sentences.PLAY()), back]

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._walk.is_moving

    def update(self, seconds: float) -> None:
        self._walk.update(seconds, self.app.still)

    def press(self, press: Press) -> None:
        controls = {control.id: control for control in self.controls}
        if self.focus in (TRAIL, "tier", "new") and press.intent == intents.UP and self._open_tab != OWN:
            self.move_focus(controls[self._open_tab])
        elif isinstance(self.focused, Tab) and press.intent == intents.DOWN:
            self.move_focus(controls.get(TRAIL) or controls.get(PLAY))
        else:
            super().press(press)

    # What the player can do.

    def _play(self) -> None:
        chosen = self.file.path
        self.poll()
        if not self._progress or self.file.path != chosen:
            return
        if self.file.level is None:
            level_actions.problems(self.app, self.file, self._scenes).action()
            return
        app, file, scenes = self.app, self.file, self._scenes

        def start() -> None:
            self._enter_game(scenes.start_level(app, file, self._seed))

        # Whoever names a seed wants those dice.
        if self._seed is not None or not saved_games.offer(app, file, self._enter_game, start):
            start()

    def _enter_game(self, scene: Scene) -> None:
        self._is_playing = True
        self.app.push(scene)

    def _make(self) -> None:
        from engine.scenes.making.workshop.workshop_scene import WorkshopScene  # It brings the editor.

        self.app.push(WorkshopScene(self.app))

    def _keep(self) -> None:
        keep_pack(self.app, self.progress.whole(), self._seed)

    def _share(self) -> None:
        own_files.share(self.app, self.progress.whole())

    def _open(self, first_level: Path) -> None:
        self._run = None
        self._show_pack(first_level)
        self._back_to_the_road()

    def _open_run(self) -> None:
        self._show_run()
        self._back_to_the_road()

    def _back_to_the_road(self) -> None:
        self.focus = PLAY if self._run else TRAIL
        self.refresh()
        self.announce_focus()

    def _pick_own(self) -> None:
        app = self.app
        packs = own_packs(app, self.game)
        if len(packs) == 1:
            self._open(packs[0].paths[0])
        elif packs:
            items = [
                ListRow(shortened(pack.cover.name, 40), tr_n("{count} level", "{count} levels", len(pack)))
                for pack in packs
            ]
            shown = self._progress and self.progress.cover.path
            now = next((at for at, pack in enumerate(packs) if pack.cover.path == shown), 0)
            app.push(
                Picker(app, sentences.YOUR_LEVELS(), items, now, lambda at: self._open(packs[at].paths[0]))
            )

    def _find_level(self) -> None:
        progress = self.progress

        def row(at: int) -> ListRow:
            standing = progress.standing(at)
            return ListRow(shortened(progress.file(at).name, 40), standing.best, standing.sprite)

        def go(index: int) -> None:
            self.show(progress.paths[index])
            self._back_to_the_road()

        self.app.push(Picker(self.app, sentences.FIND(), LazyRows(len(progress), row), self._walk.goal, go))

    def _more(self) -> None:
        app, extras = self.app, self._extras()[EXTRAS_IN_VIEW:]
        answers = [
            Answer(each.label, each.action, each.help, id=each.id, icon=each.sprite) for each in extras
        ]
        answers += [*level_actions.guide(app, self._scenes), *([] if self._run else self._about_levels())]
        app.push(Dialog(app, sentences.MORE(), answers=answers, is_menu=True))

    def _about_levels(self) -> list[Answer]:
        app, pack = self.app, self.progress.cover
        answers = level_actions.more(app, self.file, self._scenes)
        if len(self.progress) > 2 * PAGE:
            answers.append(
                Answer(sentences.FIND(), self._find_level, sentences.FIND_HELP(), id="find", icon="find")
            )
        if self._open_tab == OWN and (pack.description or pack.problems):
            about = Dialog(app, shortened(pack.name, 40), about_pack(self.progress.whole()))
            answers.append(
                Answer(sentences.ABOUT_THE_PACK(), partial(app.push, about), id="about pack", icon="about")
            )
        return answers
