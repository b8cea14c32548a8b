"""What sets the journey's levels apart: there, medals go by what the coach makes of the same dice."""

from pathlib import Path

from engine.core.level import Level
from engine.session.ranking import MEDAL
from engine.ui.app import App
from engine.ui.jobs import think_ahead
from monsterchase.ai.par import par_for
from monsterchase.levels import medals
from monsterchase.session import ChaseSession

JOURNEY = Path("monsterchase/journey")


def has_par(app: App, level: Level, file: Path | None) -> bool:
    shipped = app.library.shipped_as(file) if file else None
    return shipped is not None and shipped.parent == JOURNEY and level.ranks_by_rounds and bool(level.medals)


def set_par(app: App, session: ChaseSession) -> None:
    """The coach plays while the player looks at the board."""
    setup = session.match.setup
    if not session.par and session.earns_medal and has_par(app, setup.level, session.source):
        session.par = par_for(setup)
        think_ahead(session.par.work_out)


def best_medal(app: App, level: Level, but_for: str = "") -> str:
    """Of all games but one. A score from before medals went by the dice keeps the one that it won."""
    won = {
        score.facts.get(MEDAL, medals.medal(level, score.points))
        for score in app.scores.kept(level)
        if score.record != but_for
    }
    return next((medal for medal in reversed(medals.MEDALS) if medal in won), "")
