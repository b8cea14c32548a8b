"""The ways in to a party on phones. Only this is imported from outside, and only once phones are chosen."""

from collections.abc import Callable
from functools import partial

from cavegame.phones import seat_note
from cavegame.session import CaveSession
from cavegame.ui.phones.big_screen import BigScreenScene
from cavegame.ui.phones.host import Host
from cavegame.ui.phones.seats import SeatsScene, WaysOn
from engine.core.words import tr
from engine.game import Game
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.ui.app import App
from engine.ui.scene import Scene

AtTheScreen = Callable[[CaveSession], Scene]


def join(app: App, game: Game, planned: CaveSession, at_the_screen: AtTheScreen) -> Scene:
    """A party that is all there goes straight in. Otherwise the seats come first."""
    is_saved = bool(planned.match.moves)
    host = app.service if isinstance(app.service, Host) else Host(app, seat_note.is_under_way(planned))
    host.table.plan(planned)
    party, without = host.table.party, partial(_put_phones_away, host, planned, at_the_screen)
    big_screen = partial(BigScreenScene, host, game, planned, without)
    is_all_there = host.server and party.phones and not any(map(party.is_free, party.holders))
    if is_all_there and not party.fault and (seat_note.read(planned) or not is_saved):
        return big_screen()
    return SeatsScene(host, WaysOn(planned, lambda seats: app.swap(seats, big_screen()), without))


def seats_extra(app: App) -> Answer:
    """Between caves."""

    def show() -> None:
        if isinstance(app.service, Host):
            app.push(SeatsScene(app.service))

    text = tr("The code to scan, the seats, and the end of the party.")
    return Answer(tr("Phones"), show, text, id="phones", icon="cavegame/finger")


def _put_phones_away(host: Host, planned: CaveSession, at_the_screen: AtTheScreen, scene: Scene) -> None:
    """It asks first if that shows a secret, or sends a friend away."""
    app, table = host.app, host.table

    def go_on() -> None:
        session = planned
        if table.cave or table.party.phones:
            session = table.cave.session if table.cave else table.settle(planned)
        host.end()
        seat_note.write(session, {})
        app.swap(scene, at_the_screen(session))

    if not (table.cave or seat_note.read(planned) or (host.server and table.party.phones)):
        go_on()
        return
    text = tr("The party ends, and this screen shows all that anyone has felt.")
    answers = [Answer(tr("Keep the phones"), icon="phone"), Answer(tr("Without phones"), go_on, icon="map")]
    app.push(Dialog(app, tr("Go on without phones?"), text, answers))
