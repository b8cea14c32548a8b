"""A seat's screen and notices as the messages of assets/phone/protocol.js, in the language of the moment.

A player's messages name no tile, since a name would give away the map's corner.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil

from cavegame.phones import own_map, true_board
from cavegame.phones.seat_controls import SeatControls
from cavegame.rules.moves import Prowl, Use
from cavegame.rules.party import MONSTER_STOPPERS, Ability, Status
from cavegame.seat import look, narration, sentences
from cavegame.seat.actions import SIDES, Action
from cavegame.seat.effects import Effect
from cavegame.seat.notices import Notice
from cavegame.seat.prompts import Prompt, at_the_end
from cavegame.seat.text import Text, joined, say
from cavegame.session import DM, CaveSession
from cavegame.team.view import View
from engine.core.grid import Tile
from engine.core.words import Message, Plural, language, tr, tr_n
from engine.phones.phone import Json

BLANK: Json = {
    **dict.fromkeys(("at", "summary", "prompt", "advice", "latest", "tap", "hint", "feelsLeft"), ""),
    **dict.fromkeys(("you", "ability", "heard", "tile", "join", "board", "map", "finger")),
    **{"myTurn": False, "loud": False, "seconds": 0, "status": [], "dice": [], "buttons": [], "log": []},
}
_TAPS = {
    "roll": Message("Tap to roll"),
    "wait": Message("Tap to wait"),
    "pass": Message("Tap to let it move"),
}
_STAIR = Message("You found the stair!")  # One cave does not win a Descent.
_ESCAPED = Plural("One of them escaped.", "{count} of them escaped.")
_CAPTION_LENGTH = 110  # What three lines hold.


def button(action: Action) -> Json:
    facts = {"group": action.group, "enabled": action.enabled, "pips": action.pips}
    return {"id": action.id, "label": str(action.label), **facts}


def notice(told: Notice) -> Json:
    return {
        "say": str(told.text),
        "sounds": _sounds(told.effects),
        "breeze": _sounds(told.breeze),
        "buzz": next((effect.texture.buzz for effect in reversed(told.effects)), ()),
    }


def _sounds(effects: Iterable[Effect]) -> list[Json]:
    return [{"name": effect.sound, "pan": effect.pan, "pitch": effect.pitch} for effect in effects]


def screen(controls: SeatControls, countdown: int = 0) -> Json:
    presenter, view = controls.presenter, controls.presenter.view
    actions = controls.actions()
    prompt = ending(controls.session, controls.seat) if view.outcome else presenter.prompt()
    if presenter.stoppers():
        prompt = Prompt(prompt.headline)  # The buttons say the rest.
        actions = sorted(map(_at_hand_if_it_stops, actions), key=lambda action: action.id == "pass")
    tap = next((action.id for action in actions if action.id in _TAPS), "")
    common = {
        "at": controls.moment,
        "status": list(_status(controls)),
        "summary": str(presenter.status() + presenter.bearings.text),
        **asking(prompt),
        "latest": _caption(controls.kept, controls.latest),
        "log": [str(text) for text in controls.log],
        "myTurn": presenter.has_turn,
        "dice": [controls.die] if controls.die and presenter.has_turn else view.dice,
        "seconds": countdown,
        "buttons": [button(action) for action in actions],
        "tap": tap,
        "hint": _TAPS[tap]() if tap else tr("Drag to feel") if presenter.is_feeling else "",
    }
    own = _for_the_dm(controls, actions) if controls.seat == DM else _for_a_player(controls)
    return {**common, **own, **({"screen": "over"} if view.outcome else {})}


def _at_hand_if_it_stops(action: Action) -> Action:
    """Other abilities stay two presses away, so that no slip spends one."""
    stops_it = isinstance(action.move, Use) and action.move.ability in MONSTER_STOPPERS
    return action._replace(group="main") if stops_it else action


def asking(prompt: Prompt) -> Json:
    return {"prompt": str(prompt.headline), "advice": str(prompt.advice)}


def ending(session: CaveSession, seat: str) -> Prompt:
    view = session.view(seat)
    won = view.outcome and view.outcome.won
    if seat != DM:
        prompt = at_the_end(view)
        return prompt._replace(headline=say(_STAIR)) if won and session.notes.run else prompt
    escaped = sum(player.status is Status.ESCAPED for player in view.players)
    winner = Message("The explorers win.") if won else Message("The monster wins!")
    return Prompt(say(winner), say(_ESCAPED if escaped else Message("Nobody escaped."), count=escaped))


def _status(controls: SeatControls) -> Iterator[Json]:
    """Each is a picture and a figure, and has words for a screen reader."""

    def fact(art: str, text: object, label: object) -> Json:
        return {"art": art, "text": str(text), "label": str(label)}

    view = controls.presenter.view
    if view.lamp:
        yield fact("lamp", view.rounds_left, tr_n("1 round left", "{count} rounds left", view.rounds_left))
    else:
        seconds = controls.session.clock.left(view)
        minutes = tr("Overtime") if view.overtime else tr("{minutes} min", minutes=ceil(seconds / 60))
        yield fact("", minutes, narration.time_left(seconds, view.overtime))
    yield fact("token", view.hp, narration.tokens(view.hp))
    if view.gems_in_all:
        gems = sum(player.gems for player in view.players)
        yield fact("gem", gems, tr_n("1 gem", "{count} gems", gems))
    if pips := view.monster_die or view.monster_roll:
        yield fact("monster", pips, sentences.MONSTER_ROLLS(pips=pips))


def _caption(kept: Text, latest: Text) -> str:
    """All that is kept, and as many more whole sentences as fit."""
    first = list(kept)
    shown = first + [sentence for sentence in latest.urgent_first if sentence not in first]
    while len(shown) > max(1, len(first)) and len(str(joined(shown))) > _CAPTION_LENGTH:
        shown.pop()
    return str(joined(shown))


def _for_the_dm(controls: SeatControls, actions: Iterable[Action]) -> Json:
    presses = {action.move.tile: action.id for action in actions if isinstance(action.move, Prowl)}
    board = true_board.for_the_dm(controls.session.match.state, controls.presenter.view, presses)
    return {"screen": "dm", "board": board}


def _for_a_player(controls: SeatControls) -> Json:
    presenter = controls.presenter
    view, me = presenter.view, presenter.view.player(controls.seat)
    if controls.look and not view.outcome:
        board = true_board.for_a_look(controls.look, view)
        prompt = Prompt(say(Message("Look! Then tell the others.")))
        return {"screen": "look", **asking(prompt), "board": board, "seconds": look.SECONDS}
    return {
        "screen": "play",
        "ability": _ability(me.ability, me.uses),
        "heard": _heard(view, controls.seat),
        "feelsLeft": _feels_left(view.turn.feels) if view.turn and presenter.is_feeling else "",
        "loud": presenter.has_turn and view.next_feel_is_loud,
        "tile": _tile(controls) if me.in_cave else None,
        **(_with_a_map(controls) if me.in_cave and own_map.has_one(view) else {}),
    }


def _with_a_map(controls: SeatControls) -> Json:
    """A cave's law stays under the map, so how to work that is told in the first round's advice."""
    presenter, law = controls.presenter, controls.presenter.bearings.law
    how = tr("Drag to feel. Tap to mark a trap.") if presenter.is_feeling else ""
    words = {"hint": law.sentence() if law else how} if law or how else {}
    if law and how and presenter.view.round == 1 and not presenter.prompt().advice:
        words["advice"] = how
    return {
        "map": _map(controls, controls.session.step_count, presenter.marks, presenter.gem_marks, language()),
        "finger": own_map.place_on_it(presenter.view, presenter.here),
        **words,
    }


@lru_cache(maxsize=8)
def _map(
    controls: SeatControls, _steps: int, marks: frozenset[Tile], gem_marks: frozenset[Tile], _language: object
) -> Json:
    """Kept, so that a moving finger neither makes it nor sends it again."""
    return own_map.own_map(controls.presenter.view, controls.seat, marks, gem_marks)


def _ability(ability: Ability, uses: int) -> Json:
    label = tr_n("{ability}, 1 left", "{ability}, {count} left", uses, ability=ability.label)
    return {"name": ability.label, "art": f"ability-{ability}", "uses": uses, "label": label}


def _feels_left(feels: int) -> str:
    return tr_n("1 feel left", "{count} feels left", feels) if feels else tr("No feels left")


def _heard(view: View, seat: str) -> Json | None:
    for listened in (each for each in view.listened if each.color == seat and each.steps is not None):
        is_old, label = listened.at != view.player(seat).at, narration.listened(listened, view)
        return {"art": "listen", "side": "", "label": str(label), "old": is_old, "steps": listened.steps}
    for heard in narration.worth_telling(view.heard, ()):
        has_moved = view.player(seat).at != heard.at  # Its side would now mislead.
        side = next((name for name, way in SIDES.items() if way == heard.side and not has_moved), "")
        label = narration.hears(heard, view, seat)
        if is_old := has_moved or view.heard_is_old:
            label += say(Message("That was before you moved.") if has_moved else sentences.HEARD_IS_OLD)
        return {"art": f"heard-{heard.sound}", "side": side, "label": str(label), "old": is_old, "steps": 0}
    return None


def _tile(controls: SeatControls) -> Json:
    presenter = controls.presenter
    view, place = presenter.view, presenter.place
    tip = [round(part, 2) for part in presenter.tip]
    if place is None:
        words = {"label": tr("The monster"), "description": str(presenter.finger.words())}
        return {"open": [], "art": "monster", "pieces": [], "tip": tip, "draught": False, **words}
    disarmed = view.is_disarmed(place.tile)
    company = joined(say(sentences.IS_HERE, name=view.player(color)) for color in controls.company)
    description = narration.found(place, disarmed) + company + narration.sides(place)
    return {
        **true_board.surface(place, disarmed),
        "label": true_board.label_of(place, disarmed),
        "pieces": controls.company,
        "draught": place.draught and place.count is None,
        "tip": tip,
        "description": str(description),
    }
