"""The practice room: every texture, to be touched with no harm done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import Kind
from cavegame.seat import effects
from cavegame.team.looks import looks_of
from cavegame.ui.board import signs, sounds
from engine.core.grid import COMPASS, EAST, NORTH, SOUTH, WEST, Direction
from engine.core.words import tr
from engine.ui import theme
from engine.ui.app import App
from engine.ui.input import intents
from engine.ui.input.intents import Gesture, Pointer, Press
from engine.ui.layout import Space, centred, columns, inset, rows
from engine.ui.render.canvas import RIGHT, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Choice, Widget, WidgetState, draw_panel, draw_ring

_PICTURE = 76


@dataclass(frozen=True)
class Sample:
    id: str
    name: str
    meaning: str
    sprite: str  # A way has none, and shows as an arrow.
    texture: effects.Texture
    way: Direction = effects.NO_WAY


def _touches() -> Iterator[Sample]:
    for kind in Kind:
        yield Sample(
            kind, kind.row.texture(), kind.row.effect(), looks_of(kind).sprite, effects.TEXTURES[kind]
        )
    yield Sample(
        "monster", tr("Warm fur: the monster"), tr("Do not move onto it."), "cavegame/monster", effects.FUR
    )
    yield Sample(
        "teammate",
        tr("A teammate"),
        tr("Players may share a tile."),
        "cavegame/explorer-blue",
        effects.TEAMMATE,
    )
    yield Sample(
        "rock", tr("Solid rock"), tr("Bumping into it costs nothing."), "cavegame/rock", effects.ROCK
    )


def _ways() -> Iterator[Sample]:
    for way, name, meaning in (
        (NORTH, tr("Open to the north"), tr("Anything to the north sounds higher.")),
        (EAST, tr("Open to the east"), tr("Anything to the east sounds in your right ear.")),
        (SOUTH, tr("Open to the south"), tr("Anything to the south sounds lower.")),
        (WEST, tr("Open to the west"), tr("Anything to the west sounds in your left ear.")),
    ):
        yield Sample(COMPASS[way], name, meaning, "", effects.AIR, way)


def _warnings() -> Iterator[Sample]:
    yield Sample(
        "teeter", tr("A loose stone"), tr("The next feel will be loud."), "cavegame/noise", effects.TEETER
    )
    yield Sample(
        "count",
        tr("A knock"),
        tr("One for each trap in the eight tiles around."),
        "cavegame/mark",
        effects.COUNT,
    )
    for sound, name, meaning in (
        (Sound.RUMBLE, tr("A far rumble"), tr("The monster is within twelve steps.")),
        (Sound.FOOTSTEPS, tr("Footsteps"), tr("The monster is within six steps.")),
        (Sound.BREATH, tr("Its breath"), tr("The monster is within two steps.")),
        (Sound.FUR, tr("Fur brushing past"), tr("The monster went through your tile.")),
    ):
        yield Sample(f"heard-{sound}", name, meaning, signs.heard_sprite(sound), effects.HEARD[sound])


def shelves() -> dict[str, tuple[str, list[Sample]]]:
    """By id: each one's label and samples."""
    return {
        "touches": (tr("What you feel"), [*_touches()]),
        "ways": (tr("Which way"), [*_ways()]),
        "warnings": (tr("What you hear"), [*_warnings()]),
    }


@dataclass(eq=False, repr=False)
class _Shelf(Choice):
    """A row of samples. Choosing one plays it, and confirming plays it again."""

    samples: Sequence[Sample] = field(kw_only=True)
    room: int = field(kw_only=True)  # For so many samples, so that all shelves line up.

    sound = ""

    @property
    def spoken(self) -> str:
        return f"{self.text}."

    def _places(self) -> Iterator[tuple[Sample, FRect]]:
        row = Space(inset(self.rect, theme.MARGIN)).bottom(_PICTURE + theme.MARGIN)
        return zip(self.samples, columns(row, self.room, theme.TIGHT), strict=False)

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
            if sample.way == effects.NO_WAY:
                canvas.sprite(sample.sprite, centred(place.center, _PICTURE), 1 if is_chosen else 0.55)
            else:
                signs.draw_arrow(
                    canvas, place.center, _PICTURE * 0.8, sample.way, theme.AMBER if is_chosen else theme.LINE
                )
            if is_chosen and state.focused:
                draw_ring(canvas, place, theme.WHITE, 2.5)


class PracticeScene(Scene):
    backdrop = "cavegame/backdrop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title, self._shelves = tr("Practice room"), shelves()
        self._chosen = {shelf: samples[0] for shelf, (_, samples) in self._shelves.items()}
        self.focus = next(iter(self._shelves))

    @property
    def narrates(self) -> bool:
        return True

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        places = rows(space.rest, len(self._shelves), theme.MARGIN)
        room = max(len(samples) for _, samples in self._shelves.values())
        for (shelf, (label, samples)), place in zip(self._shelves.items(), places, strict=True):
            sample, names = self._chosen[shelf], {each.id: each.name for each in samples}
            yield _Shelf(
                place,
                label,
                list(names),
                sample.id,
                partial(self._choose, shelf, samples),
                names=names,
                help=sample.meaning,
                id=shelf,
                samples=samples,
                room=room,
            )

    def _choose(self, shelf: str, samples: Sequence[Sample], chosen: str) -> None:
        self._chosen[shelf] = next(sample for sample in samples if sample.id == chosen)
        self._touch(shelf)

    def _touch(self, shelf: str) -> None:
        sample = self._chosen[shelf]
        sounds.play(self.app, [effects.Effect(sample.texture, sample.way)])

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        if widget and widget.id in self._shelves:
            self._touch(widget.id)
