"""A window and the canvas that fits it."""

import pygame

from engine.storage.settings import Settings
from engine.ui import preferences
from engine.ui.render.canvas import HEIGHT, WIDTH, Canvas


class Window:
    def __init__(self, title: str, settings: Settings) -> None:
        self._settings = settings
        desktop = pygame.display.get_desktop_sizes()[0]
        roomy = desktop[0] >= WIDTH and desktop[1] > HEIGHT
        size = (WIDTH, HEIGHT) if roomy or pygame.display.get_driver() == "dummy" else (960, 540)
        # Made once and never again: a second set_mode crashes on macOS.
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = (640, 360)
        self._fullscreen = False
        self._typing_in: pygame.FRect | None = pygame.FRect()
        self._fitted: tuple[object, ...] = ()
        self.canvas: Canvas
        self.fit()
        self.native.set_icon(self.canvas.sprites.sprite("ui/icon", (64, 64)))

    @property
    def units_per_point(self) -> float:
        """Mouse positions come in points, which on a HiDPI screen are not pixels."""
        return self.canvas.area.width / max(1, self.native.size[0])

    def fit(self) -> bool:
        """Follows the window's size and the settings. Whether there is a new canvas."""
        surface, settings = self.native.get_surface(), self._settings
        text_scale = preferences.TEXT_SCALES[settings[preferences.TEXT_SIZE]]
        wanted = (surface.size, text_scale, settings.is_on(preferences.HIGH_CONTRAST))
        if wanted == self._fitted:
            self.canvas.surface = surface
            return False
        self._fitted, self.canvas = wanted, Canvas(surface, *wanted[1:])
        return True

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
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
