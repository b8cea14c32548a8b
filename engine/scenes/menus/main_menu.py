"""The first scene. It imports no game's scenes until one is picked, so that it comes up at once."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.core.words import tr
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.making.editor.drafts import waiting_drafts
from engine.scenes.menus import sentences
from engine.storage.settings import switch
from engine.ui import preferences, theme
from engine.ui.app import TITLE, App
from engine.ui.input import intents
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import CROSS, Button, Card, Drawing, Widget, draw_rule

WELCOMED = switch("welcomed", False)
CONTINUE = "continue"
LOGO_SIZE, LOGO_Y = (900, 120), 104
CARD_WIDTH, CARD_HEIGHT, CARDS_Y, WIDEST_CARDS = 444, 302, 350, 1180
BUTTON_WIDTH, BUTTONS_Y = 260, 566


class MainMenuScene(Scene):
    title = TITLE
    music = "ui/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: list[Path] = []
        self._welcomed_at: float | None = None
        self._looked_for_drafts = False

    def enter(self) -> None:
        self._unfinished = self.app.saves.unfinished()
        if self._unfinished:
            self.focus = CONTINUE
        self.refresh()
        super().enter()

    def update(self, seconds: float) -> None:
        if not self._looked_for_drafts:
            self._looked_for_drafts = True
            if waiting_drafts(self.app.folder):
                from engine.scenes.making.editor.opening import offer_draft

                offer_draft(self.app)

    def poll(self) -> None:
        # It counts only once it was heard out, so a key that cuts it short does not silence it for good.
        if self.app.settings.is_on(WELCOMED) or self.app.settings.is_on(preferences.SPEECH):
            return
        if self._welcomed_at is None:
            self._welcomed_at = self.app.time
            self.app.speech.say(sentences.WELCOME(), always=True)
            if sys.platform == "darwin":
                self.app.speech.say(sentences.ON_A_MAC(), always=True)
            if self.app.pads.connected:
                self.app.speech.say(sentences.ON_A_PAD(), always=True)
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
            art = game_asset(game.id, "card")
            yield Card(place, str(game.title), partial(self._play, game), art, str(game.tagline), id=game.id)
        yield from self._buttons(middle, top + BUTTONS_Y)
        if self.app.settings.is_on(preferences.FULLSCREEN):  # There the window has no button to close it.
            corner = Space(Space(inset(canvas.area, theme.MARGIN)).top(theme.CONTROL)).right(theme.CONTROL)
            yield Button(corner, sentences.QUIT(), self.back, id="quit", paint=_paint_cross)

    def _buttons(self, x: float, y: float) -> Iterator[Widget]:
        saved = [
            (CONTINUE, sentences.CONTINUE(), self._continue, sentences.CONTINUE_HELP()),
            ("others", sentences.OTHER_GAMES(), self._others, sentences.OTHER_GAMES_HELP()),
        ]
        buttons = [
            *saved[: len(self._unfinished)],
            ("make", sentences.MAKE_LEVELS(), self._make, sentences.MAKE_LEVELS_HELP()),
            ("options", sentences.OPTIONS(), self._options, sentences.OPTIONS_HELP()),
        ]
        row = centred((x, y), min(BUTTON_WIDTH * len(buttons), 2 * CARD_WIDTH), theme.BIG_CONTROL)
        for (id, label, action, text), place in zip(
            buttons, columns(row, len(buttons), theme.PADDING), strict=True
        ):
            yield Button(place, label, action, id=id, primary=id == CONTINUE, help=text)

    def key_hints(self) -> Keys:
        name, speaks = self.app.controls.name, self.app.settings.is_on(preferences.SPEECH)
        return [
            *super().key_hints()[:-1],
            (name(intents.SPEECH), tr("Stop speaking") if speaks else tr("Speak")),
            (name(intents.BACK), sentences.QUIT()),
        ]

    def back(self) -> None:
        from engine.scenes.dialogs.dialog import Answer, Dialog

        answers = [Answer(sentences.QUIT(), self.app.quit, id="quit"), Answer(sentences.STAY(), id="stay")]
        self.app.push(Dialog(self.app, sentences.QUIT_QUESTION(), sentences.QUIT_MEANS(), answers))

    def _play(self, game: Game) -> None:
        from engine.scenes.game_scenes import scenes_of

        self.app.push(scenes_of(game).home(self.app))

    def _continue(self) -> None:
        from engine.scenes.menus.saved_games import resume

        resume(self.app, self._unfinished[0])

    def _others(self) -> None:
        from engine.scenes.menus.saved_games import pick_saved_game

        pick_saved_game(self.app)

    def _make(self) -> None:
        from engine.scenes.making.workshop.workshop_scene import WorkshopScene

        self.app.push(WorkshopScene(self.app))

    def _options(self) -> None:
        from engine.scenes.menus.options import OptionsScene

        self.app.push(OptionsScene(self.app))


def _paint_cross(canvas: Canvas, rect: FRect) -> None:
    canvas.outline(centred(rect.center, theme.KEY_SIZE), CROSS, theme.TEXT, 12)


def _paint_logo(canvas: Canvas, rect: FRect) -> None:
    canvas.text(TITLE, rect.move(0, 4), theme.LOGO, theme.BLACK, MIDDLE)
    used = canvas.text(TITLE, rect, theme.LOGO, theme.AMBER, MIDDLE)
    draw_rule(canvas, centred((rect.centerx, used.bottom + theme.THIN), used.width * 0.9, theme.PADDING))
