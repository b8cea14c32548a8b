"""The party lasts from cave to cave, and no seat changes hands by accident. Phones here speak over real sockets."""

import json

import pygame
import pytest

from cavegame.game import CAVE_GAME
from cavegame.rules.moves import Resign
from cavegame.seating import Holder
from cavegame.session import DM
from cavegame.ui.menus import choices
from cavegame.ui.phones import host as hosting
from engine.core.run import Plan
from engine.phones.addresses import Address
from engine.scenes.runs import run_scene
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE
from tests.phones.wire import WirePhone, is_listening, send, until
from tests.tour.phones import offer_phones
from tests.tour.steps import show

ANN, BO = ("green", "clairvoyant", "Ann"), ("yellow", "shoes", "Bo")


def join(game, color, ability, name):
    phone = WirePhone(game.app.service.link)
    send(game, phone, "join", color=color, ability=ability, name=name)
    return phone


def ask(game, button):
    phone = WirePhone(game.app.service.link)
    send(game, phone, "press", id=button)
    return phone


def leave(game, phone):
    known = next(each for each in game.app.service.server.phones if each.token == phone.token)
    phone.socket.close()
    until(lambda: not known.is_connected)
    game.wait(0.1)


@pytest.fixture
def friends(game):
    offer_phones(game, cave(SMALL_CAVE))
    game.choose("Let phones join")
    return join(game, *ANN), join(game, *BO)


def seats(game):
    return [(each.color, each.ability, each.name) for each in game.scene.session.view(DM).players]


def restart(launch):
    game = launch().hurry()
    game.app.request = game.app.request._replace(address="127.0.0.1", port=0)
    choices.choose(game.app.settings, choices.PLAY_MODE, "lantern")
    return game


def save_and_leave(game):
    game.wait(2)
    game.press("esc")
    game.choose("Save and leave")


def test_the_next_cave_has_the_same_link_and_seats_and_the_sign_stays_up(game, friends):
    link, dm = game.app.service.link, ask(game, "dm")
    game.choose(f"seat-{DM}", "Allow", "Begin")
    game.wait(2)
    game.scene.session.submit("green", Resign())
    game.wait(3)
    assert game.screen == "CaveResultsScene"
    assert send(game, dm, "lift")["prompt"] == "The monster wins!"
    game.app.go_home()
    game.wait(1)
    with_sign = game.picture().get_buffer().raw
    assert not pygame.display.get_allow_screensaver()

    show(game, CAVE_GAME, cave(SMALL_CAVE))

    assert (game.screen, game.app.service.link, seats(game)) == ("BigScreenScene", link, [ANN, BO])
    assert send(game, dm, "lift")["screen"] == "dm"
    game.app.go_home()
    game.app.service.end()
    assert game.picture().get_buffer().raw != with_sign


def test_continue_after_a_restart_offers_phones_first_and_waits_for_each(launch, game, friends):
    link, dm = game.app.service.link, ask(game, "dm")
    game.choose(f"seat-{DM}", "Allow", "Begin")
    save_and_leave(game)
    game = restart(launch)
    game.choose("continue")
    assert (game.screen, is_listening()) == ("SeatsScene", False)
    game.choose("Let phones join", "Continue")
    game.wait(2)
    assert game.app.service.link == link
    assert "Waiting for" in game.words
    assert set(game.scene.session.people) == {"green", "yellow", DM}

    dm.connect()
    assert send(game, dm, "lift")["screen"] == "dm"


@pytest.mark.parametrize("stored", [None, "{", '{"format": 1, "seats": {"pink": 1}}'])
def test_without_the_stored_party_a_saved_cave_still_keeps_its_secrets(launch, home, game, friends, stored):
    game.choose("Begin")
    save_and_leave(game)
    game = restart(launch)
    for path in home.glob("party.json*"):
        path.write_text(stored) if stored else path.unlink()
    game.choose("continue", "Without phones")
    assert "all that anyone has felt" in game.words
    game.press("enter")
    game.app.notices.close_errors("back", None)
    game.choose("Let phones join", "Continue")
    assert [game.scene.party.is_free(color) for color in ("green", "yellow")] == [True, True]


def test_an_ended_party_and_that_of_another_day_have_another_link(launch, home, game, friends):
    first = game.app.service.link.rpartition("/")[2]
    game.press("esc")
    assert is_listening()
    game.choose("End the party")
    assert not is_listening()
    offer_phones(game, cave(SMALL_CAVE))
    second = game.app.service.link.rpartition("/")[2]
    join(game, *ANN)
    game = restart(launch)
    kept = json.loads((home / "party.json").read_text())
    (home / "party.json").write_text(json.dumps(kept | {"at": kept["at"] - hosting.EVENING_SECONDS - 1}))
    offer_phones(game, cave(SMALL_CAVE))
    assert len({first, second, game.app.service.link.rpartition("/")[2]}) == 3
    assert not game.scene.party.phones


def test_a_descent_takes_the_party_down_its_stairs_and_through_a_restart(launch, game, friends):
    link = game.app.service.link
    game.app.go_home(run_scene.begin(game.app, CAVE_GAME, Plan(1, 1, "three")))
    assert "This Descent is for 3 explorers" in game.words
    game.app.go_home(run_scene.begin(game.app, CAVE_GAME, Plan(1, 1, "two")))
    assert (game.screen, seats(game)) == ("BigScreenScene", [ANN, BO])
    session = game.scene.session
    for move in CAVE_GAME.parts.run.bot_match(session.match.setup, "careful").moves:
        session.match.play(move)
    game.wait(3)
    assert game.screen == "RunScene"
    assert send(game, friends[0], "lift")["prompt"] == "You found the stair!"

    game = restart(launch)
    game.choose("continue")
    game.choose(game.scene.controls[0].id)
    game.choose("Begin")
    assert (game.screen, game.app.service.link) == ("BigScreenScene", link)
    assert [(color, name) for color, _, name in seats(game)] == [("green", "Ann"), ("yellow", "Bo")]


def test_a_press_meant_for_begin_grants_nothing_and_a_request_ends_with_its_phone(game, friends):
    asker = ask(game, "dm")
    game.press("enter")
    assert (game.screen, DM in game.scene.party.phones) == ("BigScreenScene", False)
    game.choose("Seats", f"seat-{DM}")
    leave(game, asker)
    game.choose("Allow")
    assert game.scene.party.holders[DM] is Holder.COMPUTER
    assert "A phone asks" not in game.words


def test_a_phone_with_empty_storage_asks_for_its_seat_even_while_the_game_is_paused(game, friends):
    ann, _ = friends
    game.choose("Begin")
    game.press("esc")
    assert ask(game, "sit green").state["screen"] == "join"
    leave(game, ann)
    again = ask(game, "sit green")
    assert again.state["prompt"] == "Say yes on the big screen."
    game.choose("Seats", "seat-green", "Allow", "Back to the cave")
    assert send(game, again, "lift")["you"]["name"] == "Ann"
    ann.connect()
    assert send(game, ann, "lift")["prompt"] == "The big screen gave your seat to another phone."


def test_two_of_one_name_are_told_apart(game, friends):
    assert join(game, "red", "toolkit", "ann").state["you"]["name"] == "ann 2"


def test_the_code_follows_the_network_and_offers_the_next_address(game, monkeypatch):
    """All of them are this computer's own loopback."""
    found = [Address("127.0.0.1")]
    monkeypatch.setattr(hosting, "own_addresses", lambda: list(found))
    offer_phones(game, cave(SMALL_CAVE))
    game.app.request = game.app.request._replace(address=None)
    game.choose("Let phones join")
    found.insert(0, Address("localhost", "wlan0"))
    game.wait(3)
    assert "localhost:" in game.words
    game.wait(hosting.PATIENCE_SECONDS, step=0.5)
    game.choose("Try 127.0.0.1")
    game.wait(3)
    assert game.app.service.link.startswith("http://127.0.0.1:")
