"""The server's limits, tried on one of our own on loopback."""

import json
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from engine.phones import limits
from engine.phones.addresses import Address, ranked
from engine.phones.server import ENDED, FULL, OPENED_ELSEWHERE, PhoneServer
from engine.phones.site import Site
from tests.phones.hosting import MATERIALS
from tests.phones.wire import WirePhone, until

SECRET = "abcdefgh"
LONG = 8_000_000  # More than the system will hold for a reader.


@pytest.fixture
def server():
    files = {"index.html": lambda: b"index.html", "long.wav": lambda: bytes(LONG)}
    server = PhoneServer(Site(files, SECRET, {}, MATERIALS.languages), "127.0.0.1", 0)
    yield server
    server.close()


def phone(server, **options):
    return WirePhone(server.link("127.0.0.1"), **options)


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=5)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    finally:
        connection.close()


def close_code(wire):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            wire.read()
    return closed.value.rcvd and closed.value.rcvd.code


def test_only_the_listed_files_are_served_and_only_with_the_secret(server):
    status, body, headers = get(server, f"/{SECRET}/")
    assert (status, body) == (200, "index.html")
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    for typed in (SECRET, SECRET.upper()):
        assert get(server, f"/{typed}")[2]["Location"] == f"/{SECRET}/"
    for path in ("/", "/index.html", f"/{SECRET}/unlisted.html", f"/{SECRET}/../unlisted.html", "/%ff"):
        status, body, _ = get(server, path)
        assert status == 404
        assert SECRET not in body


def test_after_a_few_wrong_guesses_even_the_right_one_must_wait(server):
    for _ in range(20):
        get(server, "/favicon.ico")
    statuses = [get(server, f"/zzzzzzz{each}/")[0] for each in range(limits.WRONG_GUESSES.at_once)]
    assert set(statuses) == {404}
    assert get(server, f"/{SECRET}/")[0] == 429


def test_a_page_left_open_from_an_earlier_game_does_not_lock_its_phone_out(server):
    assert {get(server, f"/zzzzzzzz/{each}.svg")[0] for each in range(20)} == {404}
    assert get(server, f"/{SECRET}/")[0] == 200


def test_an_allowance_comes_back_with_time_up_to_its_limit():
    now = [0]
    allowance = limits.Allowance(limits.Rate(2, 0.5), lambda: now[0])
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now[0] = 2
    assert [allowance.take() for _ in range(2)] == [True, False]
    now[0] = 1000
    assert allowance.left == 2


def test_another_sites_page_is_refused(server):
    assert phone(server, origin=f"http://127.0.0.1:{server.port}").token
    for origin in ("http://other.test", "null", "http://127.0.0.1"):
        with pytest.raises(InvalidStatus, match="403"):
            phone(server, origin=origin)


@pytest.mark.parametrize(
    ("message", "code"),
    [(json.dumps({"n": 1, "name": "x" * limits.LONGEST_MESSAGE}), 1009)]
    + [(bad, 1008) for bad in ("", "[1]", "[" * 1000, '{"n": "1"}', '{"n": true}', b"\xff")],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_message_closes_its_connection_and_never_reaches_the_game(server, message, code):
    wire = phone(server)
    wire.socket.send(message)
    assert close_code(wire) == code
    assert not server.phones[0].waiting


@pytest.mark.parametrize("does", ["lift", "ping"])
def test_a_flood_is_cut_off_and_the_game_takes_only_a_little_at_a_time(server, does):
    bystander, flooder = phone(server), phone(server)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            flooder.post(does)
    assert close_code(flooder) is None
    assert len(server.phones[1].waiting) <= limits.MOST_WAITING
    assert len(list(server.phones[1].intents())) == (limits.MOST_IN_A_FRAME if does == "lift" else 0)
    bystander.post("ping")
    assert bystander.read() == {"type": "pong"}


def test_whoever_keeps_flooding_must_wait_to_connect(server):
    for _ in range(limits.FLOODS.at_once):
        flooder = phone(server)
        with suppress(ConnectionClosed):
            for _ in range(2000):
                flooder.post("lift")
        close_code(flooder)
    with pytest.raises(ConnectionError):
        get(server, f"/{SECRET}/")


def test_one_connection_too_many_is_dropped_at_once(server):
    with ExitStack() as stack:
        *_, last, extra = (
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 3))
            for _ in range(limits.MOST_FROM_ONE_ADDRESS + 1)
        )
        with suppress(ConnectionResetError):
            assert extra.recv(1) == b""
        last.sendall(f"GET /{SECRET}/ HTTP/1.1\r\nHost: cave.test\r\n\r\n".encode())
        assert last.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(("limit", "value"), [("MOST_CONNECTIONS", 1), ("CONNECTIONS", limits.Rate(1, 0))])
def test_the_total_and_the_rate_of_connections_are_limited(server, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    first = phone(server)
    with pytest.raises(ConnectionError):
        get(server, f"/{SECRET}/")
    first.post("ping")
    assert first.read() == {"type": "pong"}


def test_a_few_messages_of_too_many_bytes_are_a_flood(server, monkeypatch):
    monkeypatch.setattr(limits, "BYTES", limits.Rate(2000, 0))
    wire = phone(server)
    with suppress(ConnectionClosed):
        for _ in range(4):
            wire.post("x" * 900)
    assert close_code(wire) is None


def test_a_phone_that_leaves_too_much_unread_is_dropped(server, monkeypatch):
    wire = phone(server)
    monkeypatch.setattr(limits, "MOST_UNREAD", -1)
    wire.post("ping")
    assert close_code(wire) is None


def test_a_full_table_makes_room_only_by_forgetting_absent_phones_without_a_seat(server):
    wires = [phone(server) for _ in range(limits.MOST_PHONES)]
    with pytest.raises(ConnectionClosed, match=str(FULL)):
        phone(server)
    seated, passer_by, *_ = server.phones
    seated.has_seat = True
    for wire in wires[:2]:
        wire.socket.close()
    until(lambda: not (seated.is_connected or passer_by.is_connected))
    phone(server)
    assert seated in server.phones
    assert passer_by not in server.phones


def test_a_token_brings_back_its_own_screen_with_no_help_from_the_game(server):
    first = phone(server)
    server.phones[0].show({"prompt": "Mine"}, [{"sound": "thud-1"}])
    assert first.read()["notices"]
    second = phone(server, token=first.token)
    assert second.read() == {"type": "state", "ack": 0, "prompt": "Mine", "notices": []}
    assert close_code(first) == OPENED_ELSEWHERE
    assert phone(server, token="made up").token not in ("made up", first.token)


def test_closing_delivers_the_last_screen_and_leaves_no_socket(server):
    wire = phone(server)
    with socket.create_connection(("127.0.0.1", server.port)):  # One that never says anything.
        server.phones[0].show({"prompt": "The end"})
        server.close()
    assert wire.read()["prompt"] == "The end"
    assert close_code(wire) == ENDED
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port))


def test_the_wifi_comes_before_vpns_and_virtual_machines():
    found = [
        Address("127.0.0.1", "lo"),
        Address("172.17.0.1", "docker0"),
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("169.254.3.4", "eth0"),
        Address("10.8.0.2", "utun3"),
        Address("10.0.0.7", "Intel(R) Wi-Fi 6"),
    ]
    best, *others = ranked(found)
    assert best.ip == "10.0.0.7"
    assert [each.is_virtual for each in others] == [True] * 3


def test_the_default_route_comes_before_an_unplugged_adapter_but_not_if_it_is_a_tunnel():
    found = [
        Address("172.16.0.2", "CloudflareWARP"),
        Address("10.2.0.2", "Wintun Userspace Tunnel"),
        Address("192.168.1.9", "Ethernet"),
        Address("10.0.0.7", "Wi-Fi"),
    ]
    assert ranked(found, routed_from="10.0.0.7")[0].ip == "10.0.0.7"
    assert ranked(found, routed_from="172.16.0.2")[0].ip == "192.168.1.9"


def test_a_slow_reader_gets_the_whole_file(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=5)
    connection.request("GET", f"/{SECRET}/long.wav")
    with connection.getresponse() as response:
        first = response.read(LONG - 2_000_000)
        time.sleep(2 * limits.GOODBYE_SECONDS)
        assert len(first + response.read()) == LONG


def poll(server, line="", *said):
    query = urlencode([("id", line), *(("say", json.dumps(each)) for each in said)])
    return json.loads(get(server, f"/{SECRET}/line?{query}")[1])


def test_plain_requests_carry_the_same_messages_as_a_socket(server):
    line = poll(server, "", {"token": ""})["id"]
    (welcome,) = map(json.loads, poll(server, line)["messages"])
    poll(server, line, {"n": 1, "do": "lift"}, {"n": 1, "do": "lift"}, {"do": "ping"})
    assert poll(server, line)["messages"] == ['{"type":"pong"}']
    assert list(server.phones[0].intents()) == [{"n": 1, "do": "lift"}]

    phone(server, token=welcome["token"])
    assert poll(server, line)["closed"] == OPENED_ELSEWHERE
    assert len(server.phones) == 1


@pytest.mark.parametrize("bad", [[1], {"n": "1"}, {"n": 1, "name": "x" * limits.LONGEST_MESSAGE}])
def test_a_bad_message_by_a_plain_request_never_reaches_the_game(server, bad):
    line = poll(server, "", {"token": ""})["id"]
    poll(server, line)
    poll(server, line, bad)
    assert poll(server, line)["closed"]
    assert not server.phones[0].waiting
    assert poll(server, "made up", {"n": 2})["closed"]


def test_a_phone_that_stops_asking_is_away(server, monkeypatch):
    line = poll(server, "", {"token": ""})["id"]
    poll(server, line)
    assert server.phones[0].is_connected
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.01)
    poll(server, line, {"do": "ping"})
    until(lambda: not server.phones[0].is_connected)
