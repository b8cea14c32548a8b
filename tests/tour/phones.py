"""The tour of a cave on phones. It listens on loopback only."""

from cavegame.game import CAVE_GAME
from cavegame.phones.table import Holder
from cavegame.session import DM
from cavegame.ui.menus import choices
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE
from tests.tour.steps import show


def offer_phones(game, match):
    game.app.request = game.app.request._replace(address="127.0.0.1", port=0)
    choices.choose(game.app.settings, choices.PLAY_MODE, choices.PHONES)
    show(game, CAVE_GAME, match)


def stops(game):
    offer_phones(game, cave(SMALL_CAVE, party="clairvoyant toolkit shoes mirror"))
    yield "phones warning"
    game.choose("Let phones join")
    yield "phones join"
    game.choose("trouble")
    yield "phones trouble"
    game.press("esc")
    game.choose("Continue")
    game.press("enter", "right")
    game.wait(1)
    yield "phones big screen"
    offer_phones(game, cave(SMALL_CAVE, "roll 1, feel c2, move c2, roll 3"))
    game.choose("Let phones join")
    game.scene.table.hand(DM, Holder.KEYS)
    game.choose("Continue", "Show the cave")
    yield "phones dm at the keys"
    game.app.go_home()
    choices.choose(game.app.settings, choices.PLAY_MODE, "lantern")
