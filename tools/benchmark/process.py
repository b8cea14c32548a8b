"""Runs the real program, or a bare pygame window, in a process of its own, and reads what that cost."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Both programs report through the same hook on `flip`, and from a thread that only watches the clock.
_PROBE = """
import os, resource, sys, threading, time
import pygame
def megabytes(kind):
    return int(next(line for line in open("/proc/self/status") if line.startswith(kind)).split()[1]) / 1024
def report(mode):
    drawn = time.process_time()
    if mode == "start":
        print(drawn, flush=True); os._exit(0)
    def watch():
        if mode == "settled":  # So that work which was only put off counts too.
            time.sleep(1.5); print(time.process_time(), megabytes("VmRSS"), flush=True); os._exit(0)
        if mode == "minimised":
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        time.sleep(1 if mode == "minimised" else 11); before = time.process_time(); time.sleep(8)
        print((time.process_time() - before) / 8, megabytes("VmHWM"), flush=True); os._exit(0)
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
BARE = """
pygame.init()
window, clock = pygame.Window("bare", (1280, 720)), pygame.Clock()
while True:
    pygame.event.get(); window.get_surface().fill("navy"); window.flip(); clock.tick(60)
"""
OURS = """
from dice_in_the_dark import GAMES
from engine.cli import commands
commands.run(GAMES, sys.argv[1:-1])
"""


def python(*arguments: str | Path, **settings: str) -> list[float]:
    """The numbers that it printed. As for a returning player, there are settings, and the code is compiled."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(
            json.dumps({"format": 1, "welcomed": "on", "story_seen": "on", "music": "40%", **settings})
        )
        environment["DICE_IN_THE_DARK_HOME"] = home
        output = subprocess.check_output([sys.executable, *arguments], env=environment, text=True)
    return [float(word) for word in output.split()]


def run(
    program: str, mode: str, *arguments: str | Path, size: tuple[int, int] = (1280, 720), **settings: str
) -> list[float]:
    return python("-c", (_PROBE + program).format(size=size), *arguments, mode, **settings)


def show(name: str, ours: float, bare: float, unit: str) -> None:
    print(f"{name}: {ours / bare:.2f}x ({ours:.1f} against {bare:.1f} {unit})", flush=True)
