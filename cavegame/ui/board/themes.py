"""The looks that a cave's `theme` chooses between: its ground, its light, its weather and its ambience."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from pygame import FRect, Vector2

from cavegame.rules.tiles import Kind
from cavegame.session import CaveSession
from cavegame.team.looks import looks_of
from cavegame.team.view import TEAM
from cavegame.ui.colors import TEAM_COLORS
from engine.core.level import Level
from engine.storage.folders import shipped
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import centred
from engine.ui.render.canvas import Canvas
from engine.ui.render.effects import scatter
from engine.ui.render.photos import FOE, HERO, photo_sprite
from engine.ui.theme import Color


def _motes(area: FRect, time: float, count: int, fall: float) -> Iterator[tuple[Vector2, float]]:
    """Places that sink by `fall` of the area in a second, each with a number of its own from 0 to 1."""
    for number in range(count):
        a, b = scatter(number)
        yield Vector2(area.x + area.width * a, area.y + area.height * ((b + time * fall * (1 + a)) % 1)), b


def _drips(canvas: Canvas, area: FRect, time: float) -> None:
    for at, _ in _motes(area, time, 5, 0.3):
        canvas.haze(centred(at, 4, 22), (70, 90, 130))
    for at, own in _motes(area, time, 9, 0.008):
        canvas.glow(at + Vector2(14 * math.sin(time * 0.4 + own * 9), 0), 2.5, (84, 76, 104))


def _grit(canvas: Canvas, area: FRect, time: float) -> None:
    for at, own in _motes(area, time, 5, 0.07):
        for grain in range(3):
            canvas.glow(at + Vector2(3 * math.sin(own * 40 + grain * 2), grain * 13), 2.5, (120, 92, 52))


def _glints(canvas: Canvas, area: FRect, time: float) -> None:
    for at, own in _motes(area, time, 16, -0.002):
        if strength := round(6 * max(0.0, math.sin(time * (0.7 + own) + own * 30))) / 6:
            color = theme.mix(theme.BLACK, (120, 210, 240) if own < 0.6 else (190, 140, 250), strength)
            canvas.haze(centred(at, 18, 3), color)
            canvas.haze(centred(at, 3, 18), color)


def _embers(canvas: Canvas, area: FRect, time: float) -> None:
    for at, own in _motes(area, time, 16, -0.025):
        canvas.glow(at + Vector2(20 * math.sin(time * 0.8 + own * 9), 0), 3 + round(own * 2), (170, 62, 24))


@dataclass(frozen=True)
class CaveTheme:
    name: str
    lit: Color  # On this turn's tiles.
    remembered: Color  # On those that were felt before.
    lantern: Color  # Round whoever's turn it is.
    gloom: Color  # On the rock that no light reaches.
    weather: Callable[[Canvas, FRect, float], None]
    has_tracks: bool = False  # Along its straight passages.
    photos: Mapping[str, str] = field(default_factory=dict)  # Sprites, for a level's own `pictures`.
    goes_deeper: bool = False  # Its exit is a stair down, and not a ladder to the daylight.

    @property
    def art(self) -> str:
        """The folder of its floors and rock."""
        return f"cavegame/{self.name}"

    @property
    def ambience(self) -> str:
        return f"cavegame/ambience-{self.name}"

    def tile_sprite(self, kind: Kind) -> str:
        return self.sprite("exit") if kind is Kind.EXIT else looks_of(kind).sprite

    def sprite(self, who: str) -> str:
        """For a player's colour, "monster" or "exit"."""
        names = {"monster": "monster", "exit": "stair" if self.goes_deeper else "exit"}
        return self.photos.get(who) or f"cavegame/{names.get(who, f'explorer-{who}')}"


CAVERN = CaveTheme("cavern", (255, 246, 226), (160, 160, 200), (130, 90, 30), (74, 76, 98), _drips)
_THEMES = (
    CaveTheme("mine", (255, 244, 214), (166, 160, 164), (130, 90, 20), (88, 80, 76), _grit, has_tracks=True),
    CaveTheme("crystal", (250, 252, 255), (134, 146, 196), (80, 80, 70), (72, 80, 104), _glints),
    CaveTheme("bones", (255, 242, 222), (170, 140, 142), (120, 70, 30), (94, 76, 80), _embers),
)


def theme_named(name: str) -> CaveTheme:
    return next((each for each in _THEMES if each.name == name), CAVERN)


def theme_of(level: Level) -> CaveTheme:
    frames = {**TEAM_COLORS, "monster": FOE}
    photos = {who: photo_sprite(path, "", frames.get(who, HERO)) for who, path in level.pictures.items()}
    return replace(theme_named(level.theme), photos=photos)


def scenery_of(app: App, session: CaveSession) -> CaveTheme:
    """A cave of the Descent or the journey, or any with a lamp, leads down to the next, if there is one."""
    source = session.source
    is_of_the_journey = source and source.is_relative_to(shipped("levels")) and session.options.brisk
    has_next = source and (is_of_the_journey or session.view(TEAM).lamp) and app.library.next_after(source)
    goes_deeper = bool(session.notes.run or has_next)
    return replace(theme_of(session.match.setup.level), goes_deeper=goes_deeper)
