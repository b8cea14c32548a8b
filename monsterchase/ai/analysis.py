"""The answer of the `analyse` command."""

from engine.core.match import Match
from engine.core.words import tr
from monsterchase.ai.coach import hint
from monsterchase.ai.odds import risks
from monsterchase.rules.events import Event
from monsterchase.rules.state import State


def analyse(match: Match[State, Event]) -> dict[str, object]:
    try:
        advice = hint(match.state)
    except ValueError as error:
        cure = tr("Give a record that stops at a start, take, move, dash or spawn.")
        raise ValueError(f"{error} {cure}") from None
    return {
        "best": str(advice.move),
        "reason": advice.reason,
        "risk": {str(move): round(risk, 6) for move, risk in risks(match.state).items()},
    }
