"""A window and the canvas that fits it."""

import re
import sys

import pygame

from engine.storage.settings import Setting, Settings
from engine.ui import preferences
from engine.ui.render.canvas import HEIGHT, WIDTH, Canvas

SIZE = Setting("window_size", "", is_shared=True)
SMALLEST = (640, 360)
AROUND = (0, 112)  # Room for a title bar and a taskbar, since pygame cannot tell the usable area.


def first_size(desktop: tuple[int, int], remembered: str) -> tuple[int, int]:
    room = [max(least, whole - taken) for least, whole, taken in zip(SMALLEST, desktop, AROUND, strict=True)]
    if found := re.fullmatch(r"([0-9]{3,5})x([0-9]{3,5})", remembered):
        width, height = (max(SMALLEST[side], min(room[side], int(found[side + 1]))) for side in (0, 1))
        return width, height
    scale = min(max(1, desktop[0] * 2 / 3 / WIDTH), room[0] / WIDTH, room[1] / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)


class Window:
    def __init__(self, title: str, settings: Settings, remembered: str = "") -> None:
        self._settings = settings
        unseen = pygame.display.get_driver() in ("dummy", "offscreen")
        size = first_size((1920, 1080) if unseen else pygame.display.get_desktop_sizes()[0], remembered)
        self._opened_at = self._windowed_size = size
        # Made once and never again: a second set_mode crashes on macOS.
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self._fullscreen = False
        self._typing_in: pygame.FRect | None = pygame.FRect()
        self._fitted: tuple[object, ...] = ()
        self.canvas: Canvas
        self.fit()

    def show_icon(self) -> None:
        side = 256 if sys.platform == "darwin" else 64  # The Dock is far larger than a title bar.
        self.native.set_icon(self.canvas.sprites.sprite("ui/icon", (side, side)))

    @property
    def units_per_point(self) -> float:
        """Mouse positions come in points, which on a HiDPI screen are not pixels."""
        return self.canvas.area.width / max(1, self.native.size[0])

    def fit(self) -> bool:
        """Follows the window's size and the settings. Whether there is a new canvas."""
        surface, settings = self.native.get_surface(), self._settings
        text_scale = preferences.TEXT_SCALES[settings[preferences.TEXT_SIZE]]
        contrast, gentle = settings.is_on(preferences.HIGH_CONTRAST), settings.is_on(preferences.GENTLE)
        wanted = (surface.size, text_scale, contrast, gentle)
        if wanted == self._fitted:
            self.canvas.surface = surface
            return False
        self._fitted, self.canvas = wanted, Canvas(surface, *wanted[1:])
        return True

    def remember_size(self) -> None:
        width, height = self._windowed_size if self._fullscreen else self.native.size
        if (width, height) != self._opened_at:
            self._settings[SIZE] = f"{width}x{height}"

    def type_in(self, box: pygame.FRect | None) -> None:
        """While text input is on, an input method for Chinese, say, would swallow the letter keys."""
        if box != self._typing_in:
            self._typing_in = box
            if box:
                pygame.key.set_text_input_rect([round(part / self.units_per_point) for part in box])
            (pygame.key.start_text_input if box else pygame.key.stop_text_input)()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._windowed_size = self.native.size
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
