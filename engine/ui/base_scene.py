"""All that the loop and the scene manager ask of a scene. Scenes derive from `Scene`, which builds on this."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from engine.ui.input.intents import Input, Intent, Press
from engine.ui.render.canvas import Canvas
from engine.ui.widgets import Widget


class BaseScene(ABC):
    title = ""
    backdrop = "ui/backdrop"
    music = ""  # Empty leaves the music of the scene below playing.
    ambience = ""  # A loop of the place that it shows. It goes on under an overlay.
    is_overlay = False  # The scene below shows through, dimmed.
    dimming = 0.32  # How much of its brightness that leaves.
    notices_below = 0  # How much of its top they must leave in view.
    stops_time = True  # Whether the scene below waits for this one.
    takes_text = False  # Letter keys type, and mean nothing else.
    takes_any_key = False  # Even those that work everywhere else.

    def __init__(self) -> None:
        self.widgets: list[Widget] = []

    @property
    def controls(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]

    def wants_key(self, press: Press) -> bool:
        """Whether a letter is for typing or searching, though it is bound to something."""
        return False

    @property
    def text_box(self) -> Widget | None:
        """The one that is being typed in."""
        return None

    # Hooks that do nothing unless a scene fills them in.

    def update(self, seconds: float) -> None:  # noqa: B027
        """Every frame, while it is on top."""

    def wait(self, seconds: float) -> None:  # noqa: B027
        """Every frame, while a scene that does not stop time is on top."""

    def poll(self) -> None:  # noqa: B027
        """Twice a second, while it is on top: the time to look at files."""

    def interrupt(self) -> None:  # noqa: B027
        """The player has gone to another window, or a gamepad was unplugged."""

    def leave(self) -> None:  # noqa: B027
        """It is taken off the stack, or the program is ending."""

    def take_drop(self, paths: list[Path]) -> bool:
        """Files were dropped on the window. If the scene has no use for them, they are opened."""
        return False

    def may_go(self, then: Callable[[], object]) -> bool:
        """A scene with unsaved work says no, asks the player, and calls `then` if they agree."""
        return True

    @property
    def narrates(self) -> bool:
        """Whether it speaks even with speech turned off."""
        return False

    @property
    def lets_screen_sleep(self) -> bool:
        """Not over a game: a screensaver does not notice gamepads or phones."""
        return self.backdrop == BaseScene.backdrop and not self.is_overlay

    @property
    def pulse(self) -> tuple[str, float]:
        """A loop that tightens the music, and how strongly."""
        return "", 0

    def draw_motion(self, canvas: Canvas) -> bool:
        """Draws only what moves by itself over the last frame, if the scene can tell what that is."""
        return False

    # What `Scene` does with its widgets.

    @property
    @abstractmethod
    def is_moving(self) -> bool:
        """Whether it must be drawn again though nothing was pressed."""

    @property
    @abstractmethod
    def intents(self) -> tuple[Intent, ...]:
        """What keys and buttons can mean here."""

    @abstractmethod
    def enter(self) -> None:
        """It has come to the top, new or uncovered."""

    @abstractmethod
    def refresh(self) -> None:
        """Something has changed, so list the widgets again."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def after_input(self) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def read_out(self) -> None: ...

    @abstractmethod
    def key_help(self) -> str: ...
