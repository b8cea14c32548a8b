"""A seat's screen and notices as the messages of assets/phone/protocol.js, in the language of the moment.

A player's messages name no tile, since a name would give away the map's corner.
"""

from collections.abc import Iterable

from cavegame.phones.seat_controls import SeatControls
from cavegame.phones.true_board import surface, true_board
from cavegame.rules.moves import Prowl
from cavegame.rules.party import Ability
from cavegame.seat import narration, sentences
from cavegame.seat.actions import SIDES, Action
from cavegame.seat.effects import Effect
from cavegame.seat.notices import Notice
from cavegame.seat.text import Text, joined, say
from cavegame.session import DM
from cavegame.team.view import View
from engine.core.words import Message, tr, tr_n
from engine.phones.phone import Json

DM_NAME = Message("Dungeon Master")
BLANK: Json = {
    **dict.fromkeys(("at", "status", "prompt", "latest", "tap", "hint", "feelsLeft"), ""),
    **dict.fromkeys(("you", "ability", "heard", "tile", "join", "board")),
    **{"myTurn": False, "loud": False, "die": 0, "buttons": [], "log": []},
}
_TAPS = {
    "roll": Message("Tap to roll"),
    "wait": Message("Tap to wait"),
    "pass": Message("Tap to let it move"),
}
_CAPTION_LENGTH = 110  # What three lines hold.


def button(action: Action) -> Json:
    return {"id": action.id, "label": str(action.label), "group": action.group}


def notice(told: Notice) -> Json:
    return {
        "say": str(told.text),
        "sounds": _sounds(told.effects),
        "breeze": _sounds(told.breeze),
        "buzz": next((effect.texture.buzz for effect in reversed(told.effects)), ()),
    }


def _sounds(effects: Iterable[Effect]) -> list[Json]:
    return [{"name": effect.sound, "pan": effect.pan, "pitch": effect.pitch} for effect in effects]


def screen(controls: SeatControls) -> Json:
    presenter, actions = controls.presenter, controls.actions()
    view = presenter.view
    tap = next((action.id for action in actions if action.id in _TAPS), "")
    common = {
        "at": controls.moment,
        "status": _status(view),
        "prompt": str(presenter.prompt().text),
        "latest": _caption(controls.latest),
        "log": [str(text) for text in controls.log],
        "myTurn": presenter.has_turn,
        "die": controls.die,
        "buttons": [button(action) for action in actions],
        "tap": tap,
        "hint": _TAPS[tap]() if tap else tr("Drag to feel") if presenter.is_feeling else "",
    }
    own = _for_the_dm(controls, actions) if controls.seat == DM else _for_a_player(controls)
    return {**common, **own, **({"screen": "over"} if view.outcome else {})}


def _status(view: View) -> str:
    parts = [tr("Round {round}", round=view.round), tr_n("1 token", "{count} tokens", view.hp)]
    return " \u00b7 ".join([*parts, tr("Overtime")] if view.overtime else parts)


def _caption(latest: Text) -> str:
    """As many whole sentences as fit."""
    kept = list(latest.urgent_first)
    while len(kept) > 1 and len(str(joined(kept))) > _CAPTION_LENGTH:
        kept.pop()
    return str(joined(kept))


def _for_the_dm(controls: SeatControls, actions: Iterable[Action]) -> Json:
    presses = {action.move.tile: action.id for action in actions if isinstance(action.move, Prowl)}
    board = true_board(controls.session.match.state, controls.presenter.view, presses)
    return {"screen": "dm", "board": board}


def _for_a_player(controls: SeatControls) -> Json:
    presenter = controls.presenter
    view, me = presenter.view, presenter.view.player(controls.seat)
    if controls.look and not view.outcome:
        board = true_board(controls.look.state, view, {})
        return {"screen": "look", "prompt": tr("Look! Then tell the others."), "board": board}
    return {
        "screen": "play",
        "ability": _ability(me.ability, me.uses),
        "heard": _heard(view, controls.seat),
        "feelsLeft": _feels_left(view.turn.feels) if view.turn and presenter.is_feeling else "",
        "loud": presenter.has_turn and view.next_feel_is_loud,
        "tile": _tile(controls) if me.in_cave else None,
    }


def _ability(ability: Ability, uses: int) -> Json:
    label = tr_n("{ability}, 1 left", "{ability}, {count} left", uses, ability=ability.label)
    return {"name": ability.label, "art": f"ability-{ability}", "uses": uses, "label": label}


def _feels_left(feels: int) -> str:
    return tr_n("1 feel left", "{count} feels left", feels) if feels else tr("No feels left")


def _heard(view: View, seat: str) -> Json | None:
    for heard in narration.worth_telling(view.heard, ()):
        side = next((name for name, way in SIDES.items() if way == heard.side), "")
        return {"art": f"heard-{heard.sound}", "side": side, "label": str(narration.hears(heard, view, seat))}
    return None


def _tile(controls: SeatControls) -> Json:
    presenter = controls.presenter
    view, place = presenter.view, presenter.place
    tip = [round(part, 2) for part in presenter.tip]
    if place is None:
        words = {"label": tr("The monster"), "description": str(presenter.finger.words())}
        return {"open": [], "art": "monster", "pieces": [], "tip": tip, **words}
    disarmed = view.is_disarmed(place.tile)
    company = joined(say(sentences.IS_HERE, name=view.player(color)) for color in controls.company)
    description = narration.found(place, disarmed) + company + narration.sides(place)
    return {
        **surface(place, disarmed),
        "pieces": controls.company,
        "tip": tip,
        "description": str(description),
    }
