"""A phone with no page: it speaks the protocol over a real socket."""

import json
import threading
import time
from contextlib import ExitStack

from websockets.sync.client import connect


def until(condition, seconds=5):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.005)


class WirePhone:
    def __init__(self, link, token="", **options):
        self.link, self.token, self.n, self.state, self.received = link, token, 0, {}, []
        self.connect(**options)

    def connect(self, **options):
        address = self.link.replace("http", "ws", 1) + "/ws"
        self.socket = ExitStack().enter_context(
            connect(address, proxy=None, close_timeout=0.1, max_queue=None, **options)
        )
        self.socket.send(json.dumps({"token": self.token}))
        self.welcome = json.loads(self.socket.recv(5))
        self.token, self.n = self.welcome["token"], max(self.n, self.welcome["ack"])

    def read(self):
        self.received.append(self.socket.recv(5))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = self.state | message
        return message

    def wait_for(self, condition):
        while not (self.state and condition(self.state)):
            self.read()
        return self.state

    def post(self, do, **facts):
        self.n += 1
        intent = json.dumps({"n": self.n, "do": do, "at": self.state.get("at"), **facts})
        self.socket.send(intent)
        return intent

    def send(self, do, **facts):
        self.post(do, **facts)
        return self.wait_for(lambda state: state["ack"] >= self.n)

    def press(self, button):
        return self.send("press", id=button)

    def join(self, color, ability, name=""):
        return self.send("join", color=color, ability=ability, name=name)

    @property
    def buttons(self):
        return [button["id"] for button in self.state["buttons"]]


def is_listening():
    return any(thread.name == "phones" for thread in threading.enumerate())


def send(game, wire, do, **facts):
    """To the whole program, whose frames a test runs by hand."""
    wire.post(do, **facts)
    until(lambda: any(phone.waiting for phone in game.app.service.server.phones))
    game.wait(0.05)
    return wire.wait_for(lambda state: state["ack"] == wire.n)
