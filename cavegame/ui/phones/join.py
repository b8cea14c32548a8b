"""The way into a cave on phones. Only this is imported from outside, and only once phones are chosen."""

from cavegame.phones.table import Table
from cavegame.session import CaveSession
from cavegame.ui.phones.big_screen import BigScreenScene, WithoutPhones
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.seats import SeatsScene, WaysOn
from engine.game import Game
from engine.ui.app import App
from engine.ui.scene import Scene


def join(app: App, game: Game, session: CaveSession, without_phones: WithoutPhones) -> Scene:
    host = Host(app, Table(session))

    def with_phones() -> Scene:
        host.table.begin()
        return BigScreenScene(host, game, without_phones)

    return SeatsScene(host, WaysOn(with_phones, lambda: without_phones(host.table.settle())))
