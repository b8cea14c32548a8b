"""Phones in a real Chromium, which can reach nothing but this machine."""

import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from cavegame.rules.events import Felt
from cavegame.rules.party import Status

CAVE = Path(__file__).with_name("browser_cave.yaml")
WAY_OUT = ["g3", "h3", "h4", "h5", "i5"]
PARTY = (("Ann", "red", "clairvoyant"), ("<b>Bo</b>", "blue", "toolkit"), ("Zoë", "green", "shoes"))

_HOST = "cave.test"  # Localhost counts as secure, and would hide what a page on plain http lacks.
_FLAGS = [f"--host-resolver-rules=MAP {_HOST} 127.0.0.1, MAP * ~NOTFOUND", "--disable-background-networking"]
_WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@contextmanager
def chromium():
    """Gives a function that opens a link on a new phone."""
    api = pytest.importorskip("playwright.sync_api", reason="the phone's page needs Playwright")
    executable = shutil.which("chromium") or pytest.skip("the phone's page needs a browser: install chromium")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=[*_FLAGS, "--no-proxy-server"])
        device = playwright.devices["Pixel 7"] | {"device_scale_factor": 1}  # It is drawn without a GPU.
        yield lambda link: Phone(browser.new_context(**device), link)
        browser.close()


class Phone:
    def __init__(self, context, link):
        context.add_init_script(path=Path(__file__).with_name("browser_spy.js"))
        context.set_default_timeout(15_000)
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", self.errors.append)
        self.missing = []
        self.page.on("response", self._note)
        self._devtools = context.new_cdp_session(self.page)
        self.page.goto(link.replace("127.0.0.1", _HOST))

    def _note(self, response):
        name = response.url.split("/", 4)[-1]
        if response.status == 404 and name:  # A page asks after its own address to learn if that is stale.
            self.missing.append(name)

    def read(self, expression):
        """Unlike `page.evaluate`, this does not count as a tap."""
        asked = {"expression": expression, "returnByValue": True, "awaitPromise": True}
        answer = self._devtools.send("Runtime.evaluate", asked)
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"].get("value")

    def until(self, condition):
        self.read(f"spy.until(() => {condition})")

    def settle(self):
        """Until the game has answered all that was sent."""
        self.until("spy.state?.ack >= spy.sent")

    def text(self, selector):
        return self.read(f"document.querySelector({selector!r}).textContent")

    def offers(self, button):
        return self.read(f"!!document.querySelector('#buttons [value={button}]')")

    @property
    def screen(self):
        return self.read("document.body.dataset.screen")

    @property
    def tile(self):
        """As a screen reader would say it."""
        return self.read("document.querySelector('#tile').ariaLabel")

    def press(self, name):
        self.page.get_by_role("button", name=name).first.tap()
        self.settle()

    def choose(self, button):
        sent = self.read("spy.sent")
        self.page.locator(f"button[value='{button}']").first.tap()
        self.until(f"spy.sent > {sent}")
        self.settle()

    def join(self, name, color, ability):
        self.press("Tap to begin")
        self.page.get_by_label("Your name").fill(name)
        for choice in (color, ability):
            self.page.locator(f"input[value={choice}]").tap()
        self.press("Join")

    def ask_to_be_dm(self):
        self.press("Tap to begin")
        self.choose("dm")

    def touch(self, kind, right=0, down=0):
        """So many pixels from the middle of the pad."""
        if kind == "touchStart":
            self._pad = self.read("document.querySelector('#pad').getBoundingClientRect().toJSON()")
        pad = self._pad
        point = {"x": pad["x"] + pad["width"] / 2 + right, "y": pad["y"] + pad["height"] / 2 + down}
        points = [] if kind == "touchEnd" else [point]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap_pad(self):
        self.touch("touchStart")
        self.touch("touchEnd")
        self.settle()

    def trace(self, way):
        """One tile."""
        right, down = _WAYS[way]
        self.touch("touchStart")
        for pixels in (25, 50, 75):
            self.touch("touchMove", right * pixels, down * pixels)
        self.touch("touchEnd")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def lock(self):
        """The page is frozen, and wakes to find its connection gone."""
        self.read("spy.sockets.at(-1).close(); spy.state = null")
        for state in ("frozen", "active"):
            self._devtools.send("Page.setWebLifecycleState", {"state": state})
        self.settle()

    def press_as_the_network_fails(self, name, losing):
        """`losing` is "everything", or only the "replies"."""
        self.read(f"spy.losing = {losing!r}")
        self.page.get_by_role("button", name=name).tap()
        self.read("spy.sockets.at(-1).close()")
        self.settle()


def play_the_cave(players, dm, mishaps):
    """Each of `mishaps(phone, way)` takes the place of one traced feel, and must make that feel."""
    mishaps, everyone, moved_at = list(mishaps), (*players, dm), time.monotonic()
    while any(phone.screen != "over" for phone in everyone):
        assert time.monotonic() < moved_at + 15, [phone.read("document.body.innerText") for phone in everyone]
        if phone := next((each for each in players if each.offers("roll")), None):
            _take_a_turn(phone, mishaps)
        elif buttons := dm.read(
            "[...document.querySelectorAll('#buttons button')].map((each) => each.value)"
        ):
            dm.choose(min(buttons))  # The roll, or the westmost tile, which is on the ring.
        else:
            time.sleep(0.05)
            continue
        moved_at = time.monotonic()
    assert not mishaps
    assert not [error for phone in everyone for error in phone.errors]


def _take_a_turn(phone, mishaps):
    phone.tap_pad()
    for _ in range(2):  # Only the quiet feels, so that the monster gets its turns.
        if phone.text("#feels").startswith("No") or "the exit" in phone.tile:
            break
        feel = mishaps.pop(0) if mishaps else Phone.trace
        feel(phone, "east" if "east" in phone.tile else "south")
    phone.choose("move")


def _after(drop):
    def mishap(phone, way):
        before = phone.tile, phone.text("#feels"), phone.text("#you")
        drop(phone)
        assert (phone.tile, phone.text("#feels"), phone.text("#you")) == before
        phone.trace(way)

    return mishap


MISHAPS = (
    Phone.trace,
    _after(Phone.reload),
    lambda phone, way: phone.press_as_the_network_fails(f"Feel {way}", "everything"),
    lambda phone, way: phone.press_as_the_network_fails(f"Feel {way}", "replies"),
    _after(Phone.lock),
)


def assert_all_escaped_with_no_feel_lost_or_repeated(match):
    felt = [(event.color, str(event.place.tile)) for event in match.events() if isinstance(event, Felt)]
    for _, color, _ in PARTY:
        assert [tile for who, tile in felt if who == color] == WAY_OUT
    assert [(player.color, player.status) for player in match.state.players] == [
        (color, Status.ESCAPED) for _, color, _ in PARTY
    ]
