"""Games for phones on 127.0.0.1. The game's loop runs in a thread."""

import queue
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from cavegame.game import CAVE_GAME
from cavegame.phones.serving import Materials, open_server
from cavegame.phones.table import Table
from cavegame.session import CaveSession
from cavegame.ui.phones.host import as_wav
from engine.core.match import Match
from engine.core.rules import Setup
from engine.phones.site import new_secret
from engine.storage.languages import Languages
from engine.ui.render.fonts import FILES as FONTS
from tests.cavegame import playing
from tests.driver import Driver
from tests.phones.wire import until

SMALL_CAVE = "XXXXXXXXX XS...^.EX X.X.X.X.X X.......X XJXXXXXMX XXXXXXXXX"
FRAME = 1 / 60
MATERIALS = Materials(Languages(Path(__file__).parent, print), FONTS, as_wav)


def table_for(session):
    table = Table()
    table.plan(session)
    return table


class Host:
    def __init__(self, session, speed):
        self.table, self.planned, self.speed = table_for(session), session, speed
        self.server = open_server("127.0.0.1", 0, new_secret(), MATERIALS)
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

    def begin(self):
        self.call(lambda table: table.begin(self.planned))

    def hand(self, seat, holder):
        self.call(lambda table: table.lobby.hand(seat, holder))

    def grant(self):
        self.call(lambda table: table.lobby.grant(table.lobby.requests[0]))

    def run(self):
        try:
            while self.running:
                began = time.perf_counter()
                self._frame()
                time.sleep(max(0, FRAME - (time.perf_counter() - began)))
        except Exception as error:
            self.error = error

    def _frame(self):
        _answer(self._calls, self.table)
        self.table.serve(self.server.phones)
        self.table.update(FRAME, self.speed)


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


class BigScreen:
    """The whole program, running in a thread, as a host would sit at it."""

    def __init__(self, home):
        self._calls, self._is_running, self.error = queue.SimpleQueue(), True, None
        self._thread = threading.Thread(target=self._run, args=[home])
        self._thread.start()

    def call(self, action):
        """Runs `action(driver)` between two frames."""
        done = Future()
        self._calls.put((action, done))
        return done.result(30)

    def choose(self, *labels):
        self.call(lambda game: game.choose(*labels))

    def until(self, condition):
        until(lambda: self.call(condition), 20)

    def quit(self):
        self._is_running = False
        self._thread.join()
        if self.error:
            raise self.error

    def _run(self, home):
        game = Driver(home).hurry()
        game.app.request = game.app.request._replace(address="127.0.0.1", port=0)
        try:
            while self._is_running:
                _answer(self._calls, game)
                game.app.frame(FRAME)
                time.sleep(FRAME)
        except Exception as error:
            self.error = error
        finally:
            game.close()


def _answer(calls, subject):
    while not calls.empty():
        action, done = calls.get()
        try:
            done.set_result(action(subject))
        except Exception as error:
            done.set_exception(error)
