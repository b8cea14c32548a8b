"""The big screen's side: when a socket exists, the keys beside the phones, and saved games."""

import socket
import subprocess
import sys

import pytest

from cavegame.seating import Holder
from cavegame.session import DM
from cavegame.ui.menus import choices
from cavegame.ui.phones import host as hosting
from dice_in_the_dark import GAMES
from engine.launch_request import Launch
from engine.phones.addresses import Address
from engine.scenes import launch as launching
from engine.storage.folders import shipped
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE
from tests.phones.page_states import LONG_GAME
from tests.phones.wire import WirePhone, is_listening, send
from tests.tour.phones import offer_phones, to_the_keys

CELLAR = shipped("levels") / "cavegame" / "01-the-cellar.yaml"
PAIR = "clairvoyant toolkit"


def begin(game, played="", rows=SMALL_CAVE, party=PAIR):
    offer_phones(game, cave(rows, played, party=party))
    game.choose("Let phones join")
    to_the_keys(game, "red", "blue")
    game.choose("Continue")
    return game.scene.session


def test_nobody_else_pays_for_the_libraries():
    code = "import sys, cavegame.ui.scenes; sys.exit(bool({'websockets', 'qrcode', 'ifaddr'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=shipped("."), check=False).returncode == 0


@pytest.mark.parametrize(
    "way_out", [("esc",), ("Without phones",), ("Begin", "esc", "Go on without phones", "Without phones")]
)
def test_there_is_a_socket_only_from_the_firewall_warning_to_the_end(game, way_out):
    offer_phones(game, cave(SMALL_CAVE))
    assert "Choose Allow" in game.words
    assert not is_listening()
    game.choose("Let phones join")
    assert is_listening()
    for step in way_out:
        (game.press if step == "esc" else game.choose)(step)
    assert not is_listening()


def test_the_keys_and_a_phone_play_to_the_results(game):
    offer_phones(game, cave("SE JX XX M.", party=PAIR))
    game.choose("Let phones join")
    blue = WirePhone(game.scene.host.link)
    send(game, blue, "press", id="sit blue")
    to_the_keys(game, "red")
    game.choose("Continue")
    game.press("enter", "right", "enter")
    send(game, blue, "lift")
    for button in ("roll", "right", "move"):
        send(game, blue, "press", id=button)
    game.wait(3)
    assert blue.state["screen"] == "over"
    assert game.screen == "CaveResultsScene"
    assert send(game, blue, "lift")["prompt"] == "You win!"


def test_the_big_screen_tells_nothing_of_what_a_phone_felt(game):
    pictures = []
    for rows in ("S..E JXXX XXM.", "SE.X JXXX XM.X"):
        offer_phones(game, cave(rows, "roll 3", party=PAIR))
        game.choose("Let phones join")
        red = WirePhone(game.scene.host.link)
        send(game, red, "press", id="sit red")
        game.choose("Continue")
        send(game, red, "lift")
        assert send(game, red, "press", id="right")["feelsLeft"] == "2 feels left"
        pictures.append((game.words, game.picture().get_buffer().raw))
        game.app.go_home()
        game.app.service.end()
    assert pictures[0] == pictures[1]


def test_the_keys_have_their_own_map_where_there_are_counts_and_it_tells_nothing_of_a_phone(game):
    def picture(blues_turn, reds_feel):
        played = f"roll 1, roll 1, roll 1, take 1, feel {reds_feel}, move {reds_feel}, take 1, {blues_turn}"
        offer_phones(game, cave("XXXXX X.S.X X.X^X XJXEX XM.XX", played, party=PAIR, **LONG_GAME))
        game.choose("Let phones join")
        to_the_keys(game, "red")
        game.choose("Continue")
        pixels = game.picture().get_buffer().raw
        game.app.go_home()
        game.app.service.end()
        return pixels

    assert picture("feel b2", "d2") == picture("feel d2", "d2") != picture("feel d2", "b2")


def test_a_game_on_phones_goes_on_without_them_and_so_does_its_save(launch):
    game = launch().hurry()
    session = begin(game, "roll 3")
    game.press("right", "esc")
    game.choose("Go on without phones", "Without phones")
    assert (game.screen, is_listening()) == ("CavePlayScene", False)
    choices.choose(game.app.settings, choices.PLAY_MODE, "lantern")
    game = launch().hurry()
    game.choose("continue")
    assert game.screen == "CavePlayScene"
    assert game.scene.session.match.moves == session.match.moves


def test_the_host_hands_a_seat_to_the_computer_in_mid_turn(game):
    session = begin(game, "roll 3, feel c2")
    game.choose("Seats", "seat-red", "Back to the cave")
    game.wait(3)
    assert session.turn() == "blue"


def test_the_keys_can_look(game):
    offer_phones(game, cave(SMALL_CAVE, "roll 1"))
    game.choose("Let phones join")
    to_the_keys(game, "red")
    game.choose("Continue")
    game.choose("Ability", "answer 0")
    assert game.screen == "ClairvoyantScene"
    game.wait(8)
    assert "You see" not in game.words


def test_a_dm_who_was_saved_at_the_keys_is_awaited_on_a_phone(game):
    match = cave(SMALL_CAVE, "roll 1")
    match.notes["phones"] = "red keys, dungeon master keys"
    offer_phones(game, match)
    assert (game.scene.party.holders["red"], game.scene.party.is_free(DM)) == (Holder.KEYS, True)


def test_the_clock_waits_for_a_phone_that_is_away(game):
    session = begin(game)
    game.scene.host.table.lobby.hand("red", Holder.PHONE)
    game.wait(5)
    assert session.clock.seconds == 0
    assert "Waiting for Red's phone" in game.words


def test_each_failure_to_join_names_its_likely_cause(game):
    offer_phones(game, cave(SMALL_CAVE))
    game.choose("Let phones join")
    host = game.scene.host
    assert "only on this computer" in host.trouble
    host.address = Address("192.0.2.1", "docker0")  # Only what is shown: it still listens on loopback.
    assert "VPN" in host.trouble
    host.address = Address("192.0.2.1", "wlan0")
    assert not host.trouble
    game.wait(hosting.PATIENCE_SECONDS + 1, step=0.5)
    assert "a firewall" in game.words
    host.server.site.was_reached = True
    assert "wrong link" in host.trouble


def run(home, file, port=0):
    app = launching.start(GAMES, home, Launch((file,), phones=True, address="127.0.0.1", port=port))
    link = getattr(getattr(app.scene, "host", None), "link", "")
    app.close()
    app.window.native.destroy()
    return link


def test_the_command_prints_the_link_alone_on_a_line(home, capsys):
    link = run(home, CELLAR)
    assert link.startswith("http://127.0.0.1:")
    assert capsys.readouterr().out == f"{link}\n"


def test_the_command_says_why_there_is_no_link(home, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert not run(home, CELLAR, taken.getsockname()[1])
    assert "Another program is using port" in capsys.readouterr().err
    assert not run(home, min((shipped("levels") / "monsterchase").glob("0*.yaml")))
    assert "not played on phones" in capsys.readouterr().err
