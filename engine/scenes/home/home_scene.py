"""A game's home: what there is to go on with, a tab for its run and for each pack of levels, and all else."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr_n
from engine.formats.levels.reading import LevelFile
from engine.game import Game
from engine.scenes import last_played
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import Picker
from engine.scenes.game_assets import game_asset
from engine.scenes.game_scenes import GameScenes, scenes_of
from engine.scenes.home import go_on, run_tab, with_friends
from engine.scenes.home.go_on import CONTINUE, GoOn
from engine.scenes.home.level_card import PLAY
from engine.scenes.home.pack_tab import TRAIL, PackTab
from engine.scenes.home.progress import Progress, own_packs
from engine.scenes.home.run_tab import RunTab
from engine.scenes.home.trail import Walk
from engine.scenes.menus import sentences
from engine.scenes.menus.how_to_play import HowToPlayScene
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Press
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, TOP, Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, WidgetState, draw_panel, draw_tab, draw_well
from engine.ui.widgets.listing import ListRow

RUN, OWN = "run", "own"  # Tabs' ids.
CARD_HEIGHT, EXTRAS_WIDTH, TAB_WIDTH, WIDEST_TABS = 184, 216, 166, 730
EXTRAS_IN_VIEW = 2


class Tab(Button):
    """The one that is open is `primary`, but must not outshine Play."""

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        if state.hovered:
            draw_panel(canvas, self.rect, fill=theme.RAISED)
        draw_tab(canvas, self.rect, self.label, self.primary)
        if state.focused:
            self.draw_focus(canvas)


class HomeScene(Scene):
    def __init__(self, app: App, game: Game, file: LevelFile | None = None, seed: int | None = None) -> None:
        """With no file, it opens where the player left off."""
        super().__init__(app)
        self.game, self._seed = game, seed
        self.title, self.music = str(game.title), game_asset(game.id, "music")
        self._shipped = [Progress(app, each.levels[0]) for each in app.library.shipped_contents(game)]
        self._has_own, self._unfinished = False, go_on.unfinished(app, game)
        self._was_covered = False
        self._walks: dict[Path, Walk] = {}  # Where the player was in each pack.
        self.tab: PackTab | RunTab | None = None  # None while the game has no level at all.
        if file:
            self.show(file.path)
        elif played := last_played.recall(app, game):
            self.show(played).walk_on()
        else:
            self._begin()
        if not file and len(app.scenes) == 1:
            self._come_from_main_menu()

    def _come_from_main_menu(self) -> None:
        """To what was left unfinished, or else to the run, once that would make sense."""
        latest = next(iter(self._unfinished), None)
        at_run = isinstance(latest, str) if latest else run_tab.has_learnt(self.app, scenes_of(self.game))
        if at_run and self.game.parts.run:
            self._show_run()
        if latest:
            self.focus = CONTINUE

    # Which tab is open.

    @property
    def file(self) -> LevelFile | None:
        """The selected level."""
        return self.tab.file if isinstance(self.tab, PackTab) else None

    @property
    def _scenes(self) -> GameScenes:
        """The selected level's, since a pack may hold levels of any game."""
        return scenes_of((self.file and self.file.game) or self.game)

    def show(self, level: Path) -> PackTab:
        pack = Progress(self.app, level)
        return self._show_pack(pack, pack.paths.index(level))

    def _show_pack(self, pack: Progress, index: int | None = None) -> PackTab:
        walk = self._walks.get(pack.cover.path)
        if index is None:
            index = min(walk.goal, len(pack) - 1) if walk else pack.next_up(self.game)
        walk = self._walks.setdefault(pack.cover.path, Walk(index))
        walk.go(index)
        self.tab, self.focus = PackTab(self, self.game, pack, walk, self._seed), TRAIL
        return self.tab

    def _show_run(self) -> None:
        self.tab, self.focus = RunTab(self.app, scenes_of(self.game), self._seed), PLAY

    def _begin(self) -> None:
        self.tab = None
        if packs := self._shipped or own_packs(self.app, self.game):
            self._show_pack(packs[0])

    def _open(self, pack: Progress | None) -> None:
        """With no pack, the run."""
        if pack:
            self._show_pack(pack)
        else:
            self._show_run()
        self.refresh()
        self.announce_focus()

    def _pick_own(self) -> None:
        app, packs = self.app, own_packs(self.app, self.game)
        if len(packs) == 1:
            self._open(packs[0])
        elif packs:
            items = [
                ListRow(shortened(pack.cover.name, 40), tr_n("{count} level", "{count} levels", len(pack)))
                for pack in packs
            ]
            now = next((at for at, pack in enumerate(packs) if self._is_open(pack)), 0)
            app.push(Picker(app, sentences.YOUR_LEVELS(), items, now, lambda at: self._open(packs[at])))

    def _is_open(self, pack: Progress) -> bool:
        return isinstance(self.tab, PackTab) and self.tab.pack.cover.path == pack.cover.path

    @property
    def _open_tab(self) -> str:
        """Its id. The player's own packs share one."""
        shipped = (f"tab {at}" for at, pack in enumerate(self._shipped) if self._is_open(pack))
        return RUN if isinstance(self.tab, RunTab) else next(shipped, OWN)

    def enter(self) -> None:
        if self._was_covered:
            self._unfinished = go_on.unfinished(self.app, self.game)
        self._was_covered, self._has_own = True, bool(own_packs(self.app, self.game))
        self.poll()
        self.refresh()
        super().enter()

    def poll(self) -> None:
        """Follows files as they are edited, added and deleted."""
        if isinstance(self.tab, RunTab) or (self.tab and self.tab.is_current):
            return
        if self.tab and (nearest := self.tab.nearest_level()):
            self.show(nearest)
        else:
            self._begin()
        self.refresh()

    # The screen.

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.backdrop = game_asset(self._scenes.game.id, "trail")
        space, (title, back) = self.page(canvas)
        if not self.tab:
            yield from (title, back, Label(space.rest, sentences.NO_LEVELS_MEANS(), theme.LEAD, align=MIDDLE))
            return
        head, tabs = Space(title.rect), self._tabs()
        row = inset(head.right(min(TAB_WIDTH * len(tabs), WIDEST_TABS)), 0, theme.TIGHT)
        title.rect = head.rest
        caption = space.top(theme.SMALL_CONTROL).move(0, -theme.GAP)
        if isinstance(self.tab, PackTab) and self.tab.is_own:
            # A player's pack goes by its own name, which may take two lines.
            place = FRect(head.rest.topleft, (head.rest.width, caption.bottom - head.rest.top))
            name = shortened(self.tab.pack.cover.name, 50)
            title = Label(place.move(0, theme.TIGHT), name, theme.TITLE, theme.AMBER, down=TOP)
            caption = FRect(row.left, caption.top, caption.right - row.left, caption.height)
        strip = space.top(go_on.HEIGHT).move(0, -theme.WIDE) if self._unfinished else caption
        self.notices_below = round(strip.bottom) + theme.GAP
        yield title
        yield from go_on.buttons(self.app, self.game, self._unfinished, strip)
        yield Drawing(row, "", draw_well)
        for tab, place in zip(tabs, columns(row, len(tabs), 0), strict=True):
            yield Tab(
                place, tab.label, tab.action, id=tab.id, help=tab.help, primary=tab.id == self._open_tab
            )
        yield back
        space.rest.height += theme.GAP
        bottom = Space(space.bottom(CARD_HEIGHT), gap=theme.PADDING)
        road, beside = (
            FRect(0, space.rest.y, canvas.area.width, space.rest.height),
            bottom.right(EXTRAS_WIDTH),
        )
        for widget in self.tab.build(caption, road, bottom.rest):
            if isinstance(widget, Button) and self.focus.startswith(CONTINUE):
                widget.primary = False
            yield widget
        more = Answer(sentences.MORE(), self._more, sentences.MORE_HELP(), id="more")
        extras = [*self._extras()[:EXTRAS_IN_VIEW], more]
        places = rows(beside, EXTRAS_IN_VIEW + 1, theme.GAP)[-len(extras) :]
        yield from (extra.button(place) for extra, place in zip(extras, places, strict=True))

    def _tabs(self) -> list[Answer]:
        """None of them is empty."""
        tabs = [
            Answer(pack.cover.name, partial(self._open, pack), pack.cover.description, id=f"tab {at}")
            for at, pack in enumerate(self._shipped)
        ]
        if rules := self.game.parts.run:
            tabs.insert(0, Answer(rules.title(), partial(self._open, None), rules.tagline(), id=RUN))
        if self._has_own or self._open_tab == OWN:
            tabs.append(Answer(sentences.YOUR_LEVELS(), self._pick_own, sentences.YOUR_LEVELS_HELP(), id=OWN))
        return tabs

    def _extras(self) -> list[Answer]:
        """What is new today is always the second, and so stays in its place."""
        app, scenes = self.app, self._scenes
        others = [*scenes.extras(app, self.file), *with_friends.friends_code(app, scenes)]
        return [*others[:1], *with_friends.today(app, scenes), *others[1:]]

    def _more(self) -> None:
        app, answers = self.app, self._extras()[EXTRAS_IN_VIEW:]
        if self._scenes.guide:
            guide = self._scenes.guide_to(self.file.level if self.file else None)
            read = partial(app.push, HowToPlayScene(app, self._scenes.game, guide=guide))
            answers += [Answer(sentences.HOW_TO_PLAY(), read, sentences.HOW_TO_PLAY_HELP(), icon="help")]
        if isinstance(self.tab, PackTab):
            answers += self.tab.more()
        app.push(Dialog(app, sentences.MORE(), answers=answers, is_menu=True))

    def draw_widgets(self, canvas: Canvas) -> None:
        """The road first, since its trees reach up behind the tabs and down behind the card."""
        for widget in sorted(self.widgets, key=lambda widget: widget.id != TRAIL):
            widget.draw(canvas, self.state_of(widget))

    def key_hints(self) -> Keys:
        if not (self.focus == TRAIL and self.file and self.file.level):
            return super().key_hints()
        arrows, (confirm, _), back = super().key_hints()
        return [arrows, (confirm, sentences.PLAY()), back]

    @property
    def is_moving(self) -> bool:
        return super().is_moving or any(walk.is_moving for walk in self._walks.values())

    def update(self, seconds: float) -> None:
        for walk in self._walks.values():
            walk.update(seconds, self.app.still)

    def press(self, press: Press) -> None:
        """Up and down go between the open tab, Continue and the road, however those lie."""
        controls = {control.id: control for control in self.controls}
        tab, road = controls.get(self._open_tab), controls.get(TRAIL) or controls.get(PLAY)
        if self.focus in (TRAIL, "tier") and press.intent == intents.UP:
            self.move_focus(controls.get(CONTINUE, tab))
        elif isinstance(self.focused, GoOn) and press.intent in (intents.UP, intents.DOWN):
            self.move_focus(tab if press.intent == intents.UP else road)
        elif isinstance(self.focused, Tab) and press.intent == intents.DOWN:
            self.move_focus(controls.get(CONTINUE, road))
        else:
            super().press(press)
