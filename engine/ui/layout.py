"""Dividing rectangles."""

from pygame import FRect, Vector2

Point = tuple[float, float] | Vector2


def rows(area: FRect, count: int, gap: float = 10, height: float | None = None) -> list[FRect]:
    """From the top. Without a height, they share the area."""
    height = height or (area.height - gap * (count - 1)) / max(1, count)
    return [FRect(area.x, area.y + row * (height + gap), area.width, height) for row in range(count)]


def columns(area: FRect, count: int, gap: float = 10) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / max(1, count)
    return [FRect(area.x + column * (width + gap), area.y, width, area.height) for column in range(count)]


def inset(area: FRect, sides: float, ends: float | None = None) -> FRect:
    return area.inflate(-2 * sides, -2 * (sides if ends is None else ends))


def centred(centre: Point, width: float, height: float | None = None) -> FRect:
    return FRect(0, 0, width, width if height is None else height).move_to(center=centre)


class Space:
    """What is left of a rectangle as strips are taken from its edges."""

    def __init__(self, area: FRect, gap: float = 10) -> None:
        self.rest, self._gap = area.copy(), gap

    def top(self, height: float) -> FRect:
        strip = FRect(self.rest.topleft, (self.rest.width, height))
        self.rest.y += height + self._gap
        self.rest.height -= height + self._gap
        return strip

    def bottom(self, height: float) -> FRect:
        strip = FRect(self.rest.x, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + self._gap
        return strip

    def left(self, width: float) -> FRect:
        strip = FRect(self.rest.topleft, (width, self.rest.height))
        self.rest.x += width + self._gap
        self.rest.width -= width + self._gap
        return strip

    def right(self, width: float) -> FRect:
        strip = FRect(self.rest.right - width, self.rest.y, width, self.rest.height)
        self.rest.width -= width + self._gap
        return strip
