"""Three phones and a Dungeon Master play a whole cave that the built program serves, and go on to the next."""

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
        players = [open_link(link, lacks=lacks) for lacks in ([], ["ogg"], ["sockets"])]
        for phone, choices in zip(players, browser.PARTY, strict=True):
            phone.join(*choices)
        dm = open_link(link)
        dm.ask_to_be_dm()
        program.see("asks for this seat")
        program.press("Up", "Return", "Right", "Return")  # Answer, and Allow.
        dm.until("spy.state.you")
        program.photograph("phones")
        program.press("Return")

        browser.play(players, dm, browser.MISHAPS)

        for phone in players:
            phone.until("document.querySelector('#latest').textContent.includes('next cave')")
            assert phone.text("#prompt").startswith("You win!")
            assert phone.read("spy.decoded") > 0
        assert dm.read("[...document.fonts].some((font) => font.status === 'loaded')")
        program.until(lambda: program.record("finished"), "a finished record")
        browser.assert_all_escaped_with_no_feel_lost_or_repeated(program.saved_match())

        program.see("Lights on")
        program.press("Return")
        for phone, (name, _, _) in zip(players, browser.PARTY, strict=True):
            phone.until_screen("play")
            assert phone.text("#you") == name
        assert [error for phone in (*players, dm) for error in phone.errors] == []
