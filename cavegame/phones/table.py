"""Who holds each seat, and the way between each phone and its own seat. Call it only from the game's loop."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import Any, NamedTuple

from cavegame.options import with_forgiving_hp
from cavegame.phones import screens
from cavegame.phones.paced_cave import PacedCave
from cavegame.phones.party import Party
from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, Ability
from cavegame.seat.actions import Action
from cavegame.seat.notices import Notice
from cavegame.seat.text import say
from cavegame.session import DM, CaveSession
from engine.core.match import Match
from engine.core.words import Message, tr
from engine.phones.phone import Json, Phone

LONGEST_DRAG = 3  # Tiles, in one message.


class Holder(StrEnum):
    PHONE = auto()
    KEYS = auto()
    COMPUTER = auto()
    EMPTY = auto()


HOLDER_NAMES = {
    Holder.PHONE: Message("Phone"),
    Holder.KEYS: Message("Keys or pad"),
    Holder.COMPUTER: Message("Computer"),
    Holder.EMPTY: Message("Empty"),
}


class _Offer(NamedTuple):
    """A button for a phone that has no seat in play."""

    action: Action
    do: Callable[[], object]


class Table:
    def __init__(self, planned: CaveSession) -> None:
        """`planned` is a new game, whose party may yet change, or a saved one."""
        self.planned = planned
        self.is_new = not planned.match.moves
        self.party = Party(planned.match.setup.players)
        self.holders = dict.fromkeys(COLORS, Holder.EMPTY) | {
            name: Holder.COMPUTER if seat.is_bot else Holder.KEYS for name, seat in planned.seats.items()
        }
        self.seated: dict[str, Phone] = {}
        self.asking: list[Phone] = []  # To be the Dungeon Master.
        self.cave: PacedCave | None = None
        self.is_paused = False
        self._phones: Sequence[Phone] = ()
        self._before: dict[str, tuple[Holder, str]] = {}  # A seat's holder and name, until a phone took it.
        self._refusals: dict[Phone, Message] = {}
        self._shown: Hashable = None

    def seat_of(self, phone: Phone) -> str:
        return next((seat for seat, holder in self.seated.items() if holder is phone), "")

    def label(self, seat: str) -> str:
        return screens.DM_NAME() if seat == DM else self.party.names.get(seat) or COLOR_NAMES[seat]()

    def is_away(self, seat: str) -> bool:
        """A phone's seat, with no phone there just now."""
        phone = self.seated.get(seat)
        return self.holders[seat] is Holder.PHONE and not (phone and phone.is_connected)

    @property
    def _party_is_open(self) -> bool:
        return self.is_new and not self.cave

    # What the host does.

    def may_hold(self, seat: str) -> list[Holder]:
        if seat != DM and self._party_is_open:
            return list(Holder)
        return [Holder.EMPTY] if self.holders[seat] is Holder.EMPTY else list(Holder)[:-1]

    def hand(self, seat: str, holder: Holder) -> None:
        """Any phone that held the seat loses it. A seat that is handed to PHONE is free for the next to take."""
        if phone := self.seated.pop(seat, None):
            phone.has_seat = False
        self.holders[seat] = holder
        if self.cave:
            self.cave.session.hand_over(seat, to_bot=holder is Holder.COMPUTER)
            self.cave.controls[seat].presenter.lift()
            self.cave.controls[seat].take_notices()
        elif seat != DM and self.is_new:
            if holder is Holder.EMPTY:
                self.party.abilities.pop(seat, None)
                self.party.names.pop(seat, None)
            elif seat not in self.party.abilities:
                self.party.seat(seat, self.party.spare, "", self.seated)
            self.party.mend(self.seated)

    def grant_dm(self) -> None:
        if self.asking:
            self._sit(self.asking[0], DM)

    def refuse_dm(self) -> None:
        if self.asking:
            self._refusals[self.asking.pop(0)] = Message("The big screen said no.")

    @property
    def fault(self) -> str:
        """Why the game cannot begin, or nothing."""
        if all(self.holders[color] in (Holder.COMPUTER, Holder.EMPTY) for color in COLORS):
            return tr("At least one explorer must be a person.")
        return self.party.fault

    def settle(self) -> CaveSession:
        """The game, with the party as it now is."""
        session = old = self.planned
        bots = [seat for seat, holder in self.holders.items() if holder is Holder.COMPUTER]
        if self.is_new:
            setup = replace(old.match.setup, players=self.party.players(bots))
            # Those tokens go by the party's size.
            plain = with_forgiving_hp(old.match.setup, setup.level, -1)
            match = Match(old.match.rules, replace(setup, level=with_forgiving_hp(setup, plain)))
            match.notes = old.match.notes
            session = CaveSession(match, old.store)
            session.source = old.source
        for seat in list(session.seats):
            session.hand_over(seat, seat in bots)
        return session

    def begin(self) -> PacedCave:
        """Raises BadSetup if the party has a fault."""
        self.cave = PacedCave(self.settle())
        return self.cave

    # What the phones do.

    def serve(self, phones: Sequence[Phone]) -> bool:
        """Every frame: takes their intents and sends their screens. Says whether any of them did anything."""
        self._phones = phones
        self.asking = [phone for phone in self.asking if phone in phones]
        self._refusals = {phone: why for phone, why in self._refusals.items() if phone in phones}
        active = set()
        for phone in phones:
            for intent in phone.intents():
                active.add(phone)
                self._take(phone, intent)
        version, shown = self.version, self._shown
        self._shown = version
        for phone in phones:
            if version != shown or phone in active:
                self._show(phone)
        return bool(active)

    @property
    def version(self) -> Hashable:
        """Differs whenever a screen may, other than by its own phone's doing."""
        cave = self.cave
        return (
            tuple((phone, phone.is_connected) for phone in self._phones),
            (*self.holders.values(), *self.seated.items(), *self.asking, self.is_paused),
            (*self.party.abilities.items(), *self.party.names.items()),
            cave and (cave.session.step_count, *sorted(cave.pause.waits_for)),
            cave and tuple(bool(each.look) for each in cave.controls.values()),
        )

    def _take(self, phone: Phone, intent: Json) -> None:
        seat, does = self.seat_of(phone), intent.get("do")
        if self.cave and seat:
            controls = self.cave.controls[seat]
            is_timely = intent.get("at") == controls.moment and not self.is_paused
            by = intent.get("right"), intent.get("down")
            if does == "lift":
                controls.presenter.lift()
            elif does == "press" and is_timely:
                controls.press(str(intent.get("id")))
            elif does == "press":
                controls.notify(Notice(say(Message("That tap came too late to count."))))
            elif does == "drag" and is_timely and all(map(_is_distance, by)):
                controls.drag(intent["right"], intent["down"])
            return
        self._refusals.pop(phone, None)
        if does == "join" and self._party_is_open:
            self._join(phone, intent.get("color"), intent.get("ability"), intent.get("name"))
        elif does == "press":
            for offer in [each for each in self._lobby_offers(phone) if each.action.id == intent.get("id")]:
                offer.do()

    def _free_colors(self, phone: Phone) -> list[str]:
        """Those that most want a phone first."""
        free = (color for color in COLORS if self.seated.get(color, phone) is phone)
        return sorted(free, key=lambda color: list(Holder).index(self.holders[color]))

    def _free_abilities(self, phone: Phone) -> list[Ability]:
        held = {self.party.abilities.get(seat) for seat, holder in self.seated.items() if holder is not phone}
        return [ability for ability in Ability if ability not in held]

    def _join(self, phone: Phone, color: Any, ability: Any, name: Any) -> None:
        if color not in self._free_colors(phone):
            self._refusals[phone] = Message("That colour is taken. Pick another.")
        elif ability not in self._free_abilities(phone):
            self._refusals[phone] = Message("That ability is taken. Pick another.")
        else:
            self._sit(phone, color)
            self.party.seat(color, Ability(ability), name if isinstance(name, str) else "", self.seated)

    def _sit(self, phone: Phone, seat: str) -> None:
        self._leave(phone)
        self._before[seat] = self.holders[seat], self.party.names.get(seat, "")
        self.hand(seat, Holder.PHONE)
        self.seated[seat], phone.has_seat = phone, True

    def _leave(self, phone: Phone) -> None:
        self.asking = [each for each in self.asking if each is not phone]
        if seat := self.seat_of(phone):
            holder, self.party.names[seat] = self._before[seat]
            self.hand(seat, holder)

    def _lobby_offers(self, phone: Phone) -> Iterator[_Offer]:
        if self.seat_of(phone) or phone in self.asking:
            yield _Offer(Action("leave", say(Message("Choose again"))), partial(self._leave, phone))
            return
        if not self._party_is_open:
            for color in self._free_colors(phone):
                # Once it has begun, a seat's secrets go only where the host sends them.
                if self.holders[color] is Holder.PHONE or (not self.cave and color in self.party.abilities):
                    ability = self.party.abilities[color].label
                    label = say(
                        Message("Play as {name} ({ability})"), name=self.label(color), ability=ability
                    )
                    yield _Offer(Action(f"sit {color}", label), partial(self._sit, phone, color))
        if DM not in self.seated:
            ask = Action("dm", say(Message("Ask to be the Dungeon Master")))
            yield _Offer(ask, partial(self.asking.append, phone))

    # What the phones are sent.

    def _show(self, phone: Phone) -> None:
        """All of a phone's words are made here."""
        seat, notices = self.seat_of(phone), []
        if not (self.cave and seat):
            screen = self._lobby_screen(phone)
        elif self.is_paused:
            screen = {"screen": "wait", "prompt": tr("The game is paused.")}
        else:
            controls = self.cave.controls[seat]
            screen, notices = screens.screen(controls), list(map(screens.notice, controls.take_notices()))
        you = {"name": self.label(seat), "color": "" if seat == DM else seat} if seat else None
        phone.show({**screens.BLANK, "you": you, **screen}, notices)

    def _lobby_screen(self, phone: Phone) -> Json:
        buttons = [screens.button(offer.action) for offer in self._lobby_offers(phone)]
        if phone in self.asking:
            return {"screen": "wait", "prompt": tr("Say yes on the big screen."), "buttons": buttons}
        if self.seat_of(phone):
            prompt = self.party.fault or tr("You are in. The game begins on the big screen.")
            return {"screen": "wait", "prompt": prompt, "buttons": buttons}
        form = self._form(phone) if self._party_is_open and self._free_colors(phone) else None
        if phone in self._refusals:
            prompt = self._refusals[phone]()
        elif form or any(button["id"] != "dm" for button in buttons):
            prompt = tr("Who are you?")
        else:
            prompt = tr("No seat is free. Ask for one under Seats, on the big screen.")
        return {"screen": "join", "prompt": prompt, "join": form, "buttons": buttons}

    def _form(self, phone: Phone) -> Json:
        colors, abilities = self._free_colors(phone), self._free_abilities(phone)
        return {
            "colors": [{"id": each, "label": COLOR_NAMES[each](), "free": each in colors} for each in COLORS],
            "abilities": [
                {
                    "id": each.value,
                    "label": each.label,
                    "help": ABILITIES[each].meaning(),
                    "free": each in abilities,
                }
                for each in Ability
            ],
            "color": colors[0],
            "ability": self.party.abilities.get(colors[0], self.party.spare).value,
        }


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) <= LONGEST_DRAG  # False for NaN too.
