"""What the screen asks for next. All of it rests on what the team knows."""

from collections.abc import Collection
from typing import NamedTuple

from cavegame.rules import rules
from cavegame.rules.moves import Use
from cavegame.rules.party import Status
from cavegame.rules.state import Phase, State
from cavegame.team import narration
from cavegame.team.view import View


class Prompt(NamedTuple):
    headline: str
    action: str  # What confirming does.
    advice: str = ""


def while_busy(view: View, bots: Collection[str]) -> Prompt:
    if view.turn:
        name = view.turn.color.capitalize()
        return Prompt(
            f"{name} is exploring." if view.turn.color in bots else f"It is {name}'s turn.", "Hurry"
        )
    return Prompt("It is the monster's turn." * (view.monsters_turn and not view.outcome), "Hurry")


def when_waiting(state: State, uses: Collection[Use], human_dm: bool) -> Prompt:
    """For every phase but feeling, where the finger has its own."""
    name = (rules.whose_turn(state) or "").capitalize()
    match state.phase:
        case Phase.ORDER:
            return Prompt(f"{name}, roll to see who goes first.", "Roll")
        case Phase.HELD if state.turn:
            player = state.player(state.turn.color)
            advice = (
                "Wait one turn, and you are free."
                if player.status is Status.JAIL
                else narration.climbing(player)
            )
            return Prompt(narration.plight(player), "Wait", advice)
        case Phase.MONSTER_ROLL:
            return Prompt("Dungeon Master, roll for the monster.", "Roll")
        case Phase.MONSTER_MOVE:
            advice = " ".join(f"{use.color.capitalize()} can use the {use.ability.label}." for use in uses)
            if human_dm:
                return Prompt("Dungeon Master, move the monster.", "Move it", advice)
            return Prompt("Stop the monster, or let it move.", "Let it move", advice)
    extra = state.turn and state.turn.rolled
    return Prompt(f"{name}, take your extra roll." if extra else f"{name}, roll the die.", "Roll")
