"""What a phone sees and does while it is not in a cave: it joins, asks for a seat, or waits."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from cavegame.phones import screens
from cavegame.phones.party import Party
from cavegame.rules.party import ABILITIES, COLOR_NAMES, COLORS, Ability
from cavegame.seat.actions import Action
from cavegame.seat.text import say
from cavegame.seating import Holder
from cavegame.session import DM
from engine.core.words import Message, tr
from engine.phones.phone import Json, Phone

_PLAY_AS = Message("Play as {name} ({ability})")
_LOST_TO = {
    Holder.PHONE: Message("The big screen gave your seat to another phone."),
    Holder.KEYS: Message("The big screen gave your seat to the keys."),
    Holder.COMPUTER: Message("The big screen gave your seat to the computer."),
    Holder.EMPTY: Message("The big screen took your seat away."),
}


class Request(NamedTuple):
    """For a seat with secrets: the Dungeon Master's, or one whose phone is away. The host answers it."""

    phone: Phone
    seat: str


class _Offer(NamedTuple):
    action: Action
    do: Callable[[], object]


class Lobby:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.requests: list[Request] = []
        self.is_in_a_cave = False
        self._refusals: dict[Phone, Message] = {}
        self._returning: set[Phone] = set()  # They want a seat of old, and not the form.

    def keep_only(self, phones: Collection[Phone]) -> None:
        """A request ends when its phone leaves, and when the seat's own phone comes back."""
        self.requests = [
            each for each in self.requests if each.phone.is_connected and not self._is_in_use(each.seat)
        ]
        self._refusals = {phone: why for phone, why in self._refusals.items() if phone in phones}
        self._returning.intersection_update(phones)

    def _is_in_use(self, seat: str) -> bool:
        return seat in self.party.phones and not self.party.is_away(seat)

    # What the host does.

    def hand(self, seat: str, holder: Holder) -> None:
        if phone := self.party.phones.get(seat):
            self._refusals[phone] = _LOST_TO[holder]
        self.party.hand(seat, holder)

    def grant(self, request: Request) -> None:
        if request in self.requests:
            self.requests.remove(request)
            if older := self.party.phones.get(request.seat):
                self._refusals[older] = _LOST_TO[Holder.PHONE]
            self.party.sit(request.phone, request.seat)

    def refuse(self, request: Request) -> None:
        if request in self.requests:
            self.requests.remove(request)
            self._refusals[request.phone] = Message("The big screen said no.")

    # What a phone does.

    def take(self, phone: Phone, intent: Json) -> None:
        does = intent.get("do")
        if does in ("join", "press"):
            self._refusals.pop(phone, None)
        if does == "join" and not self.party.is_fixed and not self._is_asking(phone):
            self._join(phone, intent.get("color"), intent.get("ability"), intent.get("name"))
        elif does == "press":
            for action, do in list(self._offers(phone)):
                if action.id == intent.get("id") and action.enabled:
                    do()

    def _is_asking(self, phone: Phone) -> bool:
        return any(each.phone is phone for each in self.requests)

    def _free_colors(self, phone: Phone) -> list[str]:
        """Those that most want a phone first."""
        free = (color for color in COLORS if self.party.phones.get(color, phone) is phone)
        return sorted(free, key=lambda color: list(Holder).index(self.party.holders[color]))

    def _free_abilities(self, phone: Phone) -> list[Ability]:
        held = {
            self.party.abilities.get(seat) for seat, each in self.party.phones.items() if each is not phone
        }
        return [ability for ability in Ability if ability not in held]

    def _join(self, phone: Phone, color: Any, ability: Any, name: Any) -> None:
        if color not in self._free_colors(phone):
            self._refusals[phone] = Message("That colour is taken. Pick another.")
        elif ability not in self._free_abilities(phone):
            self._refusals[phone] = Message("That ability is taken. Pick another.")
        else:
            self.party.join(phone, color, Ability(ability), name if isinstance(name, str) else "")

    def _choose_again(self, phone: Phone) -> None:
        self.requests = [each for each in self.requests if each.phone is not phone]
        self._returning.discard(phone)
        self.party.leave(phone)

    def _has_form(self, phone: Phone) -> bool:
        return not self.party.is_fixed and phone not in self._returning and bool(self._free_colors(phone))

    def _offers(self, phone: Phone) -> Iterator[_Offer]:
        """A seat that is taken keeps its button, so that the others stay where they are."""
        party = self.party
        again = _Offer(Action("leave", say(Message("Choose again"))), partial(self._choose_again, phone))
        if party.seat_of(phone) or self._is_asking(phone):
            yield again
            return
        if not self._has_form(phone):
            yield from (self._seat_offer(phone, color) for color in party.abilities)
        elif any(map(party.is_away, party.phones.keys() - {DM})):
            back = Action("return", say(Message("I had a seat")))
            yield _Offer(back, partial(self._returning.add, phone))
        if phone in self._returning and not party.is_fixed:
            yield again
        else:
            ask = Action("dm", say(Message("Be the Dungeon Master")), enabled=not self._is_in_use(DM))
            yield _Offer(ask, partial(self.requests.append, Request(phone, DM)))

    def _seat_offer(self, phone: Phone, color: str) -> _Offer:
        party = self.party
        label = say(_PLAY_AS, name=party.label(color), ability=party.abilities[color].label)
        action = Action(f"sit {color}", label, enabled=not self._is_in_use(color))
        # In a cave, a seat's secrets go only where the host sends them.
        if party.is_free(color) or not (self.is_in_a_cave or color in party.phones):
            return _Offer(action, partial(party.sit, phone, color))
        return _Offer(action, partial(self.requests.append, Request(phone, color)))

    # What it is sent.

    def screen(self, phone: Phone) -> Json:
        actions = [offer.action for offer in self._offers(phone)]
        buttons = list(map(screens.button, actions))
        if self._is_asking(phone):
            return {"screen": "wait", "prompt": tr("Say yes on the big screen."), "buttons": buttons}
        if self.party.seat_of(phone):
            prompt = self.party.fault or tr("You are in. The game begins on the big screen.")
            return {"screen": "wait", "prompt": prompt, "buttons": buttons}
        form = self._form(phone) if self._has_form(phone) else None
        if phone in self._refusals:
            prompt = self._refusals[phone]()
        elif form or any(action.enabled and action.id != "dm" for action in actions):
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
