"""Takes a party from cave to cave, and joins each phone to its own seat. Call it only from the game's loop."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from cavegame.options import with_forgiving_hp
from cavegame.phones import screens, seat_note
from cavegame.phones.lobby import Lobby
from cavegame.phones.paced_cave import PacedCave
from cavegame.phones.party import SEATS, Party
from cavegame.seat.notices import Notice
from cavegame.seat.prompts import Prompt
from cavegame.seat.text import say
from cavegame.seating import Holder
from cavegame.session import DM, CaveSession
from engine.core.match import Match
from engine.core.words import Message, in_language, language, tr
from engine.phones.phone import Json, Phone

LONGEST_DRAG = 3  # Tiles, in one message.


class Table:
    def __init__(self, party: Party | None = None) -> None:
        self.party = party or Party()
        self.party.on_change = self._seat_changed
        self.lobby = Lobby(self.party)
        self.cave: PacedCave | None = None
        self.is_paused = False
        self._endings: dict[Phone, Prompt] = {}  # Of the last cave, until the next begins.
        self._phones: Sequence[Phone] = ()
        self._shown: Hashable = None

    # From cave to cave.

    def plan(self, session: CaveSession) -> None:
        """A new cave takes the party as it is. One whose players are fixed keeps the phones that fit them."""
        self.leave_cave()
        party, is_fixed = self.party, seat_note.is_under_way(session)
        party.size = len(session.match.setup.players) if session.notes.run else 0
        if is_fixed or not party.abilities:
            party.is_fixed, players = True, session.view(DM).players
            holders = {seat: self._holder_in(session, seat) for seat in SEATS}
            names = {each.color: each.name or party.names.get(each.color, "") for each in players}
            for seat, holder in holders.items():
                if holder is not party.holders[seat] or names.get(seat, "") != party.names.get(seat, ""):
                    self.lobby.hand(seat, holder)
            party.abilities, party.names = {each.color: each.ability for each in players}, names
        party.is_fixed = is_fixed

    def _holder_in(self, session: CaveSession, seat: str) -> Holder:
        """A person's seat waits for a phone, unless the host has put it at the keys."""
        if seat not in session.seats:
            return Holder.EMPTY
        if session.match.moves:
            held = seat_note.read(session).get(seat)
        else:
            held = self.party.holders[seat] if self.party.abilities else None
        if held in (Holder.PHONE, Holder.KEYS, Holder.COMPUTER):
            return Holder.PHONE if (seat, held) == (DM, Holder.KEYS) else Holder(held)
        is_led = seat in session.options.led and not (session.notes.run or session.match.moves)
        return Holder.COMPUTER if session.seats[seat].is_bot or is_led else Holder.PHONE

    def settle(self, planned: CaveSession) -> CaveSession:
        """The planned game, with the party as it now is."""
        session, party = planned, self.party
        if not party.is_fixed:
            uses = {key: text for key, text in planned.match.setup.players[0].items() if key == "uses"}
            setup = replace(planned.match.setup, players=tuple(each | uses for each in party.players()))
            # Those tokens go by the party's size.
            plain = with_forgiving_hp(planned.match.setup, setup.level, -1)
            match = Match(planned.match.rules, replace(setup, level=with_forgiving_hp(setup, plain)))
            match.notes = planned.match.notes
            session = CaveSession(match, planned.store)
            session.source = planned.source
        for seat in list(session.seats):
            session.hand_over(seat, party.holders[seat] is Holder.COMPUTER)
            if party.is_fixed and seat in party.phones and seat != DM:
                session.rename(seat, party.names.get(seat, ""))
        return session

    def begin(self, planned: CaveSession) -> PacedCave:
        """Raises BadSetup if the party has a fault."""
        self.cave = cave = PacedCave(self.settle(planned))
        self.party.is_fixed = self.lobby.is_in_a_cave = True
        seat_note.write(cave.session, self.party.holders)
        for seat, phone in self.party.phones.items():
            if phone in self._endings and not phone.is_connected:  # It may have slept through the result.
                cave.controls[seat].keep_in_view(
                    self._endings[phone].text + say(Message("This is a new cave."))
                )
        self._endings = {}
        return cave

    def leave_cave(self) -> None:
        if self.cave and self.cave.session.match.is_over:
            self._endings = {
                phone: screens.ending(self.cave.session, seat) for seat, phone in self.party.phones.items()
            }
            if not self.cave.session.notes.run:
                self.party.is_fixed, self.party.size = False, 0
        self.cave, self.is_paused, self.lobby.is_in_a_cave = None, False, False

    def _seat_changed(self, seat: str) -> None:
        if cave := self.cave:
            cave.session.hand_over(seat, to_bot=self.party.holders[seat] is Holder.COMPUTER)
            cave.controls[seat].change_hands()
            seat_note.write(cave.session, self.party.holders)

    @property
    def awaited_but_away(self) -> list[str]:
        return [
            seat for seat in SEATS if self.cave and seat in self.cave.awaited and self.party.is_away(seat)
        ]

    def update(self, seconds: float, speed: float = 1) -> None:
        if self.cave and not self.is_paused:
            self.cave.update(seconds, speed, clocks_run=not self.awaited_but_away)

    # The phones.

    def serve(self, phones: Sequence[Phone]) -> bool:
        """Every frame: takes their intents and sends their screens. Says whether anything has happened."""
        self._phones = phones
        active = set()
        for phone in phones:
            for intent in phone.intents():
                active.add(phone)
                with in_language(phone.language or language()):
                    self._take(phone, intent)
        self.lobby.keep_only(phones)
        version, shown = self.version, self._shown
        self._shown = version
        for phone in phones:
            if version != shown or phone in active:
                with in_language(phone.language or language()):
                    self._show(phone)
        return version != shown or bool(active)

    @property
    def version(self) -> Hashable:
        """Differs whenever a screen may, other than by its own phone's doing."""
        cave, party = self.cave, self.party
        return (
            tuple((phone, phone.is_connected, phone.language) for phone in self._phones),
            (*party.holders.values(), *party.phones.items(), *self.lobby.requests, self.is_paused),
            (*party.abilities.items(), *party.names.items(), party.is_fixed),
            cave and (cave, cave.session.step_count, cave.session.clock.seconds // 60),
            cave and (cave.countdown, cave.awaited),
        )

    def _take(self, phone: Phone, intent: Json) -> None:
        seat, does = self.party.seat_of(phone), intent.get("do")
        if not (self.cave and seat):
            self.lobby.take(phone, intent)
            return
        controls = self.cave.controls[seat]
        is_timely = intent.get("at") == controls.moment and not self.is_paused
        by = intent.get("right"), intent.get("down")
        if does == "lift":
            controls.presenter.lift()
        elif does == "looked":
            controls.look = None
        elif does == "press" and is_timely:
            controls.press(str(intent.get("id")))
        elif does == "press":
            controls.notify(Notice(say(Message("That tap came too late to count."))))
        elif does == "drag" and is_timely and all(map(_is_distance, by)):
            controls.drag(intent["right"], intent["down"])

    def _show(self, phone: Phone) -> None:
        """All of a phone's words are made here."""
        seat, notices = self.party.seat_of(phone), []
        if self.cave and seat and self.is_paused:
            screen: Json = {"screen": "wait", "prompt": tr("The game is paused.")}
        elif self.cave and seat:
            controls = self.cave.controls[seat]
            screen = screens.screen(controls, self.cave.countdown)
            notices = list(map(screens.notice, controls.take_notices()))
        elif seat and phone in self._endings:
            lobby = self.lobby.screen(phone)
            then = self.party.fault or tr("Stay here for the next cave.")
            screen = {**lobby, **screens.asking(self._endings[phone]), "screen": "over", "latest": then}
        else:
            screen = self.lobby.screen(phone)
        you = {"name": self.party.label(seat), "color": "" if seat == DM else seat} if seat else None
        phone.show({**screens.BLANK, "you": you, **screen}, notices)


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) <= LONGEST_DRAG  # False for NaN too.
