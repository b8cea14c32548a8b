"""Three phones and a Dungeon Master play a whole cave that the built program serves."""

import subprocess
import threading

import pytest

from tests.phones import browser
from tools.release import TITLE

pytestmark = pytest.mark.e2e


def host(program):
    """Starts the cave for phones, and gives the link that it prints."""
    arguments = ["play", program._path(browser.CAVE), "--phones", "--address", "127.0.0.1", "--port", "0"]
    process = program._process = program._open(
        program._console, arguments, {"SDL_AUDIODRIVER": "dummy"}, stderr=subprocess.STDOUT, process_group=0
    )
    threading.Thread(target=program._printed.extend, args=[process.stdout], daemon=True).start()
    links = program.until(lambda: [line for line in program._printed if line.startswith("http")], "a link")
    program.screen.focus(program.until(lambda: program.screen.window(TITLE), "a window"))
    return links[0].strip()


def test_a_whole_cave_on_phones_with_drops(program):
    with browser.chromium() as open_link:
        link = host(program)
        players = [open_link(link) for _ in browser.PARTY]
        for phone, choices in zip(players, browser.PARTY, strict=True):
            phone.join(*choices)
        dm = open_link(link)
        dm.ask_to_be_dm()
        program.see("Refuse")
        program.screen.press("Return")
        dm.until("spy.state.you")
        program.photograph("phones")
        program.screen.press("Return")

        browser.play_the_cave(players, dm, browser.MISHAPS)

        for phone in (*players, dm):
            phone.until("spy.sockets.at(-1).readyState === WebSocket.CLOSED")
            assert phone.text("#prompt").startswith("You win!")
        assert dm.read("[...document.fonts].some((font) => font.status === 'loaded')")
    program.until(lambda: program.record("finished"), "a finished record")
    browser.assert_all_escaped_with_no_feel_lost_or_repeated(program.saved_match())
