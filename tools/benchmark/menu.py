"""The main menu against a bare window: time to the first picture, memory, and CPU at rest; and at 4K against 720p."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

SIZES = {"720p": (1280, 720), "1440p": (2560, 1440), "4K": (3840, 2160)}

# Both programs report through the same hook on `flip`, and from a thread that only watches the clock.
_PROBE = """
import os, resource, sys, threading, time
import pygame
def report(mode):
    drawn = time.process_time()
    if mode == "start":
        print(drawn, flush=True); os._exit(0)
    def watch():
        if mode == "settled":  # So that work which was only put off counts too.
            time.sleep(1.5); print(time.process_time(), flush=True); os._exit(0)
        if mode == "minimised":
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        time.sleep(1 if mode == "minimised" else 11); before = time.process_time(); time.sleep(8)
        peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
        print((time.process_time() - before) / 8, int(peak) / 1024, flush=True); os._exit(0)
    threading.Thread(target=watch).start()
class Window(pygame.Window):
    shown = False
    def __init__(self, title, size, **how):
        super().__init__(title, {size}, **how)
    def flip(self):
        super().flip()
        if not self.shown:
            self.shown = True; report(sys.argv.pop())
pygame.Window = Window
"""
_BARE = """
pygame.init()
window, clock = pygame.Window("bare", (1280, 720)), pygame.Clock()
while True:
    pygame.event.get(); window.get_surface().fill("navy"); window.flip(); clock.tick(60)
"""
_OURS = """
os.environ["DICE_IN_THE_DARK_HOME"] = {home!r}
from dice_in_the_dark import GAMES
from engine.cli import commands
commands.run(GAMES, [])
"""


def _run(program: str, mode: str, size: tuple[int, int] = (1280, 720), **settings: str) -> list[float]:
    # As for a returning player: there are settings to read, and the code is compiled already.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(
            json.dumps({"format": 1, "welcomed": "on", "story_seen": "on", "music": "40%", **settings})
        )
        source = (_PROBE + program).format(home=home, size=size)
        output = subprocess.run(
            [sys.executable, "-c", source, mode], env=environment, capture_output=True, text=True, check=True
        )
    return [float(word) for word in output.stdout.split()]


def _by_size() -> None:
    for mode, name, runs in (
        ("start", "to the drawn menu", 15),
        ("settled", "to 1.5 s after, motion off", 5),
    ):
        run = partial(_run, _OURS, mode, reduced_motion="on")
        times = [[run(size)[0] for size in SIZES.values()] for _ in range(runs)]
        least, *others = (1000 * median(each) for each in zip(*times, strict=True))
        for label, ours in zip(list(SIZES)[1:], others, strict=True):
            print(
                f"CPU time {name}, {label} against 720p: {ours / least:.2f}x ({ours:.0f} against {least:.0f} ms)"
            )


def measure() -> None:
    _by_size()
    starts = [(_run(_BARE, "start")[0], _run(_OURS, "start")[0]) for _ in range(31)]
    (bare_cpu, bare_peak), (our_cpu, our_peak) = _run(_BARE, "rest"), _run(_OURS, "rest")
    for name, bare, ours, unit in (
        ("CPU time to the drawn menu", *(1000 * median(each) for each in zip(*starts, strict=True)), "ms"),
        ("peak memory in the menu", bare_peak, our_peak, "MB"),
        ("CPU in the menu at rest", 100 * bare_cpu, 100 * our_cpu, "%"),
        ("CPU in the menu, minimised", 100 * bare_cpu, 100 * _run(_OURS, "minimised")[0], "%"),
    ):
        print(f"{name}: {ours / bare:.2f}x ({ours:.1f} against {bare:.1f} {unit})")
