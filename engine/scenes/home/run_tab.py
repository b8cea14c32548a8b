"""The run on a game's home: how far it has got, and the tier and kit of the next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from engine.core.run import Plan, RunRules
from engine.scenes.game_scenes import GameScenes
from engine.scenes.home.go_on import latest_run
from engine.scenes.home.level_card import BUTTON_WIDTH, PICTURE_WIDTH, PLAY
from engine.scenes.home.pack_tab import TRAIL
from engine.scenes.home.trail import ROAD_ABOVE_BOTTOM
from engine.scenes.menus.sentences import NEW_GAME_HELP
from engine.scenes.runs import run_scene, sentences, wording
from engine.scenes.runs.road import Road
from engine.scenes.runs.run_scene import plan_settings
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import TOP, Canvas
from engine.ui.widgets import Button, Choice, Drawing, Label, Widget, backing, draw_well


def has_learnt(app: App, scenes: GameScenes) -> bool:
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
    def __init__(self, app: App, scenes: GameScenes, seed: int | None) -> None:
        assert scenes.game.parts.run, "only a game with a run has this tab"
        self._app, self._scenes, self._rules, self._seed = app, scenes, scenes.game.parts.run, seed
        self._next_seed = self._new_seed()  # So that the road shown is the one taken.

    def _new_seed(self) -> int:
        return run_scene.next_seed(self._app, self._scenes.game) if self._seed is None else self._seed

    def build(self, caption: FRect, road: FRect, card: FRect) -> Iterator[Widget]:
        app, rules, game = self._app, self._rules, self._scenes.game
        chosen, begun = chosen_plan(app, game.id, rules, self._next_seed), latest_run(app, game)
        _, plan, depth = begun or ("", chosen, 0)
        stops, best = rules.road(plan), app.person.runs.best(game.id, plan.tier, plan.kit)
        way = Road(self._scenes, stops, depth, best, road.bottom - ROAD_ABOVE_BOTTOM)
        yield Label(caption, rules.tagline(), theme.LEAD)
        yield Drawing(road, "", lambda canvas, rect: way.draw(canvas, min(depth, len(stops) - 1)), id=TRAIL)
        yield backing(card)
        space = Space(inset(card, theme.PADDING), gap=theme.WIDE)
        side = Space(space.right(BUTTON_WIDTH), gap=theme.GAP)
        yield from self._plan(chosen, space, side)
        label, text = (sentences.NEW_RUN(), NEW_GAME_HELP()) if begun else (sentences.SET_OUT(), "")
        yield Button(side.rest, label, self._set_out, id=PLAY, primary=True, help=text)

    def _plan(self, plan: Plan, space: Space, side: Space) -> Iterator[Widget]:
        app, rules, look, game = self._app, self._rules, self._scenes.run_look, self._scenes.game
        best = app.person.runs.best(game.id, plan.tier, plan.kit)
        card, adds = rules.kits[plan.kit], rules.tiers[plan.tier - 1]()

        def paint(canvas: Canvas, rect: FRect) -> None:
            draw_well(canvas, rect)
            look.draw_kit(canvas, inset(rect, theme.PADDING), plan.kit, card)

        yield Drawing(space.left(PICTURE_WIDTH), "", paint)
        words = Space(space.rest, gap=theme.THIN)
        yield Label(words.top(theme.HEADING_ROW), wording.plan_words(rules, plan), theme.HEADING, theme.AMBER)
        color = theme.GOOD if best and best.score else theme.MUTED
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

    def _set_out(self) -> None:
        game, seed = self._scenes.game, self._next_seed
        self._next_seed = self._new_seed()
        self._app.push(run_scene.begin(self._app, game, chosen_plan(self._app, game.id, self._rules, seed)))
