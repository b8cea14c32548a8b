"""The practice room: every texture, to be touched with no harm done."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cavegame.rules.sounds import Sound
from cavegame.rules.tiles import TILES, Kind
from cavegame.ui.board import signs, textures
from engine.core.grid import COMPASS, Direction
from engine.ui import theme
from engine.ui.app import App
from engine.ui.layout import Space, columns, inset, rows
from engine.ui.render.canvas import MIDDLE, Canvas
from engine.ui.scene import Scene
from engine.ui.widgets import Button, Widget

_SAMPLE_INSET = 8, 12
_PICTURE = 76


@dataclass(frozen=True)
class Sample:
    id: str
    name: str
    meaning: str
    sprite: str
    texture: textures.Texture
    way: Direction = textures.NO_WAY


COLUMNS = 7
_HEARD = {"north": "higher", "south": "lower", "east": "in your right ear", "west": "in your left ear"}
SAMPLES = (
    *(
        Sample(
            kind.value,
            TILES[kind].texture.capitalize(),
            TILES[kind].effect,
            kind.sprite,
            textures.TEXTURES[kind],
        )
        for kind in Kind
    ),
    Sample("monster", "Warm fur: the monster", "Do not move onto it.", "cavegame/monster", textures.FUR),
    Sample(
        "teammate", "A teammate", "Players may share a tile.", "cavegame/explorer-blue", textures.TEAMMATE
    ),
    Sample("rock", "Solid rock", "Bumping into it costs nothing.", "cavegame/rock", textures.ROCK),
    *(
        Sample(
            name,
            f"Open to the {name}",
            f"Anything to the {name} sounds {_HEARD[name]}.",
            "cavegame/finger",
            textures.AIR,
            way,
        )
        for way, name in COMPASS.items()
    ),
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


class PracticeScene(Scene):
    title = "Practice room"
    backdrop = "cavegame/backdrop"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = SAMPLES[0].id

    @property
    def narrates(self) -> bool:
        return True

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        space, frame = self.page(canvas)
        yield from frame
        places = [
            place
            for row in rows(space.rest, math.ceil(len(SAMPLES) / COLUMNS), theme.PADDING)
            for place in columns(row, COLUMNS, theme.PADDING)
        ]
        for sample, place in zip(SAMPLES, places, strict=False):
            yield Button(
                place,
                sample.name,
                partial(self._touch, sample),
                help=sample.meaning,
                id=sample.id,
                paint=partial(_paint, sample),
            )

    def _touch(self, sample: Sample) -> None:
        textures.touch(self.app, sample.texture, sample.way)

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        for sample in SAMPLES:
            if widget and sample.id == widget.id:
                self._touch(sample)


def _paint(sample: Sample, canvas: Canvas, rect: FRect) -> None:
    space = Space(inset(rect, *_SAMPLE_INSET), gap=0)
    canvas.sprite(sample.sprite, space.top(_PICTURE))
    canvas.text(sample.name, space.rest, theme.TAG, align=MIDDLE)
