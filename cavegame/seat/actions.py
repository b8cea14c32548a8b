"""The things that a seat can press."""

from functools import partial
from typing import Literal, NamedTuple

from cavegame.rules.moves import Prowl, Stay, Take, Use
from cavegame.rules.party import ABILITIES
from cavegame.seat import sentences
from cavegame.seat.finger import Finger
from cavegame.seat.text import Listed, Text, say
from cavegame.team.view import View
from engine.core.grid import EAST, NORTH, SOUTH, WEST, Tile
from engine.core.moves import Move
from engine.core.words import Message, Plural

SIDES = {"up": NORTH, "right": EAST, "down": SOUTH, "left": WEST}  # By the id of the action that feels there.
_ABILITY = Plural("{ability} (1 left)", "{ability} ({count} left)")
_ABILITY_TOWARD = Plural("{ability} to the {way} (1 left)", "{ability} to the {way} ({count} left)")
_ABILITY_WITH = Plural("{ability} with {name} (1 left)", "{ability} with {name} ({count} left)")
_CATCH = Message("Catch {names} on {tile}")
_PROWL_TO = Message("Move to {tile}")


class Action(NamedTuple):
    """Its id names no tile that a player has not seen, since that would give away the map's corner."""

    id: str
    label: Text
    group: Literal["main", "die", "way", "ability", "tile"] = "main"
    move: Move | None = None  # A roll, a pass and a push of the finger have none.
    enabled: bool = True
    pips: int = 0  # Of an open die.


def of_the_finger(finger: Finger) -> list[Action]:
    ending = finger.confirm()
    move = ending[0] if isinstance(ending, list) else None
    if isinstance(move, Stay):
        main = Action(
            "stay", say(sentences.HOLD_BREATH if finger.would_listen else sentences.STAY_HERE), move=move
        )
    else:
        label = sentences.RUN_INTO_IT if finger.cornered or finger.is_on_monster else sentences.MOVE_HERE
        main = Action("move", say(label), move=move, enabled=move is not None)
    ways = (Action(side, say(sentences.FEEL_TOWARD[way]), "way") for side, way in SIDES.items())
    return [main, *ways]


def to_take(view: View) -> list[Action]:
    """In the order that they lie."""
    takes = ((Take(number), pips) for number, pips in enumerate(view.dice, 1))
    return [Action(str(take), say(sentences.TAKE, pips=pips), "die", take, pips=pips) for take, pips in takes]


def to_use(use: Use, view: View) -> Action:
    user = view.player(use.color)
    labelled = partial(say, ability=ABILITIES[use.ability].label, count=user.uses)
    if isinstance(use.target, Tile):
        way = user.at.bearing_to(use.target)
        target = next(side for side in SIDES if SIDES[side] == way)
        label = labelled(_ABILITY_TOWARD, way=sentences.WAYS[way])
    elif use.target:
        target, label = use.target, labelled(_ABILITY_WITH, name=view.player(use.target))
    else:
        target, label = "", labelled(_ABILITY)
    return Action(f"use {use.ability} {target}".strip(), label, "ability", use)


def to_prowl(prowl: Prowl, view: View) -> Action:
    caught = tuple(player for player in view.in_cave if player.at == prowl.tile)
    label = say(_CATCH if caught else _PROWL_TO, names=Listed(caught), tile=prowl.tile)
    return Action(str(prowl), label, "tile", prowl)
