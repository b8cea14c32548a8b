"""The first scene. It imports no game's scenes until one is picked, so that it comes up at once."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import BLEND_RGB_MULT, FRect, Surface

from engine.core.words import tr
from engine.game import Game
from engine.scenes.game_assets import game_asset
from engine.scenes.menus import sentences
from engine.storage.folders import stamp
from engine.storage.people import NAME
from engine.storage.settings import switch
from engine.ui import preferences, theme
from engine.ui.app import TITLE, App
from engine.ui.input import intents
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import Canvas
from engine.ui.render.text_layout import shortened
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import CROSS, Button, Card, Drawing, Widget, draw_rule

WELCOMED = switch("welcomed", False)._replace(is_shared=True)
CONTINUE = "continue"
LOGO, LOGO_SIZE, LOGO_Y = "ui/logo", (780, 72), 116
CARD_WIDTH, CARD_HEIGHT, CARDS_Y, WIDEST_CARDS = 444, 302, 354, 1180
BUTTON_WIDTH, BUTTONS_Y = 260, 556
PACKS_Y, PACKS_SHOWN, PERSON_WIDTH = 624, 3, 250


class MainMenuScene(Scene):
    title = TITLE
    music = "ui/music"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished = 0  # Games and runs.
        self._welcomed_at: float | None = None
        self._looked_for_drafts = self._looked_for_packs = False
        self._packs: dict[Path, str] = {}  # The names of those made or received, the newest first.

    def enter(self) -> None:
        self._unfinished = len(self.app.saves.unfinished()) + len(self.app.person.runs.unfinished())
        self._looked_for_packs = False
        if self._unfinished:
            self.focus = CONTINUE
        self.refresh()
        super().enter()

    def update(self, seconds: float) -> None:
        if not seconds:  # The first frame takes no time, and must not wait for the disk.
            return
        if not self._looked_for_packs:
            self._looked_for_packs, self._packs = True, _own_packs(self.app)
            self.refresh()
        if not self._looked_for_drafts:
            self._looked_for_drafts = True
            _offer_any_draft(self.app)

    def poll(self) -> None:
        # It counts only once it was heard out, so a key that cuts it short does not silence it for good.
        if self.app.settings.is_on(WELCOMED) or self.app.settings.is_on(preferences.SPEECH):
            return
        if self._welcomed_at is None:
            self._welcomed_at = self.app.time
            self.app.speech.say(sentences.WELCOME(), always=True, optional=True)
            if sys.platform == "darwin":
                self.app.speech.say(sentences.ON_A_MAC(), always=True, optional=True)
            if self.app.pads.connected:
                self.app.speech.say(sentences.ON_A_PAD(), always=True, optional=True)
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
        yield from self._pack_buttons(middle, top + PACKS_Y)
        yield from self._corners(canvas, Space(Space(inset(canvas.area, theme.MARGIN)).top(theme.BUTTON)))

    def _corners(self, canvas: Canvas, row: Space) -> Iterator[Widget]:
        person = self.app.person
        name = shortened(person.settings[NAME], 20) or sentences.WHO_PLAYS()
        yield Button(
            row.left(
                min(PERSON_WIDTH, canvas.text_width(name, theme.STRONG)) + 2 * theme.BUTTON + theme.WIDE
            ),
            name,
            self._who_plays,
            id="person",
            icon=person.sprite,
            shortcut=intents.WHO_PLAYS,
            help=sentences.WHO_PLAYS_HELP(),
        )
        if self.app.settings.is_on(preferences.FULLSCREEN):  # There the window has no button to close it.
            yield Button(row.right(theme.BUTTON), sentences.QUIT(), self.back, id="quit", paint=_paint_cross)
        yield Button(
            row.right(theme.BUTTON), sentences.LANGUAGE(), self._language, id="language", paint=_paint_globe
        )

    def _pack_buttons(self, x: float, y: float) -> Iterator[Widget]:
        buttons = [
            (shortened(name, 22), partial(self._open, path), "gift") for path, name in self._packs.items()
        ]
        if len(buttons) > PACKS_SHOWN:
            buttons[PACKS_SHOWN - 1 :] = [(sentences.ALL_PACKS(), partial(self._all_packs), "folder")]
        row = centred((x, y), 2 * CARD_WIDTH * len(buttons) / PACKS_SHOWN, theme.SMALL_CONTROL)
        places = columns(row, len(buttons), theme.PADDING) if buttons else []
        for number, ((label, action, icon), place) in enumerate(zip(buttons, places, strict=True)):
            yield Button(place, label, action, id=f"pack {number}", icon=f"ui/icons/{icon}")

    def _buttons(self, x: float, y: float) -> Iterator[Widget]:
        saved = [
            (CONTINUE, sentences.CONTINUE(), self._continue, sentences.CONTINUE_HELP()),
            ("others", sentences.OTHER_GAMES(), self._others, sentences.OTHER_GAMES_HELP()),
        ]
        buttons = [
            *saved[: self._unfinished],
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

        answers = [
            Answer(sentences.QUIT(), self.app.quit, id="quit", icon="quit"),
            Answer(sentences.STAY(), id="stay"),
        ]
        self.app.push(Dialog(self.app, sentences.QUIT_QUESTION(), sentences.QUIT_MEANS(), answers))

    def _play(self, game: Game) -> None:
        from engine.scenes.game_scenes import scenes_of

        self.app.push(scenes_of(game).home(self.app))

    def _continue(self) -> None:
        from engine.scenes.menus.saved_games import resume_latest

        resume_latest(self.app)

    def _others(self) -> None:
        from engine.scenes.menus.saved_games import pick_saved_game

        pick_saved_game(self.app)

    def _make(self) -> None:
        from engine.scenes.making.workshop.workshop_scene import WorkshopScene

        self.app.push(WorkshopScene(self.app))

    def _options(self) -> None:
        from engine.scenes.menus.options import OptionsScene

        self.app.push(OptionsScene(self.app))

    def _who_plays(self) -> None:
        from engine.scenes.menus.people import ask_who_plays

        ask_who_plays(self.app)

    def _language(self) -> None:
        from engine.scenes.menus.languages import ask_language

        ask_language(self.app)

    def _open(self, pack: Path) -> None:
        from engine.scenes.open_file import open_file

        open_file(self.app, [pack])

    def _all_packs(self) -> None:
        from engine.scenes.dialogs.picker import Picker
        from engine.ui.widgets.listing import ListRow

        paths, rows = (
            list(self._packs),
            [ListRow(name, icon="ui/icons/gift") for name in self._packs.values()],
        )
        self.app.push(
            Picker(self.app, sentences.ALL_PACKS(), rows, 0, lambda row: self._open(paths[row]), is_menu=True)
        )


def _offer_any_draft(app: App) -> None:
    from engine.scenes.making.editor.drafts import waiting_drafts

    if waiting_drafts(app.folder):
        from engine.scenes.making.editor.opening import offer_draft

        offer_draft(app)


def _own_packs(app: App) -> dict[Path, str]:
    with suppress(OSError):
        if any((app.folder / "levels").iterdir()):  # Or else the library need not even be imported.
            packs = [contents.pack(()) for contents in app.library.own_contents(with_zips=True)]
            return {
                pack.path: pack.name for pack in sorted(packs, key=lambda pack: -stamp(pack.path).modified)
            }
    return {}


def _paint_globe(canvas: Canvas, rect: FRect) -> None:
    canvas.sprite("ui/icons/globe", inset(rect, theme.GAP).move(0, -1))


def _paint_cross(canvas: Canvas, rect: FRect) -> None:
    canvas.outline(centred(rect.center, theme.KEY_SIZE), CROSS, theme.TEXT, 12)


def _paint_logo(canvas: Canvas, rect: FRect) -> None:
    def blackened() -> Surface:
        shadow = canvas.sprites.sprite(LOGO, box.size).copy()
        shadow.fill(theme.BLACK, special_flags=BLEND_RGB_MULT)
        return shadow

    box = canvas.pixels(rect.move(0, 4))
    canvas.blit(canvas.sprites.cached((LOGO, "shadow"), blackened), box)
    canvas.sprite(LOGO, rect)
    draw_rule(canvas, centred((rect.centerx, rect.bottom + theme.WIDE), rect.width * 0.88, theme.PADDING))
