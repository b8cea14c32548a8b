"""The main menu against a bare window: time to the first picture, memory, and CPU at rest."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

# Both programs report through the same hook on `flip`, and from a thread that only watches the clock.
_PROBE = """
import os, resource, sys, threading, time
import pygame
def report(mode):
    drawn = time.process_time()
    if mode == "start":
        print(drawn, flush=True); os._exit(0)
    def watch():
        if mode == "minimised":
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        time.sleep(1 if mode == "minimised" else 11); before = time.process_time(); time.sleep(8)
        peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
        print((time.process_time() - before) / 8, int(peak) / 1024, flush=True); os._exit(0)
    threading.Thread(target=watch).start()
class Window(pygame.Window):
    shown = False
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


def _run(program: str, mode: str) -> list[float]:
    # As for a returning player: there are settings to read, and the code is compiled already.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(
            json.dumps({"format": 1, "welcomed": "on", "story_seen": "on", "music": "40%"})
        )
        source = _PROBE + program.format(home=home)
        output = subprocess.run(
            [sys.executable, "-c", source, mode], env=environment, capture_output=True, text=True, check=True
        )
    return [float(word) for word in output.stdout.split()]


def measure() -> None:
    starts = [(_run(_BARE, "start")[0], _run(_OURS, "start")[0]) for _ in range(31)]
    (bare_cpu, bare_peak), (our_cpu, our_peak) = _run(_BARE, "rest"), _run(_OURS, "rest")
    for name, bare, ours, unit in (
        ("CPU time to the drawn menu", *(1000 * median(each) for each in zip(*starts, strict=True)), "ms"),
        ("peak memory in the menu", bare_peak, our_peak, "MB"),
        ("CPU in the menu at rest", 100 * bare_cpu, 100 * our_cpu, "%"),
        ("CPU in the menu, minimised", 100 * bare_cpu, 100 * _run(_OURS, "minimised")[0], "%"),
    ):
        print(f"{name}: {ours / bare:.2f}x ({ours:.1f} against {bare:.1f} {unit})")
