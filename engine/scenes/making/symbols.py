"""What previews and the editor ask about a map's symbols."""

from engine.core.level import Symbol


def comes_in_pairs(symbol: Symbol) -> bool:
    """A kind of tile has several letters so as to tell which two belong together."""
    return len(symbol.letters) > 1
