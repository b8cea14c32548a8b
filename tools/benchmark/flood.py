"""The big screen's frames while another process floods the phones' server, on loopback."""

import multiprocessing
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from websockets.exceptions import WebSocketException

from engine.ui.app import FRAME_SECONDS
from tests.cavegame.playing import cave
from tests.driver import Driver
from tests.phones.hosting import SMALL_CAVE
from tests.phones.wire import WirePhone
from tests.tour.phones import offer_phones, to_the_keys

SECONDS = 10
MOST_CONNECTIONS = 20_000


def _flood(link: str) -> None:
    """Sends until it is cut off, and comes straight back."""
    end = time.monotonic() + SECONDS
    for _ in range(MOST_CONNECTIONS):
        if time.monotonic() > end:
            return
        with suppress(OSError, EOFError, WebSocketException):
            phone = WirePhone(link)
            for _ in range(2000):
                phone.post("lift")


def _frames(game: Driver) -> list[float]:
    """In real time, since a frame may wait for the server's thread without using the CPU."""
    took = []
    for _ in range(round(SECONDS / FRAME_SECONDS)):
        before = time.perf_counter()
        game.app.redraw()
        game.app.frame(FRAME_SECONDS)
        took.append(time.perf_counter() - before)
        time.sleep(max(0, FRAME_SECONDS - took[-1]))
    return took


def measure() -> None:
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home))
        game.draws = True
        offer_phones(game, cave(SMALL_CAVE, party="clairvoyant toolkit"))
        game.choose("Let phones join")
        link = game.scene.host.link
        to_the_keys(game, "red", "blue")
        game.choose("Continue")
        game.wait(1)
        calm = _frames(game)
        flooder = multiprocessing.get_context("fork").Process(target=_flood, args=[link])
        flooder.start()
        flooded = _frames(game)
        flooder.join()
        game.close()
    for name, took in (("calm", calm), ("flooded", flooded)):
        late = sum(each > FRAME_SECONDS for each in took)
        ratio, worst = median(took) / median(calm), max(took) / FRAME_SECONDS
        print(f"{name}: median {ratio:.2f}x, worst {worst:.2f} of a frame, {late} of {len(took)} late")
