"""Brings one phone to every state of the page, and names each."""

from contextlib import contextmanager

from cavegame.seating import Holder
from cavegame.session import DM, CaveSession
from tests.cavegame.playing import cave
from tests.phones.hosting import SMALL_CAVE, hosted
from tests.phones.wire import WirePhone

FOUR = "mirror clairvoyant beartrap flashbang"
ROUND_OF_FOUR = "roll 1, feel c2, move c2, " * 4
BIG_CAVE = " ".join(
    ["S.....^" + "." * 18, *["." * 25] * 8, "." * 12 + "M" + "." * 12, *["." * 25] * 8, "J" + "." * 23 + "E"]
)
CHAMBERS = "S...X.G^. ..^...^.. J...XM..E"
BY_A_LAW = "...S... ....... ^G^G^G^ G.G.X.X ^X^...M E.....J"
LONG_GAME = {"open_dice": True, "may_stay": True, "rounds": 18, "counted_draughts": True, "look_radius": 4}


@contextmanager
def seated(open_link, match, seat="red"):
    """The other seats wait at the keys, and the computer holds still."""
    with hosted(session=CaveSession(match), speed=0) as host:
        host.call(lambda table: setattr(table.party, "is_fixed", True))
        phone = open_link(host.link)
        phone.begin()
        phone.choose("dm" if seat == DM else f"sit {seat}")
        if seat == DM:
            host.grant()
        for other in {player.color for player in match.state.players} - {seat}:
            host.hand(other, Holder.KEYS)
        host.begin()
        phone.until("['play', 'dm'].includes(document.body.dataset.screen)")
        yield host, phone
        assert not phone.errors
        phone.page.context.close()


def play(host, phone, moves):
    """Whoever's they are."""

    def make(table):
        for move in moves.split(", "):
            table.cave.session.match.play(move)
            table.cave.follow()

    host.call(make)
    host.call(lambda table: None)  # A frame, in which the phone is sent its screen.
    phone.read("{ const sent = spy.sent; spy.cut(); spy.until(() => spy.sent > sent) }")
    phone.settle()


def in_the_lobby(open_link):
    with hosted() as host:
        friend, phone = WirePhone(host.link), open_link(host.link)
        yield "welcome", phone
        friend.join("blue", "toolkit", "Bo")
        friend.socket.close()
        phone.begin()
        phone.until("spy.state.buttons.length === 2")
        yield "form", phone
        phone.choose("return")
        yield "returning", phone
        phone.choose("sit blue")
        yield "asking", phone
        host.grant()
        phone.until("spy.state.you")
        yield "waiting", phone
        phone.expects_no_game = True
        host.server.close()
        phone.until_screen("notice")
        yield "ended", phone
        phone.page.context.close()
    with hosted(session=CaveSession(cave(SMALL_CAVE, "roll 1", party=FOUR))) as host:
        WirePhone(host.link).press("sit blue")
        phone = open_link(host.link)
        phone.begin()
        yield "saved seats", phone
        phone.page.context.close()


def in_a_cave(open_link):
    match = cave("S..^.PE JXXXXXX .M.XXXX", party="clairvoyant", forgiving=True, hearing=True)
    with seated(open_link, match) as (host, phone):
        yield "roll", phone
        play(host, phone, "roll 5, feel b1, feel c1")
        yield "draught", phone
        phone.use("use clairvoyant")
        yield "look", phone
        phone.until_screen("play")
        play(host, phone, "move c1, roll 1, monster a3")
        phone.tap_pad()
        yield "heard", phone
        phone.tap("#show-log", until="document.querySelector('#log-sheet').open")
        yield "notes", phone
        host.call(lambda table: setattr(table, "is_paused", True))
        phone.until_screen("wait")
        yield "paused", phone
        host.call(lambda table: setattr(table, "is_paused", False))
        play(host, phone, "resign")
        host.call(lambda table: table.leave_cave())
        phone.until("spy.state.buttons.length")
        yield "over", phone
    waits = (
        "roll 1, feel b1, "
        + "roll 1, monster c3, wait, roll 1, monster b3, wait, roll 1, monster c3, wait, roll 1, monster b3"
    )
    with seated(open_link, cave("SP.E JXXX XM.X", waits, party="clairvoyant")) as (host, phone):
        yield "pit", phone


def as_the_mirror(open_link):
    with seated(open_link, cave(SMALL_CAVE, party=FOUR)) as (host, phone):
        phone.tap("#show-ability", until="document.querySelector('#ability-sheet').open")
        yield "abilities", phone
        phone.page.keyboard.press("Escape")
        play(host, phone, ROUND_OF_FOUR + "roll 3")
        yield "stop it", phone


def as_the_dm(open_link):
    played = "roll 4, feel b1, feel c1, feel d1, move d1, roll 6"
    with seated(open_link, cave(BIG_CAVE, played, party="clairvoyant", hearing=True), DM) as (_, phone):
        yield "dm", phone
        phone.tap("#zoom", until="document.querySelector('.whole')")
        yield "dm whole", phone


def with_counts(open_link):
    match = cave(CHAMBERS, "roll 4, roll 2, roll 3", party="clairvoyant beartrap", hearing=True, **LONG_GAME)
    with seated(open_link, match) as (host, phone):
        yield "take", phone
        play(host, phone, "take 1, feel b1, feel b2")
        phone.choose("mark 2 1")
        yield "counts", phone
        phone.use("use clairvoyant")
        phone.tap("#zoom", until="document.querySelector('.whole')")
        yield "short look", phone
        phone.tap("#zoom", until="!document.querySelector('.whole')")
        play(
            host,
            phone,
            "move b2, take 1, stay, monster i3, roll 1, roll 6, roll 5, take 1, stay, take 1, stay",
        )
        play(host, phone, "monster e2, roll 2, roll 3, roll 3")
        yield "listened", phone
    dice = "roll 4, roll 2, roll 6, roll 1, roll 3"
    with seated(open_link, cave(BY_A_LAW, dice, party=FOUR, hearing=True, **LONG_GAME)) as (host, phone):
        yield "law", phone
        play(host, phone, "take 3, feel d2, feel c2, feel e2")
        for _ in range(2):
            phone.choose("mark 0 2")
        phone.tap("#zoom", until="document.querySelector('.whole')")
        yield "gem mark", phone


WALKS = (in_the_lobby, in_a_cave, as_the_mirror, as_the_dm, with_counts)
