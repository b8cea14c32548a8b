"""Asking for a line of text. It has keys of its own, for a mouse or a pad."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Input, Press, Typed
from engine.ui.layout import Space, centred, columns, inset
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Keys, Scene
from engine.ui.widgets import Button, Drawing, Label, Widget, backing

DONE = "done"
SIZE = (760, 450)
KEY_ROWS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-'.")


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


class TextEntry(Scene):
    is_overlay = True
    takes_text = True

    def __init__(
        self, app: App, title: str, text: str, accept: Callable[[str], object], longest: int = 20
    ) -> None:
        """`accept` may raise ValueError with a sentence, and then the player can mend the text."""
        super().__init__(app)
        self.title, self.text, self._accept, self._longest = title, text, accept, longest
        self._untouched = True  # Typing replaces the suggestion, as if it were selected.
        self._complaint = ""
        self.focus = DONE

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        box = centred(canvas.dialog_centre, *SIZE)
        space = Space(inset(box, theme.PANEL_MARGIN, theme.WIDE), gap=theme.GAP)
        yield backing(box)
        yield Label(space.top(theme.CONTROL), self.title, theme.DIALOG_TITLE, theme.AMBER, MIDDLE)
        yield Drawing(space.top(theme.BIG_CONTROL), self.text, self._paint_text)
        yield Label(space.top(theme.CONTROL), self._complaint, theme.SMALL, theme.DANGER, MIDDLE)
        for letters in KEY_ROWS:
            for letter, place in zip(
                letters, columns(space.top(theme.BUTTON), len(letters), theme.TIGHT), strict=True
            ):
                yield Button(place, letter, partial(self._tap, letter), id=f"key {letter}")
        actions: list[tuple[str, str, Callable[[], object]]] = [
            (DONE, "Done", self._done),
            ("space", "Space", partial(self._type, " ")),
            ("delete", "Delete", self._delete),
            ("paste", "Paste", self._paste),
            ("cancel", "Cancel", self.back),
        ]
        for (id, label, action), place in zip(
            actions, columns(space.bottom(theme.BUTTON), len(actions)), strict=True
        ):
            yield Button(place, label, action, id=id, primary=id == DONE)

    def _paint_text(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.NIGHT, theme.AMBER)
        shown = self.text if len(self.text) < 50 else "\u2026" + self.text[-48:]
        color = theme.MUTED if self._untouched else theme.TEXT
        used = canvas.text(shown, inset(rect, theme.PADDING, theme.TIGHT), theme.NUMBER, color, MIDDLE)
        canvas.fill(
            FRect(used.right + 2 if shown else rect.centerx, rect.y + 13, 2, rect.height - 26), theme.AMBER
        )

    def key_hints(self) -> Keys:
        name = self.app.controls.name
        return [(name(intents.CONFIRM), "Confirm"), (name(intents.BACK), "Cancel")]

    def handle(self, event: Input) -> None:
        match event:
            case Typed(" ") if self._untouched:
                pass  # The Space that opened this.
            case Typed(text):
                self._type(text)
                self.focus = DONE
            case Press(control="backspace" | "delete"):
                self._delete()
            case Press(control="ctrl+v"):
                self._paste()
            case _:
                super().handle(event)

    def _tap(self, letter: str) -> None:
        self._type(letter if self._untouched or self.text[-1:] in ("", " ") else letter.lower())

    def _type(self, text: str) -> None:
        text = "".join(letter for letter in text if letter.isprintable())
        self.text = (("" if self._untouched else self.text) + text)[: self._longest]
        self._untouched, self._complaint = False, ""
        self.app.speech.say(text)

    def _delete(self) -> None:
        self.text, self._untouched = self.text[:-1], False
        self.app.speech.say(self.text or "It is empty.")

    def _paste(self) -> None:
        with suppress(pygame.error):
            self._type(pygame.scrap.get_text().strip())

    def _done(self) -> None:
        try:
            self._accept(self.text.strip())
        except ValueError as error:
            self._complaint = str(error)
            self.app.audio.play("ui/refuse")
            self.app.speech.say(self._complaint)
            return
        if self.app.scene is self:
            self.app.pop()
