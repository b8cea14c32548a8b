"""What a player means. Scenes see these, never keys or buttons, so every device and binding works everywhere."""

from enum import Enum, auto
from typing import NamedTuple

from engine.core.grid import EAST, NORTH, SOUTH, WEST, Direction
from engine.core.words import Message, Words


class Intent(NamedTuple):
    """Games declare their own, as these are declared. The name is stored in the settings."""

    name: str
    label: Words
    keys: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    repeats: bool = False


UP = Intent("up", Message("Up"), ("up", "w"), ("d-pad up",), repeats=True)
DOWN = Intent("down", Message("Down"), ("down", "s"), ("d-pad down",), repeats=True)
LEFT = Intent("left", Message("Left"), ("left", "a"), ("d-pad left",), repeats=True)
RIGHT = Intent("right", Message("Right"), ("right", "d"), ("d-pad right",), repeats=True)
UP_LEFT = Intent("up_left", Message("Up and left"), repeats=True)
UP_RIGHT = Intent("up_right", Message("Up and right"), repeats=True)
DOWN_LEFT = Intent("down_left", Message("Down and left"), repeats=True)
DOWN_RIGHT = Intent("down_right", Message("Down and right"), repeats=True)
CONFIRM = Intent("confirm", Message("Confirm"), ("enter", "space"), ("a",))
BACK = Intent("back", Message("Back or pause"), ("esc",), ("b", "start"))
NEXT = Intent("next", Message("Next control"), ("tab",), ("rb",), repeats=True)
REPEAT = Intent("repeat", Message("Repeat the last line"), ("r",), ("left stick",))
STATUS = Intent("status", Message("Read the screen"), ("t",), ("back",))
ZOOM_IN = Intent("zoom_in", Message("Zoom in"), ("+", "="), repeats=True)
ZOOM_OUT = Intent("zoom_out", Message("Zoom out"), ("-",), repeats=True)
SPEECH = Intent("speech", Message("Speech on or off"), ("f2", "ctrl+t"), ("right stick",))
TRY_OUT = Intent("try_out", Message("Play, and come back"), ("p", "f5"), ("y",))
GO_OVER = Intent("go_over", Message("Go over a finished game"), ("v",), ("x",))
WHO_PLAYS = Intent("who_plays", Message("Who is playing?"), ("p",), ("y",))
FULLSCREEN = Intent("fullscreen", Message("Fullscreen"), ("f11", "alt+enter"))

EVERYWHERE = (
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CONFIRM,
    BACK,
    NEXT,
    REPEAT,
    STATUS,
    ZOOM_IN,
    ZOOM_OUT,
    SPEECH,
    FULLSCREEN,
)
DIRECTIONS = {UP: NORTH, DOWN: SOUTH, LEFT: WEST, RIGHT: EAST}
DIAGONALS = {
    UP_LEFT: Direction(right=-1, down=-1),
    UP_RIGHT: Direction(right=1, down=-1),
    DOWN_LEFT: Direction(right=-1, down=1),
    DOWN_RIGHT: Direction(right=1, down=1),
}
# Whatever else is bound, unless one of these keys is itself.
NUMBER_PAD = {
    f"num {digit}": intent
    for digit, intent in enumerate(
        (DOWN_LEFT, DOWN, DOWN_RIGHT, LEFT, CONFIRM, RIGHT, UP_LEFT, UP, UP_RIGHT), start=1
    )
}


class Press(NamedTuple):
    """`intent` is None for a key that means nothing here. `control` is the key's or button's own name."""

    intent: Intent | None
    control: str = ""
    shift: bool = False
    repeat: bool = False
    pad: int | None = None  # Counted in the order that they were plugged in.
    stick: bool = False  # A push of the stick, which otherwise counts as the d-pad.

    @property
    def letter(self) -> str:
        """What its key types, if anything."""
        letter = {"space": " "}.get(self.control, self.control)
        return letter if len(letter) == 1 and self.pad is None else ""

    @property
    def direction(self) -> Direction | None:
        return DIRECTIONS.get(self.intent) if self.intent else None

    @property
    def eight_way(self) -> Direction | None:
        """The direction, or one of the number pad's diagonals."""
        return self.direction or (DIAGONALS.get(self.intent) if self.intent else None)


class Gesture(Enum):
    HOVER = auto()
    CLICK = auto()
    DRAG = auto()
    RELEASE = auto()
    RIGHT_CLICK = auto()  # As that button goes up, unless it was dragged.
    PAN = auto()  # A drag with the right or middle button.
    WHEEL = auto()


class Pointer(NamedTuple):
    """In layout units. `by` is how far a pan or the wheel went."""

    gesture: Gesture
    at: tuple[float, float]
    by: tuple[float, float] = (0, 0)
    double: bool = False
    start: tuple[float, float] | None = None  # Where a drag began.


class Typed(NamedTuple):
    text: str
    composing: bool = False  # An input method is still putting it together.


Input = Press | Pointer | Typed
