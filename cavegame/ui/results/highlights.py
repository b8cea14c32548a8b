"""What a finished game is remembered by: its captures, whatever cost a token, and its nearest misses."""

from collections.abc import Iterator
from typing import NamedTuple

from cavegame.rules import events
from cavegame.rules.events import Cause
from cavegame.rules.retelling import Steps, nearest_misses
from cavegame.team import sentences as team_sentences
from cavegame.team.view import View
from cavegame.ui import sentences
from engine.core.grid import Tile
from engine.core.words import count

_HARMS = {Cause.SPIKES: "touched spikes", Cause.CLIMB: "climbed out", Cause.CAPTURE: "was caught"}


class Highlight(NamedTuple):
    step: int  # Of the match.
    at: Tile
    shown: str
    spoken: str
    is_setback: bool = False
    is_costly: bool = False


def highlights(steps: Steps, view: View, most: int) -> tuple[list[Highlight], int]:
    """In the order of play, and the number of setbacks for which there is no room. Near misses fill up."""
    setbacks = [each for number in range(1, len(steps)) for each in _setbacks(steps, number, view)]
    gravest = sorted(setbacks, key=lambda each: (each.is_costly, each.step), reverse=True)
    kept = [*gravest, *_near_misses(steps, view)][:most]
    return sorted(kept, key=lambda each: each.step), max(0, len(setbacks) - most)


def _setbacks(steps: Steps, number: int, view: View) -> Iterator[Highlight]:
    before, happened = steps[number - 1].state, steps[number].events
    harms: dict[str, tuple[Cause, str]] = {}  # A capture that hurts is one setback.
    where = {player.color: player.at for player in before.players}
    for event in happened:
        match event:
            case events.Felt(color, place):
                where[color] = place.tile
            case events.Walked(color, path):
                where[color] = path[-1]
            case events.Captured(color):
                harms[color] = Cause.CAPTURE, ""
            case events.Hurt(color, cause):
                harms[color] = cause, ", and lost a token"
            case events.WentOut(color, cause) if cause in _HARMS:
                harms[color] = cause, ", and was out"
    for color, (cause, cost) in harms.items():
        shown = f"Round {before.round}: {view.player(color).label} {_HARMS[cause]}{cost}."
        spoken = team_sentences.CAUGHT if cause is Cause.CAPTURE else team_sentences.HURT
        yield Highlight(number, where[color], shown, spoken(name=color.capitalize()), True, bool(cost))


def _near_misses(steps: Steps, view: View) -> Iterator[Highlight]:
    for miss in nearest_misses(steps):
        who = view.player(miss.color).label
        how = f"brushed past {who}" if miss.brushed else f"stopped {count(miss.steps, 'step')} from {who}"
        spoken = (sentences.BRUSHED if miss.brushed else sentences.CAME_CLOSE)(name=miss.color.capitalize())
        yield Highlight(miss.step, miss.at, f"Round {miss.round}: it {how}.", spoken)
