"""The built program as a player has it: copied to a folder of their own, and started from somewhere else."""

import json
import os
import shutil
import signal
import subprocess
import threading
import time
from contextlib import suppress

import pygame

from dice_in_the_dark import GAMES
from engine.formats.problems import Refused
from engine.formats.records import read_record
from tests.e2e.screen import PATIENCE, wait_for
from tools.release import CONSOLE_NAME, ROOT, TITLE

AWKWARD_NAME = "Zoë's games (кости 骰子)"
PICTURES = ROOT / "build/e2e"
# Never look for a button that has the focus: its frame hides it from Tesseract.
MAIN_MENU = ("Make levels", "Options")


class Program:
    def __init__(self, built, screen, folder):
        """`built` is the executable. A Windows one runs under Wine."""
        self.screen, self._elsewhere = screen, folder
        self.folder, self.home = folder / AWKWARD_NAME / "game", folder / AWKWARD_NAME / "home"
        if (built.parent / "_internal").is_dir():
            shutil.copytree(built.parent, self.folder, symlinks=True)
        else:
            self.folder.mkdir(parents=True)
            shutil.copy(built, self.folder)
        self.home.mkdir()
        self.prefer()
        self._under_wine = built.suffix == ".exe"
        self._windowed = self.folder / built.name
        self._console = self._windowed.with_stem(CONSOLE_NAME) if self._under_wine else self._windowed
        self._process, self._printed = None, []

    def prefer(self, **settings):
        (self.home / "settings.json").write_text(json.dumps({"format": 1, "speed": "instant", **settings}))

    def _path(self, path):
        """As the program would write it."""
        return "Z:" + str(path).replace("/", "\\") if self._under_wine else str(path)

    def _open(self, executable, arguments, environment, **options):
        ours = ("SDL_", "PYTHON", "WAYLAND_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        settings = {
            "DISPLAY": self.screen.display,
            "DICE_IN_THE_DARK_HOME": self._path(self.home),
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Xvfb's OpenGL is done in software, and slowly.
        }
        return subprocess.Popen(
            [*["wine"] * self._under_wine, executable, *arguments],
            cwd=self._elsewhere,
            env=inherited | settings | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # Wine cannot hand a program a plain file.
            errors="replace",
            **options,
        )

    def ask(self, command, path):
        process = self._open(self._console, [command, self._path(path), "--json"], {}, stderr=subprocess.PIPE)
        answer, complaint = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, complaint
        return json.loads(answer)

    def start(self, file=None, showing=MAIN_MENU, **environment):
        self._process = self._open(
            self._windowed,
            [self._path(file)] if file else [],
            environment,
            stderr=subprocess.STDOUT,
            process_group=0,
        )
        threading.Thread(target=self._printed.extend, args=[self._process.stdout], daemon=True).start()
        self.see(*showing)
        self.screen.focus(self.until(lambda: self.screen.window(TITLE), "a window"))

    def quit(self):
        """From the main menu, where Escape asks whether to quit."""
        self.press("Escape", "Return")
        status = self._process.wait(PATIENCE)
        assert status == 0, f"Its exit status was {status}. {self._evidence()}"
        assert not (self.home / "log.txt").exists(), self._evidence()

    def press(self, *keys):
        """With a pause before each, since a new screen ignores a key that is being hammered."""
        for key in keys:
            time.sleep(1)
            self.screen.press(key)

    def stop(self):
        if self._process and self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def until(self, condition, what):
        def alive_and_true():
            well = self._process.poll() is None and not (self.home / "log.txt").exists()
            assert well, f"It stopped before {what}. {self._evidence()}"
            return condition()

        found = wait_for(alive_and_true)
        assert found, f"It never came to {what}. {self._evidence()}"
        return found

    def see(self, *phrases):
        self.until(lambda: self.screen.shows(*phrases), f"a screen that says {phrases}")

    def photograph(self, name):
        PICTURES.mkdir(parents=True, exist_ok=True)
        path = PICTURES / f"{'windows' if self._under_wine else 'linux'}-{name}.png"
        pygame.image.save(self.screen.picture(), path)
        return path

    def _evidence(self):
        log = self.home / "log.txt"
        logged = log.read_text(encoding="utf-8") if log.exists() else ""
        return f"See {self.photograph('failure')}.\n{''.join(self._printed)}\n{logged}"

    def record(self, kind):
        """The one game in the folder `finished` or `unfinished`."""
        return next((self.home / kind).glob("*.yaml"), None)

    def saved_match(self):
        """None before the first move."""
        for kind in ("finished", "unfinished", "finished"):  # The game may end, and be moved, as we look.
            if path := self.record(kind):
                with suppress(Refused):
                    return read_record(path, GAMES)[1]
        return None
