"""What a finished game is remembered by: its captures, whatever cost a token, and its nearest misses."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cavegame.rules import events
from cavegame.rules.cave import within
from cavegame.rules.events import Cause, Event
from cavegame.rules.party import COLOR_NAMES
from cavegame.rules.sounds import ONE_ROLL
from cavegame.rules.state import State
from cavegame.rules.tiles import Kind
from cavegame.seat import sentences as seat_sentences
from cavegame.team.deduction import proofs
from cavegame.team.view import View, team_view
from cavegame.ui import sentences
from engine.core.grid import Tile
from engine.core.match import Step
from engine.core.words import Message, Plural

Steps = Sequence[Step[State, Event]]
_MOST_MISSES = 3
# By how it came about, and what it cost.
_HURT = {
    Kind.SPIKES: Message("Round {round}: {name} touched spikes, and lost a token."),
    Cause.CLIMB: Message("Round {round}: {name} climbed out, and lost a token."),
    Cause.CAPTURE: Message("Round {round}: {name} was caught, and lost a token."),
}
_OUT = {
    Kind.SPIKES: Message("Round {round}: {name} touched spikes, and was out."),
    Cause.CLIMB: Message("Round {round}: {name} climbed out, and was out."),
    Cause.CAPTURE: Message("Round {round}: {name} was caught, and was out."),
}
_OTHERWISE_HURT = Message("Round {round}: {name} was hurt, and lost a token.")
_OTHERWISE_OUT = Message("Round {round}: {name} was hurt, and was out.")
_WAS_PROVED = Message("Round {round}: {name} touched a trap that the counts proved.")
_CAUGHT = Message("Round {round}: {name} was caught.")
_BRUSHED = Message("Round {round}: it brushed past {name}.")
_STOPPED = Plural(
    "Round {round}: it stopped {count} step from {name}.",
    "Round {round}: it stopped {count} steps from {name}.",
)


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
    harms: dict[str, Message] = {}  # A capture that hurts is one setback.
    where = {player.color: player.at for player in before.players}
    for event in happened:
        match event:
            case events.Felt(color, place):
                where[color] = place.tile
            case events.Walked(color, path):
                where[color] = path[-1]
            case events.Captured(color):
                harms[color] = _CAUGHT
            case events.Hurt(color, cause):
                harms[color] = _HURT.get(cause, _OTHERWISE_HURT)
            case events.WentOut(color, cause) if cause not in (Cause.TIME, Cause.RESIGNED):
                harms[color] = _OUT.get(cause, _OTHERWISE_OUT)
    if (felt := _proved_trap(steps, number)) and harms.get(felt.color) not in (
        *_OUT.values(),
        _OTHERWISE_OUT,
    ):
        harms[felt.color] = _WAS_PROVED
    is_capture = any(isinstance(event, events.Captured) for event in happened)
    for color, message in harms.items():
        shown = message(round=before.round, name=view.player(color).label)
        aloud = seat_sentences.CAUGHT if is_capture else seat_sentences.HURT
        spoken = (sentences.TOUCHED_A_PROVED_TRAP if message is _WAS_PROVED else aloud)(
            name=COLOR_NAMES[color]()
        )
        yield Highlight(number, where[color], shown, spoken, True, message is not _CAUGHT)


def _proved_trap(steps: Steps, number: int) -> events.Felt | None:
    """This step's feel, if the counts had shown that it would fire a trap."""
    felt = next((event for event in steps[number].events if isinstance(event, events.Felt)), None)
    if not felt or felt.place.count is None or not felt.place.kind.is_trap or felt.disarmed:
        return None
    known = team_view(event for step in steps[:number] for event in step.events).known
    return felt if felt.place.tile in proofs(known.values()).traps else None


def _near_misses(steps: Steps, view: View) -> list[Highlight]:
    """The closest first. One long chase is one miss: the rounds on either side of it are left out."""
    misses = []
    for number, (before, step) in enumerate(pairwise(steps), 1):
        for walk in (each.path for each in step.events if isinstance(each, events.MonsterWalked)):
            away = within(ONE_ROLL, walk[-1], before.state.cave.monster_steps)
            near = (each for each in before.state.in_cave if away.get(each.at))
            misses += [(each.at not in walk[1:], away[each.at], number, each) for each in near]
    kept: dict[tuple[str, int], Highlight] = {}  # By colour and round.
    for stopped_short, gap, number, player in sorted(misses, key=lambda miss: miss[:2]):
        color, when = player.color, steps[number - 1].state.round
        if not kept.keys() & {(color, when - 1), (color, when), (color, when + 1)}:
            blanks = {"round": when, "name": view.player(color).label}
            shown = _STOPPED(gap, **blanks) if stopped_short else _BRUSHED(**blanks)
            aloud = sentences.CAME_CLOSE if stopped_short else sentences.BRUSHED
            kept[color, when] = Highlight(number, player.at, shown, aloud(name=COLOR_NAMES[color]()))
    return list(kept.values())[:_MOST_MISSES]
