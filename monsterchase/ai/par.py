"""What the coach makes of the very dice that a player was given. The journey's medals are measured against it."""

from engine.core.level import Level
from engine.core.rules import Setup
from monsterchase.ai.bots import bot_session
from monsterchase.levels.medals import Par
from monsterchase.rules.state import Ending


def par_for(setup: Setup) -> Par:
    """Its work is left until it is asked for."""
    return Par(setup.level, lambda: _coachs_rounds(setup.level, setup.seed))


def _coachs_rounds(level: Level, seed: int) -> int | None:
    session = bot_session(level, seed, "coach")
    while session.match.state.round <= level.medals[0] and session.step():
        pass
    return session.match.state.round if session.match.state.result is Ending.WON else None
