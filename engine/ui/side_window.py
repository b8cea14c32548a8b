"""A second window, for what only one person should see. Keys pressed in it go to the main one."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.ui.input.intents import Pointer
from engine.ui.render.canvas import Canvas
from engine.ui.window import Window


@dataclass
class SideWindow:
    window: Window
    paint: Callable[[Canvas], None]
    point: Callable[[Pointer], object]
    on_close: Callable[[], None]

    def draw(self) -> None:
        self.window.fit()
        self.paint(self.window.canvas)
        self.window.native.flip()
