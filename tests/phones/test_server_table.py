"""Phones at the table, over real sockets on loopback."""

import json
from random import Random

import pytest

from cavegame.phones import screens
from cavegame.phones.paced_cave import PAUSE_SECONDS, PacedCave
from cavegame.rules import rules
from cavegame.seating import Holder
from cavegame.session import DM, CaveSession
from engine.core.match import Match
from tests.cavegame.playing import cave
from tests.cavegame.twins import random_setup
from tests.phones.hosting import SMALL_CAVE, hosted
from tests.phones.wire import WirePhone, until

PAIR = "clairvoyant toolkit"


def moves(host):
    return host.call(
        lambda table: [str(move) for move in table.cave.session.match.moves if move.verb != "time"]
    )


def saved(played="", party=PAIR):
    return CaveSession(cave(SMALL_CAVE, played, party=party))


def seated(host, *colors):
    phones = [WirePhone(host.link) for _ in colors]
    for phone, color in zip(phones, colors, strict=True):
        phone.press(f"sit {color}")
    host.begin()
    for phone in phones:
        phone.wait_for(lambda state: state["screen"] == "play")
    return phones


def test_phones_choose_a_name_a_colour_and_an_ability_and_cannot_take_anothers():
    with hosted() as host:
        ann, bob = WirePhone(host.link), WirePhone(host.link)
        assert ann.join("blue", "toolkit", " <b>Ann</b>\n\u202e")["you"]["name"] == "<b>Ann</b>"
        assert "colour is taken" in bob.join("blue", "shoes")["prompt"]
        assert "ability is taken" in bob.join("red", "toolkit")["prompt"]
        assert bob.join("red", "shoes")["prompt"] == "Someone must be the Clairvoyant."
        host.hand("green", Holder.COMPUTER)
        host.begin()
        assert host.call(lambda table: table.cave.session.match.setup.players) == (
            {"color": "red", "ability": "shoes"},
            {"color": "blue", "ability": "toolkit", "name": "<b>Ann</b>"},
            {"color": "green", "ability": "clairvoyant", "bot": "yes"},
        )


def test_a_drag_feels_and_only_that_phone_is_told_what():
    with hosted(session=saved("roll 3")) as host:
        red, blue = seated(host, "red", "blue")
        assert red.send("drag", right=1, down=0)["tile"]["open"] == ["right", "left"]
        assert moves(host)[-1] == "feel c2"
        assert blue.send("lift")["tile"]["label"] == "Start"
        assert "stone" in "".join(red.received)
        assert "stone" not in "".join(blue.received)


def test_a_phone_can_make_only_its_own_seats_moves():
    with hosted(session=saved("roll 3")) as host:
        red, blue = seated(host, "red", "blue")
        before = moves(host)
        for button in ("right", "roll", "resign", "feel c2", "use clairvoyant", "dm", "sit red", None, []):
            blue.press(button)
        blue.send("drag", right=1, down=0)
        blue.join("red", "shoes")
        for right in (1e9, float("nan"), "1", None, [1]):
            red.send("drag", right=right, down=0)
        assert moves(host) == before
        assert blue.state["you"]["color"] == "blue"


def test_a_press_that_is_sent_again_after_a_drop_is_made_once():
    with hosted(session=saved("roll 3")) as host:
        (red,) = seated(host, "red")
        intent = red.post("press", id="right")
        until(lambda: moves(host)[-1] == "feel c2")
        host.drop_all()
        until(lambda: host.call(lambda table: table.party.is_away("red")))
        red.connect()
        red.socket.send(intent)
        assert red.send("lift")["feelsLeft"] == "2 feels left"
        assert moves(host)[-2:] == ["roll 3", "feel c2"]


def test_while_the_big_screen_is_paused_a_phone_shows_nothing_and_moves_nothing():
    with hosted(session=saved("roll 3")) as host:
        (red,) = seated(host, "red")
        moment = red.state["at"]
        host.call(lambda table: setattr(table, "is_paused", True))
        paused = red.wait_for(lambda state: state["screen"] == "wait")
        assert (paused["prompt"], paused["tile"], paused["buttons"]) == ("The game is paused.", None, [])

        red.send("press", id="right", at=moment)
        red.send("drag", right=1, down=0, at=moment)
        assert moves(host)[-1] == "roll 3"

        host.call(lambda table: setattr(table, "is_paused", False))
        red.send("press", id="right", at=moment)
        assert moves(host)[-1] == "feel c2"


@pytest.mark.parametrize("passes", [False, True])
def test_the_dm_cannot_move_the_monster_while_a_player_may_still_stop_it(passes):
    session = saved("roll 1, feel c2, move c2, roll 1, feel c2, move c2, roll 1", "clairvoyant beartrap")
    session.hand_over(DM, to_bot=False)
    paced = PacedCave(session)

    def offered(seat):
        return {action.id.split()[0] for action in paced.controls[seat].actions()}

    paced.update(PAUSE_SECONDS - 1)
    assert (offered("blue"), offered(DM)) == ({"pass", "use"}, set())
    paced.controls["blue"].press("pass") if passes else paced.update(1)
    assert offered(DM) == {"monster"}


def test_a_double_tap_spends_one_use():
    with hosted(session=saved()) as host:
        (blue,) = seated(host, "blue")
        blue.post("press", id="use toolkit right")
        blue.press("use toolkit right")
        assert moves(host).count("use blue toolkit c2") == 1


def test_the_look_reaches_the_clairvoyant_alone_and_ends():
    with hosted(session=saved()) as host:
        red, blue = seated(host, "red", "blue")
        assert ["monster"] in [tile["pieces"] for tile in red.press("use clairvoyant")["board"]["tiles"]]
        assert red.send("looked")["board"] is None
        blue.send("lift")
        assert not any(json.loads(text).get("board") for text in blue.received)


def test_the_dms_seat_is_granted_on_the_big_screen():
    with hosted(session=saved()) as host:
        seated(host, "red")
        asker = WirePhone(host.link)
        assert asker.press("dm")["board"] is None
        host.call(lambda table: table.lobby.refuse(table.lobby.requests[0]))
        asker.wait_for(lambda state: "said no" in state["prompt"])
        asker.press("dm")
        host.grant()
        assert asker.wait_for(lambda state: state["board"])["screen"] == "dm"
        host.hand(DM, Holder.COMPUTER)
        assert asker.wait_for(lambda state: state["screen"] == "join")["board"] is None


def test_a_seat_that_the_host_took_away_stays_away_until_it_is_offered():
    with hosted(session=saved()) as host:
        (blue,) = seated(host, "blue")
        host.hand("blue", Holder.COMPUTER)
        assert blue.send("lift")["prompt"] == "The big screen gave your seat to the computer."
        assert blue.press("sit blue")["prompt"] == "Say yes on the big screen."
        blue.press("leave")
        host.hand("blue", Holder.PHONE)
        assert blue.press("sit blue")["screen"] == "play"
        assert host.call(lambda table: table.cave.session.explorers) == ["red", "blue"]


@pytest.mark.parametrize("seed", range(12))
def test_any_button_or_drag_on_any_seat_keeps_the_game_going(seed):
    rng = Random(seed)
    paced = PacedCave(CaveSession(Match(rules, random_setup(rng, long_game=seed % 3 == 0))))
    paced.session.hand_over(DM, to_bot=seed % 2 == 0)
    for _ in range(250):
        paced.update(1)
        for seat in paced.session.people:
            controls = paced.controls[seat]
            controls.look = None
            buttons = [each["id"] for each in screens.screen(controls)["buttons"] if each["enabled"]]
            assert buttons or seat not in paced.awaited or paced.session.phase == "order"
            if rng.random() < 0.3:
                controls.drag(rng.uniform(-2, 2), rng.uniform(-2, 2))
            elif buttons and (seat in paced.awaited or rng.random() < 0.05):
                controls.press(rng.choice(buttons))
    assert paced.session.match.is_over or paced.session.match.state.round > 2
