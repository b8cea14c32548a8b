"""Who holds each seat, and the way between each phone and its own seat. Call it only from the game's loop."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from cavegame.phones.cues import Cue
from cavegame.phones.paced_cave import PacedCave
from cavegame.phones.party import Party
from cavegame.phones.seat_controls import Offer
from cavegame.rules.party import COLORS, Ability
from cavegame.session import DM, CaveSession
from cavegame.team.sentences import ABILITIES
from engine.core.match import Match
from engine.core.rules import Setup
from engine.phones.phone import Message, Phone

LONGEST_DRAG = 3  # Tiles, in one message.
_BLANK: Message = {
    **dict.fromkeys(("at", "status", "prompt", "tap"), ""),
    **dict.fromkeys(("you", "heard", "tile", "join", "board")),
    **{"myTurn": False, "loud": False, "die": 0, "feels": 0, "buttons": [], "log": []},
}

Players = tuple[Mapping[str, str], ...]


class Holder(StrEnum):
    PHONE = auto()
    KEYS = auto()
    COMPUTER = auto()
    EMPTY = auto()


def _same_but_for(setup: Setup, players: Players) -> Setup:
    return replace(setup, players=players)


class Table:
    def __init__(
        self, planned: CaveSession, reseat: Callable[[Setup, Players], Setup] = _same_but_for
    ) -> None:
        """`planned` is a new game, whose party may yet change, or a saved one."""
        self.planned, self._reseat = planned, reseat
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
        self._refusals: dict[Phone, str] = {}
        self._shown: Hashable = None

    @property
    def session(self) -> CaveSession | None:
        return self.cave.session if self.cave else None

    def seat_of(self, phone: Phone) -> str:
        return next((seat for seat, holder in self.seated.items() if holder is phone), "")

    def label(self, seat: str) -> str:
        member = self.party.members.get(seat)
        return "Dungeon Master" if seat == DM else (member and member.name) or seat.capitalize()

    def is_away(self, seat: str) -> bool:
        """A phone's seat, with no phone there just now."""
        return self.holders[seat] is Holder.PHONE and not (
            seat in self.seated and self.seated[seat].is_connected
        )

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
            self.cave.controls[seat].lift()
            self.cave.controls[seat].take_cues()
        elif seat != DM and self.is_new:
            if holder is Holder.EMPTY:
                self.party.members.pop(seat, None)
            elif seat not in self.party.members:
                self.party.seat(seat, self.party.spare_ability(), "", self.seated)
            self.party.mend(self.seated)

    def hand_to_bot(self, seat: str) -> None:
        self.hand(seat, Holder.COMPUTER)

    def hand_to_keys(self, seat: str) -> None:
        self.hand(seat, Holder.KEYS)

    def grant_dm(self) -> None:
        if self.asking:
            self._sit(self.asking[0], DM)

    def refuse_dm(self) -> None:
        if self.asking:
            self._refusals[self.asking.pop(0)] = "The big screen said no."

    @property
    def fault(self) -> str:
        """Why the game cannot begin, or nothing."""
        if all(self.holders[color] in (Holder.COMPUTER, Holder.EMPTY) for color in COLORS):
            return "At least one explorer must be a person."
        return self.party.fault

    def settle(self) -> CaveSession:
        """The game, with the party as it now is."""
        session = old = self.planned
        bots = [seat for seat, holder in self.holders.items() if holder is Holder.COMPUTER]
        if self.is_new:
            match = Match(old.match.rules, self._reseat(old.match.setup, self.party.players(bots)))
            match.notes = old.match.notes
            session = CaveSession(match, old.store)
            session.source = old.source
        for seat in list(session.seats):
            session.hand_over(seat, seat in bots)
        return session

    def begin(self) -> None:
        """Raises BadSetup if the party has a fault."""
        self.cave = PacedCave(self.settle())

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
            repr(self.party.members),
            cave and (cave.session.step_count, *sorted(cave.pause.waits_for)),
            cave and tuple(bool(each.look) for each in cave.controls.values()),
        )

    def _take(self, phone: Phone, intent: Message) -> None:
        seat, does = self.seat_of(phone), intent.get("do")
        if self.cave and seat:
            controls = self.cave.controls[seat]
            is_timely = intent.get("at") == controls.moment and not self.is_paused
            by = intent.get("right"), intent.get("down")
            if does == "lift":
                controls.lift()
            elif does == "press" and is_timely:
                controls.press(str(intent.get("id")))
            elif does == "press":
                controls.cue(Cue(say="That tap came too late to count."))
            elif does == "drag" and is_timely and all(map(_is_distance, by)):
                controls.drag(intent["right"], intent["down"])
            return
        self._refusals.pop(phone, None)
        if does == "join" and self._party_is_open:
            self._join(phone, intent.get("color"), intent.get("ability"), intent.get("name"))
        elif does == "press":
            for offer in [each for each in self._lobby_offers(phone) if each.id == intent.get("id")]:
                offer.action()

    def _free_colors(self, phone: Phone) -> list[str]:
        """Those that most want a phone first."""
        free = (color for color in COLORS if self.seated.get(color, phone) is phone)
        return sorted(free, key=lambda color: list(Holder).index(self.holders[color]))

    def _free_abilities(self, phone: Phone) -> list[Ability]:
        others = (seat for seat, holder in self.seated.items() if holder is not phone and seat != DM)
        held = {self.party.members[seat].ability for seat in others}
        return [ability for ability in Ability if ability not in held]

    def _join(self, phone: Phone, color: Any, ability: Any, name: Any) -> None:
        if color not in self._free_colors(phone):
            self._refusals[phone] = "That colour is taken. Pick another."
        elif ability not in self._free_abilities(phone):
            self._refusals[phone] = "That ability is taken. Pick another."
        else:
            self._sit(phone, color)
            self.party.seat(color, Ability(ability), name if isinstance(name, str) else "", self.seated)

    def _sit(self, phone: Phone, seat: str) -> None:
        self._leave(phone)
        member = self.party.members.get(seat)
        self._before[seat] = self.holders[seat], member.name if member else ""
        self.hand(seat, Holder.PHONE)
        self.seated[seat], phone.has_seat = phone, True

    def _leave(self, phone: Phone) -> None:
        self.asking = [each for each in self.asking if each is not phone]
        if seat := self.seat_of(phone):
            holder, name = self._before[seat]
            if seat != DM:
                self.party.members[seat].name = name
            self.hand(seat, holder)

    def _lobby_offers(self, phone: Phone) -> Iterator[Offer]:
        if self.seat_of(phone) or phone in self.asking:
            yield Offer("leave", "Choose again", partial(self._leave, phone))
            return
        if not self._party_is_open:
            for color in self._free_colors(phone):
                # Once it has begun, a seat's secrets go only where the host sends them.
                if self.holders[color] is Holder.PHONE or (not self.cave and color in self.party.members):
                    label = f"Play as {self.label(color)} ({self.party.members[color].ability.label})"
                    yield Offer(f"sit {color}", label, partial(self._sit, phone, color))
        if DM not in self.seated:
            yield Offer("dm", "Ask to be the Dungeon Master", partial(self.asking.append, phone))

    # What the phones are sent.

    def _show(self, phone: Phone) -> None:
        seat = self.seat_of(phone)
        if not (self.cave and seat):
            phone.show({**_BLANK, **self._lobby_screen(phone, seat)})
        elif self.is_paused:
            you = self.cave.controls[seat].screen()["you"]
            phone.show({**_BLANK, "screen": "wait", "you": you, "prompt": "The game is paused."})
        else:
            controls = self.cave.controls[seat]
            cues = [vars(cue) | {"sound": cue.sound and f"{cue.sound}-1"} for cue in controls.take_cues()]
            phone.show({**_BLANK, **controls.screen()}, cues)

    def _lobby_screen(self, phone: Phone, seat: str) -> Message:
        offers = [offer.message for offer in self._lobby_offers(phone)]
        if phone in self.asking:
            return {"screen": "wait", "prompt": "Say yes on the big screen.", "buttons": offers}
        if seat:
            member = self.party.members.get(seat)
            you = {
                "name": self.label(seat),
                "color": seat if member else "",
                "ability": member.ability.label if member else "",
            }
            prompt = self.party.fault or "You are in. The game begins on the big screen."
            return {"screen": "wait", "you": you, "prompt": prompt, "buttons": offers}
        form = self._form(phone) if self._party_is_open and self._free_colors(phone) else None
        has_choice = form or any(offer["id"] != "dm" for offer in offers)
        prompt = (
            "Who are you?" if has_choice else "No seat is free. Ask for one under Seats, on the big screen."
        )
        return {
            "screen": "join",
            "prompt": self._refusals.get(phone, prompt),
            "join": form,
            "buttons": offers,
        }

    def _form(self, phone: Phone) -> Message:
        colors, abilities = self._free_colors(phone), self._free_abilities(phone)
        member = self.party.members.get(colors[0])
        return {
            "colors": [{"id": each, "label": each.capitalize(), "free": each in colors} for each in COLORS],
            "abilities": [
                {"id": each.value, "label": each.label, "help": ABILITIES[each], "free": each in abilities}
                for each in Ability
            ],
            "name": "",
            "color": colors[0],
            "ability": (member.ability if member else self.party.spare_ability()).value,
        }


def _is_distance(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) <= LONGEST_DRAG  # False for NaN too.
