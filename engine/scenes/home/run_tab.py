"""The run on a game's home: the one to go on with, or the tier and kit of the next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.core.run import Plan, RunRules
from engine.formats.levels.reading import LevelFile
from engine.scenes.game_scenes import GameScenes, fresh_seed
from engine.scenes.home.level_card import BUTTON_WIDTH, PICTURE_WIDTH, PLAY
from engine.scenes.home.pack_tab import TRAIL
from engine.scenes.home.trail import ROAD_ABOVE_BOTTOM
from engine.scenes.menus.sentences import CONTINUE, NEW_GAME_HELP
from engine.scenes.runs import cards, run_scene, sentences, wording
from engine.scenes.runs.road import Road
from engine.scenes.runs.run_scene import plan_settings
from engine.storage.folders import stamp
from engine.storage.run_file import RunFile
from engine.storage.runs import Best
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, backing, draw_well


def comes_first(app: App, scenes: GameScenes, left_off: LevelFile | None) -> bool:
    """A home opens at the game to go on with, or else at the run, once that would make sense."""
    save = next(app.saves.on_map_of(left_off.level), None) if left_off and left_off.level else None
    level_played = stamp(save[0]).modified if save else 0
    runs = app.person.runs.unfinished(scenes.game.id).values()
    return any(run["played"] > level_played for run in runs) or (not save and _has_learnt(app, scenes))


def _has_learnt(app: App, scenes: GameScenes) -> bool:
    """Enough of the journey to be sent on a run."""
    if app.person.runs.seeds_begun(scenes.game.id):
        return True
    paths = (path for pack in app.library.shipped_contents(scenes.game)[:1] for path in pack.levels)
    journey = (app.library.file(path).level for path in paths)
    return sum(scenes.standing(app, level).done for level in journey if level) >= scenes.run_look.levels_first


def chosen_plan(app: App, game_id: str, rules: RunRules, seed: int) -> Plan:
    tier, kit = plan_settings(game_id, rules)
    return Plan(seed, int(app.settings[tier]), app.settings[kit])


class RunTab:
    def __init__(self, home: Scene, scenes: GameScenes, seed: int | None) -> None:
        assert scenes.game.parts.run, "only a game with a run has this tab"
        self._home, self._app, self._scenes = home, home.app, scenes
        self._rules, self._seed = scenes.game.parts.run, seed
        runs, game = home.app.person.runs, scenes.game
        self._file = RunFile.load(runs, game, next(iter(runs.unfinished(game.id)), ""))
        self._made_for = runs.unfinished(game.id)

    @property
    def is_current(self) -> bool:
        return self._made_for == self._app.person.runs.unfinished(self._scenes.game.id)

    def build(self, caption: FRect, road: FRect, card: FRect) -> Iterator[Widget]:
        file, rules = self._file, self._rules
        plan = file.run.plan if file else chosen_plan(self._app, self._scenes.game.id, rules, 0)
        depth, stops = file.run.depth if file else 0, rules.road(plan)
        best = self._app.person.runs.best(self._scenes.game.id, plan.tier, plan.kit)
        way = Road(self._scenes, stops, depth, best, road.bottom - ROAD_ABOVE_BOTTOM)
        yield Label(caption, rules.tagline(), theme.LEAD)
        yield Drawing(road, "", lambda canvas, rect: way.draw(canvas, min(depth, len(stops) - 1)), id=TRAIL)
        yield backing(card)
        space = Space(inset(card, theme.PADDING), gap=theme.WIDE)
        side = Space(space.right(BUTTON_WIDTH), gap=theme.GAP)
        yield from (self._going_on(file, space, side) if file else self._setting_out(plan, best, space, side))

    def _going_on(self, file: RunFile, space: Space, side: Space) -> Iterator[Widget]:
        run, rules = file.run, self._rules
        belongings = rules.belongings(run)

        def paint(canvas: Canvas, rect: FRect) -> None:
            if not self._scenes.run_look.draw_carried(canvas, rect, run):
                cards.draw_belongings(canvas, rect, belongings)

        def go_on() -> None:
            if scene := run_scene.resume(self._app, file.name):
                self._app.push(scene)

        def plan_another() -> None:
            self._file = None
            self._home.refresh()
            self._home.move_focus(next(each for each in self._home.controls if each.id == PLAY))

        words = Space(inset(space.rest, theme.GAP, 0), gap=theme.TIGHT)
        progress = wording.progress_words(rules, run.plan, run.depth)
        yield Label(
            words.top(theme.HEADING_ROW), wording.plan_words(rules, run.plan), theme.HEADING, theme.AMBER
        )
        yield Label(words.top(theme.TEXT_ROW), progress)
        yield Drawing(words.bottom(theme.BIG_CONTROL), cards.in_words(belongings), paint)
        yield Button(side.bottom(theme.BIG_CONTROL), CONTINUE(), go_on, id=PLAY, primary=True, help=progress)
        place = side.bottom(theme.CONTROL)
        yield Button(place, sentences.NEW_RUN(), plan_another, id="new", help=NEW_GAME_HELP())

    def _setting_out(self, plan: Plan, best: Best | None, space: Space, side: Space) -> Iterator[Widget]:
        app, rules, look, game = self._app, self._rules, self._scenes.run_look, self._scenes.game
        card, adds = rules.kits[plan.kit], rules.tiers[plan.tier - 1]()

        def paint(canvas: Canvas, rect: FRect) -> None:
            draw_well(canvas, rect)
            look.draw_kit(canvas, inset(rect, theme.PADDING), plan.kit, card)

        yield Drawing(space.left(PICTURE_WIDTH), "", paint)
        words = Space(space.rest, gap=theme.THIN)
        yield Label(words.top(theme.HEADING_ROW), wording.plan_words(rules, plan), theme.HEADING, theme.AMBER)
        color = theme.GOOD if best else theme.MUTED
        standing = Label(
            words.bottom(theme.TEXT_ROW), wording.best_words(rules, plan, best), theme.STRONG, color
        )
        yield from (Label(words.rest, f"{adds}\n{card.text}", down=TOP), standing)
        tier, kit = plan_settings(game.id, rules)
        tiers = {str(number): sentences.TIER(number=number) for number in range(1, len(rules.tiers) + 1)}
        kits = {id: str(each.title) for id, each in rules.kits.items()}
        for id, setting, label, names, text in (
            ("tier", tier, sentences.DIFFICULTY(), tiers, f"{adds} {standing.label}"),
            ("kit", kit, look.kit_label(), kits, str(card.text)),
        ):
            choose = partial(app.settings.__setitem__, setting)
            place, value = side.top(theme.CONTROL), app.settings[setting]
            yield Choice(place, label, list(names), value, choose, id=id, help=text, bare=True, names=names)
        yield Button(side.rest, sentences.SET_OUT(), self._set_out, id=PLAY, primary=True)

    def _set_out(self) -> None:
        game, seed = self._scenes.game, fresh_seed() if self._seed is None else self._seed
        self._app.push(run_scene.begin(self._app, game, chosen_plan(self._app, game.id, self._rules, seed)))
