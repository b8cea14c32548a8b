"""The first thing that a home offers: its game's unfinished run, and its latest unfinished level."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.core.run import Plan
from engine.core.words import tr
from engine.game import Game
from engine.scenes.game_scenes import scenes_of
from engine.scenes.menus import saved_games, sentences
from engine.scenes.menus.saved_games import Saved
from engine.scenes.runs import wording
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.widgets import Button, WidgetState

CONTINUE = "continue"  # The first one's id.
WIDTH, HEIGHT = 380, 68


@dataclass(eq=False, repr=False)
class GoOn(Button):
    """It is lit while it has the focus, and Play is lit otherwise."""

    what: str

    @property
    def spoken(self) -> str:
        return f"{super().spoken} {self.what}."

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        self.draw_frame(canvas, state, theme.AMBER if state.focused else theme.RAISED)
        space = Space(inset(self.rect, theme.PADDING, theme.GAP), gap=theme.PADDING)
        canvas.sprite(self.icon, space.left(space.rest.height))
        words = Space(space.rest, gap=0)
        canvas.text(
            self.label, words.top(theme.TEXT_ROW), theme.STRONG, theme.NIGHT if state.focused else theme.AMBER
        )
        canvas.text(self.what, words.rest, theme.SMALL, theme.NIGHT if state.focused else theme.TEXT)


def latest_run(app: App, game: Game) -> tuple[str, Plan, int] | None:
    """Its name, its plan and the levels won."""
    for name, run in app.person.runs.unfinished(game.id).items():
        if plan := saved_games.plan_of(game, run):
            return name, plan, sum(bool(chapter.get("won")) for chapter in run["chapters"])
    return None


def unfinished(app: App, game: Game) -> dict[Saved, str]:
    """The one that was played last comes first. Each has a few words on what it is and how far it got."""
    scenes, found = scenes_of(game), dict[Saved, tuple[str, str]]()
    if (rules := game.parts.run) and (run := latest_run(app, game)):
        name, plan, depth = run
        found[name] = rules.title(), wording.progress_words(rules, plan, depth)
    for path, match in app.saves.of_game(game):
        found[path] = shortened(scenes.name_of(match.setup.level), 24), scenes.progress(match)
        break
    return {
        saved: tr("{level}: {progress}", level=found[saved][0], progress=found[saved][1])
        for saved in saved_games.unfinished(app)
        if saved in found
    }


def buttons(app: App, game: Game, games: dict[Saved, str], row: FRect) -> Iterator[GoOn]:
    space, hero = Space(row, gap=theme.PADDING), scenes_of(game).hero
    for (saved, what), id in zip(games.items(), (CONTINUE, f"{CONTINUE} other"), strict=False):
        resume, text = partial(saved_games.resume, app, saved), sentences.CONTINUE_HELP()
        yield GoOn(space.left(WIDTH), sentences.CONTINUE(), resume, what, id=id, icon=hero, help=text)
