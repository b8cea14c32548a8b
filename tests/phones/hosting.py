"""A cave for phones on 127.0.0.1, with no window: the game's loop runs in a thread."""

import queue
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

from cavegame.game import CAVE_GAME
from cavegame.phones.serving import open_server
from cavegame.phones.table import Table
from cavegame.session import CaveSession
from engine.core.match import Match
from engine.core.rules import Setup
from engine.phones.site import new_secret
from engine.ui.render.fonts import FILES as FONTS
from tests.cavegame import playing

SMALL_CAVE = "XXXXXXXXX XS...^.EX X.X.X.X.X X.......X XJXXXXXMX XXXXXXXXX"
FRAME = 1 / 60


class Host:
    def __init__(self, session, speed):
        self.table, self.speed = Table(session), speed
        self.server = open_server("127.0.0.1", 0, new_secret(), FONTS)
        self.link, self.port = self.server.link("127.0.0.1"), self.server.port
        self.running, self.error = True, None
        self._calls = queue.SimpleQueue()

    def drop_all(self):
        """Cuts every connection without a word, as a lost network does."""
        self.server._loop.call_soon_threadsafe(self.server._abort_all)

    def call(self, action):
        """Runs `action(table)` in the game's loop."""
        done = Future()
        self._calls.put((action, done))
        return done.result(10)

    def run(self):
        try:
            while self.running:
                began = time.perf_counter()
                self._frame()
                time.sleep(max(0, FRAME - (time.perf_counter() - began)))
        except Exception as error:
            self.error = error

    def _frame(self):
        while not self._calls.empty():
            action, done = self._calls.get()
            try:
                done.set_result(action(self.table))
            except Exception as error:
                done.set_exception(error)
        if self.table.cave:
            self.table.cave.update(FRAME, self.speed)
        self.table.serve(self.server.phones)


@contextmanager
def hosted(seed=1, level=None, speed=20, session=None):
    """A new game has only Red, the Clairvoyant, until phones join. `speed` hurries the computer's moves."""
    setup = Setup(level or playing.level(SMALL_CAVE), playing.seats("clairvoyant"), {"hearing": "yes"}, seed)
    host = Host(session or CaveSession(Match(CAVE_GAME.rules, setup)), speed)
    loop = threading.Thread(target=host.run)
    loop.start()
    try:
        yield host
    finally:
        host.running = False
        loop.join()
        host.server.close()
        if host.error:
            raise host.error
