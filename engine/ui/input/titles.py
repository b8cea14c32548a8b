"""What is printed on keys and buttons."""

from engine.core.words import Message, tr, tr_in

_KEYS = {
    "enter": Message("Enter"),
    "space": Message("Space"),
    "esc": Message("Esc"),
    "tab": Message("Tab"),
    "delete": Message("Del"),
    "backspace": Message("Backspace"),
    "up": Message("Up"),
    "down": Message("Down"),
    "left": Message("Left"),
    "right": Message("Right"),
}
_BUTTONS = {
    "d-pad up": Message("D-Pad Up"),
    "d-pad down": Message("D-Pad Down"),
    "d-pad left": Message("D-Pad Left"),
    "d-pad right": Message("D-Pad Right"),
    "left stick": Message("Left Stick"),
    "right stick": Message("Right Stick"),
}
_SHAPES = {"a": Message("Cross"), "b": Message("Circle"), "x": Message("Square"), "y": Message("Triangle")}
_PLAYSTATION = {"back": "share", "start": "options", "lb": "l1", "rb": "r1", "lt": "l2", "rt": "r2"}


def key_title(name: str) -> str:
    if name in _KEYS:
        return _KEYS[name]()
    if name.startswith("ctrl+"):
        return tr("Ctrl+{key}", key=key_title(name.removeprefix("ctrl+")))
    if name.startswith("alt+"):
        return tr("Alt+{key}", key=key_title(name.removeprefix("alt+")))
    return name if name == "ß" else name.title()  # It has no capital on any key.


def button_title(name: str, playstation: bool) -> str:
    printed = _PLAYSTATION.get(name, name) if playstation else name
    if printed == "back":
        return tr_in("gamepad button", "Back")
    if printed == "start":
        return tr_in("gamepad button", "Start")
    if words := (_BUTTONS | _SHAPES if playstation else _BUTTONS).get(printed):
        return words()
    return printed.upper() if len(printed) == 2 else printed.title()
