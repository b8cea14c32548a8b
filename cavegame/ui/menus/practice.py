"""The practice room: every texture, to be touched with no harm done."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import TILES, Kind
from cavegame.team.looks import looks_of
from cavegame.ui.board import signs, textures
from engine.core.grid import COMPASS, Direction
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import RIGHT, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Choice, Widget, WidgetState, draw_panel, draw_ring, sentence

_PICTURE = 76


@dataclass(frozen=True)
class Sample:
    id: str
    name: str
    meaning: str
    sprite: str  # A way has none, and shows as an arrow.
    texture: textures.Texture
    way: Direction = textures.NO_WAY


_HEARD = {"north": "higher", "south": "lower", "east": "in your right ear", "west": "in your left ear"}
_TOUCHES = (
    *(
        Sample(
            kind.value,
            TILES[kind].texture.capitalize(),
            TILES[kind].effect,
            looks_of(kind).sprite,
            textures.TEXTURES[kind],
        )
        for kind in Kind
    ),
    Sample("monster", "Warm fur: the monster", "Do not move onto it.", "cavegame/monster", textures.FUR),
    Sample(
        "teammate", "A teammate", "Players may share a tile.", "cavegame/explorer-blue", textures.TEAMMATE
    ),
    Sample("rock", "Solid rock", "Bumping into it costs nothing.", "cavegame/rock", textures.ROCK),
)
_WAYS = tuple(
    Sample(
        name,
        f"Open to the {name}",
        f"Anything to the {name} sounds {_HEARD[name]}.",
        "",
        textures.AIR,
        way,
    )
    for way, name in COMPASS.items()
)
_WARNINGS = (
    Sample("teeter", "A loose stone", "The next feel will be loud.", "cavegame/noise", textures.TEETER),
    *(
        Sample(f"heard-{sound}", name, meaning, signs.heard_sprite(sound), textures.HEARD[sound])
        for sound, name, meaning in (
            (Sound.RUMBLE, "A far rumble", "The monster is within twelve steps."),
            (Sound.FOOTSTEPS, "Footsteps", "The monster is within six steps."),
            (Sound.BREATH, "Its breath", "The monster is within two steps."),
            (Sound.FUR, "Fur brushing past", "The monster went through your tile."),
        )
    ),
)
SHELVES = {"What you feel": _TOUCHES, "Which way": _WAYS, "What you hear": _WARNINGS}


class _Shelf(Choice):
    """A row of samples. Choosing one plays it, and confirming plays it again."""

    sound = ""

    @property
    def spoken(self) -> str:
        return sentence(self.text)

    def _places(self) -> Iterator[tuple[Sample, FRect]]:
        row = Space(inset(self.rect, theme.MARGIN)).bottom(_PICTURE + theme.MARGIN)
        return zip(SHELVES[self.id], columns(row, len(_TOUCHES), theme.TIGHT), strict=False)

    def press(self, press: Press) -> bool:
        if press.intent != intents.CONFIRM:
            return super().press(press)
        self.choose(self.value)
        return True

    def point(self, pointer: Pointer) -> bool:
        under = next((sample for sample, place in self._places() if place.collidepoint(pointer.at)), None)
        if under is None or pointer.gesture is not Gesture.CLICK:
            return False
        self.choose(under.id)
        return True

    def draw(self, canvas: Canvas, state: WidgetState) -> None:
        draw_panel(canvas, self.rect)
        title, name = columns(Space(inset(self.rect, theme.WIDE, theme.PADDING)).top(theme.HEADING_ROW), 2)
        canvas.text(self.label, title, theme.HEADING, theme.AMBER)
        canvas.text(self.text, name, theme.LEAD, theme.TEXT if state.focused else theme.MUTED, RIGHT)
        for sample, place in self._places():
            is_chosen = sample.id == self.value
            if sample.way == textures.NO_WAY:
                canvas.sprite(sample.sprite, centred(place.center, _PICTURE), 1 if is_chosen else 0.55)
            else:
                signs.draw_arrow(
                    canvas, place.center, _PICTURE * 0.8, sample.way, theme.AMBER if is_chosen else theme.LINE
                )
            if is_chosen and state.focused:
                draw_ring(canvas, place, theme.WHITE, 2.5)


class PracticeScene(Scene):
    title = "Practice room"
    backdrop = "cavegame/backdrop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen = {shelf: samples[0] for shelf, samples in SHELVES.items()}
        self.focus = next(iter(SHELVES))

    @property
    def narrates(self) -> bool:
        return True

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        places = rows(space.rest, len(SHELVES), theme.MARGIN)
        for (shelf, samples), place in zip(SHELVES.items(), places, strict=True):
            sample, names = self._chosen[shelf], {each.id: each.name for each in samples}
            choose = partial(self._choose, shelf)
            yield _Shelf(
                place, shelf, list(names), sample.id, choose, names=names, help=sample.meaning, id=shelf
            )

    def _choose(self, shelf: str, chosen: str) -> None:
        self._chosen[shelf] = next(sample for sample in SHELVES[shelf] if sample.id == chosen)
        self._touch(shelf)

    def _touch(self, shelf: str) -> None:
        sample = self._chosen[shelf]
        textures.touch(self.app, sample.texture, sample.way)

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        if widget and widget.id in SHELVES:
            self._touch(widget.id)
