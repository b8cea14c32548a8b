import os
import random
from gettext import NullTranslations

import pytest

from engine.core.words import set_language

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["LANGUAGE"] = "en"  # Whatever this machine speaks.


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language(NullTranslations())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("DICE_IN_THE_DARK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """With no network adapter to be found, a game for phones binds to 127.0.0.1."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture
def launch(home, monkeypatch):
    """Starts the program. Starting it again closes it first, and keeps the player's folder."""
    from tests.driver import Driver

    running, seeds = [], random.Random(2)
    monkeypatch.setattr(random, "SystemRandom", lambda: seeds)  # New games get the same dice in every run.

    def start(**options):
        while running:
            running.pop().close()
        running.append(Driver(home, **options))
        return running[0]

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def game(launch):
    return launch().hurry()


@pytest.fixture
def plug_in():
    from tests.virtual_pad import VirtualPad

    pads = []

    def plug(game):
        pads.append(VirtualPad(game))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.detach()
