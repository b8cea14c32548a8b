"""What the screen asks for next. All of it rests on what the team knows."""

from collections.abc import Collection
from typing import NamedTuple

from cavegame.rules.moves import Use
from cavegame.rules.party import Status
from cavegame.rules.phases import Phase
from cavegame.team import advice, narration
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import sentences


class Prompt(NamedTuple):
    headline: str
    action: str  # What confirming does.
    advice: str = ""


def while_busy(view: View, bots: Collection[str]) -> Prompt:
    if view.turn:
        name = view.turn.color.capitalize()
        headline = team_sentences.EXPLORING if view.turn.color in bots else team_sentences.TURN
        return Prompt(headline(name=name), sentences.HURRY())
    return Prompt(
        sentences.MONSTERS_TURN() if view.monsters_turn and not view.outcome else "", sentences.HURRY()
    )


def when_waiting(view: View, phase: Phase, whose: str, uses: Collection[Use], human_dm: bool) -> Prompt:
    """For every phase but feeling, where the finger has its own."""
    name = whose.capitalize()
    match phase:
        case Phase.ORDER:
            return Prompt(sentences.ROLL_FOR_ORDER(name=name), sentences.ROLL())
        case Phase.HELD if view.turn:
            player = view.player(view.turn.color)
            way_out = (
                sentences.WAIT_IN_JAIL() if player.status is Status.JAIL else advice.in_a_pit(view, player)
            )
            return Prompt(narration.plight(player), sentences.WAIT(), way_out)
        case Phase.MONSTER_ROLL:
            return Prompt(sentences.DM_ROLL(), sentences.ROLL())
        case Phase.MONSTER_MOVE:
            offers = " ".join(
                sentences.CAN_USE(name=use.color.capitalize(), ability=use.ability.label) for use in uses
            )
            if human_dm:
                return Prompt(sentences.DM_MOVE(), sentences.MOVE_IT(), offers)
            return Prompt(sentences.STOP_OR_LET(), sentences.LET_IT_MOVE(), offers)
    ask = sentences.ROLL_EXTRA if view.turn and view.turn.rolled else sentences.ROLL_DIE
    return Prompt(ask(name=name), sentences.ROLL(), advice.to_rescue(view, view.player(whose).at))


def last_heard(view: View) -> str:
    """By whoever's turn it is first. Of someone who has moved since, it would mislead unless it is called old."""
    unmoved = (each for each in view.heard if view.heard_is_old or view.player(each.color).at == each.at)
    heard = narration.worth_telling(unmoved, [view.turn.color] if view.turn else [])
    old = team_sentences.HEARD_IS_OLD if heard and view.heard_is_old else ""
    return narration.joined(*map(narration.hears, heard[:2]), old)
