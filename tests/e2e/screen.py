"""A real X display: keys go in through xdotool, and words come back by reading its pixels."""

import os
import struct
import subprocess
import time

import pygame

PATIENCE = 60  # Seconds. Only a failure waits this long.
SIZE = (1400, 900)


def wait_for(condition, seconds=PATIENCE):
    """What the condition gave once it was true, or None if it never was."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            return None
        time.sleep(0.05)
    return found


class Screen:
    def __init__(self, folder):
        self._folder = folder
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SIZE), "-fbdir", folder]
        self._server = subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True)
        self.display = ":" + self._server.stdout.readline().strip()
        self._run("xdotool", "mousemove", *(side - 1 for side in SIZE))  # Where it hovers over nothing.

    def close(self):
        self._server.terminate()
        self._server.communicate()

    def _run(self, *words):
        environment = os.environ | {"DISPLAY": self.display}
        command = list(map(str, words))
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def window(self, title):
        listed = self._run("xwininfo", "-root", "-children")
        return next((line.split()[0] for line in listed.splitlines() if f'"{title}":' in line), None)

    def focus(self, window):
        self._run("xdotool", "windowfocus", window)

    def press(self, *keys):
        # With no time between down and up, a slow frame cannot take a key for one held down.
        for key in keys:
            self._run("xdotool", "key", "--delay", 0, key, "sleep", 0.05)

    def picture(self):
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        (header,), (colours,) = struct.unpack_from(">I", dump), struct.unpack_from(">I", dump, 76)
        pixels = pygame.image.frombytes(dump[header + 12 * colours :], SIZE, "BGRA")
        return pygame.image.frombytes(pygame.image.tobytes(pixels, "RGB"), SIZE, "RGB")

    def words(self):
        """In small letters, and with no spaces, which are easily misread."""
        # Tesseract wants black on white, so whatever is not bright, in red at least, becomes the paper.
        bright = pygame.mask.from_threshold(self.picture(), (255, 128, 128), (110, 129, 129, 255))
        page = self._folder / "page.png"
        pygame.image.save(bright.to_surface(setcolor="black", unsetcolor="white"), page)
        command = ["tesseract", page, "-", "--psm", "11"]
        environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=True)
        return "".join(done.stdout.lower().split())

    def shows(self, *phrases):
        words = self.words()
        return all(phrase.lower().replace(" ", "") in words for phrase in phrases)
