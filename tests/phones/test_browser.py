"""The page in Chromium, against the real server."""

import pytest

from cavegame.game import CAVE_GAME
from engine.formats.levels.reading import read_level
from engine.phones.site import new_secret
from tests.phones import browser
from tests.phones.browser import CAVE, MISHAPS, PARTY, Phone
from tests.phones.hosting import hosted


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

    def open_phone():
        phones.append(open_link(host.link))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.page.context.close()
        assert not phone.errors
        assert not phone.missing


@pytest.fixture
def ann(new_phone, host):
    """Alone in the cave, with her die still to roll."""
    phone = new_phone()
    phone.join(*PARTY[0])
    host.call(lambda table: table.begin())
    phone.until("spy.state.tap === 'roll'")
    return phone


def test_three_phones_and_a_dm_play_a_whole_cave_through_drops(new_phone, host):
    players = [new_phone() for _ in PARTY]
    for phone, choices in zip(players, PARTY, strict=True):
        phone.join(*choices)
    dm = new_phone()
    dm.ask_to_be_dm()
    assert dm.read("document.querySelectorAll('#board .tile').length") == 0
    host.call(lambda table: table.grant_dm())
    host.call(lambda table: table.begin())

    def after_everyone_drops(phone, way):
        before = [each.read("spy.sockets.length") for each in (*players, dm)]
        host.drop_all()
        for each, sockets in zip((*players, dm), before, strict=True):
            each.until(f"spy.sockets.length > {sockets} && spy.state")
        phone.trace(way)

    browser.play_the_cave(players, dm, [*MISHAPS, Phone.trace, after_everyone_drops])

    browser.assert_all_escaped_with_no_feel_lost_or_repeated(
        host.call(lambda table: table.cave.session.match)
    )
    assert players[1].text("#you") == "<b>Bo</b>"
    for phone in (*players, dm):
        assert "&lt;b&gt;Bo&lt;/b&gt;" in phone.read("spy.said")
        assert "<b>" not in phone.read("spy.said")


def test_a_stroke_sounds_vibrates_and_shows_one_tile(ann):
    assert not ann.read("isSecureContext")
    ann.tap_pad()
    ann.until("spy.decoded === spy.welcome.sounds.length")
    ann.read("spy.buzzes = []; spy.sounds = 0")

    ann.trace("east")
    ann.trace("north")

    assert ann.tile.endswith("It is open to the east and west.")
    assert ann.read("document.querySelectorAll('.tile').length") == 1
    assert ann.read("spy.sounds") >= 2
    assert ann.read("spy.buzzes.length") >= 2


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
    assert "west" in ann.page.locator("#heard").get_attribute("alt")
    assert "west" in ann.text("#spoken")


def test_the_clairvoyant_sees_the_cave_and_then_it_is_gone(ann):
    ann.press("Clairvoyant, 3 left")
    ann.choose(ann.read("document.querySelector('#ability-buttons button').value"))
    assert ann.screen == "look"
    assert "monster" in ann.read("document.querySelector('#board [aria-label^=b3]').ariaLabel")

    ann.until("document.body.dataset.screen === 'play'")
    assert ann.read("document.querySelector('#board').children.length") == 0
    assert ann.page.get_by_role("button", name="Clairvoyant, 2 left").is_visible()


def test_a_network_that_only_goes_quiet_is_noticed(ann):
    ann.read("spy.losing = 'everything'")
    ann.page.get_by_role("button", name="Roll").tap()
    # As when a phone is unlocked a minute later.
    ann.read("{ const now = Date.now; Date.now = () => now() + 60000 }")
    ann.read("document.dispatchEvent(new Event('visibilitychange'))")

    ann.settle()
    assert ann.text("#feels").endswith("left")
    assert ann.page.locator("#offline").is_hidden()


def test_a_second_tab_takes_the_seat_until_the_first_asks_for_it(ann):
    ann.page.context.new_page().goto(ann.page.url)
    ann.until("document.body.dataset.screen === 'notice'")
    ann.page.bring_to_front()

    ann.press("Play here")
    assert ann.offers("roll")


def test_choices_survive_while_others_join(new_phone, host):
    slow, quick = new_phone(), new_phone()
    slow.press("Tap to begin")
    slow.page.get_by_label("Your name").fill("Slow")
    for choice in ("yellow", "teleporter"):
        slow.page.locator(f"input[value={choice}]").tap()

    quick.join(*PARTY[0])

    slow.until("document.querySelector('input[value=red]').disabled")
    slow.press("Join")
    assert slow.read("spy.state.you") == {"name": "Slow", "color": "yellow"}
    assert host.call(lambda table: table.party.abilities["yellow"]) == "teleporter"


def test_a_page_from_an_earlier_game_stops_trying_and_leaves_the_new_link_usable(ann, host):
    ann.until("spy.decoded === spy.welcome.sounds.length")
    host.server.site.secret = new_secret()
    host.drop_all()

    ann.until("document.body.dataset.screen === 'notice'")
    assert "Scan the code" in ann.text("#notice-text")
    ann.page.goto(ann.page.url.rsplit("/", 2)[0] + f"/{host.server.site.secret}")
    ann.press("Tap to begin")
    assert ann.screen == "join"
