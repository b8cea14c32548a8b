"""The tour of a cave on phones. It listens on loopback only."""

from cavegame.game import CAVE_GAME
from cavegame.phones.lobby import Request
from cavegame.seating import Holder
from cavegame.session import DM
from cavegame.ui.menus import choices
from engine.phones.phone import Phone
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE
from tests.phones.page_states import CHAMBERS, FOUR, LONG_GAME
from tests.tour.steps import show


def offer_phones(game, match):
    game.app.request = game.app.request._replace(address="127.0.0.1", port=0)
    choices.choose(game.app.settings, choices.PLAY_MODE, choices.PHONES)
    show(game, CAVE_GAME, match)


def to_the_keys(game, *seats):
    for seat in seats:
        if seat in game.scene.party.abilities:
            game.scene.host.table.lobby.hand(seat, Holder.KEYS)


def stops(game):
    offer_phones(game, cave(SMALL_CAVE, party="clairvoyant toolkit shoes mirror"))
    yield "phones warning"
    game.choose("Let phones join")
    yield "phones join"
    game.choose("trouble")
    yield "phones trouble"
    game.press("esc")
    to_the_keys(game, "red")
    game.choose("Continue")
    game.press("enter", "right")
    game.wait(1)
    yield "phones big screen"
    game.press("esc")
    yield "phones paused"
    game.choose("Go on without phones")
    yield "phones put away"
    game.choose("Without phones")
    offer_phones(game, cave(SMALL_CAVE, "roll 1, feel c2, move c2, roll 3"))
    game.choose("Let phones join")
    phone = Phone()
    phone.send = len
    game.scene.host.table.lobby.requests.append(Request(phone, DM))
    game.wait(0.1)
    yield "phones request"
    game.choose(f"seat-{DM}")
    yield "phones answer"
    game.choose("Refuse")
    game.app.go_home()
    offer_phones(
        game, cave(CHAMBERS, "roll 4, roll 2, roll 5, roll 3, roll 1", party=FOUR, hearing=True, **LONG_GAME)
    )
    game.choose("Let phones join")
    to_the_keys(game, "red")
    game.choose("Continue")
    yield "phones keys take a die"
    game.press("enter", "right", "down")
    game.wait(1)
    yield "phones keys with a map"
    game.app.go_home()
    game.app.service.end()
    choices.choose(game.app.settings, choices.PLAY_MODE, "lantern")
