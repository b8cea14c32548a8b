"""The page in Chromium, against the real server."""

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.session import CaveSession
from engine.formats.levels.reading import read_level
from engine.phones.site import new_secret
from tests.cavegame.playing import cave
from tests.phones import browser, hosting, page_states
from tests.phones.browser import CAVE, PARTY, SIDEWAYS, UPRIGHT
from tests.phones.hosting import SMALL_CAVE, hosted
from tests.phones.wire import WirePhone


@pytest.fixture(scope="module")
def open_link():
    with browser.chromium() as open_link:
        yield open_link


@pytest.fixture
def host():
    with hosted(seed=1, level=read_level(CAVE, [CAVE_GAME]).level) as host:
        yield host


@pytest.fixture
def new_phone(open_link, host):
    phones = []

    def open_phone(link=host.link, **options):
        phones.append(open_link(link, **options))
        return phones[-1]

    yield open_phone
    for phone in phones:
        assert not phone.errors
        phone.page.context.close()


def alone_in_the_cave(phone, host):
    phone.join(*PARTY[0])
    host.begin()
    phone.until("spy.state.tap === 'roll'")
    return phone


@pytest.fixture
def ann(new_phone, host):
    """With her die still to roll."""
    return alone_in_the_cave(new_phone(), host)


@pytest.mark.parametrize("walk", page_states.WALKS)
def test_every_control_of_every_state_is_in_view_on_a_small_phone_either_way_up(open_link, walk):
    for name, phone in walk(open_link):
        for size in (SIDEWAYS, {"width": 360, "height": 640}, UPRIGHT):
            phone.turn(size)
            assert phone.read("spy.faults()") == [], (name, size)


def test_a_control_out_of_view_would_be_noticed(ann):
    ann.read("document.querySelector('#controls').style.transform = 'translateY(30px)'")
    assert "Roll" in str(ann.read("spy.faults()"))


def test_without_ogg_a_stroke_still_sounds_and_it_vibrates_and_shows_one_tile(new_phone, host):
    pygame.mixer.init(44_100, -16, 2)
    try:
        ann = alone_in_the_cave(new_phone(lacks=["ogg"]), host)
        ann.until("spy.decoded === spy.welcome.sounds.length")
    finally:
        pygame.mixer.quit()
    assert not ann.read("isSecureContext")
    ann.tap_pad()
    ann.read("spy.buzzes = []; spy.sounds = 0")

    ann.trace("east")
    ann.trace("north")

    assert ann.tile.endswith("It is open to the east and west.")
    assert ann.read("document.querySelectorAll('.tile').length") == 1
    assert ann.read("spy.sounds") >= 2
    assert ann.read("spy.buzzes.length") >= 2
    ann.until("document.querySelector('video').currentTime > 0")  # It keeps a phone awake.


@pytest.mark.parametrize("mono", [False, True])
def test_in_mono_no_sound_is_to_one_side(open_link, monkeypatch, mono):
    monkeypatch.setattr(hosting, "MATERIALS", hosting.MATERIALS._replace(is_mono=mono))
    with hosted(seed=1, level=read_level(CAVE, [CAVE_GAME]).level) as host:
        ann = alone_in_the_cave(open_link(host.link), host)
        ann.tap_pad()
        ann.trace("east")
        pans = ann.read("spy.pans")
        ann.page.context.close()
    assert pans and any(pans) != mono


def test_the_keyboard_alone_plays_and_the_live_region_tells_it(ann):
    def activate(name):
        ann.page.get_by_role("button", name=name).press("Enter")
        ann.settle()

    activate("Roll")
    assert ann.read("document.activeElement.id") == "prompt"
    activate("Feel south")
    assert "solid rock" in ann.text("#spoken")
    activate("Feel east")
    assert ann.read("document.activeElement.ariaLabel") == "Feel east"
    activate("Move")
    ann.until("spy.state.heard")
    assert "west" in ann.read("document.querySelector('#heard').ariaLabel")
    assert "west" in ann.text("#spoken")


def test_a_look_that_the_network_interrupts_is_shown_and_is_shown_once(ann, host):
    ann.tap("#show-ability", until="document.querySelector('#ability-sheet').open")
    ann.choose_as_the_network_fails("use clairvoyant", "replies")
    assert "monster" in ann.read("document.querySelector('#board [aria-label^=b3]').ariaLabel")

    ann.read("spy.isOffline = true; spy.cut()")
    ann.until("!document.querySelector('#board').children.length")
    assert host.call(lambda table: table.cave.controls["red"].look)
    ann.page.add_init_script("setInterval(() => window.saw ||= !!document.querySelector('#board .tile'))")
    ann.reload()
    ann.until_screen("play")
    assert not ann.read("window.saw")
    assert ann.page.get_by_role("button", name="Clairvoyant, 2 left").is_visible()


def test_a_second_tap_does_not_hit_the_button_that_took_the_first_ones_place(new_phone):
    with hosted(session=CaveSession(cave(SMALL_CAVE, "roll 1", party="clairvoyant"))) as host:
        phone = new_phone(host.link)
        phone.begin()
        phone.choose("sit red")
        x, y = phone.middle("button[value=leave]")
        phone.choose("leave")
        # In one go, so that a slow machine cannot draw the two taps apart.
        taken = phone.read(f"""(async () => {{
            document.querySelector('button[value=dm]').click();
            await spy.until(() => document.querySelector('button[value=leave]'));
            const [sent, at] = [spy.sent, {{bubbles: true, detail: 1, clientX: {x}, clientY: {y}}}];
            const hit = document.elementFromPoint({x}, {y});
            for (const kind of ['pointerdown', 'click']) hit.dispatchEvent(new PointerEvent(kind, at));
            return [hit.value, spy.sent - sent];
        }})()""")
        assert taken == ["leave", 0]
        phone.page.context.close()


def test_a_network_that_only_goes_quiet_is_noticed(ann):
    ann.read("spy.losing = 'everything'")
    ann.tap("button[value=roll]")
    # As when a phone is unlocked a minute later.
    ann.read("{ const now = Date.now; Date.now = () => now() + 60000 }")
    ann.read("document.dispatchEvent(new Event('visibilitychange'))")

    ann.settle()
    assert ann.text("#feels").endswith("left")
    assert ann.page.locator("#offline").is_hidden()


def test_a_second_tab_takes_the_seat_until_the_first_asks_for_it(ann):
    ann.page.context.new_page().goto(ann.page.url)
    ann.until_screen("notice")
    ann.page.bring_to_front()

    ann.begin()
    assert ann.state["tap"] == "roll"


def test_choices_survive_while_others_join(new_phone, host):
    slow = new_phone()
    slow.begin()
    slow.fill_in("Slow", "yellow", "teleporter")

    WirePhone(host.link).join("red", "clairvoyant")

    slow.until("document.querySelector('input[value=red]').disabled")
    slow.tap("#take-seat")
    slow.settle()
    assert slow.state["you"] == {"name": "Slow", "color": "yellow"}
    assert host.call(lambda table: table.party.abilities["yellow"]) == "teleporter"


def test_a_page_from_an_earlier_party_stops_trying_and_leaves_the_new_link_usable(ann, host):
    ann.until("spy.decoded === spy.welcome.sounds.length")
    host.server.site.secret = new_secret()
    host.drop_all()

    ann.until_screen("notice")
    assert "Scan the code" in ann.text("#notice-text")
    ann.page.goto(ann.page.url.rsplit("/", 2)[0] + f"/{host.server.site.secret}")
    ann.errors.clear()  # The old link's 404 is how the page knew.
    ann.begin()
    assert ann.screen == "join"
