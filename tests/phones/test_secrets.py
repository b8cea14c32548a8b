"""Twin games: whatever a seat may not know differs, and the bytes that its phone receives must not."""

from dataclasses import replace

import pytest

from cavegame.phones.seat_controls import SeatControls
from cavegame.phones.serving import open_server
from cavegame.session import DM, CaveSession
from engine.core.match import Match
from tests.cavegame.playing import cave
from tests.cavegame.twins import twin_games
from tests.phones.hosting import MATERIALS, table_for
from tests.phones.wire import WirePhone, until


def received(match, seat):
    """Every message to one phone, from a real socket. Only its token is left out."""
    planned = CaveSession(match.branch(1))
    table = table_for(planned)
    server = open_server("127.0.0.1", 0, "abcdefgh", MATERIALS)
    try:
        wire = WirePhone(server.link("127.0.0.1"))

        def send(do, **facts):
            wire.post(do, **facts)
            until(lambda: server.phones[0].waiting)
            table.serve(server.phones)
            wire.wait_for(lambda state: state["ack"] == wire.n)

        send("press", id="dm" if seat == DM else f"sit {seat}")
        for request in table.lobby.requests:
            table.lobby.grant(request)
        table.begin(planned)
        for move in match.moves[1:]:
            table.cave.session.match.play(move)
            table.cave.follow()
            table.serve(server.phones)
        send("lift")
        for right, down in ((0.45, 0), (-0.9, 0), (0.45, 0.45), (0, -0.9)):  # Each side, short of a feel.
            send("drag", right=right, down=down)
        return [wire.welcome | {"token": ""}, *wire.received]
    finally:
        server.close()


@pytest.mark.parametrize("seed", range(8))
def test_the_unfelt_cave_and_the_monster_change_no_byte(seed):
    game, twin = twin_games(seed, long_game=seed >= 5)
    for player in game.state.players:
        sent = received(game, player.color)
        assert len(sent) > 20
        assert sent == received(twin, player.color)
    assert received(game, DM) != received(twin, DM)


FORK = "XXXXXXX X..S..X XJXXXEX XXXXXXX XM.XXXX"
PAIR = "clairvoyant teleporter"


def test_what_a_teammate_felt_and_where_they_went_change_no_byte():
    east, west = (
        cave(FORK, f"roll 2, feel {near}, feel {far}, move {far}, roll 1", party=PAIR, hearing=True)
        for near, far in (("e2", "f2"), ("c2", "b2"))
    )
    assert received(east, "blue") == received(west, "blue")
    assert received(east, "red") != received(west, "red")


def test_what_a_teammate_heard_and_saw_change_no_byte():
    """Red is out of the monster's earshot in one cave and not in the other. Blue is out of it in both."""
    played = "use red clairvoyant, roll 3, feel e1, feel f1, feel g1, move g1, "
    played += "roll 1, feel c1, move c1, roll 1, monster {}"
    near, far = (
        cave(f"J..S{'.' * steps}M.E", played.format(end), party=PAIR, hearing=True)
        for steps, end in ((12, "r1"), (20, "z1"))
    )
    assert received(near, "blue") == received(far, "blue")
    assert "far rumble" in str(received(near, "red"))
    assert "far rumble" not in str(received(far, "red"))


def shifted(match):
    """The same game on a map with more rock to the north and west."""
    grid = match.setup.level.grid
    rows = ("X" * (grid.width + 1), *(f"X{row}" for row in grid.rows))
    return Match(match.rules, replace(match.setup, level=replace(match.setup.level, grid=type(grid)(rows))))


def test_the_maps_corner_changes_no_byte():
    party = "toolkit clairvoyant"
    game = cave(FORK, party=party)
    twin = shifted(game)
    for move in game.moves:
        twin.play(move)
    for match, tile in ((game, "e2"), (twin, "f3")):
        for move in ("roll 2", f"use red toolkit {tile}", f"feel {tile}"):
            match.play(move)
    assert received(game, "red") == received(twin, "red")


def test_a_leak_would_be_noticed(monkeypatch):
    monkeypatch.setattr(SeatControls, "moment", property(lambda self: str(self.session.match.state.monster)))
    game, twin = twin_games(0)
    color = game.state.players[0].color
    assert received(game, color) != received(twin, color)
