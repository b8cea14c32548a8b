"""Changing a frozen dataclass, which a long game's replay does a hundred thousand times."""

from typing import TypeVar

T = TypeVar("T")


def changed(original: T, **changes: object) -> T:
    """`dataclasses.replace` for plain fields, several times faster because it does not call `__init__`."""
    fields = original.__dict__ | changes
    if len(fields) != len(original.__dict__):
        raise TypeError(f"{type(original).__name__} lacks one of {', '.join(changes)}")
    copy = object.__new__(type(original))
    object.__setattr__(copy, "__dict__", fields)
    return copy
