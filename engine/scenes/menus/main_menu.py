"""The first scene. It imports no game's scenes until one is picked, so that it comes up at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.menus import sentences
from engine.storage.settings import switch
from engine.ui import preferences, theme
from engine.ui.app import TITLE, App
from engine.ui.input import intents
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Drawing, Widget, WidgetState

WELCOMED = switch("welcomed", False)
CONTINUE = "continue"
LOGO_SIZE, LOGO_Y = (900, 120), 104
CARD_WIDTH, CARD_HEIGHT, CARDS_Y, WIDEST_CARDS = 444, 302, 350, 1180
BUTTON_WIDTH, BUTTONS_Y = 222, 566


@dataclass
class Card(Button):
    game: Game

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        chosen = state.focused or state.hovered
        art = inset(self.rect, theme.TIGHT)
        canvas.cover(game_asset(self.game.id, "card"), art, theme.CARD_ASPECT)
        if not chosen:
            canvas.shade(art, 0.8)
        canvas.panel(self.rect, None, theme.AMBER if chosen else theme.LINE, radius=12, thickness=5)
        space = Space(inset(art, theme.PADDING, theme.GAP), gap=0)
        canvas.text(self.game.tagline, space.bottom(theme.TEXT_ROW), theme.SMALL, theme.TEXT, MIDDLE)
        canvas.text(self.game.title, space.bottom(theme.CONTROL), theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
        if state.focused:
            self.draw_focus(canvas)


class MainMenuScene(Scene):
    title = TITLE
    music = "ui/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._can_continue = False
        self._welcomed_at: float | None = None

    def enter(self) -> None:
        self._can_continue = bool(self.app.saves.unfinished())
        if self._can_continue:
            self.focus = CONTINUE
        self.refresh()
        super().enter()

    def poll(self) -> None:
        # It counts only once it was heard out, so a key that cuts it short does not silence it for good.
        if self.app.settings.is_on(WELCOMED) or self.app.settings.is_on(preferences.SPEECH):
            return
        if self._welcomed_at is None:
            self._welcomed_at = self.app.time
            self.app.speech.say(sentences.WELCOME, always=True)
            if self.app.pads.connected:
                self.app.speech.say(sentences.ON_A_PAD, always=True)
        elif not self.app.speech.busy and self.app.idle >= self.app.time - self._welcomed_at:
            self.app.settings.toggle(WELCOMED)

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        middle, top = canvas.safe_area.centerx, canvas.safe_area.top
        yield Drawing(centred((middle, top + LOGO_Y), *LOGO_SIZE), TITLE, _paint_logo)
        games = self.app.games
        width = min(WIDEST_CARDS, CARD_WIDTH * len(games))
        for game, place in zip(
            games,
            columns(centred((middle, top + CARDS_Y), width, CARD_HEIGHT), len(games), theme.PANEL_MARGIN),
            strict=True,
        ):
            yield Card(place, game.title, partial(self._play, game), game, id=game.id, help=game.tagline)
        entries = [
            ("levels", sentences.LEVELS, self._levels, sentences.LEVELS_HELP),
            ("options", sentences.OPTIONS, self._options, sentences.OPTIONS_HELP),
            ("quit", sentences.QUIT, self.app.quit, sentences.QUIT_HELP),
        ]
        if self._can_continue:
            entries.insert(0, (CONTINUE, sentences.CONTINUE, self._continue, sentences.CONTINUE_HELP))
        row = centred(
            (middle, top + BUTTONS_Y), BUTTON_WIDTH * len(entries) - theme.MARGIN, theme.BIG_CONTROL
        )
        for (id, label, action, text), place in zip(
            entries, columns(row, len(entries), theme.MARGIN), strict=True
        ):
            yield Button(place, label, action, id=id, primary=id == CONTINUE, help=text)

    def key_hints(self) -> Keys:
        name, speaks = self.app.controls.name, self.app.settings.is_on(preferences.SPEECH)
        return [*super().key_hints()[:-1], (name(intents.SPEECH), "Stop speaking" if speaks else "Speak")]

    def back(self) -> None:
        self.move_focus(self.controls[-1])

    def _play(self, game: Game) -> None:
        from engine.scenes.game_scenes import scenes_of

        self.app.push(scenes_of(game).introduce(self.app))

    def _continue(self) -> None:
        from engine.scenes.menus.saved_games import carry_on

        carry_on(self.app)

    def _levels(self) -> None:
        from engine.scenes.levels.level_list import LevelListScene

        self.app.push(LevelListScene(self.app, self.app.games[0]))

    def _options(self) -> None:
        from engine.scenes.menus.options import OptionsScene

        self.app.push(OptionsScene(self.app))


def _paint_logo(canvas: Canvas, rect: FRect) -> None:
    canvas.text(TITLE, rect.move(0, 4), theme.LOGO, theme.BLACK, MIDDLE)
    used = canvas.text(TITLE, rect, theme.LOGO, theme.AMBER, MIDDLE)
    y = used.bottom + 2
    for way in (-1, 1):
        canvas.line(
            [(rect.centerx + way * 16, y), (rect.centerx + way * used.width * 0.42, y)], (140, 98, 46), 1.5
        )
    canvas.outline(centred((rect.centerx, y), theme.PADDING), "M50 0L100 50L50 100L0 50Z", theme.AMBER)
