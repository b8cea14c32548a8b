"""How a finished run is ranked and counted."""

from collections import Counter

from engine.core.dice import Roll
from engine.core.level import Level
from engine.core.match import Match
from engine.core.words import count
from engine.storage.scores import Score
from engine.ui import preferences
from engine.ui.app import App
from monsterchase.rules.events import Event
from monsterchase.rules.state import State

MEDALS = ("bronze", "silver", "gold")
ASSISTED = "assisted"


def mark_assisted(match: Match[State, Event]) -> None:
    match.notes[ASSISTED] = "yes"


def league(match: Match[State, Event]) -> str:
    day = match.notes.get("daily")
    return ", ".join([f"daily {day}"] * bool(day) + [ASSISTED] * (ASSISTED in match.notes))


def medal(level: Level, points: int) -> str:
    won = [name for name, needed in zip(MEDALS, level.medals, strict=False) if points >= needed]
    return won[-1] if won else ""


def best(app: App, level: Level, league: str = "") -> tuple[str, str]:
    scores = app.scores.table(level, league)
    if not scores:
        return "", ""
    won = medal(level, scores[0].points)
    return f"Best: {scores[0].points}", won and f"ui/medal-{won}"


def keep(app: App, match: Match[State, Event], record: str) -> None:
    state, notes = match.state, match.notes
    detail = f"{count(state.score, 'point')}, round {state.round}"
    score = Score(state.score, detail, app.settings[preferences.PLAYER_NAME], notes.get("date", ""), record)
    counts = {"games played": 1, "rounds survived": state.round - 1, "points scored": state.score}
    rolls = Counter(f"rolled {move.number}" for move in match.moves if isinstance(move, Roll))
    # Practice repeats rounds and dice that were counted already.
    app.scores.add(match.setup.level, league(match), score, {} if "practice" in notes else counts | rolls)
