"""Phones in a real Chromium, which can reach nothing but this machine."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from cavegame.rules.events import Felt
from cavegame.rules.party import Status

EVENING = Path(__file__).with_name("evening")
CAVE = EVENING / "1.yaml"
WAY_OUT = ["g3", "h3", "h4", "h5", "i5"]
PARTY = (("Ann", "red", "clairvoyant"), ("<b>Bo</b>", "blue", "toolkit"), ("Zoë", "green", "shoes"))
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}

_HOST = "cave.test"  # Localhost counts as secure, and would hide what a page on plain http lacks.
_FLAGS = [f"--host-resolver-rules=MAP {_HOST} 127.0.0.1, MAP * ~NOTFOUND", "--disable-background-networking"]
_WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_NOBODY_THERE = re.compile("ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|closed before")
_PATIENCE = 20


@contextmanager
def chromium():
    """Gives a function that opens a link on a new phone, which may lack "sockets" or "ogg"."""
    api = pytest.importorskip("playwright.sync_api", reason="the phone's page needs Playwright")
    executable = shutil.which("chromium") or pytest.skip("the phone's page needs a browser: install chromium")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=[*_FLAGS, "--no-proxy-server"])
        device = playwright.devices["Pixel 7"] | {"device_scale_factor": 1}  # It is drawn without a GPU.

        def open_link(link, viewport=UPRIGHT, lacks=(), **options):
            return Phone(browser.new_context(**device | {"viewport": viewport} | options), link, lacks)

        yield open_link
        browser.close()


class Phone:
    def __init__(self, context, link, lacks):
        spy = Path(__file__).with_name("browser_spy.js").read_text(encoding="utf-8")
        context.add_init_script(f"window.lacks = {json.dumps(lacks)};{spy}")
        context.set_default_timeout(_PATIENCE * 1000)
        self.page, self.errors, self.is_locked = context.new_page(), [], False
        self.expects_no_game = False  # A browser logs each attempt to reach one.
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", self._note_message)
        self.page.on("response", lambda reply: reply.status == 404 and self.errors.append(f"404 {reply.url}"))
        self._devtools = context.new_cdp_session(self.page)
        self.page.goto(link.replace("127.0.0.1", _HOST))

    def _note_message(self, message):
        if message.type == "error" and not (self.expects_no_game and _NOBODY_THERE.search(message.text)):
            self.errors.append(message.text)

    def read(self, expression):
        """Unlike `page.evaluate`, this does not count as a tap."""
        asked = {"expression": expression, "returnByValue": True, "awaitPromise": True}
        answer = self._devtools.send("Runtime.evaluate", asked)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def until(self, condition):
        self.read(f"spy.until(() => {condition})")

    def until_screen(self, screen):
        self.until(f"document.body.dataset.screen === {screen!r}")

    def settle(self):
        """Until the game has answered all that was sent. Every control must then be in view."""
        self.until("spy.state?.ack >= spy.sent")
        assert self.read("spy.faults()") == [], self.page.viewport_size

    def turn(self, size):
        self.page.set_viewport_size(size)
        self.until(f"innerWidth === {size['width']}")
        self.read("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def text(self, selector):
        return self.read(f"document.querySelector({selector!r}).textContent")

    @property
    def state(self):
        return self.read("spy.state") or {"screen": "", "myTurn": False, "buttons": []}

    @property
    def screen(self):
        return self.read("document.body.dataset.screen")

    @property
    def tile(self):
        """As a screen reader would say it."""
        return self.read("document.querySelector('#tile').ariaLabel")

    def middle(self, selector):
        self.until(f"document.querySelector({selector!r})?.checkVisibility()")
        box = self.read(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, selector, until="", times=1):
        """Until something is sent, or `until` holds: the page ignores a tap on a control that has only just come."""
        until, end = until or f"spy.sent > {self.read('spy.sent')}", time.monotonic() + _PATIENCE
        while not self.read(f"!!({until})"):
            assert time.monotonic() < end, f"{selector} does nothing"
            point = self.middle(selector)
            for _ in range(times):
                self.page.touchscreen.tap(*point)
            self.read("new Promise(requestAnimationFrame)")

    def choose(self, button, times=1):
        self.tap(f"button[value='{button}']", times=times)
        self.settle()

    def begin(self):
        self.page.locator("#begin").tap()
        self.until("spy.sent > 0 && document.body.dataset.screen !== 'notice'")
        self.settle()

    def fill_in(self, name, color, ability):
        self.page.locator("#name").fill(name)
        for choice in (f"input[value={color}]", f"input[value={ability}]"):
            self.tap(choice, until=f"document.querySelector({choice!r}).checked")

    def join(self, name, color, ability, times=1):
        self.begin()
        self.fill_in(name, color, ability)
        self.tap("#take-seat", times=times)
        self.settle()

    def ask_to_be_dm(self):
        self.begin()
        self.choose("dm")

    def use(self, action):
        self.tap("#show-ability", until="document.querySelector('#ability-sheet').open")
        self.settle()
        self.choose(action)

    def touch(self, kind, right=0, down=0):
        """So many pixels from the middle of the pad."""
        if kind == "touchStart":
            self._pad = self.middle("#pad")
        points = [] if kind == "touchEnd" else [{"x": self._pad[0] + right, "y": self._pad[1] + down}]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap_pad(self):
        self.tap("#pad")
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
        self.until("spy.sent > 0")
        self.settle()

    def lock(self):
        """The page is frozen, and its connection goes."""
        self.read("spy.isOffline = true; spy.cut(); spy.state = null")
        self._devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        self.is_locked = True

    def wake(self):
        self._devtools.send("Page.setWebLifecycleState", {"state": "active"})
        self.is_locked = self.read("spy.isOffline = false")
        self.settle()

    def choose_as_the_network_fails(self, button, losing):
        """`losing` is "everything", or only the "replies"."""
        self.read(f"spy.losing = {losing!r}")
        self.tap(f"button[value='{button}']")
        self.read("spy.cut()")
        self.settle()


def play(players, dm, mishaps=(), until=None):
    """To the cave's end. Each of `mishaps(phone, way)` takes the place of one traced feel, and must make that feel."""
    mishaps, moved_at = list(mishaps), time.monotonic()
    while not (until() if until else dm.screen == "over"):
        assert time.monotonic() < moved_at + _PATIENCE, dm.read("document.body.innerText")
        if phone := next((each for each in players if not each.is_locked and each.state["myTurn"]), None):
            _take_a_turn(phone, mishaps)
        elif buttons := [each["id"] for each in dm.state["buttons"] if each["id"] != "leave"]:
            _move_the_monster(dm, min(buttons))  # The roll, or the westmost tile, which is on the ring.
        else:
            continue
        moved_at = time.monotonic()
    assert not mishaps


def _move_the_monster(dm, button):
    while button != "roll" and dm.read("document.querySelector('#go').value") != button:
        dm.page.touchscreen.tap(*dm.middle("#later"))
    dm.tap("#go" if button != "roll" else "button[value=roll]", times=2)
    dm.settle()


def _take_a_turn(phone, mishaps):
    if phone.state["tap"]:
        # The game may move on before the tap lands, and then the pad has no use for one.
        phone.tap("#pad", until=f"spy.sent > {phone.read('spy.sent')} || !spy.state?.tap")
        phone.settle()
    elif dice := [each["id"] for each in phone.state["buttons"] if each["group"] == "die"]:
        phone.choose(dice[0])
    if not phone.state["feelsLeft"]:
        return  # The game is about to roll for it.
    for _ in range(2):  # Only the quiet feels, so that the monster gets its turns.
        if phone.text("#feels").startswith("No") or re.search("the exit|a gem", phone.tile):
            break
        feel = mishaps.pop(0) if mishaps else Phone.trace
        feel(phone, "east" if "east" in phone.tile else "south")
    phone.choose("move")


def _after(*drop):
    def mishap(phone, way):
        before = phone.tile, phone.text("#feels"), phone.text("#you")
        for step in drop:
            step(phone)
        assert (phone.tile, phone.text("#feels"), phone.text("#you")) == before
        phone.trace(way)

    return mishap


_ARROWS = {"east": "right", "south": "down"}
MISHAPS = (
    _after(Phone.reload),
    lambda phone, way: phone.choose_as_the_network_fails(_ARROWS[way], "everything"),
    lambda phone, way: phone.choose_as_the_network_fails(_ARROWS[way], "replies"),
    _after(Phone.lock, Phone.wake),
)


def assert_all_escaped_with_no_feel_lost_or_repeated(match, way_out=WAY_OUT):
    felt = [(event.color, str(event.place.tile)) for event in match.events() if isinstance(event, Felt)]
    for _, color, _ in PARTY:
        assert [tile for who, tile in felt if who == color] == way_out
    assert [(each.name, each.color, each.ability, each.status) for each in match.state.players] == [
        (*choices, Status.ESCAPED) for choices in PARTY
    ]
