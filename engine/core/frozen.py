"""Changing a frozen dataclass, which a long game's replay does a hundred thousand times."""

from typing import TypeVar

T = TypeVar("T")


def changed(original: T, **changes: object) -> T:
    """`dataclasses.replace` for plain fields, several times faster because it does not call `__init__`."""
    copy = object.__new__(type(original))
    fields = vars(copy)
    fields.update(vars(original), **changes)
    if len(fields) != len(vars(original)):
        raise TypeError(f"{type(original).__name__} lacks one of {', '.join(changes)}")
    return copy
