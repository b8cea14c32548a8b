"""What a 12-megapixel photo costs: once to read, and then in each frame. Run `python -m tools.benchmark.photos`."""

import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import pygame

from engine.ui.render.canvas import Canvas
from engine.ui.render.photos import photo_sprite

SIZE, DRAWS = (4000, 3000), 20_000


def seconds_to_draw(canvas: Canvas, sprite: str) -> float:
    box = pygame.FRect(0, 0, 80, 80)
    canvas.sprite(sprite, box)
    began = process_time()
    for _ in range(DRAWS):
        canvas.sprite(sprite, box)
    return process_time() - began


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    canvas = Canvas(pygame.Surface((1920, 1080)))
    grain = pygame.image.frombytes(random.Random(0).randbytes(3 * 1000 * 750), (1000, 750), "RGB")
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        pygame.image.save(pygame.transform.smoothscale(grain, SIZE), path)
        began = process_time()
        sprite = photo_sprite(path)
        print(f"Reading {path.stat().st_size / 1e6:.1f} MB, once: {process_time() - began:.2f} s of CPU")
        ratio = seconds_to_draw(canvas, sprite) / seconds_to_draw(canvas, "monsterchase/runner")
        print(f"Drawing it, against the usual hero: {ratio:.2f}x")


if __name__ == "__main__":
    main()
