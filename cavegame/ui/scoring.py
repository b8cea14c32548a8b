"""How a finished cave is ranked and counted."""

from collections import Counter
from dataclasses import replace

from cavegame.rules.events import Event
from cavegame.rules.party import Status
from cavegame.rules.state import State
from cavegame.ui import modes
from engine.core.dice import Roll
from engine.core.level import Level
from engine.core.match import Match
from engine.core.rules import Setup
from engine.core.words import clock_time, count
from engine.storage.scores import Score
from engine.ui.app import App

FORGIVING = "forgiving"
_A_DAY = 86_400  # One more friend saved outranks any time.


def with_house_rules(setup: Setup, level: Level, sign: int = 1) -> Level:
    """The level with Forgiving's tokens added, or taken off again. They are in the record as `extra_hp`."""
    extra = modes.FORGIVING_HP.get(len(setup.players), 0) * modes.is_forgiving(setup)
    return replace(level, rules={**level.rules, "extra_hp": max(0, level.rules["extra_hp"] + sign * extra)})


def ranked_as(setup: Setup) -> tuple[Level, str]:
    return with_house_rules(setup, setup.level, -1), FORGIVING * modes.is_forgiving(setup)


def best(app: App, level: Level) -> tuple[str, str]:
    for league, icon in (("", "ui/medal-gold"), (FORGIVING, "ui/medal-silver")):
        if scores := app.scores.table(level, league):
            return scores[0].detail, icon
    return "", ""


def keep(app: App, match: Match[State, Event], record: str) -> None:
    state, score = match.state, None
    escaped = sum(player.status is Status.ESCAPED for player in state.players)
    if state.outcome and state.outcome.won:
        party = len(state.players)
        detail = f"{escaped} of {party} in {clock_time(state.clock)}"
        people = party - len(modes.bots_of(match.setup))
        name = "You" if people <= 1 else count(people, "friend")
        score = Score(
            -(party - escaped) * _A_DAY - state.clock, detail, name, match.notes.get("date", ""), record
        )
    counts = {"caves played": 1, "caves won": int(bool(score)), "explorers saved": escaped}
    rolls = Counter(f"rolled {move.number}" for move in match.moves if isinstance(move, Roll))
    app.scores.add(*ranked_as(match.setup), score, counts | rolls)
